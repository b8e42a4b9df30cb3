#include "study/puzzles/wz-puzzle.h"

#include "study/puzzles/wz-course.h"
#include "study/puzzles/wz-puzzle-resources.h"

#include "study/review/wz-reason.h"

#include <glib/gi18n.h>

#define PUZZLES_RESOURCE "/org/wuzi/Wuzi/puzzles/puzzles.tsv"
#define ID_LENGTH 16

enum
{
  FIELD_RULE,
  FIELD_SIZE,
  FIELD_SIDE,
  FIELD_BLACK,
  FIELD_WHITE,
  FIELD_ANSWERS,
  FIELD_PLIES,
  N_FIELDS
};

const char *
wz_puzzle_set_id (WzPuzzleSet set)
{
  static const char *const ids[WZ_N_SETS] = { "course", "two",  "three", "fours",
                                              "threes", "long", "traps", "defend" };

  return ids[set];
}

const char *
wz_puzzle_set_label (WzPuzzleSet set)
{
  static const char *const labels[WZ_N_SETS] = {
    N_ ("First Steps"),      N_ ("Win in Two"),   N_ ("Win in Three"), N_ ("Continuous Fours"),
    N_ ("Threes and Fours"), N_ ("Long Attacks"), N_ ("Renju Traps"),  N_ ("Defending"),
  };

  return _ (labels[set]);
}

/* The digest of whichever image of the position sorts first, and of @task unless that is NULL. */
static void
write_id (WzPuzzle *self, const char *task)
{
  const WzBoard *board = &self->board;
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  const guint8 head[] = { board->size, self->rule, self->to_move };
  WzBoard least = *board;

  for (WzSymmetry symmetry = 1; symmetry < WZ_N_SYMMETRIES; symmetry++)
    {
      WzBoard image = *board;

      memset (image.cells, WZ_EMPTY, sizeof image.cells);
      for (WzPoint point = 0; point < WZ_N_POINTS; point++)
        if (board->cells[point] != WZ_EMPTY)
          image.cells[wz_point_transform (point, board->size, symmetry)] = board->cells[point];
      if (memcmp (image.cells, least.cells, sizeof image.cells) < 0)
        least = image;
    }
  g_checksum_update (sum, head, sizeof head);
  for (int row = 0; row < board->size; row++)
    g_checksum_update (sum, &least.cells[wz_point (0, row)], board->size);
  if (task != NULL)
    g_checksum_update (sum, (const guchar *) task, -1);
  g_strlcpy (self->id, g_checksum_get_string (sum), ID_LENGTH + 1);
}

WzPuzzle
wz_puzzle_from_win (const WzPosition *position, WzPoint first, int plies)
{
  WzPuzzle self = { .board = position->board,
                    .rule = position->rule,
                    .to_move = position->to_move,
                    .kind = WZ_PUZZLE_WIN,
                    .task = { WZ_TASK_WIN, 0 },
                    .plies = plies,
                    .n_answers = 1,
                    .answers = { first } };

  write_id (&self, NULL);
  return self;
}

WzPuzzle
wz_puzzle_from_threat (const WzPosition *position, const WzPoint *answers, int n_answers, int plies)
{
  WzPuzzle self = wz_puzzle_from_win (position, answers[0], plies);

  self.kind = WZ_PUZZLE_DEFEND;
  self.n_answers = n_answers;
  memcpy (self.answers, answers, n_answers * sizeof (WzPoint));
  return self;
}

WzPuzzle
wz_puzzle_from_task (const WzPosition *position, WzTask task)
{
  g_autofree char *name = wz_task_format (task);
  WzPuzzle self = { .board = position->board,
                    .rule = position->rule,
                    .to_move = position->to_move,
                    .kind = wz_task_is_pick (task) ? WZ_PUZZLE_PICK : WZ_PUZZLE_WIN,
                    .task = task,
                    .made = task.kind == WZ_TASK_WIN_BY_FOURS ? WZ_MADE_FOUR : WZ_MADE_NOTHING };

  write_id (&self, name);
  return self;
}

/* Length counts most. Fours are the easiest moves to think of, and quiet moves the hardest. */
int
wz_puzzle_estimate_rating (const WzPuzzle *self)
{
  static const int by_moves[] = { 0, 400, 650, 950, 1200, 1400, 1550 };
  const int last = G_N_ELEMENTS (by_moves) - 1;
  const int moves = (self->plies + 1) / 2;
  const WzPosition position = wz_puzzle_get_position (self);
  const int rating = by_moves[MIN (moves, last)] + 80 * MAX (moves - last, 0) +
                     5 * (self->board.n_stones - 20) + (self->rule == WZ_RULE_RENJU ? 50 : 0);
  WzFigure figure;
  const WzMade made = wz_figure_made (&position, self->answers[0], &figure);

  if (self->kind == WZ_PUZZLE_DEFEND)
    return rating + 400;
  if (made == WZ_MADE_NOTHING)
    return rating + 350;
  return made < WZ_MADE_FOUR ? rating + 150 : rating;
}

static char *
describe_win (const WzPuzzle *self)
{
  const char *side = wz_stone_label (self->to_move);
  const int limit = self->task.limit;

  /* Translators: %d counts the side's own moves, the five included */
  if (self->task.kind == WZ_TASK_WIN_IN_STONES)
    return g_strdup_printf (_ ("%s to play and win in %d."), side, limit);
  if (self->task.kind == WZ_TASK_WIN_IN_THREATS)
    return g_strdup_printf (
        ngettext ("%s to play and win with %d attacking move. A run of fours counts as one.",
                  "%s to play and win with %d attacking moves. A run of fours counts as one.",
                  limit),
        side, limit);
  if (self->task.kind == WZ_TASK_WIN_BY_FOURS)
    return g_strdup_printf (_ ("%s to play and win with one four after another."), side);
  if (self->task.kind == WZ_TASK_WIN_BY_THREATS)
    return g_strdup_printf (_ ("%s to play and win by threes and fours."), side);
  return g_strdup_printf (_ ("%s to play and win."), side);
}

char *
wz_puzzle_describe_task (const WzPuzzle *self)
{
  const char *side = wz_stone_label (self->to_move);
  g_autofree char *pick = wz_task_describe (self->task);

  if (wz_puzzle_is_lesson (self))
    return NULL;
  /* Translators: a side, and a task such as "Pick every forbidden point" */
  if (self->kind == WZ_PUZZLE_PICK)
    return g_strdup_printf (_ ("%s to play. %s."), side, pick);
  if (self->kind == WZ_PUZZLE_DEFEND)
    return g_strdup_printf (ngettext ("%s is in danger, and only %d move holds. Find it.",
                                      "%s is in danger, and only %d moves hold. Find one.",
                                      self->n_answers),
                            side, self->n_answers);
  return describe_win (self);
}

WzPosition
wz_puzzle_get_position (const WzPuzzle *self)
{
  WzPosition position;

  wz_position_init (&position, self->board.size, self->rule, WZ_OPENING_FREE);
  position.board = self->board;
  position.to_move = self->to_move;
  wz_position_finish_setup (&position);
  return position;
}

static char *
name_stones (const WzBoard *board, WzStone stone)
{
  GString *names = g_string_new (NULL);

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (wz_board_get (board, point) == stone)
      g_string_append_printf (names, names->len > 0 ? " %s" : "%s", wz_point_name (point));
  return g_string_free (names, FALSE);
}

char *
wz_puzzle_to_text (const WzPuzzle *self)
{
  g_autofree char *black = name_stones (&self->board, WZ_BLACK);
  g_autofree char *white = name_stones (&self->board, WZ_WHITE);
  g_autofree char *answers = wz_line_to_text (self->answers, self->n_answers);

  return g_strdup_printf ("%s\t%d\t%s\t%s\t%s\t%s\t%d", wz_rule_id (self->rule), self->board.size,
                          wz_stone_id (self->to_move), black, white, answers, self->plies);
}

gboolean
wz_puzzle_place (WzBoard *board, const char *names, WzStone stone)
{
  g_auto (GStrv) each = g_strsplit (names, " ", 0);

  for (char **name = each; *name != NULL; name++)
    {
      WzPoint point;

      if (!wz_point_parse (*name, board->size, &point) || !wz_board_is_free (board, point))
        return FALSE;
      wz_board_set (board, point, stone);
    }
  return TRUE;
}

static gboolean
parse_answers (const char *names, const WzPosition *position, WzPuzzle *puzzle)
{
  g_auto (GStrv) each = g_strsplit (names, " ", WZ_MAX_PUZZLE_ANSWERS);

  for (puzzle->n_answers = 0; each[puzzle->n_answers] != NULL; puzzle->n_answers++)
    {
      WzPoint *answer = &puzzle->answers[puzzle->n_answers];

      if (!wz_point_parse (each[puzzle->n_answers], position->board.size, answer) ||
          !wz_figure_may_play (position, *answer))
        return FALSE;
    }
  return puzzle->n_answers > 0;
}

gboolean
wz_puzzle_parse (const char *text, WzPuzzle *puzzle)
{
  g_auto (GStrv) fields = g_strsplit (text, "\t", 0);
  WzPosition position;
  gint64 plies;
  gint64 size;
  WzRule rule;

  if (g_strv_length (fields) != N_FIELDS || !wz_rule_from_id (fields[FIELD_RULE], &rule) ||
      !g_ascii_string_to_signed (fields[FIELD_SIZE], 10, WZ_MIN_SIZE, WZ_MAX_SIZE, &size, NULL) ||
      !g_ascii_string_to_signed (fields[FIELD_PLIES], 10, 1, WZ_PROOF_MAX_PLIES, &plies, NULL))
    return FALSE;
  wz_position_init (&position, (int) size, rule, WZ_OPENING_FREE);
  position.to_move = g_str_equal (fields[FIELD_SIDE], wz_stone_id (WZ_BLACK)) ? WZ_BLACK : WZ_WHITE;
  if (!g_str_equal (fields[FIELD_SIDE], wz_stone_id (position.to_move)) ||
      !wz_puzzle_place (&position.board, fields[FIELD_BLACK], WZ_BLACK) ||
      !wz_puzzle_place (&position.board, fields[FIELD_WHITE], WZ_WHITE))
    return FALSE;
  *puzzle = wz_puzzle_from_win (&position, WZ_NO_POINT, (int) plies);
  return parse_answers (fields[FIELD_ANSWERS], &position, puzzle);
}

static WzPuzzle
with_task_of (WzPuzzleSet set, WzPuzzle puzzle)
{
  if (set == WZ_SET_DEFEND)
    puzzle.kind = WZ_PUZZLE_DEFEND;
  else if (set == WZ_SET_WIN_IN_TWO || set == WZ_SET_WIN_IN_THREE)
    puzzle.task = (WzTask){ WZ_TASK_WIN_IN_STONES, (puzzle.plies + 1) / 2 };
  else if (set == WZ_SET_FOURS)
    {
      puzzle.task.kind = WZ_TASK_WIN_BY_FOURS;
      puzzle.made = WZ_MADE_FOUR;
    }
  return puzzle;
}

/* Each line of the file is a set's id, a tab and a puzzle. */
GArray *
wz_puzzle_set_load (WzPuzzleSet set)
{
  g_autofree char *prefix = g_strconcat (wz_puzzle_set_id (set), "\t", NULL);
  g_autoptr (GBytes) file = NULL;
  g_auto (GStrv) lines = NULL;
  GArray *puzzles;

  if (set == WZ_SET_COURSE)
    return wz_course_load ();
  file = g_resource_lookup_data (wz_puzzles_get_resource (), PUZZLES_RESOURCE,
                                 G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  lines = g_strsplit (g_bytes_get_data (file, NULL), "\n", 0);
  puzzles = g_array_new (FALSE, FALSE, sizeof (WzPuzzle));
  for (char **line = lines; *line != NULL; line++)
    {
      WzPuzzle puzzle;

      if (!g_str_has_prefix (*line, prefix))
        continue;
      if (!wz_puzzle_parse (*line + strlen (prefix), &puzzle))
        g_error ("Not a puzzle: %s", *line);
      puzzle = with_task_of (set, puzzle);
      g_array_append_val (puzzles, puzzle);
    }
  return puzzles;
}
