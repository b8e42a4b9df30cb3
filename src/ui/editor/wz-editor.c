#include "ui/editor/wz-editor.h"
#include "ui/wz-features.h"
#include "ui/wz-menus.h"
#include "ui/wz-settings.h"
#include "ui/wz-shortcuts.h"
#include "ui/wz-style.h"

#include <glib/gi18n.h>

static const char css[] = ".editor-page { padding: 6px; }"
                          ".editor-page row { padding: 3px 4px; }"
                          ".editor-page textview { padding: 6px; }"
                          ".tree-view:focus-visible, .comment-box:focus-within"
                          " { outline: 2px solid alpha(@accent_color, 0.5); outline-offset: -2px; }"
                          ".board-tools button { padding-left: 9px; padding-right: 9px; }";

static GMenu *
add_submenu (GMenu *parent, const char *label)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append_submenu (parent, label, G_MENU_MODEL (menu));
  return menu;
}

static GMenu *
add_section (GMenu *parent)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append_section (parent, NULL, G_MENU_MODEL (menu));
  return menu;
}

static void
fill_game_menu (void)
{
  GMenu *export = add_submenu (wz_menus_get ("game-file"), _ ("_Export"));
  GMenu *position = add_section (export);
  GMenu *game = add_section (export);

  g_menu_append (position, _ ("Position as a _Picture…"), "win.export-picture(false)");
  g_menu_append (position, _ ("_Copy Position as a Picture"), "win.copy-picture(false)");
  g_menu_append (position, _ ("Print P_osition…"), "win.print(false)");
  g_menu_append (game, _ ("_Numbered Game as a Picture…"), "win.export-picture(true)");
  g_menu_append (game, _ ("Copy Numbered _Game as a Picture"), "win.copy-picture(true)");
  g_menu_append (game, _ ("P_rint Numbered Game…"), "win.print(true)");
  g_menu_append (add_section (export), _ ("_For Another Program…"), "win.export-record");
}

static void
fill_edit_menu (void)
{
  GMenu *edit = wz_menus_get ("edit-record");
  GMenu *turn;

  g_menu_append (edit, _ ("Game _Details…"), "win.details");
  g_menu_append (edit, _ ("Co_mment"), "win.comment");
  g_menu_append (edit, _ ("_Labels and Marks"), "win.mark");
  g_menu_append (edit, _ ("_Set Up Position"), "win.set-up");
  g_menu_append (edit, _ ("Make Main Li_ne"), "win.promote");
  g_menu_append (edit, _ ("Delete _Branch"), "win.delete-branch");
  turn = add_submenu (edit, _ ("_Turn and Mirror"));
  g_menu_append (turn, _ ("Turn _Clockwise"), "win.turn::clockwise");
  g_menu_append (turn, _ ("Turn _Anticlockwise"), "win.turn::anticlockwise");
  g_menu_append (turn, _ ("Mirror _Left and Right"), "win.turn::columns");
  g_menu_append (turn, _ ("Mirror _Top and Bottom"), "win.turn::rows");
}

static void
fill_study_menu (void)
{
  GMenu *study = wz_menus_get ("study-record");
  GMenu *speed;

  g_menu_append (study, _ ("Branches and Commen_ts"), "win.branches");
  g_menu_append (study, _ ("_Games in This File"), "win.games");
  g_menu_append (study, _ ("_Explorer"), "win.explorer");
  g_menu_append (study, _ ("A_utoplay"), "win.autoplay");
  speed = add_submenu (study, _ ("Autoplay _Speed"));
  g_menu_append (speed, _ ("_Slow"), "app.autoplay-interval(2500)");
  g_menu_append (speed, _ ("_Normal"), "app.autoplay-interval(1000)");
  g_menu_append (speed, _ ("_Fast"), "app.autoplay-interval(350)");
}

static void
add_shortcuts (void)
{
  wz_shortcuts_add (WZ_SHORTCUTS_BROWSING, _ ("Previous Branch"), "win.previous-branch", "<Alt>Up");
  wz_shortcuts_add (WZ_SHORTCUTS_BROWSING, _ ("Next Branch"), "win.next-branch", "<Alt>Down");
  wz_shortcuts_add (WZ_SHORTCUTS_BROWSING, _ ("Autoplay"), "win.autoplay", "F5");
  wz_shortcuts_add (WZ_SHORTCUTS_BROWSING, _ ("Branches and comments"), "win.branches",
                    "<Control>b");
  wz_shortcuts_add (WZ_SHORTCUTS_BROWSING, _ ("Games in this file"), "win.games", "<Control>g");
  wz_shortcuts_add (WZ_SHORTCUTS_STUDY, _ ("Explorer"), "win.explorer", "<Control>e");
  wz_shortcuts_add (WZ_SHORTCUTS_STUDY, _ ("Game Details"), "win.details", "<Control>i");
  wz_shortcuts_add (WZ_SHORTCUTS_STUDY, _ ("Write a comment"), "win.comment", "<Control>k");
  wz_shortcuts_add (WZ_SHORTCUTS_STUDY, _ ("Labels and marks"), "win.mark", "<Control>l");
  wz_shortcuts_add (WZ_SHORTCUTS_STUDY, _ ("Set up a position"), "win.set-up", "<Control>t");
  wz_shortcuts_add (WZ_SHORTCUTS_GENERAL, _ ("Copy the position as a picture"),
                    "win.copy-picture(false)", "<Control><Shift>c");
  wz_shortcuts_add (WZ_SHORTCUTS_GENERAL, _ ("Print the numbered game"), "win.print(true)",
                    "<Control>p");
}

void
wz_editor_startup (WzApplication *application)
{
  static const char *const keys[] = { "show-next", "autoplay-interval" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (wz_settings_get ("editor"), keys[i]);

      g_action_map_add_action (G_ACTION_MAP (application), action);
    }
  g_menu_insert (wz_menus_get ("view-board"), 1, _ ("Next _Moves"), "app.show-next");
  fill_game_menu ();
  fill_edit_menu ();
  fill_study_menu ();
  add_shortcuts ();
  wz_style_add_css (css);
}

/* A page that is open behind another comes to the front before it closes. */
static void
on_toggle_page (GSimpleAction *action, GVariant *parameter, GtkWidget *page)
{
  WzWindow *window = WZ_WINDOW (gtk_widget_get_root (page));
  const gboolean show = !gtk_widget_get_mapped (page);

  /* From another page, the notebook would hand the focus to any button of this one. */
  gtk_widget_grab_focus (GTK_WIDGET (wz_window_get_board (window)));
  wz_window_show_page (window, page, show);
}

static void
on_page_visible (GtkWidget *page, GParamSpec *spec, GSimpleAction *action)
{
  g_simple_action_set_state (action, g_variant_new_boolean (gtk_widget_get_visible (page)));
}

void
wz_editor_add_page (WzWindow *window, GtkWidget *page, const char *name, const char *title)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (FALSE));

  gtk_widget_add_css_class (page, "editor-page");
  wz_window_add_page (window, page, title);
  g_signal_connect_object (action, "activate", G_CALLBACK (on_toggle_page), page, 0);
  g_signal_connect_object (page, "notify::visible", G_CALLBACK (on_page_visible), action, 0);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
}

static void
follow_document (WzDocument *document, WzCatalogue *catalogue)
{
  wz_catalogue_set_collection (catalogue, wz_document_get_collection (document));
}

void
wz_editor_attach (WzWindow *window)
{
  WzCatalogue *catalogue = wz_catalogue_new ();

  wz_window_keep (window, catalogue);
  g_signal_connect_object (wz_window_get_document (window), "changed", G_CALLBACK (follow_document),
                           catalogue, 0);
  /* First, so that a tool has the board's clicks before anything else. */
  wz_board_tools_attach (window);
  wz_branch_actions_attach (window);
  wz_branches_page_attach (window);
  wz_games_page_attach (window, catalogue);
  wz_explorer_page_attach (window, catalogue);
  wz_autoplay_attach (window);
  wz_details_dialog_attach (window);
  wz_sharing_attach (window);
}
