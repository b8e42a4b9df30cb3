#include "cli/wz-standings.h"
#include "cli/wz-cli.h"

#include <glib/gi18n.h>

char *
wz_cli_describe_totals (WzTotals totals)
{
  /* Translators: wins, losses and draws, the score, and a difference in rating with its error */
  return g_strdup_printf (_ ("Won %u, lost %u, drawn %u: %.1f%%, Elo %+.0f ± %.0f"), totals.wins,
                          totals.losses, totals.draws, 100 * wz_totals_score (totals),
                          wz_totals_elo (totals), wz_totals_elo_error (totals));
}

static double
mean_ms (const WzStandings *standings, int side)
{
  return (double) standings->time_us[side] / MAX (standings->n_moves[side], 1) /
         G_TIME_SPAN_MILLISECOND;
}

/* 1 if the test accepts the greater difference, -1 if the smaller, or 0. */
static int
sprt_verdict (const WzStandings *standings)
{
  return (standings->ratio >= WZ_SPRT_BOUND) - (standings->ratio <= -WZ_SPRT_BOUND);
}

void
wz_cli_print_standings (const WzContest *contest, const WzStandings *standings)
{
  g_autofree char *totals = wz_cli_describe_totals (standings->totals);

  wz_cli_progress (NULL);
  /* Translators: the names of two engines */
  g_print (_ ("%s against %s\n"), contest->entrants[0].name, contest->entrants[1].name);
  g_print ("%s\n", totals);
  for (int side = 0; side < 2; side++)
    g_print (_ ("%s: %.1f ms a move, %.0f ms at most; forfeits: %u\n"),
             contest->entrants[side].name, mean_ms (standings, side),
             (double) standings->longest_us[side] / G_TIME_SPAN_MILLISECOND,
             standings->n_forfeits[side]);
  if (contest->sprt && sprt_verdict (standings) == 0)
    g_print (_ ("SPRT: undecided (log-likelihood ratio %.2f)\n"), standings->ratio);
  else if (contest->sprt)
    g_print (_ ("SPRT: %+.0f Elo is accepted (log-likelihood ratio %.2f)\n"),
             sprt_verdict (standings) > 0 ? contest->elo1 : contest->elo0, standings->ratio);
}

void
wz_cli_print_standings_json (const WzContest *contest, const WzStandings *standings)
{
  static const char *const verdicts[] = { "H0", "undecided", "H1" };
  JsonBuilder *json = wz_cli_json_begin ();

  wz_cli_json_int (json, "games", wz_totals_games (standings->totals));
  wz_cli_json_int (json, "wins", standings->totals.wins);
  wz_cli_json_int (json, "losses", standings->totals.losses);
  wz_cli_json_int (json, "draws", standings->totals.draws);
  wz_cli_json_double (json, "score", wz_totals_score (standings->totals));
  wz_cli_json_double (json, "elo", wz_totals_elo (standings->totals));
  wz_cli_json_double (json, "error", wz_totals_elo_error (standings->totals));
  wz_cli_json_string (json, "sprt", contest->sprt ? verdicts[sprt_verdict (standings) + 1] : NULL);
  if (contest->sprt)
    wz_cli_json_double (json, "llr", standings->ratio);
  json_builder_begin_array (json_builder_set_member_name (json, "engines"));
  for (int side = 0; side < 2; side++)
    {
      wz_cli_json_string (json_builder_begin_object (json), "name", contest->entrants[side].name);
      wz_cli_json_double (json, "mean_ms", mean_ms (standings, side));
      wz_cli_json_int (json, "longest_ms", standings->longest_us[side] / G_TIME_SPAN_MILLISECOND);
      wz_cli_json_int (json, "forfeits", standings->n_forfeits[side]);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  wz_cli_json_print (json);
}
