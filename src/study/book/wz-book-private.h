/* The book's rows. Whoever calls these holds the book's lock. */
#pragma once

#include "base/wz-database.h"
#include "rules/wz-position-key.h"
#include "study/book/wz-book.h"

struct WzBook
{
  GMutex lock;
  char *path;
  WzDatabase *database;
  gboolean failed; /* since wz_book_begin() */
  GError *error;   /* the first since wz_book_check() */
};

/* The number of stones in two bytes, the rule, then the WzPositionKey. Rows therefore come in the
 * order of play, which wz_book_settle() walks backwards. */
#define WZ_BOOK_KEY_HEAD 3

typedef struct
{
  WzRule rule;
  WzPositionKey position;
} WzBookKey;

/* Points are in the orientation of the key. */
typedef struct
{
  WzBookKey key;
  WzBookLine own;    /* what a search or a proof of this position gave */
  WzBookValue value; /* that, or the value of the best move */
  WzPoint via;       /* that move, or WZ_NO_POINT */
  WzBookValue others;
  int rapfi_mark; /* a label of Rapfi's other than a result, such as '!'; or 0 */
  char *engine;
  char *labels; /* a line for each: the point's number, a space, the text */
  char *comment;
} WzBookRow;

#define WZ_BOOK_COLUMNS                                                                            \
  "key, kind, score, plies, depth, via, own_kind, own_score, own_plies, own_depth, line,"          \
  " others_kind, others_score, others_depth, rapfi_mark, engine, labels, comment"
#define WZ_BOOK_PLACES "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"

void wz_book_key_init (WzBookKey *key, WzRule rule, const WzBoard *board, WzStone to_move);

/* The stones in the orientation of the key. */
void wz_book_key_get_board (const WzBookKey *key, WzBoard *board, WzStone *to_move);

/* FALSE if the column holds no key. */
gboolean wz_book_key_read (WzBookKey *key, WzStatement *rows, int column);

/* Runs @sql, whose one parameter is the key. */
WzStatement *wz_book_query_key (WzBook *self, const char *sql, const WzBookKey *key);

/* Keeps the failure of @rows, if there is one. */
void wz_book_note_failure (WzBook *self, const WzStatement *rows);
void wz_book_run (WzBook *self, const char *sql);

/* A transaction, which is rolled back if anything in it fails. */
void wz_book_begin (WzBook *self);
void wz_book_commit (WzBook *self);

void wz_book_row_init (WzBookRow *row, const WzBookKey *key);
void wz_book_row_clear (WzBookRow *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WzBookRow, wz_book_row_clear)

/* From and to WZ_BOOK_COLUMNS. */
gboolean wz_book_row_read (WzBookRow *row, WzStatement *rows);
void wz_book_row_write (WzBook *self, const char *sql, const WzBookRow *row);

/* Gives an empty row and FALSE if the book lacks the position. */
gboolean wz_book_get_row (WzBook *self, const WzBookKey *key, WzBookRow *row);
void wz_book_put_row (WzBook *self, const WzBookRow *row, gboolean is_new);

/* The moves on @board that lead to a row, as WzBookMoves without labels, in the board's order. */
GArray *wz_book_find_moves (WzBook *self, WzRule rule, const WzBoard *board, WzStone to_move);

/* Reads the label at @labels and moves on to the next. The text lasts to the end of its line. */
gboolean wz_book_labels_next (const char **labels, WzPoint *point, const char **text, int *length);

/* A label that the point has already stays unless @replace is set; an empty @text then removes it.
 */
void wz_book_labels_set (char **labels, WzPoint point, const char *text, gboolean replace);

/* Works out the row's value anew from its own and those of its moves. */
void wz_book_revalue (WzBook *self, WzBookRow *row);

/* Notes that a position's value has yet to be carried back. */
void wz_book_unsettle (WzBook *self, const WzBookKey *key);

/* Carries back at most @most of those, the latest in the game first. Returns how many it did. */
int wz_book_settle (WzBook *self, int most);
