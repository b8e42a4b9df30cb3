#include "ui/wz-window.h"
#include "game/wz-narrate.h"
#include "ui/wz-features.h"
#include "ui/wz-loading.h"
#include "ui/wz-menus.h"
#include "ui/wz-new-game-dialog.h"
#include "ui/wz-saving.h"
#include "ui/wz-settings.h"
#include "ui/wz-shortcuts.h"
#include "ui/wz-side-panel.h"

#include <glib/gi18n.h>

#define REPLY_DELAY_MS 400
#define SIDE_REQUEST 250
#define MIN_SIDE_WIDTH 290
#define MAX_SIDE_WIDTH 460

/* About that of the menu bar and the status bar. */
#define BARS_HEIGHT 60

struct _WzWindow
{
  GtkApplicationWindow parent_instance;

  WzMatch *match;
  WzDocument *document;
  WzAutosave *autosave;
  GPtrArray *features;
  WzSaving *saving;
  WzLoading *loading;
  gboolean may_help; /* as last signalled */
  int width;
  int height;

  WzBoardView *board;
  WzStatusBar *status_bar;
  WzSidePanel *side;
  GtkPaned *paned;
};

G_DEFINE_FINAL_TYPE (WzWindow, wz_window, GTK_TYPE_APPLICATION_WINDOW)

WzMatch *
wz_window_get_match (WzWindow *self)
{
  return self->match;
}

WzGame *
wz_window_get_game (WzWindow *self)
{
  return wz_match_get_game (self->match);
}

WzDocument *
wz_window_get_document (WzWindow *self)
{
  return self->document;
}

WzAutosave *
wz_window_get_autosave (WzWindow *self)
{
  return self->autosave;
}

WzBoardView *
wz_window_get_board (WzWindow *self)
{
  return self->board;
}

WzStatusBar *
wz_window_get_status_bar (WzWindow *self)
{
  return self->status_bar;
}

void
wz_window_keep (WzWindow *self, gpointer feature)
{
  g_ptr_array_add (self->features, feature);
}

void
wz_window_set_action_enabled (WzWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
wz_window_say (WzWindow *self, const char *text)
{
  wz_status_bar_say (self->status_bar, text, FALSE);
  wz_board_view_announce (self->board, text);
}

void
wz_window_refuse (WzWindow *self, const char *reason)
{
  wz_status_bar_say (self->status_bar, reason, TRUE);
  wz_board_view_announce (self->board, reason);
}

void
wz_window_add_notice (WzWindow *self, WzNotice *notice)
{
  wz_side_panel_add_notice (self->side, notice);
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    wz_board_view_announce (self->board, wz_notice_get_text (notice));
}

void
wz_window_add_game_notice (WzWindow *self, WzNotice *notice)
{
  g_signal_connect_object (wz_window_get_game (self), "loaded", G_CALLBACK (wz_notice_dismiss),
                           notice, G_CONNECT_SWAPPED);
  wz_window_add_notice (self, notice);
}

void
wz_window_add_page (WzWindow *self, GtkWidget *page, const char *title)
{
  wz_side_panel_add_page (self->side, page, title);
}

void
wz_window_show_page (WzWindow *self, GtkWidget *page, gboolean shown)
{
  wz_side_panel_show_page (self->side, page, shown);
}

void
wz_window_add_tool_button (WzWindow *self, GtkWidget *button)
{
  wz_side_panel_add_tool_button (self->side, button);
}

void
wz_window_add_step_button (WzWindow *self, GtkWidget *button)
{
  wz_side_panel_add_step_button (self->side, button);
}

gboolean
wz_window_may_help (WzWindow *self)
{
  return !wz_match_is_on_the_clock (self->match) ||
         g_settings_get_boolean (wz_settings_get (NULL), "help-on-clock");
}

gboolean
wz_window_ask_help (WzWindow *self)
{
  if (wz_window_may_help (self))
    return TRUE;
  wz_window_refuse (
      self,
      _ ("The coach does not help in a game with a clock, unless you allow it in Preferences"));
  return FALSE;
}

static void
check_help (WzWindow *self)
{
  if (self->may_help == wz_window_may_help (self))
    return;
  self->may_help = !self->may_help;
  g_signal_emit_by_name (self, "help-changed");
}

void
wz_window_play (WzWindow *self, WzAction action)
{
  g_autoptr (GError) error = NULL;

  if (!wz_match_play (self->match, action, &error))
    wz_play_feedback_refuse (self, action, error);
}

void
wz_window_flush (WzWindow *self)
{
  g_signal_emit_by_name (self, "flush");
}

void
wz_window_confirm_discard (WzWindow *self,
                           WzWindowFunc function,
                           gpointer data,
                           GDestroyNotify destroy)
{
  wz_window_flush (self);
  wz_saving_confirm_discard (self->saving, function, data, destroy);
}

gboolean
wz_window_is_blank (WzWindow *self)
{
  return wz_document_is_blank (self->document) && !wz_loading_is_busy (self->loading);
}

void
wz_window_open (WzWindow *self, GFile *file)
{
  wz_loading_open (self->loading, file);
}

void
wz_window_show_source (WzWindow *self, WzSource *source)
{
  wz_loading_show (self->loading, source);
}

void
wz_window_close_now (WzWindow *self)
{
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (wz_settings_get (NULL), "window-size", "(ii)", width, height);
  g_settings_set_boolean (wz_settings_get (NULL), "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  wz_autosave_discard (self->autosave);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
update_title (WzWindow *self)
{
  g_autofree char *name = wz_document_dup_name (self->document);
  g_autofree char *title =
      g_strdup_printf ("%s%s – %s", wz_game_is_modified (wz_window_get_game (self)) ? "*" : "",
                       name != NULL ? name : _ ("New Game"), _ ("Wuzi"));

  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
name_history (WzWindow *self)
{
  WzGame *game = wz_window_get_game (self);
  const gboolean playing = !wz_status_bar_has_mode (self->status_bar);
  const gboolean undo_is_move = playing && wz_game_undo_kind (game) == WZ_EDIT_PLAY;
  const gboolean redo_is_move = playing && wz_game_redo_kind (game) == WZ_EDIT_PLAY;

  wz_side_panel_name_history (self->side, undo_is_move, redo_is_move);
  wz_menus_name_history (undo_is_move, redo_is_move);
}

static void
on_activated (WzWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    name_history (self);
}

static gboolean
on_unhandled_key (WzWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self))
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_Escape)
    return gtk_widget_grab_focus (GTK_WIDGET (self->board));
  return wz_board_view_offer_key (self->board, keyval, state) ||
         (!(state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) &&
          wz_status_bar_offer_key (self->status_bar, keyval));
}

static void
on_autosave_failed (WzWindow *self, const GError *error)
{
  g_autofree char *text =
      wz_narrate_join (_ ("Autosave is not working, so save the game yourself"), error->message);

  wz_window_add_notice (self, wz_notice_new (text));
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (self);
}

static void
on_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (self), NULL);
}

static void
on_switch_focus (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WzWindow *self = data;

  if (gtk_window_get_focus (GTK_WINDOW (self)) == GTK_WIDGET (self->board))
    wz_side_panel_focus_page (self->side);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
close_confirmed (WzWindow *self, gpointer data)
{
  wz_window_close_now (self);
}

static gboolean
wz_window_close_request (GtkWindow *window)
{
  wz_window_confirm_discard (WZ_WINDOW (window), close_confirmed, NULL, NULL);
  return GDK_EVENT_STOP;
}

static void
dispose_of (gpointer feature)
{
  g_object_run_dispose (feature);
  g_object_unref (feature);
}

/* Something may still hold a reference to a closed window, but its work must end now. */
static void
stop (WzWindow *self)
{
  g_signal_handlers_disconnect_by_func (self, on_activated, NULL);
  g_signal_handlers_disconnect_by_func (wz_settings_get (NULL), check_help, self);
  g_clear_pointer (&self->features, g_ptr_array_unref);
  g_object_run_dispose (G_OBJECT (self->match));
}

/* The board is square, so the side panel takes the width that it leaves over. The divider is
 * set not to follow the window itself, or it would move twice. */
static void
wz_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WzWindow *self = WZ_WINDOW (widget);

  if (width != self->width || height != self->height)
    gtk_paned_set_position (self->paned, MAX (0, width - CLAMP (width - height + BARS_HEIGHT,
                                                                MIN_SIDE_WIDTH, MAX_SIDE_WIDTH)));
  self->width = width;
  self->height = height;
  GTK_WIDGET_CLASS (wz_window_parent_class)->size_allocate (widget, width, height, baseline);
}

static void
wz_window_unrealize (GtkWidget *widget)
{
  stop (WZ_WINDOW (widget));
  GTK_WIDGET_CLASS (wz_window_parent_class)->unrealize (widget);
}

static void
wz_window_dispose (GObject *object)
{
  stop (WZ_WINDOW (object));
  G_OBJECT_CLASS (wz_window_parent_class)->dispose (object);
}

static void
wz_window_finalize (GObject *object)
{
  WzWindow *self = WZ_WINDOW (object);

  g_object_unref (self->autosave);
  g_object_unref (self->document);
  g_object_unref (self->match);
  G_OBJECT_CLASS (wz_window_parent_class)->finalize (object);
}

static void
wz_window_class_init (WzWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wz_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = wz_window_finalize;
  widget_class->size_allocate = wz_window_size_allocate;
  widget_class->unrealize = wz_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = wz_window_close_request;
  g_signal_new ("flush", WZ_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("help-changed", WZ_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
wz_window_init (WzWindow *self)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->match = wz_match_new ();
  self->document = wz_document_new (self->match);
  self->autosave = wz_autosave_new (self->document);
  self->features = g_ptr_array_new_with_free_func (dispose_of);
  self->may_help = TRUE;

  self->board = wz_board_view_new (self->match);
  self->status_bar = wz_status_bar_new (self->match);
  self->side = wz_side_panel_new (self->match);
  self->paned =
      g_object_new (GTK_TYPE_PANED, "vexpand", TRUE, "start-child", self->board,
                    "resize-start-child", FALSE, "shrink-start-child", FALSE, "end-child",
                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "width-request", SIDE_REQUEST, "child", self->side, NULL),
                    "shrink-end-child", FALSE, NULL);
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->status_bar));
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->paned));
  gtk_window_set_child (GTK_WINDOW (self), content);
}

static void
add_actions (WzWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "close", .activate = on_close },
    { .name = "fullscreen", .activate = on_fullscreen },
    { .name = "switch-focus", .activate = on_switch_focus },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_unhandled_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  wz_shortcuts_spare_text_fields (GTK_WINDOW (self));
  g_signal_connect (self, "map", G_CALLBACK (wz_menus_steady), NULL);
}

static void
restore_size (WzWindow *self)
{
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (
      gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self))), 0);
  GdkRectangle screen = { 0, 0, G_MAXINT, G_MAXINT };
  int width;
  int height;

  g_settings_get (wz_settings_get (NULL), "window-size", "(ii)", &width, &height);
  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  width = CLAMP (width, 1, screen.width);
  gtk_window_set_default_size (GTK_WINDOW (self), width,
                               CLAMP (height, 1, screen.height - screen.height / 10));
  if (g_settings_get_boolean (wz_settings_get (NULL), "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

WzWindow *
wz_window_new (WzApplication *application)
{
  WzWindow *self =
      g_object_new (WZ_TYPE_WINDOW, "application", application, "show-menubar", TRUE, NULL);
  g_autoptr (GObject) group = G_OBJECT (gtk_window_group_new ());
  const WzComputers *computers = wz_application_get_computers (application);
  WzGame *game = wz_window_get_game (self);

  /* So that a dialog blocks only its own window. */
  gtk_window_group_add_window (GTK_WINDOW_GROUP (group), GTK_WINDOW (self));
  wz_match_set_reply_delay (self->match, REPLY_DELAY_MS);
  if (computers != NULL)
    wz_match_set_factory (self->match, computers->create, NULL, NULL);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::modified", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (name_history), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->status_bar, "mode-changed", G_CALLBACK (name_history), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->autosave, "failed", G_CALLBACK (on_autosave_failed), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (self->match, "changed", G_CALLBACK (check_help), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_settings_get (NULL), "changed::help-on-clock",
                           G_CALLBACK (check_help), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_activated), NULL);

  add_actions (self);
  wz_window_keep (self, self->saving = wz_saving_new (self));
  wz_window_keep (self, self->loading = wz_loading_new (self));
  wz_play_actions_attach (self);
  wz_play_feedback_attach (self);
  wz_clipboard_attach (self);
  wz_new_game_start_remembered (self);
  wz_opponent_attach (self);
  wz_editor_attach (self);
  wz_coach_attach (self);

  restore_size (self);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->board));
  return self;
}
