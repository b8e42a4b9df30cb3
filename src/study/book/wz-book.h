/* The book: what has been analysed or proved, kept by position in any orientation and move order.
 * A position's value is carried back to the positions before it.
 *
 * Any thread may call these; calls take turns. They do not report a failure themselves: the first
 * one is kept for wz_book_check(). */
#pragma once

#include "rules/wz-position.h"
#include "study/book/wz-book-value.h"

/* The longest line that the book keeps or gives. */
#define WZ_BOOK_MAX_LINE 200

/* A label is drawn on a point, so it is cut to this many characters. */
#define WZ_BOOK_MAX_LABEL 5

typedef struct WzBook WzBook;

/* Where the user's own book is. */
char *wz_book_dup_own_path (void);

/* NULL opens the user's own book. A missing file is created. */
WzBook *wz_book_open (const char *path, GError **error);

/* A book that lasts only as long as the object. */
WzBook *wz_book_new_in_memory (void);

WzBook *wz_book_ref (WzBook *self);
void wz_book_unref (WzBook *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzBook, wz_book_unref)

/* NULL for a book in memory. */
const char *wz_book_get_path (WzBook *self);

/* FALSE, with the cause, if anything has failed since the last check. */
gboolean wz_book_check (WzBook *self, GError **error);

/* After a damaged file was mended: a sentence that says so, once. Otherwise NULL. */
char *wz_book_take_notice (WzBook *self);

gint64 wz_book_count (WzBook *self);

/* Moves that begin with the side to move, and their value for that side. */
typedef struct
{
  WzBookValue value;
  int n_moves;
  WzPoint moves[WZ_BOOK_MAX_LINE];
} WzBookLine;

typedef struct
{
  WzBookLine best;
  char *engine;  /* that searched the position, or the file that it came from; may be NULL */
  char *comment; /* may be NULL */

  /* The most that any move was worth which the deepest search of all moves did not list: unknown
   * before such a search, and a loss if it found no other move worth trying. */
  WzBookValue others;
} WzBookEntry;

/* Fills in @entry either way. */
gboolean wz_book_look_up (WzBook *self, const WzPosition *position, WzBookEntry *entry);
void wz_book_entry_clear (WzBookEntry *entry);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WzBookEntry, wz_book_entry_clear)

typedef struct
{
  WzPoint point;
  WzBookValue value;  /* for the side that makes the move */
  gboolean is_mirror; /* an earlier move of the list leads to the same position */
  char label[4 * WZ_BOOK_MAX_LABEL + 1];
} WzBookMove;

/* The moves that lead to a position of the book or have a label, best first, as WzBookMoves. A
 * move that a deeper search passed over is worth no more than those which that search preferred. */
GArray *wz_book_list_moves (WzBook *self, const WzPosition *position);

/* What one search found. */
typedef struct
{
  const char *engine;
  gboolean of_all_moves; /* the lines are the best of all, not of some that were chosen */
  gboolean no_more;      /* it found no other move worth trying */
  int n_lines;
  const WzBookLine *lines; /* best first, each of one move at least */
} WzBookSearch;

/* A deeper result replaces a shallower one, and no estimate replaces a proof. The moves that led
 * to @position are kept too, so that it can be found again from the empty board. */
void wz_book_add_search (WzBook *self, const WzPosition *position, const WzBookSearch *search);

/* The value of the position itself, such as a proof that every move loses. */
void wz_book_add_value (WzBook *self,
                        const WzPosition *position,
                        const WzBookLine *line,
                        const char *engine);

/* An empty text removes the comment on a position, or the label of one of its moves. */
void wz_book_set_comment (WzBook *self, const WzPosition *position, const char *text);
void wz_book_set_label (WzBook *self, const WzPosition *position, WzPoint move, const char *text);
