#include "cli/wz-cli-game.h"
#include "cli/wz-commands.h"
#include "engine/solver/wz-solver.h"
#include "game/wz-narrate.h"
#include "study/review/wz-reason.h"

#include <glib/gi18n.h>

#define DEFAULT_TIME_MS 5000

static void
print_json (const WzProof *proof)
{
  static const char *const means[] = { "vcf", "vct", "quiet" };
  const gboolean won = proof->plies > 0;
  JsonBuilder *json = wz_cli_json_begin ();

  wz_cli_json_string (json, "verdict", won ? "win" : "unknown");
  wz_cli_json_string (json, "move", won ? wz_point_name (proof->line[0]) : NULL);
  wz_cli_json_points (json, "line", proof->line, proof->n_line);
  wz_cli_json_int (json, "plies", proof->plies);
  wz_cli_json_string (json, "means", won ? means[proof->means] : NULL);
  wz_cli_json_int (json, "nodes", (gint64) proof->nodes);
  wz_cli_json_print (json);
}

static void
print_sentence (const WzReason *reason)
{
  g_autofree char *text = wz_reason_to_text (reason, WZ_EMPTY);

  g_print ("%s\n", text);
}

static void
print_text (const WzPosition *position, const WzProof *proof)
{
  g_autofree char *turn = wz_narrate_turn (position, NULL);
  g_autofree char *line = wz_line_to_text (proof->line, proof->n_line);
  WzReason reason;

  if (wz_position_is_over (position))
    g_print ("%s\n", turn);
  else if (proof->plies == 0)
    {
      g_print (_ ("No forced win was found for %s."), wz_stone_label (position->to_move));
      g_print ("\n");
    }
  else
    {
      reason = wz_reason_for_win (WZ_REASON_HAS_WIN, position->to_move, proof);
      print_sentence (&reason);
      g_print ("%s\n", line);
      if (wz_reason_for_trap (position, proof->line, proof->n_line, &reason))
        print_sentence (&reason);
    }
}

int
wz_command_solve (int argc, char **argv)
{
  g_auto (WzCliGame) game = WZ_CLI_GAME_INIT;
  g_autoptr (GError) error = NULL;
  g_autoptr (WzSolver) solver = NULL;
  int time_ms = DEFAULT_TIME_MS;
  gboolean fours = FALSE;
  const GOptionEntry entries[] = {
    { "time", 0, 0, G_OPTION_ARG_INT, &time_ms, N_ ("Give up after this many milliseconds"), "MS" },
    { "vcf", 0, 0, G_OPTION_ARG_NONE, &fours, N_ ("Look only for a win by continuous fours"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  WzSolveLimits limits;
  WzProof proof;

  if (!wz_cli_parse (&argc, &argv, _ ("GAME"), _ ("Prove a forced win for the side to move"),
                     entries, wz_cli_game_options (&game)))
    return WZ_EXIT_USAGE;
  if (!wz_cli_check_range ("--time", time_ms, 0, G_MAXINT, &error) ||
      !wz_cli_game_load (&game, &argc, argv, 0, &error))
    return wz_cli_refuse (error);

  /* A resignation leaves a position that is worth asking about. */
  wz_position_reopen (&game.position);
  solver = wz_solver_new (0);
  limits = wz_solve_limits (time_ms);
  limits.means = fours ? WZ_MEANS_FOURS : WZ_MEANS_ANY;
  wz_cli_progress (_ ("Looking for a forced win…"));
  wz_solver_find_win (solver, &game.position, &limits, &proof);
  wz_cli_progress (NULL);
  if (game.json)
    print_json (&proof);
  else
    print_text (&game.position, &proof);
  return WZ_EXIT_OK;
}
