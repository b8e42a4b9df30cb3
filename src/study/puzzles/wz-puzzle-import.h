/* Turns any collection of positions into puzzles. */
#pragma once

#include "record/wz-collection.h"
#include "study/puzzles/wz-puzzle.h"

#include <gio/gio.h>

#define WZ_MAX_IMPORTED_PUZZLES 5000

typedef struct
{
  char *id; /* the same whenever the puzzles are */
  char *title;
  GBytes *sgf; /* a record for each puzzle, with its task and the points to pick */
  GStrv notes; /* translated sentences on what was left out or could not be read */
} WzPuzzleImport;

void wz_puzzle_import_free (WzPuzzleImport *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzPuzzleImport, wz_puzzle_import_free)

/* A record with set-up stones gives its first position, and any other its last. Without a stated
 * task, the side to move is to win. Blocks. */
WzPuzzleImport *wz_puzzle_import_file (GFile *file, GCancellable *cancellable, GError **error);

/* The puzzles in what was read from such an SGF, as an array of WzPuzzle that point into it. */
GArray *wz_puzzles_from_collection (const WzCollection *collection);
