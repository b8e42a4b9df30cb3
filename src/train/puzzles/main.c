/* wuzi-mine: prints data/puzzles/puzzles.tsv with the puzzles that it has now, and more. */
#include "train/puzzles/wz-miner.h"

#include <stdlib.h>

#define EXIT_USAGE 2
#define GAMES_PER_REPORT 200

static void
report (const WzMiner *miner, int n_games)
{
  g_printerr ("%d games:", n_games);
  for (WzPuzzleSet set = WZ_SET_WIN_IN_TWO; set <= WZ_SET_DEFEND; set++)
    g_printerr (" %s %u+%u", wz_puzzle_set_id (set), wz_miner_count (miner, set, FALSE),
                wz_miner_count (miner, set, TRUE));
  g_printerr ("\n");
}

int
main (int argc, char **argv)
{
  int seed = 1;
  int per_set = 160;
  int max_games = 20000;
  const GOptionEntry entries[] = {
    { "seed", 's', 0, G_OPTION_ARG_INT, &seed, "Seed of all random choices", "N" },
    { "count", 'c', 0, G_OPTION_ARG_INT, &per_set,
      "Gomoku puzzles in each set, and as many for Renju", "N" },
    { "games", 'g', 0, G_OPTION_ARG_INT, &max_games, "The most games to play", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("> puzzles.tsv");
  g_autoptr (GError) error = NULL;
  g_autoptr (WzMiner) miner = NULL;
  g_autofree char *text = NULL;
  int n_games = 0;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc > 1 || per_set < 1)
    {
      g_printerr ("wuzi-mine: %s\n", error != NULL ? error->message : "wrong usage; try --help");
      return EXIT_USAGE;
    }
  miner = wz_miner_new (seed, per_set);
  while (n_games < max_games && !wz_miner_is_full (miner))
    {
      wz_miner_play (miner);
      if (++n_games % GAMES_PER_REPORT == 0)
        report (miner, n_games);
    }
  report (miner, n_games);
  text = wz_miner_to_text (miner);
  g_print ("%s", text);
  return EXIT_SUCCESS;
}
