/* Hands either colour to the computer, or takes it back, in the position shown. */
#include "ui/opponent/wz-opponent.h"
#include "ui/wz-settings.h"

static const char *const actions[] = { "computer-black", "computer-white" };

static char *
dup_remembered (const char *key)
{
  g_autofree char *id = g_settings_get_string (wz_settings_get (NULL), key);

  return *id != '\0' ? g_steal_pointer (&id) : NULL;
}

/* The computer that holds the other colour, or else that of the last New Game, or the strongest. */
static char *
choose_computer (WzMatch *match, WzStone stone)
{
  char *id = g_strdup (wz_match_get_player_id (match, wz_stone_other (stone)));

  if (id == NULL)
    id = dup_remembered ("white-player");
  if (id == NULL)
    id = dup_remembered ("black-player");
  return id != NULL ? id : wz_player_id_for_level (WZ_MAX_LEVEL);
}

static void
on_change (GSimpleAction *action, GVariant *wanted, gpointer window)
{
  WzMatch *match = wz_window_get_match (window);
  const WzStone stone =
      g_str_equal (g_action_get_name (G_ACTION (action)), actions[0]) ? WZ_BLACK : WZ_WHITE;
  g_autofree char *id = g_variant_get_boolean (wanted) ? choose_computer (match, stone) : NULL;

  wz_progress_leave_uncounted (window);
  wz_match_set_player_id (match, stone, id);
}

static void
update (WzWindow *window)
{
  for (WzStone stone = WZ_BLACK; stone <= WZ_WHITE; stone++)
    {
      GSimpleAction *action = G_SIMPLE_ACTION (
          g_action_map_lookup_action (G_ACTION_MAP (window), actions[stone - WZ_BLACK]));

      g_simple_action_set_enabled (action,
                                   wz_window_may_help (window) &&
                                       !wz_status_bar_has_mode (wz_window_get_status_bar (window)));
      g_simple_action_set_state (
          action, g_variant_new_boolean (
                      wz_match_get_player_id (wz_window_get_match (window), stone) != NULL));
    }
}

void
wz_sides_attach (WzWindow *window)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_action_map_add_action_entries (
        G_ACTION_MAP (window),
        &(GActionEntry){ .name = actions[i], .state = "false", .change_state = on_change }, 1,
        window);
  g_signal_connect_object (wz_window_get_match (window), "changed", G_CALLBACK (update), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_status_bar (window), "mode-changed", G_CALLBACK (update),
                           window, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "help-changed", G_CALLBACK (update), window, G_CONNECT_SWAPPED);
  update (window);
}
