#include "study/book/wz-book-notes.h"

static gboolean
take_back_move (const WzPosition *position, WzPosition *before)
{
  *before = *position;
  before->to_move = wz_board_get (&position->board, position->last_move);
  before->outcome.result = WZ_RESULT_NONE;
  if (before->to_move == WZ_EMPTY)
    return FALSE;
  wz_board_set (&before->board, position->last_move, WZ_EMPTY);
  return TRUE;
}

static char *
read_label (WzBook *book, const WzPosition *before, WzPoint move)
{
  g_autoptr (GArray) moves = wz_book_list_moves (book, before);

  for (guint i = 0; i < moves->len; i++)
    if (g_array_index (moves, WzBookMove, i).point == move)
      return g_strdup (g_array_index (moves, WzBookMove, i).label);
  return g_strdup ("");
}

WzBookNotes
wz_book_notes_read (WzBook *book, const WzPosition *position)
{
  g_auto (WzBookEntry) entry = { 0 };
  WzPosition before;

  wz_book_look_up (book, position, &entry);
  return (WzBookNotes){
    take_back_move (position, &before) ? read_label (book, &before, position->last_move) : NULL,
    g_strdup (entry.comment != NULL ? entry.comment : ""),
  };
}

void
wz_book_notes_write (WzBook *book, const WzPosition *position, const WzBookNotes *notes)
{
  g_auto (WzBookNotes) known = wz_book_notes_read (book, position);
  WzPosition before;

  wz_book_set_comment (book, position, notes->comment);

  /* An imported label may be longer than what was read of it. */
  if (take_back_move (position, &before) && g_strcmp0 (notes->label, known.label) != 0)
    wz_book_set_label (book, &before, position->last_move, notes->label);
}

void
wz_book_notes_clear (WzBookNotes *self)
{
  g_clear_pointer (&self->label, g_free);
  g_clear_pointer (&self->comment, g_free);
}
