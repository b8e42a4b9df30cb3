/* Finds the lists of moves in free text, and decides where one game ends and the next begins. */
#pragma once

#include "record/formats/wz-move-tokens.h"

/* What lies between a list and the one before it. */
typedef enum
{
  WZ_GAP_NONE,
  WZ_GAP_LINE,
  WZ_GAP_PARAGRAPH,
  WZ_GAP_GAME,
} WzGap;

/* The tokens of one line from its first move to its last. */
typedef struct
{
  guint first;
  guint end;
  guint n_moves;
  WzGap gap;
  guint skipped; /* the last line of other text before it, if that lies between two lists */
} WzMoveList;

/* Fills @tokens from the folded @text, and returns WzMoveLists whose gaps are all WZ_GAP_NONE or
 * WZ_GAP_GAME. */
GArray *wz_move_lists_find (WzReader *reader, const char *text, GArray *tokens);
