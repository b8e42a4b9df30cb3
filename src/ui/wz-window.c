#include "ui/wz-window.h"
#include "game/wz-narrate.h"
#include "ui/wz-features.h"
#include "ui/wz-loading.h"
#include "ui/wz-menus.h"
#include "ui/wz-move-list.h"
#include "ui/wz-new-game-dialog.h"
#include "ui/wz-player-card.h"
#include "ui/wz-saving.h"
#include "ui/wz-settings.h"
#include "ui/wz-shortcuts.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

#define REPLY_DELAY_MS 400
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
  int width;
  int height;

  WzBoardView *board;
  WzStatusBar *status_bar;
  GtkWidget *rules;
  GtkWidget *cards[2];
  GtkWidget *small_history; /* Undo and Redo, in the toolbar */

  GtkBox *content;
  GtkPaned *paned;
  GtkBox *toolbar;
  GtkBox *players;
  GtkWidget *history;
  GtkBox *notices;
  GtkNotebook *pages;
  GtkBox *steps;
  AdwButtonContent *undo_content;
  AdwButtonContent *redo_content;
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
  for (GtkWidget *each = gtk_widget_get_first_child (GTK_WIDGET (self->notices)); each != NULL;
       each = gtk_widget_get_next_sibling (each))
    if (g_str_equal (wz_notice_get_text (WZ_NOTICE (each)), wz_notice_get_text (notice)))
      {
        wz_notice_dismiss (WZ_NOTICE (each));
        break;
      }
  gtk_box_append (self->notices, GTK_WIDGET (notice));
  gtk_widget_show (GTK_WIDGET (self->notices));
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    wz_board_view_announce (self->board, wz_notice_get_text (notice));
}

void
wz_window_add_page (WzWindow *self, GtkWidget *page, const char *title)
{
  gtk_widget_hide (page);
  /* GTK 4.8 never frees a label that is passed with the page. */
  gtk_notebook_append_page (self->pages, page, NULL);
  gtk_notebook_set_tab_label_text (self->pages, page, title);
}

/* In a small window the side panel scrolls, and the pages are at its end. The first frame only
 * lays the new page out. */
static gboolean
scroll_to_pages (GtkWidget *pages, GdkFrameClock *clock, gpointer frames_left)
{
  GtkAdjustment *range = gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (pages, GTK_TYPE_SCROLLED_WINDOW)));

  gtk_adjustment_set_value (range, gtk_adjustment_get_upper (range));
  return --*(int *) frames_left > 0;
}

/* The study pages need the room. */
static void
set_folded (WzWindow *self, gboolean folded)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->cards); i++)
    wz_player_card_set_folded (WZ_PLAYER_CARD (self->cards[i]), folded);
  gtk_box_set_spacing (self->players, folded ? 2 : 6);
  gtk_widget_set_visible (self->history, !folded);
  gtk_widget_set_visible (self->small_history, folded);
}

void
wz_window_show_page (WzWindow *self, GtkWidget *page, gboolean shown)
{
  int n_shown = 0;

  gtk_widget_set_visible (page, shown);
  for (int i = 0; i < gtk_notebook_get_n_pages (self->pages); i++)
    n_shown += gtk_widget_get_visible (gtk_notebook_get_nth_page (self->pages, i));
  gtk_notebook_set_show_tabs (self->pages, n_shown > 1);
  set_folded (self, n_shown > 1);
  if (shown)
    gtk_notebook_set_current_page (self->pages, gtk_notebook_page_num (self->pages, page));
  if (shown && n_shown > 1)
    gtk_widget_add_tick_callback (GTK_WIDGET (self->pages), scroll_to_pages,
                                  g_memdup2 (&(int){ 2 }, sizeof (int)), g_free);
}

void
wz_window_add_tool_button (WzWindow *self, GtkWidget *button)
{
  gtk_box_append (self->toolbar, button);
}

void
wz_window_add_step_button (WzWindow *self, GtkWidget *button)
{
  gtk_widget_set_hexpand (button, TRUE);
  gtk_box_append (self->steps, button);
}

gboolean
wz_window_may_help (WzWindow *self)
{
  return !wz_match_is_on_the_clock (self->match) ||
         g_settings_get_boolean (wz_settings_get (NULL), "help-on-clock");
}

void
wz_window_play (WzWindow *self, WzAction action)
{
  g_autoptr (GError) error = NULL;

  if (!wz_match_play (self->match, action, &error))
    wz_play_feedback_refuse (self, action, error);
}

void
wz_window_confirm_discard (WzWindow *self,
                           WzWindowFunc function,
                           gpointer data,
                           GDestroyNotify destroy)
{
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
update_labels (WzWindow *self)
{
  WzGame *game = wz_window_get_game (self);
  const gboolean playing = !wz_status_bar_has_mode (self->status_bar);
  const gboolean undo_is_move = playing && wz_game_undo_kind (game) == WZ_EDIT_PLAY;
  const gboolean redo_is_move = playing && wz_game_redo_kind (game) == WZ_EDIT_PLAY;
  g_autofree char *rules = wz_narrate_rules (wz_game_get_position (game));

  gtk_label_set_text (GTK_LABEL (self->rules), rules);
  gtk_widget_set_tooltip_text (self->rules, wz_rule_summary (wz_game_get_position (game)->rule));
  adw_button_content_set_label (self->undo_content,
                                undo_is_move ? C_ ("move", "Undo") : C_ ("edit", "Undo"));
  adw_button_content_set_label (self->redo_content,
                                redo_is_move ? C_ ("move", "Redo") : C_ ("edit", "Redo"));
  wz_menus_name_history (undo_is_move, redo_is_move);
}

static void
on_activated (WzWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    update_labels (self);
}

static gboolean
on_unhandled_key (WzWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return (focus == NULL || gtk_widget_get_native (focus) == GTK_NATIVE (self)) &&
         wz_board_view_offer_key (self->board, keyval, state);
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
  GtkWidget *page =
      gtk_notebook_get_nth_page (self->pages, gtk_notebook_get_current_page (self->pages));

  if (gtk_window_get_focus (GTK_WINDOW (self)) == GTK_WIDGET (self->board))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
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
  g_clear_pointer (&self->features, g_ptr_array_unref);
  g_object_run_dispose (G_OBJECT (self->match));
}

/* The board is square, so the side panel takes the width that it leaves over. */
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

  gtk_widget_class_set_template_from_resource (widget_class, "/org/wuzi/Wuzi/wz-window.ui");
  gtk_widget_class_bind_template_child (widget_class, WzWindow, content);
  gtk_widget_class_bind_template_child (widget_class, WzWindow, paned);
  gtk_widget_class_bind_template_child (widget_class, WzWindow, toolbar);
  gtk_widget_class_bind_template_child (widget_class, WzWindow, players);
  gtk_widget_class_bind_template_child (widget_class, WzWindow, history);
  gtk_widget_class_bind_template_child (widget_class, WzWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, WzWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, WzWindow, steps);
  gtk_widget_class_bind_template_child (widget_class, WzWindow, undo_content);
  gtk_widget_class_bind_template_child (widget_class, WzWindow, redo_content);
}

static void
wz_window_init (WzWindow *self)
{
  GtkWidget *moves;

  self->match = wz_match_new ();
  self->document = wz_document_new (self->match);
  self->autosave = wz_autosave_new (self->document);
  self->features = g_ptr_array_new_with_free_func (dispose_of);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->board = wz_board_view_new (self->match);
  self->status_bar = wz_status_bar_new (self->match);
  self->rules = wz_wrapping_label_new (NULL, NULL);
  gtk_label_set_max_width_chars (GTK_LABEL (self->rules), 1);
  moves = wz_move_list_new (wz_window_get_game (self));
  gtk_box_prepend (self->content, GTK_WIDGET (self->status_bar));
  gtk_paned_set_start_child (self->paned, GTK_WIDGET (self->board));
  for (int i = 0; i < 2; i++)
    gtk_box_append (self->players, self->cards[i] = wz_player_card_new (self->match, WZ_BLACK + i));
  self->small_history = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append (GTK_BOX (self->small_history),
                  wz_icon_button_new ("edit-undo-symbolic", C_ ("edit", "Undo"), "win.undo"));
  gtk_box_append (GTK_BOX (self->small_history),
                  wz_icon_button_new ("edit-redo-symbolic", C_ ("edit", "Redo"), "win.redo"));
  gtk_box_append (self->toolbar, self->small_history);
  gtk_widget_add_css_class (GTK_WIDGET (self->toolbar), "tools");
  gtk_box_append (self->players, self->rules);
  wz_window_add_page (self, moves, _ ("Moves"));
  wz_window_show_page (self, moves, TRUE);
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
  const WzComputers *computers = wz_application_get_computers (application);
  WzGame *game = wz_window_get_game (self);

  wz_match_set_reply_delay (self->match, REPLY_DELAY_MS);
  if (computers != NULL)
    wz_match_set_factory (self->match, computers->create, NULL, NULL);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::modified", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (update_labels), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->status_bar, "mode-changed", G_CALLBACK (update_labels), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->autosave, "failed", G_CALLBACK (on_autosave_failed), self,
                           G_CONNECT_SWAPPED);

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
