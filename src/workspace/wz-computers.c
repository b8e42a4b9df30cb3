#include "workspace/wz-computers.h"

#include "base/wz-settings.h"

#include <math.h>

static WzPlayers *players;
static char *complaint;

static void
apply_limits (GSettings *settings)
{
  wz_players_set_limits (
      players,
      (WzLimits){ .time_ms = llround (1000 * g_settings_get_double (settings, "thinking-time")),
                  .n_threads = g_settings_get_int (settings, "threads"),
                  .uses_clock = g_settings_get_boolean (settings, "use-clock"),
                  .ponders = g_settings_get_boolean (settings, "ponder") });
}

WzPlayers *
wz_computers_get (void)
{
  g_autoptr (GError) error = NULL;

  if (players != NULL)
    return players;
  players = wz_players_new ();
  if (!wz_players_load (players, &error))
    complaint = g_strdup (error->message);
  g_signal_connect (wz_settings_get ("opponent"), "changed", G_CALLBACK (apply_limits), NULL);
  apply_limits (wz_settings_get ("opponent"));
  return players;
}

char *
wz_computers_take_complaint (void)
{
  return g_steal_pointer (&complaint);
}

static void
replace_remembered (const char *old_id, const char *id)
{
  static const char *const keys[] = { "black-player", "white-player" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autofree char *remembered = g_settings_get_string (wz_settings_get (NULL), keys[i]);

      if (g_str_equal (remembered, old_id))
        g_settings_set_string (wz_settings_get (NULL), keys[i], id);
    }
}

gboolean
wz_computers_change_engine (const char *old_name, const WzEngineEntry *entry, GError **error)
{
  g_autofree char *old_id = wz_player_id_for_engine (old_name);
  g_autofree char *id = entry != NULL ? wz_player_id_for_engine (entry->name) : g_strdup ("");

  if (!wz_players_set_engine (wz_computers_get (), old_name, entry, error))
    return FALSE;
  replace_remembered (old_id, id);
  return TRUE;
}
