/* What a move is for, in terms that a beginner can check on the board. Hints and the review's
 * remarks give it as their reason. */
#pragma once

#include "study/wz-figure.h"

typedef enum
{
  WZ_PURPOSE_NONE,         /* the board shows no reason */
  WZ_PURPOSE_MAKES,        /* it makes @made */
  WZ_PURPOSE_BLOCKS_FOUR,  /* the figure */
  WZ_PURPOSE_BLOCKS_THREE, /* the figure, and perhaps makes @made too */
  WZ_PURPOSE_TRAPS,        /* it makes a four whose block on @target is forbidden */
  WZ_PURPOSE_STARTS_FOURS, /* it is the first of continuous fours that win */
  WZ_PURPOSE_STOPS,        /* the opponent could have made @made on @target */
  WZ_PURPOSE_STOPS_FOURS,  /* the opponent could have won by fours from @target */
  WZ_PURPOSE_PREPARES,     /* it threatens to make @made on @target */
  WZ_PURPOSE_PREPARES_FOURS,
  WZ_PURPOSE_MAKES_TWOS, /* in @n_lines directions; an open two can become an open three */
  WZ_PURPOSE_BLOCKS_TWO,
  WZ_PURPOSE_MAKES_CLOSED_THREE,
  WZ_PURPOSE_TAKES_CENTRE,
  WZ_PURPOSE_STAYS_CLOSE,
} WzPurposeKind;

typedef struct
{
  WzPurposeKind kind;
  WzPoint move;
  WzPoint target; /* or WZ_NO_POINT */
  WzMade made;
  int n_lines;
  WzFigure figure; /* the stones that the sentence is about, and perhaps @move and @target */
} WzPurpose;

/* The weightiest purpose of the legal move at @point. It takes a few milliseconds. */
WzPurpose wz_purpose_find (const WzPosition *position, WzPoint point);

/* A translated sentence, such as "h10 makes an open three."; NULL for WZ_PURPOSE_NONE. */
char *wz_purpose_to_text (const WzPurpose *self);

/* That sentence for the engine's choice @move, or else one that says it is the engine's choice. */
char *wz_hint_explain (const WzPosition *position, WzPoint move);

/* A point where @stone may play and makes @made, were it to move; or WZ_NO_POINT. */
WzPoint wz_find_point_making (const WzPosition *position, WzStone stone, WzMade made);
