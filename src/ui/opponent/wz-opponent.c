#include "ui/opponent/wz-opponent.h"
#include "game/storage/wz-results.h"
#include "ui/wz-features.h"
#include "ui/wz-menus.h"
#include "ui/wz-preferences.h"
#include "ui/wz-settings.h"
#include "ui/wz-shortcuts.h"

#include <glib/gi18n.h>

static WzPlayers *players;

/* What went wrong with the list of engines, until there is a window to say so. */
static GError *complaint;

WzPlayers *
wz_opponent_get_players (void)
{
  return players;
}

void
wz_opponent_replace_remembered (const char *old_id, const char *id)
{
  static const char *const keys[] = { "black-player", "white-player" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autofree char *remembered = g_settings_get_string (wz_settings_get (NULL), keys[i]);

      if (g_str_equal (remembered, old_id))
        g_settings_set_string (wz_settings_get (NULL), keys[i], id);
    }
}

static void
list_computers (GStrvBuilder *ids, GStrvBuilder *labels)
{
  g_auto (GStrv) all = wz_players_list_ids (players);

  for (char **id = all; *id != NULL; id++)
    {
      g_autofree char *name = wz_player_id_describe (*id);
      /* Translators: %s is a level such as "Level 2 · Easy" */
      g_autofree char *label = wz_player_id_get_level (*id) > 0
                                   ? g_strdup_printf (_ ("Computer: %s"), name)
                                   : g_strdup (name);

      g_strv_builder_add (ids, *id);
      g_strv_builder_add (labels, label);
    }
}

static WzPlayer *
create_computer (const char *id, gpointer user_data, GError **error)
{
  return wz_players_make (id, players, error);
}

static void
apply_limits (GSettings *settings)
{
  wz_players_set_limits (
      players, (WzLimits){ llround (1000 * g_settings_get_double (settings, "thinking-time")), 0,
                           g_settings_get_int (settings, "threads") });
}

static void
add_preferences (WzApplication *application, GtkWindow *preferences)
{
  wz_preferences_add_page (preferences, wz_engines_page_new ());
}

void
wz_opponent_startup (WzApplication *application)
{
  static const WzComputers computers = { list_computers, create_computer };
  GSettings *settings = wz_settings_get ("opponent");
  g_autoptr (GAction) warn = g_settings_create_action (settings, "warn-threats");
  g_autoptr (GMenu) sides = g_menu_new ();

  players = wz_players_new ();
  wz_players_load (players, &complaint);
  apply_limits (settings);
  g_signal_connect (settings, "changed", G_CALLBACK (apply_limits), NULL);
  wz_application_set_computers (application, &computers);
  g_signal_connect (application, "preferences", G_CALLBACK (add_preferences), NULL);
  g_action_map_add_action (G_ACTION_MAP (application), warn);

  g_menu_prepend (wz_menus_get ("game-computer"), _ ("_Hint"), "win.hint");
  g_menu_append (sides, _ ("_Black"), "win.computer-black");
  g_menu_append (sides, _ ("_White"), "win.computer-white");
  g_menu_append_submenu (wz_menus_get ("game-computer"), _ ("Computer Pla_ys"),
                         G_MENU_MODEL (sides));
  g_menu_append (wz_menus_get ("game-computer"), _ ("Resu_lts by Level"), "win.results");
  g_menu_append (wz_menus_get ("view-board"), _ ("_Threat Warnings"), "app.warn-threats");
  g_menu_append (wz_menus_get ("study-engine"), _ ("Engine _Log"), "win.engine-log");
  wz_shortcuts_add (WZ_SHORTCUTS_GAME, _ ("Hint"), "win.hint", WZ_HINT_KEYS);
}

static void
report_damage (WzWindow *window)
{
  g_autoptr (GError) error = NULL;
  WzResults results;

  if (complaint != NULL)
    wz_window_add_notice (window, wz_notice_new (complaint->message));
  g_clear_error (&complaint);
  if (!wz_results_load (&results, &error))
    wz_window_add_notice (window, wz_notice_new (error->message));
}

void
wz_opponent_attach (WzWindow *window)
{
  g_signal_connect (window, "show", G_CALLBACK (report_damage), NULL);
  wz_threat_warning_attach (window);
  wz_hint_attach (window); /* later, so that its mark lies on top */
  wz_log_window_attach (window);
  wz_progress_attach (window);
  wz_sides_attach (window);
}
