/* Keeps 100,000 generated games. Opening the database, storing a move and each search with its
 * first page of games must take under 100 ms of processor time. */
#include "game/my-games/wz-kept-list.h"
#include "record/wz-properties.h"
#include "support/wz-test.h"

#include <time.h>

#define N_GAMES 100000
#define N_MOVES 40
#define PAGE 200
#define TARGET_MS 100

static clock_t started;

static void
report (const char *what)
{
  const double ms = 1000.0 * (double) (clock () - started) / CLOCKS_PER_SEC;

  g_print ("# %s: %.1f ms\n", what, ms);
  if (ms >= TARGET_MS)
    g_test_fail ();
  started = clock ();
}

static void
store_one (WzMyGames *games, int number)
{
  static const char *const names[] = { "小明", "Ann", "爸爸", "Bo" };
  g_autoptr (WzRecord) game = wz_record_new (WZ_DEFAULT_SIZE);
  g_autofree char *key = g_uuid_string_random ();
  WzNode node = WZ_ROOT;

  wz_record_set_rule (game, number % 3 == 0 ? WZ_RULE_RENJU : WZ_RULE_FREESTYLE);
  wz_record_set (game, WZ_ROOT, WZ_PROPERTY_KEY, key);
  wz_record_set (game, WZ_ROOT, "PB", names[number % G_N_ELEMENTS (names)]);
  wz_record_set (game, WZ_ROOT, WZ_PROPERTY_WHITE, "level:4");
  wz_record_set (game, WZ_ROOT, "RE", number % 5 < 2 ? "B+R" : "W+R");
  for (int i = 0; i < N_MOVES; i++)
    node = wz_record_append (game, node, WZ_BLACK + i % 2,
                             wz_point ((number + i * 37) % 225 % 15, (number + i * 37) % 225 / 15));
  g_assert_true (wz_my_games_store (games, &(WzGameRow){ 0 }, game, NULL));
}

static void
fill (void)
{
  g_autoptr (WzMyGames) games = wz_my_games_open (NULL);
  g_autoptr (WzTransaction) transaction = NULL;

  wz_people_add (wz_my_games_get_people (games), "Ann", NULL);
  transaction = wz_database_begin (wz_my_games_get_database (games), NULL);
  for (int i = 0; i < N_GAMES; i++)
    store_one (games, i);
  g_assert_true (wz_transaction_commit (transaction, NULL));
}

static void
measure (void)
{
  static const struct
  {
    const char *name;
    WzKeptFilter filter;
  } searches[] = {
    { "All games", { 0 } },
    { "A name", { .text = "明" } },
    { "A name, a rule and a level", { .text = "ann renju medium" } },
    { "No match", { .text = "nobody" } },
    { "One person's wins under one rule",
      { .person = 2, .show = WZ_RESULTS_WON, .rule = "renju" } },
  };
  g_autoptr (WzMyGames) games = NULL;
  g_autoptr (WzKeptList) list = NULL;

  fill ();
  started = clock ();
  games = wz_my_games_open (NULL);
  report ("Opening");
  store_one (games, 0);
  report ("Storing a move");
  list = wz_kept_list_new (games);
  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++)
    {
      g_assert_true (wz_kept_list_search (list, &searches[i].filter, NULL));
      for (guint k = 0; k < MIN (PAGE, g_list_model_get_n_items (G_LIST_MODEL (list))); k++)
        g_object_unref (g_list_model_get_item (G_LIST_MODEL (list), k));
      report (searches[i].name);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/my-games/100000", measure);
  return wz_test_run_with_data_folder ();
}
