/* Moving positions between the book and files: Rapfi's and Yixin's .db, or another book. Both
 * calls block and keep the book to themselves, so a worker opens its own. Memory does not grow
 * with the file. */
#pragma once

#include "study/book/wz-book.h"

#include <gio/gio.h>

typedef struct
{
  const char *encoding; /* of an old .db that does not declare one; NULL to find out */
  gboolean compress;    /* write a .db with LZ4 */
  GCancellable *cancellable;
  void (*progress) (double fraction, gpointer user_data);
  gpointer user_data;

  /* The results. */
  gint64 n_positions;
  gint64 n_left_out;            /* that the other side cannot hold */
  const char *guessed_encoding; /* NULL unless the texts' encoding was in doubt */
} WzBookTransfer;

/* Merges a file into the book; its content tells its kind. The more trusted value wins, and
 * comments are joined. A damaged file changes nothing. After a cancelled import the book holds a
 * part of the file, and importing it again adds the rest. */
gboolean wz_book_import (WzBook *self, GFile *file, WzBookTransfer *transfer, GError **error);

/* Writes a .db, unless the name ends in .sqlite: then the book is merged into the book of that
 * name, which loses nothing. */
gboolean wz_book_export (WzBook *self, GFile *file, WzBookTransfer *transfer, GError **error);

/* A sentence about what was left out or in doubt; NULL if there is nothing to say. */
char *wz_book_transfer_describe_doubts (const WzBookTransfer *transfer, gboolean exported);
