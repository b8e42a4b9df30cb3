#include "base/wz-save.h"
#include "cli/wz-cli-game.h"
#include "cli/wz-commands.h"
#include "game/wz-narrate.h"
#include "study/analysis/wz-proof-branches.h"
#include "study/review/wz-reason.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define DEFAULT_TIME_MS 5000

static void
print_json (const WzProof *proof, const WzProofTree *tree)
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
  if (tree != NULL)
    {
      wz_cli_json_int (json, "tree_moves", tree->steps->len);
      json_builder_add_boolean_value (json_builder_set_member_name (json, "tree_complete"),
                                      tree->complete);
    }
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

/* Before the search, which may take hours. */
static gboolean
check_out (const WzCliGame *game, const char *in, const char *out, GError **error)
{
  const WzFormat *format = wz_format_for_name (out);
  g_autofree char *folder = g_path_get_dirname (out);
  g_autofree char *name = g_filename_display_name (out);
  g_autoptr (WzRecord) stones = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (format != wz_format_by_id ("sgf") && format != wz_format_by_id ("lib"))
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--tree needs a file that ends in .sgf or .lib"));
  else if (in != NULL && wz_cli_is_same_file (in, out))
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_EXISTS,
        _ ("That would replace the file with a part of itself; give OUT another name"));
  else if (g_access (folder, W_OK) != 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not write “%s”: %s"), name,
                 g_strerror (errno));
  else
    {
      stones = wz_proof_branches_new_record (game->record,
                                             wz_record_line_end (game->record, WZ_ROOT), NULL);
      bytes = wz_format_write (format, (const WzRecord *const[]){ stones }, 1, error);
    }
  return bytes != NULL;
}

static gboolean
save_tree (const WzCliGame *game, const WzProofTree *tree, const char *out, GError **error)
{
  g_autoptr (WzRecord) record =
      wz_proof_branches_new_record (game->record, wz_record_line_end (game->record, WZ_ROOT), tree);
  g_autoptr (GBytes) bytes =
      wz_format_write (wz_format_for_name (out), (const WzRecord *const[]){ record }, 1, error);
  g_autoptr (GFile) file = g_file_new_for_path (out);

  if (!tree->complete)
    wz_cli_warn (
        _ ("The proof is too large to write out whole; some defences have no answer in the tree."));
  return bytes != NULL && wz_save_bytes (file, bytes, error);
}

int
wz_command_solve (int argc, char **argv)
{
  g_auto (WzCliGame) game = WZ_CLI_GAME_INIT;
  g_autoptr (GError) error = NULL;
  g_autoptr (WzSolver) solver = NULL;
  g_autoptr (WzProofTree) tree = NULL;
  g_autofree char *out = NULL;
  int time_ms = DEFAULT_TIME_MS;
  gboolean fours = FALSE;
  const GOptionEntry entries[] = {
    { "time", 0, 0, G_OPTION_ARG_INT, &time_ms, N_ ("Give up after this many milliseconds"), "MS" },
    { "vcf", 0, 0, G_OPTION_ARG_NONE, &fours, N_ ("Look only for a win by continuous fours"),
      NULL },
    { "tree", 0, 0, G_OPTION_ARG_FILENAME, &out,
      N_ ("Save the proof with its defences, as .sgf or .lib"), "OUT" },
    G_OPTION_ENTRY_NULL,
  };
  WzSolveLimits limits;
  WzProof proof;
  const char *in;

  if (!wz_cli_parse (&argc, &argv, _ ("GAME"), _ ("Prove a forced win for the side to move"),
                     entries, wz_cli_game_options (&game)))
    return WZ_EXIT_USAGE;
  in = game.moves == NULL && argc > 1 ? argv[1] : NULL;
  if (!wz_cli_check_range ("--time", time_ms, 0, G_MAXINT, &error) ||
      !wz_cli_game_load (&game, &argc, argv, 0, &error) ||
      (out != NULL && !check_out (&game, in, out, &error)))
    return wz_cli_refuse (error);

  /* A resignation leaves a position that is worth asking about. */
  wz_position_reopen (&game.position);
  solver = wz_solver_new (wz_solver_memory_for (time_ms));
  limits = wz_solve_limits (time_ms);
  limits.means = fours ? WZ_MEANS_FOURS : WZ_MEANS_ANY;
  wz_cli_progress (_ ("Looking for a forced win…"));
  if (out != NULL)
    tree = wz_solver_prove_tree (solver, &game.position, &limits, &proof);
  else
    wz_solver_find_win (solver, &game.position, &limits, &proof);
  wz_cli_progress (NULL);
  if (game.json)
    print_json (&proof, tree);
  else
    print_text (&game.position, &proof);
  if (out != NULL && tree == NULL)
    wz_cli_warn (_ ("There is no proof, so no tree was saved."));
  return tree == NULL || save_tree (&game, tree, out, &error) ? WZ_EXIT_OK : wz_cli_refuse (error);
}
