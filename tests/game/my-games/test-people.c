#include "base/wz-paths.h"
#include "game/my-games/wz-test-home.h"

#include <math.h>

/* The worked example in Glickman's paper. */
static void
test_glicko (void)
{
  static const WzRatedGame games[] = { { { 1400, 30, 0.06 }, 1 },
                                       { { 1550, 100, 0.06 }, 0 },
                                       { { 1700, 300, 0.06 }, 0 } };
  const WzRating after =
      wz_rating_update ((WzRating){ 1500, 200, 0.06 }, games, G_N_ELEMENTS (games));

  g_assert_cmpfloat_with_epsilon (after.value, 1464.06, 0.02);
  g_assert_cmpfloat_with_epsilon (after.deviation, 151.52, 0.01);
  g_assert_cmpfloat_with_epsilon (after.volatility, 0.05999, 0.00001);
  g_assert_cmpfloat (wz_rating_age (after, 100).deviation, >, after.deviation + 10);
}

/* Someone as strong as level 6 who always plays the matched level. */
static void
test_matched (void)
{
  g_autoptr (Home) home = home_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  WzDatabase *database = wz_my_games_get_database (home->games);
  g_autoptr (GArray) points = NULL;
  WzStanding standing = home_standing (home, WZ_FIRST_PERSON);

  g_assert_cmpint (wz_standing_get_matched_level (&standing), ==, 2);
  for (int i = 0; i < 60; i++)
    {
      const int level = wz_standing_get_matched_level (&standing);
      const double chance =
          1 / (1 + pow (10, (wz_level_rating (level) - wz_level_rating (6)) / 400));
      double change;

      g_assert_true (wz_standing_count (database, WZ_FIRST_PERSON, level,
                                        g_rand_double (random) < chance, &change, NULL));
      standing = home_standing (home, WZ_FIRST_PERSON);
    }
  g_assert_cmpint (ABS (wz_standing_get_matched_level (&standing) - 6), <=, 1);
  g_assert_false (wz_rating_is_provisional (standing.rating));
  points = wz_standing_list_ratings (database, WZ_FIRST_PERSON, 50);
  g_assert_cmpuint (points->len, ==, 50);
  g_assert_cmpfloat (g_array_index (points, WzRatingPoint, 49).value, ==, standing.rating.value);
}

static void
test_names (void)
{
  static const char *const refused[] = { "", " 　\n", "ａｎｎ ",
                                         "12345678901234567890123456789012345678901" };
  g_autoptr (Home) home = home_new ();
  const gint64 ann = wz_people_add (home->people, "　Ann\n", NULL);

  g_assert_cmpstr (wz_profile_get_label (wz_people_get_current (home->people)), ==, "Me");
  g_assert_cmpstr (wz_profile_get_name (wz_people_get (home->people, ann)), ==, "Ann");
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (wz_people_add (home->people, refused[i], &error), ==, WZ_NOBODY);
      g_assert_nonnull (error);
    }
  g_assert_true (wz_people_set_current (home->people, ann, NULL));
  home_free (home);
  home = home_new ();
  g_assert_cmpint (wz_people_get_current_id (home->people), ==, ann);
  g_assert_true (wz_people_remove (home->people, ann, NULL));
  g_assert_cmpint (wz_people_get_current_id (home->people), ==, WZ_FIRST_PERSON);
  g_assert_cmpint (wz_people_add (home->people, "Bo", NULL), >, ann);
}

static void
test_own_results (void)
{
  g_autoptr (Home) home = home_new ();
  const gint64 ann = wz_people_add (home->people, "Ann", NULL);
  WzStanding standing;

  home_play (home, NULL, "level:3", "h8 a1 i8 a2 j8 a3");
  for (int i = 0; i < 3; i++)
    home_play (home, "ann", "level:3", WHITE_WINS);
  g_assert_true (wz_people_set_current (home->people, ann, NULL));
  g_assert_true (wz_people_rename (home->people, WZ_FIRST_PERSON, "Dad", NULL));
  g_assert_true (wz_keeper_open (home->keeper, 1, NULL));
  play (home->match, "k8 a4 l8");
  home_assert_games (home, (WzKeptFilter){ .player = "dad" }, "Dad vs Computer (level 3): Dad won");
  g_assert_cmpint (home_standing (home, WZ_FIRST_PERSON).total.wins, ==, 1);
  standing = home_standing (home, ann);
  g_assert_cmpint (standing.total.wins, ==, 0);
  g_assert_true (wz_standing_is_struggling (&standing, 3));
}

static void
put_old_results (const char *text)
{
  g_autofree char *path = wz_paths_user_data ("results.ini");
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_old_results (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "game/my-games/samples/results.ini", NULL), &text, NULL,
      NULL));
  put_old_results (text);
  for (int start = 0; start < 2; start++)
    {
      g_autoptr (Home) home = home_new ();
      const WzStanding standing = home_standing (home, WZ_FIRST_PERSON);

      g_assert_cmpmem (&standing.levels[1], sizeof (WzTally), (&(WzTally){ 5, 2, 1, 3 }),
                       sizeof (WzTally));
      g_assert_cmpmem (&standing.levels[WZ_MAX_LEVEL], sizeof (WzTally),
                       (&(WzTally){ 0, 4, 0, -4 }), sizeof (WzTally));
      g_assert_cmpint (standing.total.losses, ==, 6);
      g_assert_cmpfloat_with_epsilon (standing.rating.value, wz_level_rating (1) + 137, 50);
    }
}

static void
test_damaged_old_results (void)
{
  g_autoptr (Home) home = NULL;
  g_autofree char *notice = NULL;

  put_old_results ("[Results]\nlevel-1=5;x\n[Wuzi]\nversion=1\n");
  home = home_new ();
  notice = wz_my_games_take_notice (home->games);
  wz_assert_contains (notice, "results.ini.damaged");
}

void
add_people_tests (void)
{
  g_test_add_func ("/people/glicko", test_glicko);
  g_test_add_func ("/people/matched", test_matched);
  g_test_add_func ("/people/names", test_names);
  g_test_add_func ("/people/own-results", test_own_results);
  g_test_add_func ("/people/old-results", test_old_results);
  g_test_add_func ("/people/damaged-old-results", test_damaged_old_results);
}
