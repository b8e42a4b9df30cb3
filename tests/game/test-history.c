#include "game/helpers.h"

#define MODEL_SIZE 7

static const char *
root_value (WzMatch *match, const char *id)
{
  return wz_record_get (wz_game_get_record (wz_match_get_game (match)), WZ_ROOT, id);
}

static WzResult
result_of (WzMatch *match)
{
  return wz_game_get_position (wz_match_get_game (match))->outcome.result;
}

static void
count_call (int *count)
{
  ++*count;
}

static void
test_undo_and_redo (void)
{
  g_autoptr (WzMatch) match = wz_match_new ();
  WzGame *game = wz_match_get_game (match);
  int n_notified = 0;

  g_signal_connect_swapped (game, "notify::can-undo", G_CALLBACK (count_call), &n_notified);
  play (match, "h8 a1 i8 a3 j8 a5 k8");
  g_assert_cmpint (n_notified, ==, 1);
  wz_game_undo (game);
  play (match, "l8");
  g_assert_cmpint (result_of (match), ==, WZ_RESULT_NONE);
  g_assert_false (wz_game_can_redo (game));
  play (match, "a7 k8");
  g_assert_cmpstr (root_value (match, "RE"), ==, "B+");
  wz_game_undo (game);
  g_assert_null (root_value (match, "RE"));
  wz_game_redo (game);
  g_assert_cmpint (result_of (match), ==, WZ_RESULT_BLACK);
  while (wz_game_can_undo (game))
    wz_game_undo (game);
  g_assert_false (wz_game_is_modified (game));
  g_assert_cmpint (n_notified, ==, 2);
}

static void
test_take_back_from_file (void)
{
  g_autoptr (WzMatch) match = wz_match_new ();
  WzGame *game = wz_match_get_game (match);

  load_sgf (match, "(;GM[4]RE[B+R];B[hh];W[ig];B[ii];)");
  g_assert_cmpint (result_of (match), ==, WZ_RESULT_BLACK);
  wz_game_undo (game);
  assert_moves (match, "h8 i9");
  g_assert_true (wz_game_is_modified (game));
  g_assert_cmpint (result_of (match), ==, WZ_RESULT_NONE);
  wz_game_undo (game);
  wz_game_redo (game);
  wz_game_redo (game);
  g_assert_false (wz_game_is_modified (game));
  g_assert_cmpstr (root_value (match, "RE"), ==, "B+R");
}

static void
test_step_back_in_study (void)
{
  static const char *const records[] = {
    "(;B[hh](;W[ig])(;W[aa]))", "(;(;B[hh];W[ig])(;B[aa]))", "(;B[hh];W[ig]C[x];)",
    "(;B[hh];W[ig]LB[aa:1])",   "(;B[hh];W[ig]TR[aa])",
  };
  g_autoptr (WzMatch) match = wz_match_new ();
  WzGame *game = wz_match_get_game (match);

  for (gsize i = 0; i < G_N_ELEMENTS (records); i++)
    {
      load_sgf (match, records[i]);
      wz_game_undo (game);
      assert_moves (match, "h8");
      wz_game_undo (game);
      g_assert_false (wz_game_can_undo (game));
      g_assert_false (wz_game_is_modified (game));
      wz_game_redo (game);
      wz_game_redo (game);
      assert_moves (match, "h8 i9");
    }
}

static void
test_resignation (void)
{
  g_autoptr (WzMatch) match = wz_match_new ();

  play (match, "h8");
  wz_game_step (wz_match_get_game (match), -1);
  g_assert_true (wz_match_resign (match, NULL));
  g_assert_false (wz_match_resign (match, NULL));
  g_assert_cmpstr (root_value (match, "RE"), ==, "B+R");
  reopen (match);
  g_assert_cmpint (result_of (match), ==, WZ_RESULT_BLACK);
  wz_match_undo (match);
  assert_moves (match, "h8");
  g_assert_cmpint (result_of (match), ==, WZ_RESULT_NONE);
}

static void
test_every_edit_reverses (void)
{
  g_autoptr (WzMatch) match = wz_match_new ();
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  WzGame *game = wz_match_get_game (match);
  WzNode branch;

  load_sgf (match, "(;GM[4]RE[W+T];B[hh]LB[aa:x](;W[ig];B[ii])(;W[aa]))");
  branch = wz_record_last_child (wz_game_get_record (game),
                                 wz_record_first_child (wz_game_get_record (game), WZ_ROOT));
  g_ptr_array_add (states, to_sgf (match));
  wz_game_set_value (game, branch, "C", "[要点]");
  g_ptr_array_add (states, to_sgf (match));
  wz_game_promote (game, branch);
  g_assert_null (root_value (match, "RE"));
  g_assert_cmpint (result_of (match), ==, WZ_RESULT_WHITE);
  g_ptr_array_add (states, to_sgf (match));
  wz_game_transform (game, WZ_SYMMETRY_CLOCKWISE);
  assert_moves (match, "h8 i7 g7");
  g_ptr_array_add (states, to_sgf (match));
  wz_game_delete_branch (game, branch);
  g_assert_cmpstr (root_value (match, "RE"), ==, "W+T");
  for (guint i = states->len; i > 0; i--)
    {
      g_autofree char *text = NULL;

      wz_game_undo (game);
      text = to_sgf (match);
      g_assert_cmpstr (text, ==, g_ptr_array_index (states, i - 1));
    }
}

static void
test_stepping (void)
{
  g_autoptr (WzMatch) match = wz_match_new ();
  WzGame *game = wz_match_get_game (match);

  play (match, "h8 i9 j10");
  wz_game_step (game, -2);
  play (match, "a1 a2");
  wz_game_mark_saved (game, wz_game_get_state (game));
  wz_game_step (game, G_MININT);
  wz_game_step (game, G_MAXINT);
  assert_moves (match, "h8 a1 a2");
  wz_game_step (game, -2);
  play (match, "i9");
  g_assert_false (wz_game_is_modified (game));
  reopen (match);
  assert_moves (match, "h8 i9");
}

/* A list of moves and a count of those in force, judged by looking at every line of the board. */
typedef struct
{
  WzPoint moves[MODEL_SIZE * MODEL_SIZE];
  int n_played;
  int n_known;
} Model;

static WzStone
model_stone (const Model *model, int x, int y)
{
  for (int i = 0; i < model->n_played; i++)
    if (model->moves[i] == wz_point_checked (x, y, MODEL_SIZE))
      return i % 2 == 0 ? WZ_BLACK : WZ_WHITE;
  return WZ_EMPTY;
}

static WzResult
model_result (const Model *model)
{
  for (int i = 0; i < model->n_played; i++)
    for (int way = 5; way < 9; way++)
      {
        const WzStone stone = i % 2 == 0 ? WZ_BLACK : WZ_WHITE;
        int length = 1;

        while (model_stone (model, wz_point_column (model->moves[i]) + length * (way % 3 - 1),
                            wz_point_row (model->moves[i]) + length * (way / 3 - 1)) == stone)
          length++;
        if (length >= 5)
          return (WzResult) stone;
      }
  return model->n_played == MODEL_SIZE * MODEL_SIZE ? WZ_RESULT_DRAW : WZ_RESULT_NONE;
}

static void
act_at_random (WzMatch *match, Model *model, GRand *random)
{
  const int dice = g_rand_int_range (random, 0, 100);
  const int x = g_rand_int_range (random, 0, MODEL_SIZE + 1);
  const int y = g_rand_int_range (random, 0, MODEL_SIZE);
  const gboolean legal = x < MODEL_SIZE && model_stone (model, x, y) == WZ_EMPTY &&
                         model_result (model) == WZ_RESULT_NONE;

  if (dice < 80)
    {
      g_assert_cmpint (wz_match_play (match, wz_action_move (wz_point (x, y)), NULL), ==, legal);
      if (legal)
        model->moves[model->n_played++] = wz_point (x, y);
      if (legal)
        model->n_known = model->n_played;
    }
  else if (dice < 90)
    {
      wz_match_undo (match);
      model->n_played = MAX (model->n_played - 1, 0);
    }
  else if (dice < 97)
    {
      wz_match_redo (match);
      model->n_played = MIN (model->n_played + 1, model->n_known);
    }
  else
    {
      reopen (match);
      model->n_known = model->n_played;
    }
}

static void
test_against_model (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  int n_results[WZ_RESULT_DRAW + 1] = { 0 };

  for (int round = 0; round < 40; round++)
    {
      g_autoptr (WzMatch) match = wz_match_new ();
      WzGame *game = wz_match_get_game (match);
      Model model = { 0 };

      wz_match_start (match, &(WzSetup){ .size = MODEL_SIZE });
      for (int step = 0; step < 400; step++)
        {
          act_at_random (match, &model, random);
          for (int i = 0; i < MODEL_SIZE * MODEL_SIZE; i++)
            g_assert_cmpint (wz_board_get (&wz_game_get_position (game)->board,
                                           wz_point (i % MODEL_SIZE, i / MODEL_SIZE)),
                             ==, model_stone (&model, i % MODEL_SIZE, i / MODEL_SIZE));
          g_assert_cmpint (result_of (match), ==, model_result (&model));
          g_assert_cmpint (wz_game_can_undo (game), ==, model.n_played > 0);
          g_assert_cmpint (wz_game_can_redo (game), ==, model.n_played < model.n_known);
          n_results[result_of (match)]++;
        }
    }
  g_assert_cmpint (n_results[WZ_RESULT_BLACK], >, 0);
  g_assert_cmpint (n_results[WZ_RESULT_WHITE], >, 0);
}

static void
test_lifetime (void)
{
  g_assert_finalize_object (wz_game_new ());
  g_assert_finalize_object (wz_match_new ());
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/history/take-back-from-file", test_take_back_from_file);
  g_test_add_func ("/history/step-back-in-study", test_step_back_in_study);
  g_test_add_func ("/history/resignation", test_resignation);
  g_test_add_func ("/history/every-edit", test_every_edit_reverses);
  g_test_add_func ("/history/stepping", test_stepping);
  g_test_add_func ("/history/model", test_against_model);
  g_test_add_func ("/history/lifetime", test_lifetime);
  return run_tests ();
}
