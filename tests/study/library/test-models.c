/* What the window's pages about a record are bound to. */
#include "game/editing/wz-comment.h"
#include "record/wz-exercise.h"
#include "study/explorer/wz-explorer.h"
#include "study/explorer/wz-game-search.h"
#include "study/library/wz-comment-search.h"
#include "wz-library-test.h"

static guint
count_items (gpointer owner, const char *property)
{
  g_autoptr (GListModel) list = NULL;

  g_object_get (owner, property, &list, NULL);
  return g_list_model_get_n_items (list);
}

static gpointer
first_item (gpointer owner, const char *property)
{
  g_autoptr (GListModel) list = NULL;

  g_object_get (owner, property, &list, NULL);
  return g_list_model_get_item (list, 0);
}

static void
test_typing (void)
{
  g_autoptr (WzGame) game = wz_game_new ();
  g_autoptr (WzComment) comment = wz_comment_new (game);
  g_autofree char *huge = g_strnfill (WZ_COMMENT_MAX_PARAGRAPH + 1, 'x');

  wz_comment_set_held (comment, TRUE);
  wz_comment_type (comment, "o");
  wz_comment_type (comment, "on");
  wz_game_undo (game);
  g_assert_false (wz_game_is_modified (game));

  wz_comment_type (comment, "t");
  wz_game_play (game, wz_action_move (wz_test_point ("h8")));
  wz_comment_type (comment, "two");
  g_assert_cmpstr (wz_record_get (wz_game_get_record (game), WZ_ROOT, "C"), ==, "two");
  g_assert_cmpint (wz_game_get_position (game)->n_moves, ==, 1);
  wz_comment_set_held (comment, FALSE);
  g_assert_cmpstr (wz_comment_get_text (comment), ==, "");

  g_assert_false (wz_comment_fits (huge));
  huge[100] = '\n';
  g_assert_true (wz_comment_fits (huge));
}

static void
test_comment_search (void)
{
  g_autoptr (WzGame) game = wz_game_new ();
  g_autoptr (WzCommentSearch) search = wz_comment_search_new (game);
  g_autoptr (WzListItem) item = NULL;

  wz_game_load (game, read_record ("(;B[hh]C[win](;W[ig])(;W[hg]C[黑必胜: a sure WIN (so far)]))"),
                FALSE);
  g_object_set (search, "text", "win 必胜 (so", NULL);
  wz_test_wait_until (count_items (search, "hits") == 1);
  item = first_item (search, "hits");
  g_assert_cmpstr (wz_list_item_get_title (item), ==, "h8 h9");
  wz_game_delete_branch (game, wz_node_item_get_node (WZ_NODE_ITEM (item)));
  wz_test_wait_until (count_items (search, "hits") == 0);
}

static void
count_change (guint *count)
{
  ++*count;
}

static void
test_lists_of_games (void)
{
  g_autoptr (WzMatch) match = wz_match_new ();
  g_autoptr (WzDocument) document = wz_document_new (match);
  g_autoptr (WzCatalogue) catalogue = wz_catalogue_new_for_document (document);
  g_autoptr (WzGameSearch) search = wz_game_search_new (document, catalogue);
  g_autoptr (WzExplorer) explorer = wz_explorer_new (wz_match_get_game (match), catalogue);
  g_autoptr (WzSource) source = g_new0 (WzSource, 1);
  g_autoptr (WzFilterForm) filter = NULL;
  g_autoptr (WzGameItem) item = NULL;
  guint n_changes = 0;

  source->collection = wz_formats_read_text (
      "(;PB[Cy];B[hh];W[hg])(;PB[Ann];B[hh];W[ig])(;PB[Ann];B[aa])", NULL, NULL);
  wz_document_open (document, source);
  g_object_set (explorer, "active", TRUE, NULL);
  g_object_set (search, "text", "ann", NULL);
  wz_test_wait_until (count_items (search, "games") == 2);
  item = first_item (search, "games");
  g_assert_true (wz_game_search_choose (search, item));
  wz_game_search_open_chosen (search);
  g_assert_cmpuint (wz_document_get_index (document), ==, 1);

  wz_game_step (wz_match_get_game (match), -1);
  g_assert_cmpuint (count_items (explorer, "moves"), ==, 2);
  g_object_get (explorer, "filter", &filter, NULL);
  g_object_set (filter, "player", "ann", NULL);
  g_assert_cmpuint (count_items (explorer, "games"), ==, 1);
  g_assert_cmpuint (count_items (explorer, "openings"), ==, 1);

  /* Neither a look at another page nor a comment makes the lists anew. */
  g_signal_connect_swapped (explorer, "changed", G_CALLBACK (count_change), &n_changes);
  g_object_set (explorer, "active", FALSE, "active", TRUE, NULL);
  wz_game_set_value (wz_match_get_game (match), WZ_ROOT, "C", "note");
  g_assert_cmpuint (n_changes, ==, 0);
  g_object_set (explorer, "allowed", FALSE, NULL);
  g_assert_cmpuint (count_items (explorer, "moves"), ==, 0);
}

static void
assert_exercise (const char *text, int n_stones, const char *task, const char *first_answer)
{
  g_autoptr (WzRecord) record = read_record (text);
  g_autoptr (WzExercise) exercise = wz_exercise_new (record);
  g_autofree char *words = wz_exercise_describe (exercise);

  g_assert_cmpint (exercise->position.board.n_stones, ==, n_stones);
  g_assert_cmpstr (words, ==, task);
  g_assert_cmpstr (exercise->answer->len > 0
                       ? wz_point_name (g_array_index (exercise->answer, WzPoint, 0))
                       : NULL,
                   ==, first_answer);
}

static void
test_exercises (void)
{
  assert_exercise ("(;SZ[15];AB[aa]AW[bb];W[hh];B[ii])", 2, "White to move", "h8");
  assert_exercise ("(;AB[aa]WZK[fours]PL[B])", 1, "Black to move · Win by fours", NULL);
  assert_exercise ("h8 i9 j10", 3, "White to move", NULL);
  assert_exercise ("a1 h8 a2 h9 a3 h10 a4 h12 a5", 8, "Black to move", "a5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/models/typing", test_typing);
  g_test_add_func ("/models/comment-search", test_comment_search);
  g_test_add_func ("/models/lists-of-games", test_lists_of_games);
  g_test_add_func ("/models/exercises", test_exercises);
  return g_test_run ();
}
