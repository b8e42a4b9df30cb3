/* Adding results, comments and labels to the book. */
#include "study/book/wz-book-private.h"

typedef struct
{
  WzBook *book;
  const WzPosition *position;
  WzBookRow row; /* of that position */
  gboolean is_new;
} Edit;

static WzPoint
latest_stone (const WzPosition *position, const WzBoard *board)
{
  WzPoint latest = WZ_NO_POINT;

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (!wz_board_is_free (board, point) &&
        position->numbers[point] > (latest != WZ_NO_POINT ? position->numbers[latest] : 0))
      latest = point;
  return latest;
}

/* Adds the positions that led to this one, as far back as the book lacks them. */
static void
add_path (WzBook *self, const WzPosition *position)
{
  WzBoard board = position->board;
  WzStone mover = wz_stone_other (position->to_move);

  for (WzPoint point = latest_stone (position, &board); wz_board_get (&board, point) == mover;
       point = latest_stone (position, &board), mover = wz_stone_other (mover))
    {
      g_auto (WzBookRow) row = { 0 };
      WzBookKey key;

      wz_board_set (&board, point, WZ_EMPTY);
      wz_book_key_init (&key, position->rule, &board, mover);
      if (wz_book_get_row (self, &key, &row))
        return;
      wz_book_put_row (self, &row, TRUE);
    }
}

static void
begin_edit (Edit *edit, WzBook *book, const WzPosition *position)
{
  WzBookKey key;

  g_mutex_lock (&book->lock);
  wz_book_begin (book);
  wz_book_key_init (&key, position->rule, &position->board, position->to_move);
  edit->book = book;
  edit->position = position;
  edit->is_new = !wz_book_get_row (book, &key, &edit->row);
}

static void
end_edit (Edit *edit)
{
  WzBook *book = edit->book;

  wz_book_revalue (book, &edit->row);
  wz_book_put_row (book, &edit->row, edit->is_new);
  add_path (book, edit->position);
  wz_book_unsettle (book, &edit->row.key);
  wz_book_settle (book, G_MAXINT);
  wz_book_commit (book);
  wz_book_row_clear (&edit->row);
  g_mutex_unlock (&book->lock);
}

/* Makes a result the row's own, unless that deserves more trust. The moves are on the board that
 * the row's key was made from. */
static gboolean
offer (WzBookRow *row, WzBookValue value, const WzPoint *moves, int n_moves, const char *engine)
{
  const WzPositionKey *key = &row->key.position;

  if (wz_book_value_compare_trust (value, row->own.value) < 0)
    return FALSE;
  row->own.value = value;
  row->own.n_moves = n_moves;
  for (int i = 0; i < n_moves; i++)
    row->own.moves[i] =
        wz_point_transform (moves[i], key->bytes[0], g_bit_nth_lsf (key->symmetries, -1));
  g_free (row->engine);
  row->engine = g_strdup (engine);
  return TRUE;
}

static void
add_move (const Edit *edit, const WzBookLine *line, const char *engine)
{
  const WzPosition after = wz_position_after (edit->position, line->moves[0]);
  g_auto (WzBookRow) row = { 0 };
  WzBookKey key;
  gboolean is_new;

  wz_book_key_init (&key, after.rule, &after.board, after.to_move);
  is_new = !wz_book_get_row (edit->book, &key, &row);
  if (!offer (&row, wz_book_value_after_move (line->value), line->moves + 1, line->n_moves - 1,
              engine))
    return;
  wz_book_revalue (edit->book, &row);
  wz_book_put_row (edit->book, &row, is_new);
  wz_book_unsettle (edit->book, &key);
}

static void
add_best (WzBookRow *row, const WzBookSearch *search)
{
  const WzBookLine *best = &search->lines[0];
  const WzBookValue last = search->lines[search->n_lines - 1].value;
  WzBookValue others =
      wz_book_value_estimate (search->no_more ? 0 : wz_book_value_chance (last), last.depth);

  /* That the moves which were tried all lose does not prove that the position is lost. */
  offer (row,
         best->value.kind == WZ_BOOK_LOSS ? wz_book_value_estimate (0, best->value.depth)
                                          : best->value,
         best->moves, best->n_moves, search->engine);
  if (search->no_more)
    others.kind = WZ_BOOK_LOSS;
  if (others.depth >= row->others.depth)
    row->others = others;
}

void
wz_book_add_search (WzBook *self, const WzPosition *position, const WzBookSearch *search)
{
  Edit edit;

  begin_edit (&edit, self, position);
  for (int i = 0; i < search->n_lines; i++)
    add_move (&edit, &search->lines[i], search->engine);
  if (search->of_all_moves && search->n_lines > 0)
    add_best (&edit.row, search);
  end_edit (&edit);
}

void
wz_book_add_value (WzBook *self,
                   const WzPosition *position,
                   const WzBookLine *line,
                   const char *engine)
{
  Edit edit;

  begin_edit (&edit, self, position);
  offer (&edit.row, line->value, line->moves, line->n_moves, engine);
  if (line->n_moves > 0)
    add_move (&edit, line, engine);
  end_edit (&edit);
}

void
wz_book_set_comment (WzBook *self, const WzPosition *position, const char *text)
{
  Edit edit;

  begin_edit (&edit, self, position);
  g_free (edit.row.comment);
  edit.row.comment = *text != '\0' ? g_strdup (text) : NULL;
  end_edit (&edit);
}

void
wz_book_set_label (WzBook *self, const WzPosition *position, WzPoint move, const char *text)
{
  Edit edit;

  begin_edit (&edit, self, position);
  wz_book_labels_set (&edit.row.labels, wz_position_key_from_board (&edit.row.key.position, move),
                      text, TRUE);
  end_edit (&edit);
}
