/* Carrying values back. A position is worth its best move, with these cautions:
 *
 * - The book may lack the best move. So a lower value is carried back only if the move that the
 *   position's own search preferred is among those known, and a loss is never carried as a proof.
 * - A move that was searched less deeply than the position itself does not count.
 * - A position that was never searched takes its best known move's value at depth 0, which counts
 *   for no position that was. */
#include "study/book/wz-book-private.h"

static gboolean
counts (const WzBookRow *row, WzBookValue move)
{
  if (!wz_book_value_is_known (move) || wz_book_value_is_proved (row->own.value))
    return FALSE;
  return wz_book_value_is_proved (move) || !wz_book_value_is_known (row->own.value) ||
         move.depth >= MAX (row->own.value.depth, 1);
}

/* Takes the move's value if that is an improvement. */
static void
consider (WzBookRow *row, WzPoint point, WzBookValue move)
{
  if (!counts (row, move) || move.kind == WZ_BOOK_LOSS ||
      wz_book_value_compare (move, row->value) <= 0)
    return;
  row->via = point;
  row->value = move;
  if (move.kind == WZ_BOOK_DRAW)
    row->value = wz_book_value_estimate (0.5, row->own.value.depth);
  if (row->value.kind == WZ_BOOK_ESTIMATE && !wz_book_value_is_known (row->own.value))
    row->value.depth = 0;
}

static WzPoint
preferred_move (const WzBookRow *row)
{
  return row->own.n_moves > 0 ? row->own.moves[0] : WZ_NO_POINT;
}

void
wz_book_revalue (WzBook *self, WzBookRow *row)
{
  g_autoptr (GArray) moves = NULL;
  WzBoard board;
  WzStone to_move;

  row->value = row->own.value;
  row->via = WZ_NO_POINT;
  if (wz_book_value_is_proved (row->own.value))
    return;
  wz_book_key_get_board (&row->key, &board, &to_move);
  moves = wz_book_find_moves (self, row->key.rule, &board, to_move);
  for (guint i = 0; i < moves->len; i++)
    {
      const WzBookMove *move = &g_array_index (moves, WzBookMove, i);

      if (move->point == preferred_move (row) && counts (row, move->value))
        row->value = (WzBookValue){ .kind = WZ_BOOK_UNKNOWN };
    }
  for (guint i = 0; i < moves->len; i++)
    consider (row, g_array_index (moves, WzBookMove, i).point,
              g_array_index (moves, WzBookMove, i).value);
  if (row->value.kind != WZ_BOOK_UNKNOWN || row->own.value.kind == WZ_BOOK_UNKNOWN)
    return;

  /* Every known move loses, so what hope there is lies with the others. */
  row->value = row->own.value;
  if (row->others.kind != WZ_BOOK_UNKNOWN)
    row->value.score = MIN (row->value.score, row->others.score);
}

void
wz_book_unsettle (WzBook *self, const WzBookKey *key)
{
  g_autoptr (WzStatement) rows =
      wz_book_query_key (self, "INSERT OR IGNORE INTO temp.unsettled VALUES (?)", key);

  wz_statement_next (rows);
  wz_book_note_failure (self, rows);
}

/* Whether @point, in the orientation of the key, is the same move as @move on the board. */
static gboolean
is_same_move (const WzPositionKey *key, WzPoint point, WzPoint move)
{
  return point >= 0 && wz_position_key_from_board (key, wz_position_key_to_board (key, point)) ==
                           wz_position_key_from_board (key, move);
}

/* Tells the position on @board, if the book has it, what its move on @point is worth now. */
static void
tell_parent (WzBook *self,
             WzRule rule,
             const WzBoard *board,
             WzStone to_move,
             WzPoint point,
             WzBookValue move)
{
  g_auto (WzBookRow) row = { 0 };
  WzBookValue before;
  WzPoint via_before;
  WzBookKey key;

  wz_book_key_init (&key, rule, board, to_move);
  if (!wz_book_get_row (self, &key, &row) ||
      (rule == WZ_RULE_RENJU && to_move == WZ_BLACK &&
       wz_renju_judge (board, point, NULL) != WZ_FORBIDDEN_NONE))
    return;
  before = row.value;
  via_before = row.via;
  if (is_same_move (&key.position, row.via, point) ||
      is_same_move (&key.position, preferred_move (&row), point))
    wz_book_revalue (self, &row);
  else
    consider (&row, wz_position_key_from_board (&key.position, point), move);
  if (wz_book_value_equal (before, row.value) && via_before == row.via)
    return;
  wz_book_put_row (self, &row, FALSE);
  wz_book_unsettle (self, &key);
}

static void
tell_parents (WzBook *self, const WzBookKey *key)
{
  g_auto (WzBookRow) row = { 0 };
  WzBoard board;
  WzStone to_move;
  WzStone mover;

  wz_book_get_row (self, key, &row);
  wz_book_key_get_board (key, &board, &to_move);
  mover = wz_stone_other (to_move);
  for (int point = 0; point < board.size * WZ_STRIDE; point++)
    if (board.cells[point] == mover)
      {
        wz_board_set (&board, (WzPoint) point, WZ_EMPTY);
        tell_parent (self, key->rule, &board, mover, (WzPoint) point,
                     wz_book_value_of_move (row.value));
        wz_board_set (&board, (WzPoint) point, mover);
      }
}

static gboolean
take_unsettled (WzBook *self, WzBookKey *key)
{
  g_autoptr (WzStatement) last =
      wz_database_query (self->database, "SELECT max(key) FROM temp.unsettled", NULL);
  g_autoptr (WzStatement) removal = NULL;
  const gboolean found = wz_statement_next (last) && wz_book_key_read (key, last, 0);

  wz_book_note_failure (self, last);
  if (!found)
    return FALSE;
  removal = wz_book_query_key (self, "DELETE FROM temp.unsettled WHERE key = ?", key);
  wz_statement_next (removal);
  wz_book_note_failure (self, removal);
  return TRUE;
}

int
wz_book_settle (WzBook *self, int most)
{
  WzBookKey key;
  int count = 0;

  for (; count < most && !self->failed && take_unsettled (self, &key); count++)
    tell_parents (self, &key);
  return count;
}
