/* The board as text, and points as people type them beside it. */
#pragma once

#include "rules/wz-position.h"

typedef enum
{
  WZ_LABELS_LETTERS = -1, /* columns a, b, …; rows from 1 at the bottom */
  WZ_LABELS_FROM_0 = 0,   /* rows and columns numbered from the top left */
  WZ_LABELS_FROM_1 = 1,
} WzLabels;

/* X is Black and O is White, the last move in brackets; # is forbidden and ? is on offer. */
char *wz_text_board_draw (const WzPosition *position, WzLabels labels);

/* Reads "h8", or a row and a column as labelled: "8 8", "8,8". FALSE for anything else; a point
 * off the board gives TRUE and WZ_NO_POINT. @text must be in compatibility form (NFKC). */
gboolean wz_text_board_parse (const char *text, int size, WzLabels labels, WzPoint *point);

/* A point as the labels name it. */
char *wz_text_board_name (WzPoint point, int size, WzLabels labels);
