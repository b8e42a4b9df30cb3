/* What an attempt says above the board. */
#include "study/puzzles/wz-attempt.h"

#include <glib/gi18n.h>

static const char *
describe_idea (const WzPuzzleHint *hint)
{
  if (hint->made == WZ_MADE_FIVE)
    return _ ("You can make five.");
  if (hint->made >= WZ_MADE_FOUR)
    return _ ("Look for a move that makes a four.");
  return hint->made >= WZ_MADE_THREE
             ? _ ("Look for a move that makes an open three.")
             : _ ("Look for a quiet move: one that makes neither a four nor an open three.");
}

static const char *
describe_stones (const WzPuzzle *puzzle)
{
  if (puzzle->kind == WZ_PUZZLE_BLOCK || puzzle->kind == WZ_PUZZLE_DEFEND)
    return _ ("The danger comes from the stones that are lit.");
  return puzzle->kind == WZ_PUZZLE_FIND_FOUL || puzzle->kind == WZ_PUZZLE_PICK
             ? _ ("Look for a point in line with the stones that are lit.")
             : _ ("Your move works together with the stones that are lit.");
}

static char *
describe_hint (WzAttempt *self)
{
  const WzPuzzleHint *hint = wz_attempt_get_hint (self);
  const WzPuzzle *puzzle = wz_attempt_get_puzzle (self);
  const WzPosition *position = wz_attempt_get_position (self);
  WzReason foul;

  if (hint->move == WZ_NO_POINT)
    return g_strdup (_ ("This one is too hard for Wuzi to find a hint."));
  if (hint->step == WZ_HINT_IDEA)
    return g_strdup (describe_idea (hint));
  if (hint->step == WZ_HINT_STONES)
    return g_strdup (describe_stones (puzzle));
  if (wz_reason_for_foul (position, hint->move, &foul))
    return wz_reason_to_text (&foul, WZ_EMPTY);
  if (puzzle->kind == WZ_PUZZLE_PICK)
    return g_strdup_printf (_ ("%s is one of the points."), wz_point_name (hint->move));
  return wz_hint_explain (position, hint->move);
}

static char *
describe_turn (WzAttempt *self)
{
  const WzPuzzle *puzzle = wz_attempt_get_puzzle (self);
  const int n_moves = wz_attempt_get_position (self)->n_moves;
  int n_picked;

  wz_attempt_get_picked (self, &n_picked);
  if (wz_attempt_get_hint (self)->step != WZ_HINT_NONE)
    return describe_hint (self);
  if (puzzle->kind == WZ_PUZZLE_PICK)
    return g_strdup_printf (_ ("Points found: %d of %d"), n_picked, puzzle->n_answers);
  if (n_moves == 0)
    return g_strdup (puzzle->to_move == WZ_BLACK ? _ ("Your move. You have the black stones.")
                                                 : _ ("Your move. You have the white stones."));
  if (wz_attempt_get_moves_left (self) == 1)
    return g_strdup (_ ("Good. Now make five."));
  return g_strdup (_ ("Good. Go on."));
}

static char *
describe_failure (WzAttempt *self)
{
  const WzPuzzle *puzzle = wz_attempt_get_puzzle (self);

  if (!wz_attempt_was_slow (self))
    return g_strdup (_ ("Not quite. Try another move."));
  if (puzzle->kind == WZ_PUZZLE_DEFEND)
    return g_strdup (_ ("That only puts it off. Find a move that stops the threat."));
  if (puzzle->task.kind == WZ_TASK_WIN_IN_STONES)
    return g_strdup_printf (_ ("That wins too, but not in %d. Find the quicker way."),
                            puzzle->task.limit);
  if (puzzle->task.kind == WZ_TASK_WIN_BY_FOURS)
    return g_strdup (_ ("That wins too, but not by fours alone. Try another four."));
  return g_strdup (_ ("That wins too, but it takes longer. Find the quicker way."));
}

static const char *
praise (WzAttempt *self)
{
  if (wz_attempt_is_hinted (self))
    return _ ("Solved, with some help.");
  return wz_attempt_is_clean (self) ? _ ("Solved. Well done!") : _ ("Solved, after trying again.");
}

char *
wz_attempt_describe (WzAttempt *self)
{
  switch (wz_attempt_get_state (self))
    {
    case WZ_ATTEMPT_PLAYING:
      return describe_turn (self);
    case WZ_ATTEMPT_CHECKING:
      return g_strdup (_ ("Thinking…"));
    case WZ_ATTEMPT_WRONG:
      return describe_failure (self);
    case WZ_ATTEMPT_SOLVED:
      break;
    }
  return g_strdup (praise (self));
}
