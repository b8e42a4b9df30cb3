#include "ui/coach/wz-detour.h"

#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

#define MAX_BUTTONS 2

struct _WzDetour
{
  GObject parent_instance;

  WzWindow *window;
  const WzDetourFuncs *funcs; /* NULL unless one is under way */
  gpointer guide;
  GCancellable *cancellable;

  GtkWidget *controls;
  GtkWidget *buttons[MAX_BUTTONS];
  void (*clicks[MAX_BUTTONS]) (gpointer guide);
};

G_DEFINE_FINAL_TYPE (WzDetour, wz_detour, G_TYPE_OBJECT)

static guint changed_signal;

static void
cancel (WzDetour *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

GCancellable *
wz_detour_renew (WzDetour *self)
{
  cancel (self);
  self->cancellable = g_cancellable_new ();
  return self->cancellable;
}

gboolean
wz_detour_is_active (WzDetour *self)
{
  return self->funcs != NULL;
}

static void
keep_focus (WzDetour *self)
{
  if (gtk_widget_get_focus_child (self->controls) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (wz_window_get_board (self->window)));
}

void
wz_detour_end (WzDetour *self)
{
  const WzDetourFuncs *funcs = g_steal_pointer (&self->funcs);

  if (funcs == NULL)
    return;
  cancel (self);
  keep_focus (self);
  if (funcs->take_back != NULL)
    g_action_map_remove_action (G_ACTION_MAP (self->window), "mode-undo");
  if (gtk_widget_get_parent (self->controls) != NULL)
    wz_status_bar_set_mode (wz_window_get_status_bar (self->window), NULL, NULL);
  wz_board_view_set_tool (wz_window_get_board (self->window), FALSE, WZ_EMPTY);
  if (funcs->end != NULL)
    funcs->end (self->guide);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_controls_moved (WzDetour *self)
{
  if (gtk_widget_get_parent (self->controls) == NULL)
    wz_detour_end (self);
}

void
wz_detour_make_room (WzDetour *self)
{
  wz_detour_end (self);
  g_action_group_activate_action (G_ACTION_GROUP (self->window), "tool-done", NULL);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WzDetour *self = data;

  self->funcs->take_back (self->guide);
}

void
wz_detour_begin (WzDetour *self, const WzDetourFuncs *funcs, gpointer guide)
{
  static const GActionEntry undo = { .name = "mode-undo", .activate = on_undo };

  wz_detour_end (self);
  if (funcs->take_back != NULL)
    g_action_map_add_action_entries (G_ACTION_MAP (self->window), &undo, 1, self);
  self->funcs = funcs;
  self->guide = guide;
  gtk_widget_grab_focus (GTK_WIDGET (wz_window_get_board (self->window)));
  g_signal_emit (self, changed_signal, 0);
}

void
wz_detour_show (WzDetour *self,
                const char *text,
                WzStone ghost,
                const WzDetourButton *buttons,
                int n_buttons)
{
  WzBoardView *board = wz_window_get_board (self->window);

  g_return_if_fail (n_buttons <= MAX_BUTTONS);
  keep_focus (self);
  for (int i = 0; i < MAX_BUTTONS; i++)
    {
      gtk_widget_set_visible (self->buttons[i], i < n_buttons);
      gtk_button_set_label (GTK_BUTTON (self->buttons[i]), i < n_buttons ? buttons[i].label : "");
      self->clicks[i] = i < n_buttons ? buttons[i].click : NULL;
    }
  if (self->funcs->take_back != NULL)
    wz_window_set_action_enabled (self->window, "mode-undo",
                                  self->funcs->can_take_back (self->guide));
  wz_status_bar_say (wz_window_get_status_bar (self->window), NULL, FALSE);
  wz_status_bar_set_mode (wz_window_get_status_bar (self->window), text, self->controls);
  wz_board_view_set_tool (board, self->funcs->choose != NULL, ghost);
  wz_board_view_announce (board, text);
}

static void
on_clicked (WzDetour *self, GtkWidget *button)
{
  for (int i = 0; i < MAX_BUTTONS; i++)
    if (button == self->buttons[i] && self->funcs != NULL && self->clicks[i] != NULL)
      self->clicks[i](self->guide);
}

static void
on_decorate (WzDetour *self, WzScene *scene)
{
  if (self->funcs != NULL)
    self->funcs->decorate (self->guide, scene);
}

static gboolean
on_point_chosen (WzDetour *self, int point)
{
  if (self->funcs == NULL || self->funcs->choose == NULL)
    return GDK_EVENT_PROPAGATE;
  self->funcs->choose (self->guide, (WzPoint) point);
  return GDK_EVENT_STOP;
}

static void
on_help_changed (WzDetour *self)
{
  if (!wz_window_may_help (self->window))
    wz_detour_end (self);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
on_key (WzDetour *self, guint keyval)
{
  if (keyval != GDK_KEY_Escape || self->funcs == NULL)
    return GDK_EVENT_PROPAGATE;
  wz_detour_end (self);
  return GDK_EVENT_STOP;
}

static void
on_end (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  wz_detour_end (self);
}

static void
wz_detour_dispose (GObject *object)
{
  WzDetour *self = WZ_DETOUR (object);

  self->funcs = NULL;
  cancel (self);
  g_clear_object (&self->controls);
  G_OBJECT_CLASS (wz_detour_parent_class)->dispose (object);
}

static void
wz_detour_class_init (WzDetourClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_detour_dispose;
  changed_signal = g_signal_new ("changed", WZ_TYPE_DETOUR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
wz_detour_init (WzDetour *self)
{
  self->controls = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  for (int i = 0; i < MAX_BUTTONS; i++)
    {
      self->buttons[i] = wz_action_button_new ("", NULL);
      g_signal_connect_object (self->buttons[i], "clicked", G_CALLBACK (on_clicked), self,
                               G_CONNECT_SWAPPED);
      gtk_box_append (GTK_BOX (self->controls), self->buttons[i]);
    }
  g_signal_connect_object (self->controls, "notify::parent", G_CALLBACK (on_controls_moved), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->controls), wz_action_button_new (_ ("_Done"), "win.end-detour"));
}

WzDetour *
wz_detour_new (WzWindow *window)
{
  static const GActionEntry actions[] = { { .name = "end-detour", .activate = on_end } };
  WzDetour *self = g_object_new (WZ_TYPE_DETOUR, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->window = window;
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  g_signal_connect_object (wz_window_get_board (window), "decorate", G_CALLBACK (on_decorate), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (wz_window_get_board (window), "point-chosen",
                           G_CALLBACK (on_point_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_game (window), "changed", G_CALLBACK (wz_detour_end), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "help-changed", G_CALLBACK (on_help_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
