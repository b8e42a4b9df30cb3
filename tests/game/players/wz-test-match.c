#include "game/players/wz-test-match.h"
#include "game/players/wz-process.h"

static void
on_failed (WzMatch *match, const GError *error, WzTestMatch *self)
{
  g_clear_error (&self->failure);
  self->failure = g_error_copy (error);
}

void
wz_test_match_set_up (WzTestMatch *self, gconstpointer data)
{
  self->players = wz_players_new ();
  self->match = wz_match_new ();
  wz_players_set_limits (self->players,
                         (WzLimits){ .time_ms = WZ_TEST_FOREVER_MS, .n_threads = 1 });
  wz_match_set_factory (self->match, wz_players_make, self->players, NULL);
  g_signal_connect (self->match, "failed", G_CALLBACK (on_failed), self);
}

/* Both waits never end if a search or a process is left running. */
void
wz_test_match_tear_down (WzTestMatch *self, gconstpointer data)
{
  WzPlayer *computer = wz_match_get_computer (self->match, WZ_WHITE);

  if (computer != NULL)
    g_object_add_weak_pointer (G_OBJECT (computer), (gpointer *) &computer);
  g_object_unref (self->match);
  while (g_atomic_pointer_get (&computer) != NULL)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (G_TIME_SPAN_MILLISECOND);
  wz_process_wait_for_all ();
  g_object_unref (self->players);
  g_clear_error (&self->failure);
}

const WzPosition *
wz_test_match_position (WzTestMatch *self)
{
  return wz_game_get_position (wz_match_get_game (self->match));
}

void
wz_test_match_play (WzTestMatch *self, const char *point)
{
  g_autoptr (GError) error = NULL;

  wz_match_play (self->match, wz_action_move (wz_test_point (point)), &error);
  g_assert_no_error (error);
}

void
wz_test_match_wait (WzTestMatch *self)
{
  wz_test_wait_until (!wz_match_is_thinking (self->match));
}
