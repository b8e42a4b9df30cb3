#include "game/players/wz-contest.h"
#include "game/match/wz-match.h"
#include "game/players/wz-process.h"

#include <glib/gi18n.h>

#define START_PATIENCE_MS 15000

/* The ids of the entrants in the games' records, until they are saved. */
static const char *const ids[2] = { "first", "second" };

typedef struct
{
  const WzContest *contest;
  WzStandings standings;
  guint n_started;
  gboolean decided;
  GArray *invented; /* the opening of the latest pair of games */
} Run;

/* One of the places where a game is played. It keeps its programs from game to game. */
typedef struct
{
  Run *run;
  WzExternal *programs[2];
  WzMatch *match; /* NULL while it is free */
  guint index;
  gint64 turn_began;
  gboolean in_opening; /* the action that is due is a step of the opening rule */
  GError *failure;
} Table;

static guint32
seed_for (const WzContest *contest, guint index, guint use)
{
  const guint32 parts[] = { contest->seed, index, use };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (parts, G_N_ELEMENTS (parts));

  return g_rand_int (rand);
}

static const WzPosition *
position_at (const Table *table)
{
  return wz_game_get_position (wz_match_get_game (table->match));
}

static int
entrant_of (const Table *table, WzStone stone)
{
  return wz_position_seat (position_at (table), stone) != (table->index % 2 == 1);
}

static WzPlayer *
make_player (const char *id, gpointer data, GError **error)
{
  Table *table = data;
  const WzContest *contest = table->run->contest;
  const int side = g_str_equal (id, ids[1]);
  const WzEntrant *entrant = &contest->entrants[side];

  if (entrant->level > 0)
    {
      WzComputer *computer =
          wz_computer_new (entrant->level, seed_for (contest, table->index, side));

      wz_computer_set_limits (computer, entrant->limits);
      return WZ_PLAYER (computer);
    }
  if (table->programs[side] == NULL)
    {
      table->programs[side] =
          wz_external_new (entrant->name, entrant->argv, entrant->folder, contest->log);
      wz_external_set_limits (table->programs[side], entrant->limits);
      wz_external_set_patience (table->programs[side], START_PATIENCE_MS, contest->overrun_ms);
    }
  return WZ_PLAYER (g_object_ref (table->programs[side]));
}

static void
begin_turn (Table *table)
{
  table->turn_began = g_get_monotonic_time ();
  table->in_opening = wz_position_step (position_at (table))->kind != WZ_STEP_PLAY;
}

static void
on_played (WzMatch *match, WzStone stone, Table *table)
{
  WzStandings *standings = &table->run->standings;
  const int side = entrant_of (table, stone);
  const gint64 spent = table->programs[side] != NULL
                           ? wz_external_get_report (table->programs[side])->time_us
                           : g_get_monotonic_time () - table->turn_began;

  if (!table->in_opening)
    {
      standings->n_moves[side]++;
      standings->time_us[side] += spent;
      standings->longest_us[side] = MAX (standings->longest_us[side], spent);
    }
  begin_turn (table);
}

static void
on_failed (WzMatch *match, const GError *error, Table *table)
{
  if (table->failure == NULL)
    table->failure = g_error_copy (error);
}

/* NULL for an empty board. */
static const GArray *
opening_for (Run *run, guint index)
{
  const WzContest *contest = run->contest;

  if (contest->openings != NULL)
    return g_ptr_array_index (contest->openings, index / 2 % contest->openings->len);
  if (index % 2 == 0 && contest->opening == WZ_OPENING_FREE)
    {
      g_clear_pointer (&run->invented, g_array_unref);
      run->invented = wz_openings_invent (contest->size, contest->rule,
                                          seed_for (contest, index, G_N_ELEMENTS (ids)));
    }
  return run->invented;
}

static void
begin_game (Table *table, guint index)
{
  const WzContest *contest = table->run->contest;
  const GArray *opening = opening_for (table->run, index);
  const guint black = index % 2;
  const WzSetup setup = { .size = contest->size,
                          .rule = contest->rule,
                          .opening = contest->opening,
                          .time = contest->clock,
                          .names = { contest->entrants[black].name,
                                     contest->entrants[!black].name },
                          .players = { ids[black], ids[!black] } };
  WzRecord *record = wz_setup_create_record (&setup);
  g_autofree char *round = g_strdup_printf ("%u", index + 1);
  WzNode node = WZ_ROOT;

  wz_record_set (record, WZ_ROOT, "RO", round);
  for (guint i = 0; opening != NULL && i < opening->len; i++)
    node = wz_record_append (record, node, i % 2 == 0 ? WZ_BLACK : WZ_WHITE,
                             g_array_index (opening, WzPoint, i));
  table->index = index;
  table->match = wz_match_new ();
  g_signal_connect (table->match, "played", G_CALLBACK (on_played), table);
  g_signal_connect (table->match, "failed", G_CALLBACK (on_failed), table);
  wz_match_set_factory (table->match, make_player, table, NULL);
  wz_game_load (wz_match_get_game (table->match), record, FALSE);
  wz_match_set_fouls_lose (table->match, TRUE);
  wz_match_set_paused (table->match, FALSE);
  begin_turn (table);
}

static void
forfeit (Table *table)
{
  WzGame *game = wz_match_get_game (table->match);
  const WzStone loser = wz_position_actor (position_at (table));
  const gboolean hung = g_error_matches (table->failure, WZ_EXTERNAL_ERROR, WZ_EXTERNAL_ERROR_HUNG);

  wz_game_finish (
      game, (WzOutcome){ (WzResult) wz_stone_other (loser), hung ? WZ_END_TIME : WZ_END_FORFEIT });
  wz_game_set_value (game, wz_game_get_current (game), "C", table->failure->message);
}

static int
loser_at (const Table *table)
{
  return entrant_of (table, wz_stone_other ((WzStone) position_at (table)->outcome.result));
}

static void
count_game (Run *run, WzResult result, int black)
{
  const WzContest *contest = run->contest;
  WzTotals *totals = &run->standings.totals;

  if (result == WZ_RESULT_DRAW)
    totals->draws++;
  else if ((result == WZ_RESULT_BLACK) == (black == 0))
    totals->wins++;
  else
    totals->losses++;
  if (contest->sprt && !run->decided)
    {
      run->standings.ratio = wz_totals_log_likelihood_ratio (*totals, contest->elo0, contest->elo1);
      run->decided = fabs (run->standings.ratio) >= WZ_SPRT_BOUND;
    }
}

static void
end_game (Table *table)
{
  const WzContest *contest = table->run->contest;
  g_autoptr (WzRecord) record = NULL;

  if (table->failure != NULL)
    forfeit (table);
  else if (position_at (table)->outcome.end == WZ_END_TIME)
    g_set_error (&table->failure, WZ_EXTERNAL_ERROR, WZ_EXTERNAL_ERROR_HUNG,
                 _ ("%s ran out of time"), contest->entrants[loser_at (table)].name);
  if (table->failure != NULL)
    table->run->standings.n_forfeits[loser_at (table)]++;
  count_game (table->run, position_at (table)->outcome.result, entrant_of (table, WZ_BLACK));

  /* Whoever opens the game wants to look at it, not to have it played on. */
  record = wz_record_copy (wz_game_get_record (wz_match_get_game (table->match)));
  wz_record_set (record, WZ_ROOT, WZ_PROPERTY_BLACK, NULL);
  wz_record_set (record, WZ_ROOT, WZ_PROPERTY_WHITE, NULL);
  if (contest->finished != NULL)
    contest->finished (&(WzContestGame){ table->index + 1, record,
                                         table->failure != NULL ? table->failure->message : NULL },
                       &table->run->standings, contest->user_data);
  g_clear_object (&table->match);
  g_clear_error (&table->failure);
}

/* Returns whether a game is going on at the table. */
static gboolean
attend (Table *table)
{
  Run *run = table->run;

  while (!g_cancellable_is_cancelled (run->contest->cancellable))
    {
      if (table->match != NULL && table->failure == NULL &&
          !wz_position_is_over (position_at (table)))
        return TRUE;
      if (table->match != NULL)
        end_game (table);
      else if (run->n_started < run->contest->n_games && (!run->decided || run->n_started % 2 == 1))
        begin_game (table, run->n_started++);
      else
        break;
    }
  return FALSE;
}

WzStandings
wz_contest_run (const WzContest *self)
{
  g_autofree Table *tables = g_new0 (Table, self->n_jobs);
  Run run = { .contest = self };

  for (gboolean playing = TRUE; playing;)
    {
      playing = FALSE;
      for (guint i = 0; i < self->n_jobs; i++)
        {
          tables[i].run = &run;
          playing |= attend (&tables[i]);
        }
      if (playing)
        g_main_context_iteration (g_main_context_get_thread_default (), TRUE);
    }
  for (guint i = 0; i < self->n_jobs; i++)
    {
      g_clear_object (&tables[i].match);
      g_clear_error (&tables[i].failure);
      g_clear_object (&tables[i].programs[0]);
      g_clear_object (&tables[i].programs[1]);
    }
  g_clear_pointer (&run.invented, g_array_unref);
  wz_process_wait_for_all ();
  return run.standings;
}
