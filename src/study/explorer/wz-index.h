/* The main lines and details of many games, packed so that they can be searched for a position or
 * a name at once. It keeps no record. Build one in a thread; afterwards any thread may read it. */
#pragma once

#include "record/formats/wz-formats.h"

typedef struct WzIndex WzIndex;

/* The strings are never NULL. */
typedef struct
{
  GFile *file;  /* may be NULL */
  guint number; /* in its file, from 0 */
  const char *black;
  const char *white;
  const char *title; /* a problem's, or the name of a file in an archive */
  const char *event;
  const char *date;
  const char *rule; /* the opening rule if the record names one, or else the rule of play */
  int opening;      /* for wz_named_opening_label(), or -1 */
  WzResult result;
  guint n_moves;
} WzIndexedGame;

WzIndex *wz_index_new (void);
WzIndex *wz_index_ref (WzIndex *self);
void wz_index_unref (WzIndex *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzIndex, wz_index_unref)

/* Stops early if it is cancelled. @file may be NULL. */
void wz_index_add (WzIndex *self,
                   const WzCollection *collection,
                   GFile *file,
                   GCancellable *cancellable);

/* Adds every record in a folder and the folders below it. What cannot be read, in whole or in
 * part, adds a sentence to @problems. The progress callback is called between files too. */
gboolean wz_index_add_folder (WzIndex *self,
                              GFile *folder,
                              const WzReadOptions *options,
                              GPtrArray *problems,
                              GError **error);

guint wz_index_get_n_games (const WzIndex *self);
const WzIndexedGame *wz_index_get_game (const WzIndex *self, guint game);

typedef enum
{
  WZ_ORDER_FILE,
  WZ_ORDER_BLACK,
  WZ_ORDER_WHITE,
  WZ_ORDER_EVENT,
  WZ_ORDER_DATE,
  WZ_ORDER_OPENING,
  WZ_ORDER_RESULT,
} WzOrder;

/* The numbers (guint) of the games whose players, event, date, opening or result hold every word
 * of @text, in either case. Games that lack the detail to sort by come last. */
GArray *wz_index_search (const WzIndex *self, const char *text, WzOrder order, gboolean descending);

/* "1–0", "0–1", "½–½" or "". */
const char *wz_result_score (WzResult result);

typedef struct
{
  guint games;
  guint results[WZ_RESULT_DRAW + 1]; /* by WzResult */
} WzTally;

void wz_tally_add (WzTally *self, WzResult result);

typedef struct
{
  WzPoint point; /* or WZ_PASS */
  WzTally tally;
} WzNextMove;

typedef struct
{
  guint game;
  guint n_moves;       /* played when it reached the position */
  WzPoint next;        /* as a WzNextMove has it, or WZ_NO_POINT where the game ended */
  WzSymmetry symmetry; /* turns the game to fit the position */
} WzHit;

typedef struct
{
  WzTally tally;
  GArray *hits; /* of WzHit, in the index's order */
  GArray *next; /* of WzNextMove, the most played first */
} WzFindings;

/* The games that reached these stones with this side to move, in any orientation and by any move
 * order. Next moves are turned to fit @position; those that its symmetry makes equal count as one.
 */
WzFindings *wz_index_find (const WzIndex *self, const WzPosition *position);

/* The same among the games whose byte in @wanted is not 0. */
WzFindings *
wz_index_find_among (const WzIndex *self, const WzPosition *position, const guint8 *wanted);
void wz_findings_free (WzFindings *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzFindings, wz_findings_free)

/* The share of the points that @stone took, a draw counting half; negative if no result is known.
 */
double wz_tally_score (const WzTally *self, WzStone stone);
