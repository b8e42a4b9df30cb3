/* What a person writes into the book about one position: a comment on it, and a label for the move
 * that led there. */
#pragma once

#include "study/book/wz-book.h"

typedef struct
{
  char *label; /* NULL if no move led there */
  char *comment;
} WzBookNotes;

/* What the book lacks is empty. */
WzBookNotes wz_book_notes_read (WzBook *book, const WzPosition *position);
void wz_book_notes_write (WzBook *book, const WzPosition *position, const WzBookNotes *notes);

void wz_book_notes_clear (WzBookNotes *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WzBookNotes, wz_book_notes_clear)
