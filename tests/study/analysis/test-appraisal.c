/* Analysis under opening rules, and the growth of the book. */
#include "study/analysis/wz-analysis-plan.h"
#include "study/analysis/wz-grow.h"
#include "study/analysis/wz-opening-advice.h"
#include "study/book/wz-book-test.h"

#define FOUR_STONES "h8 h9 h10 h7"

/* Ten distinct fifth moves, after i9 which mirrors the best. */
#define FIFTHS "g9 94 i9 94 f10 70 g10 66 g8 60 f8 52 g11 44 g7 40 e10 30 f9 20 f7 10"

static const WzSteering four_lines = { .n_lines = 4 };

/* Words are points, numbers to declare, "keep" and "extend". */
static WzPosition
opening (WzOpening rule, const char *actions)
{
  g_auto (GStrv) words = g_strsplit (actions, " ", -1);
  WzPosition position;

  wz_position_init (&position, WZ_DEFAULT_SIZE, WZ_RULE_RENJU, rule);
  for (char **word = words; *word != NULL; word++)
    {
      WzAction action = { .kind = g_str_equal (*word, "keep") ? WZ_ACTION_KEEP : WZ_ACTION_EXTEND };

      if (g_ascii_isdigit (**word))
        action = (WzAction){ .kind = WZ_ACTION_DECLARE, .count = **word - '0' };
      else if (g_ascii_isdigit ((*word)[1]))
        action = wz_position_action_at (&position, wz_test_point (*word));
      g_assert_true (wz_position_check (&position, action, NULL));
      wz_position_apply (&position, action);
    }
  return position;
}

/* @percent is for the side whose stone comes next. */
static void
assert_advice (WzBook *book, WzOpening rule, const char *actions, int percent, const char *advice)
{
  const WzPosition position = opening (rule, actions);
  g_autofree char *text = NULL;
  WzAppraisal appraisal;

  wz_appraise (book, &position, &four_lines, &appraisal);
  text = wz_opening_advise (&position, &appraisal);
  wz_assert_contains (text, advice);
  g_assert_cmpint (lround (100 * wz_book_value_chance (appraisal.value)), ==, percent);
}

static void
test_soosyrv (void)
{
  g_autoptr (WzBook) book = wz_book_new_in_memory ();
  const WzOpening rule = WZ_OPENING_SOOSYRV;

  wz_test_book_search (book, FOUR_STONES, FIFTHS, 10);
  assert_advice (book, rule, "h8 h9 h10 keep h7", 52, "Declare 5");
  assert_advice (book, rule, "h8 h9 h10 keep h7 8", 30, "Swap: White");
  assert_advice (book, rule, "h8 h9 h10 keep h7 2", 70, "Do not swap");
  assert_advice (book, rule, "h8 h9 h10 keep h7 8 keep", 30, "Offer g9 next");
  assert_advice (book, rule, "h8 h9 h10 keep h7 3 keep i9", 66, "Offer f10 next");
  assert_advice (book, rule, "h8 h9 h10 keep h7 3 keep j7 i9", 10, "White would keep j7");
  assert_advice (book, rule, "h8 h9 h10 keep h7 3 keep i9 i7 g8", 40, "Keep i7");
}

static void
test_fourth_moves (void)
{
  g_autoptr (WzBook) book = wz_book_new_in_memory ();

  wz_test_book_search (book, "h8 h9 h10", "g9 20 h7 6", 8);
  wz_test_book_search (book, FOUR_STONES, FIFTHS, 10);
  wz_test_book_search (book, "h8 h9 h10 g9", "f9 80 i9 79 g8 78 i8 77 g10 76 i10 75 f8 74 j8 73",
                       10);
  assert_advice (book, WZ_OPENING_SOOSYRV, "h8 h9 h10 keep", 48, "Play h7 and declare 5");
  assert_advice (book, WZ_OPENING_RIF, "h8 h9 h10", 30, "Swap: Black");
  assert_advice (book, WZ_OPENING_YAMAGUCHI, "h8 h9 h10", 48, "Declare 5");
}

static void
test_taraguchi_and_swap2 (void)
{
  g_autoptr (WzBook) book = wz_book_new_in_memory ();
  const char *const four = "h8 keep h9 keep h10 keep h7";
  const char *const kept = "h8 keep h9 keep h10 keep h7 keep";

  wz_test_book_search (book, FOUR_STONES, FIFTHS, 10);
  assert_advice (book, WZ_OPENING_TARAGUCHI, four, 52, "Swap, or play f8");
  assert_advice (book, WZ_OPENING_TARAGUCHI, kept, 52, "Play f8");
  assert_advice (book, WZ_OPENING_SWAP2, "h8 h9 h10 extend h7", 52, "Play f8");
  assert_advice (book, WZ_OPENING_SWAP2, "h8 h9 h10", 6, "Swap: Black");
  wz_test_book_search (book, FOUR_STONES,
                       "g9 90 f10 80 g10 80 g8 80 f8 80 g11 70 g7 70 e10 70 f9 70 f7 60", 12);
  assert_advice (book, WZ_OPENING_TARAGUCHI, four, 60, "Offer ten");
}

static void
run_round (const WzSearchMeans *means, const WzPosition *position, WzAppraisal *appraisal)
{
  WzSearchJob job;

  for (int i = 0; wz_analysis_plan (means->book, position, &four_lines, i, &job); i++)
    wz_search_job_run (&job, means);
  wz_appraise (means->book, position, &four_lines, appraisal);
}

/* Whatever a search lists can be played, one after the other where they are offers. */
static void
test_searches_obey_the_rule (void)
{
  g_autoptr (WzAnalyst) analyst = wz_analyst_new ();
  g_autoptr (WzBook) book = wz_book_new_in_memory ();
  const WzSearchMeans means = { analyst, book, { WZ_NO_TIME_LIMIT, 3000 }, 1, NULL };
  const WzPosition pro = opening (WZ_OPENING_PRO, "h8 h9");
  const WzPosition swap2 = opening (WZ_OPENING_SWAP2, "h8 a1");
  const WzPosition fourth = opening (WZ_OPENING_RIF, "h8 h9 i9 keep");
  WzPosition offering = opening (WZ_OPENING_SOOSYRV, "h8 h9 h10 keep h7 8 keep");
  WzAppraisal appraisal;

  run_round (&means, &offering, &appraisal);
  g_assert_cmpint (appraisal.n_lines, ==, 8);
  g_assert_cmpint (appraisal.decisive, ==, 7);
  for (int i = 0; i < appraisal.n_lines; i++)
    {
      const WzAction offer = wz_position_action_at (&offering, appraisal.lines[i].line.moves[0]);

      g_assert_true (wz_position_check (&offering, offer, NULL));
      wz_position_apply (&offering, offer);
    }
  run_round (&means, &offering, &appraisal);
  g_assert_cmpint (appraisal.n_lines, ==, 8);
  run_round (&means, &pro, &appraisal);
  g_assert_cmpint (appraisal.n_lines, ==, 4);
  g_assert_cmpint (wz_point_distance (appraisal.lines[0].line.moves[0], wz_test_point ("h8")), >,
                   2);
  run_round (&means, &swap2, &appraisal);
  g_assert_cmpint (appraisal.n_lines, ==, 4);
  run_round (&means, &fourth, &appraisal);
  g_assert_cmpint (appraisal.n_offers, ==, 2);
}

static void
test_fifths_command (void)
{
  const WzPosition four = wz_test_position (WZ_RULE_RENJU, FOUR_STONES);
  g_autoptr (WzTestRun) run = WZ_TEST_CLI (NULL, "fifths", "--rule", "renju", "--moves",
                                           FOUR_STONES, "--count", "10", "--time", "0", "--json");
  g_autoptr (WzTestRun) three = WZ_TEST_CLI (NULL, "fifths", "--moves", "h8 h9 h10");
  g_autoptr (JsonObject) json = wz_test_run_json (run);
  JsonArray *fifths = json_object_get_array_member (json, "fifths");
  WzPoint moves[10];
  double last = 1;

  g_assert_cmpuint (json_array_get_length (fifths), ==, G_N_ELEMENTS (moves));
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      JsonObject *fifth = json_array_get_object_element (fifths, i);

      moves[i] = wz_test_point (json_object_get_string_member (fifth, "move"));
      for (guint j = 0; j < i; j++)
        g_assert_false (wz_opening_offers_mirror (&four.board, moves[i], moves[j]));
      g_assert_cmpfloat (json_object_get_double_member (fifth, "win_chance"), <=, last);
      last = json_object_get_double_member (fifth, "win_chance");
    }
  g_assert_cmpint (three->status, ==, 1);
}

#define SEARCHES_PER_GROWTH 5

static gboolean
note_line (const WzPoint *line, int n_line, gpointer lines)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < n_line; i++)
    g_string_append (text, wz_point_name (line[i]));
  g_ptr_array_add (lines, g_string_free (text, FALSE));
  return ((GPtrArray *) lines)->len % (SEARCHES_PER_GROWTH + 1) != 0;
}

static void
test_growth_resumes (void)
{
  g_autoptr (WzAnalyst) analyst = wz_analyst_new ();
  g_autoptr (WzBook) book = wz_book_new_in_memory ();
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  const WzSearchMeans means = { analyst, book, { WZ_NO_TIME_LIMIT, 2000 }, 1, NULL };
  const WzPosition start = wz_test_position (WZ_RULE_RENJU, "h8 h9 h6");
  gint64 count;

  wz_test_book_search (book, "h8 h9 h6", "i7 50 g9 45 a1 1", 1);
  g_assert_false (wz_grow_book (&start, &means, note_line, lines));
  g_assert_cmpstr (lines->pdata[0], ==, "g7");
  count = wz_book_count (book);
  g_assert_false (wz_grow_book (&start, &means, note_line, lines));
  g_assert_cmpint (wz_book_count (book), >, count);
  for (guint i = SEARCHES_PER_GROWTH + 1; i < lines->len; i++)
    {
      g_assert_cmpstr (lines->pdata[i], !=, "g7");
      g_assert_cmpstr (lines->pdata[i], !=, "a1");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/appraisal/soosyrv", test_soosyrv);
  g_test_add_func ("/appraisal/fourth-moves", test_fourth_moves);
  g_test_add_func ("/appraisal/taraguchi-and-swap2", test_taraguchi_and_swap2);
  g_test_add_func ("/appraisal/searches-obey-the-rule", test_searches_obey_the_rule);
  g_test_add_func ("/appraisal/fifths-command", test_fifths_command);
  g_test_add_func ("/appraisal/growth-resumes", test_growth_resumes);
  return g_test_run ();
}
