#include "ui/wz-status-bar.h"
#include "ui/wz-widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define MESSAGE_SECONDS 6

struct _WzStatusBar
{
  GtkBox parent_instance;

  WzMatch *match;
  char *message;
  gboolean refusal;
  guint timeout;
  char *mode;

  GtkWidget *icon;
  GtkWidget *label;
  GtkWidget *mode_controls;
  GtkWidget *choosing;
  GtkWidget *extend;
  GtkWidget *declaring;
  GtkWidget *count;
  GtkWidget *resume;
  GtkWidget *hurry;
  GtkWidget *ending;
};

G_DEFINE_FINAL_TYPE (WzStatusBar, wz_status_bar, GTK_TYPE_BOX)

static void
update (WzStatusBar *self)
{
  WzGame *game = wz_match_get_game (self->match);
  const WzPosition *position = wz_game_get_position (game);
  const WzStep *step = wz_position_step (position);
  const gboolean over = self->mode == NULL && wz_position_is_over (position);
  const gboolean playing = self->mode == NULL && !over;
  const gboolean thinking = wz_match_is_thinking (self->match);
  const gboolean asking = playing && !thinking && step->kind != WZ_STEP_PLAY;
  /* Whoever looks back through a game is not waiting for the computer. */
  const gboolean looking_back = !wz_game_is_at_end (game);
  const gboolean waiting =
      !thinking && !looking_back &&
      wz_match_get_computer (self->match, wz_position_actor (position)) != NULL;
  g_autofree char *usual =
      self->mode != NULL ? g_strdup (self->mode) : wz_match_describe (self->match);

  gtk_label_set_text (GTK_LABEL (self->label), self->message != NULL ? self->message : usual);
  gtk_widget_set_visible (self->icon, self->message != NULL && self->refusal);
  wz_widget_set_class (GTK_WIDGET (self), "refusing", self->message != NULL && self->refusal);
  wz_widget_set_class (GTK_WIDGET (self), "finished", over);
  wz_widget_set_class (GTK_WIDGET (self), "asking", asking || self->mode != NULL);

  gtk_widget_set_visible (self->choosing, asking && step->kind == WZ_STEP_CHOOSE);
  gtk_widget_set_visible (self->extend, step->extend != 0);
  if (step->extend != 0)
    gtk_button_set_label (GTK_BUTTON (self->extend), position->opening == WZ_OPENING_TARAGUCHI
                                                         ? _ ("_Offer Ten Moves")
                                                         : _ ("_Add Two Stones"));
  gtk_widget_set_visible (self->declaring, asking && step->kind == WZ_STEP_DECLARE);
  if (step->kind == WZ_STEP_DECLARE)
    gtk_spin_button_set_range (GTK_SPIN_BUTTON (self->count), 1, step->count);
  gtk_widget_set_visible (self->resume, playing && wz_match_is_paused (self->match) &&
                                            !gtk_widget_get_visible (self->choosing));
  gtk_widget_set_visible (self->hurry, playing && waiting && !wz_match_is_paused (self->match) &&
                                           !position->broken);
  gtk_widget_set_visible (self->ending, over);
}

static gboolean
on_timeout (gpointer data)
{
  WZ_STATUS_BAR (data)->timeout = 0;
  wz_status_bar_say (data, NULL, FALSE);
  return G_SOURCE_REMOVE;
}

void
wz_status_bar_say (WzStatusBar *self, const char *text, gboolean refusal)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_free (self->message);
  self->message = g_strdup (text);
  self->refusal = refusal;
  if (text != NULL)
    self->timeout = g_timeout_add_seconds (MESSAGE_SECONDS, on_timeout, self);
  update (self);
}

static void
on_game_changed (WzStatusBar *self)
{
  wz_status_bar_say (self, NULL, FALSE);
}

void
wz_status_bar_set_mode (WzStatusBar *self, const char *text, GtkWidget *controls)
{
  if ((self->mode == NULL) != (text == NULL))
    wz_status_bar_say (self, NULL, FALSE);
  g_free (self->mode);
  self->mode = g_strdup (text);
  adw_bin_set_child (ADW_BIN (self->mode_controls), text != NULL ? controls : NULL);
  update (self);
  g_signal_emit_by_name (self, "mode-changed");
}

gboolean
wz_status_bar_has_mode (WzStatusBar *self)
{
  return self->mode != NULL;
}

void
wz_status_bar_add_end_button (WzStatusBar *self, GtkWidget *button)
{
  gtk_box_prepend (GTK_BOX (self->ending), button);
}

const char *
wz_status_bar_get_text (WzStatusBar *self)
{
  return gtk_label_get_text (GTK_LABEL (self->label));
}

static void
on_declare (WzStatusBar *self)
{
  gtk_spin_button_update (GTK_SPIN_BUTTON (self->count));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.declare", "i",
                              gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->count)));
}

gboolean
wz_status_bar_offer_key (WzStatusBar *self, guint keyval)
{
  const gunichar character = gdk_keyval_to_unicode (keyval);

  if (!gtk_widget_get_visible (self->declaring) || character < '1' || character > '9')
    return FALSE;
  /* The rules refuse too many, where the box would quietly take fewer. */
  gtk_spin_button_set_range (GTK_SPIN_BUTTON (self->count), 1, G_MAXINT8);
  gtk_widget_grab_focus (self->count);
  gtk_editable_set_text (GTK_EDITABLE (self->count), (const char[]){ (char) character, '\0' });
  gtk_editable_set_position (GTK_EDITABLE (self->count), -1);
  return TRUE;
}

static void
wz_status_bar_dispose (GObject *object)
{
  WzStatusBar *self = WZ_STATUS_BAR (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->message, g_free);
  g_clear_pointer (&self->mode, g_free);
  g_clear_object (&self->match);
  G_OBJECT_CLASS (wz_status_bar_parent_class)->dispose (object);
}

static void
wz_status_bar_class_init (WzStatusBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_status_bar_dispose;
  g_signal_new ("mode-changed", WZ_TYPE_STATUS_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static GtkWidget *
add (gpointer box, GtkWidget *child)
{
  gtk_widget_set_valign (child, GTK_ALIGN_CENTER);
  return wz_box_add (box, child);
}

static GtkWidget *
add_group (WzStatusBar *self)
{
  return add (self, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
}

static void
wz_status_bar_init (WzStatusBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "status-bar");
  self->icon = add (self, gtk_image_new_from_icon_name ("dialog-warning-symbolic"));
  self->label = add (self, wz_wrapping_label_new (NULL, "status"));
  gtk_label_set_width_chars (GTK_LABEL (self->label), 18);
  self->mode_controls = add (self, adw_bin_new ());

  self->choosing = add_group (self);
  add (self->choosing, wz_action_button_new (_ ("Take _Black"), "win.take-colour::black"));
  add (self->choosing, wz_action_button_new (_ ("Take _White"), "win.take-colour::white"));
  self->extend = add (self->choosing, wz_action_button_new ("", "win.extend"));

  self->declaring = add_group (self);
  self->count = add (self->declaring, gtk_spin_button_new_with_range (1, WZ_MAX_OFFERS, 1));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->count), 2);
  wz_widget_set_accessible_label (self->count, _ ("Number of fifth moves"));
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->count)), "activate",
                            G_CALLBACK (on_declare), self);
  g_signal_connect_swapped (add (self->declaring, wz_action_button_new (_ ("_OK"), NULL)),
                            "clicked", G_CALLBACK (on_declare), self);

  self->resume = add (self, wz_action_button_new (_ ("_Resume"), "win.resume"));
  self->hurry = add (self, wz_action_button_new (_ ("Let the Computer _Move"), "win.move-now"));

  self->ending = add_group (self);
  add (self->ending, wz_action_button_new (_ ("_New Game…"), "win.new-game"));
  gtk_widget_add_css_class (
      add (self->ending, wz_action_button_new (_ ("Rema_tch"), "win.rematch")), "suggested-action");
}

WzStatusBar *
wz_status_bar_new (WzMatch *match)
{
  WzStatusBar *self = g_object_new (WZ_TYPE_STATUS_BAR, "spacing", 8, NULL);

  self->match = g_object_ref (match);
  g_signal_connect_object (wz_match_get_game (match), "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}
