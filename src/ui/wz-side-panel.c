#include "ui/wz-side-panel.h"
#include "game/wz-narrate.h"
#include "ui/wz-move-list.h"
#include "ui/wz-player-card.h"
#include "ui/wz-widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _WzSidePanel
{
  GtkBox parent_instance;

  GtkWidget *toolbar;
  GtkWidget *small_history; /* Undo and Redo, in the toolbar */
  GtkBox *players;
  GtkWidget *cards[2];
  GtkWidget *rules;
  GtkWidget *history;
  AdwButtonContent *undo;
  AdwButtonContent *redo;
  GtkWidget *notices;
  GtkNotebook *pages;
  GtkWidget *steps;
};

G_DEFINE_FINAL_TYPE (WzSidePanel, wz_side_panel, GTK_TYPE_BOX)

void
wz_side_panel_add_notice (WzSidePanel *self, WzNotice *notice)
{
  for (GtkWidget *each = gtk_widget_get_first_child (self->notices); each != NULL;
       each = gtk_widget_get_next_sibling (each))
    if (g_str_equal (wz_notice_get_text (WZ_NOTICE (each)), wz_notice_get_text (notice)))
      {
        wz_notice_dismiss (WZ_NOTICE (each));
        break;
      }
  wz_box_add (self->notices, GTK_WIDGET (notice));
  gtk_widget_show (self->notices);
}

void
wz_side_panel_add_page (WzSidePanel *self, GtkWidget *page, const char *title)
{
  gtk_widget_hide (page);
  /* GTK 4.8 never frees a label that is passed with the page. */
  gtk_notebook_append_page (self->pages, page, NULL);
  gtk_notebook_set_tab_label_text (self->pages, page, title);
}

/* In a small window the panel scrolls, and the pages are at its end. The first frame only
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
set_folded (WzSidePanel *self, gboolean folded)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->cards); i++)
    wz_player_card_set_folded (WZ_PLAYER_CARD (self->cards[i]), folded);
  gtk_box_set_spacing (self->players, folded ? 2 : 6);
  gtk_widget_set_visible (self->history, !folded);
  gtk_widget_set_visible (self->small_history, folded);
}

void
wz_side_panel_show_page (WzSidePanel *self, GtkWidget *page, gboolean shown)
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
wz_side_panel_focus_page (WzSidePanel *self)
{
  gtk_widget_child_focus (
      gtk_notebook_get_nth_page (self->pages, gtk_notebook_get_current_page (self->pages)),
      GTK_DIR_TAB_FORWARD);
}

void
wz_side_panel_add_tool_button (WzSidePanel *self, GtkWidget *button)
{
  wz_box_add (self->toolbar, button);
}

void
wz_side_panel_add_step_button (WzSidePanel *self, GtkWidget *button)
{
  gtk_widget_set_hexpand (wz_box_add (self->steps, button), TRUE);
}

void
wz_side_panel_name_history (WzSidePanel *self, gboolean undo_is_move, gboolean redo_is_move)
{
  adw_button_content_set_label (self->undo,
                                undo_is_move ? C_ ("move", "Undo") : C_ ("edit", "Undo"));
  adw_button_content_set_label (self->redo,
                                redo_is_move ? C_ ("move", "Redo") : C_ ("edit", "Redo"));
}

static void
show_rules (WzSidePanel *self, WzGame *game)
{
  g_autofree char *rules = wz_narrate_rules (wz_game_get_position (game));

  gtk_label_set_text (GTK_LABEL (self->rules), rules);
  gtk_widget_set_tooltip_text (self->rules, wz_rule_summary (wz_game_get_position (game)->rule));
}

static void
add_toolbar (WzSidePanel *self)
{
  self->toolbar = wz_box_add (self, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));
  gtk_widget_add_css_class (self->toolbar, "tools");
  wz_box_add (self->toolbar,
              wz_icon_button_new ("document-new-symbolic", _ ("New Game"), "win.new-game"));
  wz_box_add (self->toolbar, wz_icon_button_new ("document-open-symbolic", _ ("Open"), "win.open"));
  wz_box_add (self->toolbar, wz_icon_button_new ("document-save-symbolic", _ ("Save"), "win.save"));
  self->small_history = wz_box_add (self->toolbar, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  wz_box_add (self->small_history,
              wz_icon_button_new ("edit-undo-symbolic", C_ ("edit", "Undo"), "win.undo"));
  wz_box_add (self->small_history,
              wz_icon_button_new ("edit-redo-symbolic", C_ ("edit", "Redo"), "win.redo"));
}

static AdwButtonContent *
add_history_button (WzSidePanel *self, const char *icon_name, const char *action)
{
  AdwButtonContent *content = g_object_new (ADW_TYPE_BUTTON_CONTENT, "halign", GTK_ALIGN_CENTER,
                                            "icon-name", icon_name, NULL);

  wz_box_add (self->history, g_object_new (GTK_TYPE_BUTTON, "action-name", action, "focus-on-click",
                                           FALSE, "hexpand", TRUE, "child", content, NULL));
  return content;
}

static void
add_steps (WzSidePanel *self)
{
  self->steps = wz_box_add (self, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  wz_side_panel_add_step_button (
      self, wz_icon_button_new ("go-first-symbolic", _ ("First Move"), "win.go-first"));
  wz_side_panel_add_step_button (
      self, wz_icon_button_new ("go-previous-symbolic", _ ("Back"), "win.go-back"));
  wz_side_panel_add_step_button (
      self, wz_icon_button_new ("go-next-symbolic", _ ("Forward"), "win.go-forward"));
  wz_side_panel_add_step_button (
      self, wz_icon_button_new ("go-last-symbolic", _ ("Last Move"), "win.go-last"));
}

static void
wz_side_panel_class_init (WzSidePanelClass *klass)
{
}

static void
wz_side_panel_init (WzSidePanel *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "side");
  add_toolbar (self);
  self->players = GTK_BOX (wz_box_add (self, gtk_box_new (GTK_ORIENTATION_VERTICAL, 6)));
  self->history = wz_box_add (self, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  self->undo = add_history_button (self, "edit-undo-symbolic", "win.undo");
  self->redo = add_history_button (self, "edit-redo-symbolic", "win.redo");
  self->notices = wz_box_add (self, gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  gtk_widget_hide (self->notices);
  self->pages = g_object_new (GTK_TYPE_NOTEBOOK, "vexpand", TRUE, "scrollable", TRUE, NULL);
  wz_box_add (self, GTK_WIDGET (self->pages));
  add_steps (self);
}

WzSidePanel *
wz_side_panel_new (WzMatch *match)
{
  WzSidePanel *self = g_object_new (WZ_TYPE_SIDE_PANEL, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 6, NULL);
  WzGame *game = wz_match_get_game (match);
  GtkWidget *moves = wz_move_list_new (game);

  for (int i = 0; i < 2; i++)
    self->cards[i] = wz_box_add (self->players, wz_player_card_new (match, WZ_BLACK + i));
  self->rules = wz_box_add (self->players, wz_wrapping_label_new (NULL, NULL));
  gtk_label_set_max_width_chars (GTK_LABEL (self->rules), 1);
  wz_side_panel_add_page (self, moves, _ ("Moves"));
  wz_side_panel_show_page (self, moves, TRUE);
  g_signal_connect_object (game, "changed", G_CALLBACK (show_rules), self, G_CONNECT_SWAPPED);
  return self;
}
