#include "ui/wz-window.h"

#include "study/explorer/wz-explorer.h"
#include "ui/dialogs/wz-details-dialog.h"
#include "ui/dialogs/wz-dialogs.h"
#include "ui/dialogs/wz-log-window.h"
#include "ui/files/wz-autosave-notice.h"
#include "ui/files/wz-book-files.h"
#include "ui/files/wz-clipboard.h"
#include "ui/files/wz-library-requests.h"
#include "ui/files/wz-saving.h"
#include "ui/files/wz-sharing.h"
#include "ui/friend/wz-friend-dialogs.h"
#include "ui/my-games/wz-my-games-dialog.h"
#include "ui/new-game/wz-new-game-dialog.h"
#include "ui/wz-arrangement.h"
#include "ui/wz-menus.h"
#include "ui/wz-shortcuts.h"
#include "workspace/features/wz-keeping.h"
#include "workspace/features/wz-new-game.h"
#include "workspace/meeting/wz-meeting.h"
#include "workspace/wz-feature.h"

struct _WzWindow
{
  GtkApplicationWindow parent_instance;

  WzWorkspace *workspace;
  WzAutosave *autosave;
  WzLoading *loading;
  GPtrArray *helpers; /* what carries out requests; disposed of as the window closes */

  WzArrangement *arrangement;
};

G_DEFINE_FINAL_TYPE (WzWindow, wz_window, GTK_TYPE_APPLICATION_WINDOW)

WzWorkspace *
wz_window_get_workspace (WzWindow *self)
{
  return self->workspace;
}

WzAutosave *
wz_window_get_autosave (WzWindow *self)
{
  return self->autosave;
}

gboolean
wz_window_is_blank (WzWindow *self)
{
  return wz_document_is_blank (wz_workspace_get_document (self->workspace)) &&
         !wz_loading_is_busy (self->loading) &&
         !wz_meeting_is_on (wz_workspace_get_meeting (self->workspace));
}

void
wz_window_open (WzWindow *self, GFile *file)
{
  wz_loading_open (self->loading, file);
}

void
wz_window_recover (WzWindow *self, WzSlot *slot)
{
  wz_loading_recover (self->loading, slot, self->autosave);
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
  wz_meeting_adjourn (wz_workspace_get_meeting (self->workspace));
  /* If this fails, the game is still in My Games. */
  wz_keeper_suspend (wz_workspace_get_keeper (self->workspace), NULL);
  wz_autosave_discard (self->autosave);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
update (WzWindow *self)
{
  WzDocument *document = wz_workspace_get_document (self->workspace);
  const gboolean unsaved = wz_document_get_file (document) != NULL &&
                           wz_game_is_modified (wz_workspace_get_game (self->workspace));
  g_autofree char *name = wz_document_dup_name (document);
  g_autofree char *title = g_strdup_printf ("%s%s – %s", unsaved ? "*" : "",
                                            name != NULL ? name : _ ("New Game"), _ ("Wuzi"));

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  /* All windows share the menus. */
  if (gtk_window_is_active (GTK_WINDOW (self)))
    wz_menus_name_history (wz_workspace_undoes_move (self->workspace, -1),
                           wz_workspace_undoes_move (self->workspace, 1));
}

static gboolean
on_unhandled_key (WzWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self))
    return GDK_EVENT_PROPAGATE;
  /* The key for a hint gets here only while that is disabled. */
  if (keyval == GDK_KEY_h && (state & GDK_CONTROL_MASK))
    return !wz_workspace_ask_help (self->workspace);
  return wz_arrangement_offer_key (self->arrangement, keyval, state);
}

static void
toggle_fullscreen (WzWindow *self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (self)), NULL);
}

static void
show_my_games (WzWindow *self)
{
  wz_dialog_present (wz_my_games_dialog_new (self->workspace, "games"), GTK_WINDOW (self));
}

static void
show_people (WzWindow *self)
{
  wz_dialog_present (wz_my_games_dialog_new (self->workspace, "people"), GTK_WINDOW (self));
}

static void
show_new_game (WzWindow *self)
{
  wz_dialog_present (wz_new_game_dialog_new (self->workspace), GTK_WINDOW (self));
}

static void
show_details (WzWindow *self)
{
  wz_dialog_present (wz_details_dialog_new (wz_workspace_get_game (self->workspace)),
                     GTK_WINDOW (self));
}

/* A game that the explorer has found opens as a copy, so that this window keeps its place. */
static void
show_found_game (WzWindow *self, const WzRecord *record, const char *title)
{
  WzWindow *window = wz_window_new (gtk_window_get_application (GTK_WINDOW (self)));

  wz_game_load (wz_workspace_get_game (window->workspace), wz_record_copy (record), FALSE);
  wz_document_set_title (wz_workspace_get_document (window->workspace), title);
  wz_workspace_set_studying (window->workspace, TRUE);
  gtk_window_present (GTK_WINDOW (window));
}

static void
resign (WzWorkspace *workspace)
{
  wz_workspace_run (workspace, "resign");
}

static void
ask_to_resign (WzWindow *self)
{
  WzMatch *match = wz_workspace_get_match (self->workspace);
  const WzStone winner = wz_stone_other (wz_match_get_person_side (match));
  const char *name = wz_match_get_name (match, winner);
  /* Translators: %s is a player's name, or Black or White */
  g_autofree char *body =
      g_strdup_printf (_ ("%s will win this game."), name != NULL ? name : wz_stone_label (winner));
  const WzButton buttons[] = { { "cancel", _ ("_Keep Playing"), WZ_BUTTON_PLAIN },
                               { "resign", _ ("Res_ign"), WZ_BUTTON_DESTRUCTIVE },
                               { 0 } };

  g_signal_connect_object (wz_dialog_ask (GTK_WINDOW (self), _ ("Resign?"), body, buttons),
                           "response::resign", G_CALLBACK (resign), self->workspace,
                           G_CONNECT_SWAPPED);
}

static void
close_confirmed (WzWorkspace *workspace, gpointer self)
{
  wz_window_close_now (self);
}

static gboolean
wz_window_close_request (GtkWindow *window)
{
  wz_workspace_confirm_discard (WZ_WINDOW (window)->workspace, close_confirmed, window, NULL);
  return GDK_EVENT_STOP;
}

static void
dispose_of (gpointer helper)
{
  g_object_run_dispose (helper);
  g_object_unref (helper);
}

/* Something may still hold a reference to a closed window, but its work must end now. */
static void
stop (WzWindow *self)
{
  g_clear_pointer (&self->helpers, g_ptr_array_unref);
  g_object_run_dispose (G_OBJECT (self->workspace));
}

static void
wz_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int menu_height = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER_MENU_BAR (child))
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, &menu_height, NULL, NULL, NULL);
  wz_arrangement_fit (WZ_WINDOW (widget)->arrangement, width, height - menu_height);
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
  g_object_unref (self->workspace);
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
  g_type_ensure (WZ_TYPE_ARRANGEMENT);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/wuzi/Wuzi/wz-window.ui");
  gtk_widget_class_bind_template_child (widget_class, WzWindow, arrangement);
}

static void
wz_window_init (WzWindow *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->workspace = wz_workspace_new ();
  self->autosave = wz_autosave_new (wz_workspace_get_document (self->workspace));
  self->helpers = g_ptr_array_new_with_free_func (dispose_of);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_unhandled_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
add_actions (WzWindow *self)
{
  GActionGroup *actions = wz_workspace_get_actions (self->workspace);
  g_auto (GStrv) names = g_action_group_list_actions (actions);

  for (char **name = names; *name != NULL; name++)
    g_action_map_add_action (G_ACTION_MAP (self),
                             g_action_map_lookup_action (G_ACTION_MAP (actions), *name));
}

static void
serve_requests (WzWindow *self)
{
  static const struct
  {
    const char *signal;
    GCallback callback;
  } requests[] = {
    { "request::close", G_CALLBACK (gtk_window_close) },
    { "request::fullscreen", G_CALLBACK (toggle_fullscreen) },
    { "request::my-games", G_CALLBACK (show_my_games) },
    { "request::results", G_CALLBACK (show_people) },
    { "request::new-game", G_CALLBACK (show_new_game) },
    { "request::details", G_CALLBACK (show_details) },
    { "request::ask-resign", G_CALLBACK (ask_to_resign) },
    { "request::engine-log", G_CALLBACK (wz_log_window_present) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    g_signal_connect_object (self->workspace, requests[i].signal, requests[i].callback, self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_workspace_get_state (self->workspace, WZ_TYPE_EXPLORER), "game-found",
                           G_CALLBACK (show_found_game), self, G_CONNECT_SWAPPED);
  self->loading = wz_loading_new (GTK_WINDOW (self), self->workspace);
  wz_book_files_attach (GTK_WINDOW (self), self->workspace);
  wz_library_requests_attach (GTK_WINDOW (self), self->workspace);
  wz_clipboard_attach (self->loading);
  wz_friend_dialogs_attach (GTK_WINDOW (self), self->workspace);
  g_ptr_array_add (self->helpers, self->loading);
  g_ptr_array_add (self->helpers, wz_saving_new (GTK_WINDOW (self), self->workspace));
  g_ptr_array_add (self->helpers, wz_sharing_new (GTK_WINDOW (self), self->workspace));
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
wz_window_new (GtkApplication *application)
{
  WzWindow *self =
      g_object_new (WZ_TYPE_WINDOW, "application", application, "show-menubar", TRUE, NULL);
  g_autoptr (GObject) group = G_OBJECT (gtk_window_group_new ());

  /* So that a dialog blocks only its own window. */
  gtk_window_group_add_window (GTK_WINDOW_GROUP (group), GTK_WINDOW (self));
  wz_new_game_start (self->workspace);
  wz_new_game_welcome (self->workspace);
  add_actions (self);
  serve_requests (self);
  wz_shortcuts_spare_text_fields (GTK_WINDOW (self));
  g_object_set (self->arrangement, "workspace", self->workspace, NULL);
  g_signal_connect_object (self->workspace, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  wz_autosave_notice_attach (self->autosave, self->workspace);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (update), NULL);
  g_signal_connect (self, "map", G_CALLBACK (wz_menus_steady), NULL);
  update (self);
  restore_size (self);
  gtk_window_set_focus (GTK_WINDOW (self),
                        GTK_WIDGET (wz_arrangement_get_board (self->arrangement)));
  return self;
}
