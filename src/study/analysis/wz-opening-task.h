/* What an opening rule makes of a position for whoever analyses it. */
#pragma once

#include "rules/wz-position.h"

typedef enum
{
  WZ_ANALYSE_BEST,    /* the best moves */
  WZ_ANALYSE_EVEN,    /* the most even ones, as the opponent then picks a colour */
  WZ_ANALYSE_FOURTHS, /* fourth moves, each by the fifth moves that it leaves */
  WZ_ANALYSE_FIFTHS,  /* Black's best fifth moves, of which White keeps the weakest */
} WzOpeningTaskKind;

typedef struct
{
  WzOpeningTaskKind kind;

  /* How many fifth moves may yet be asked for, or were. Both are 0 if none will be offered. */
  int least_offers;
  int most_offers;
} WzOpeningTask;

WzOpeningTask wz_opening_task (const WzPosition *position);

/* The position after a stone on @point. Choices that come first are passed: nobody swaps, and the
 * most offers are declared. */
WzPosition wz_opening_position_after (const WzPosition *position, WzPoint point);

/* Whether the next stone may go on @point, once any choices before it are made. */
gboolean wz_opening_allows (const WzPosition *position, WzPoint point);

/* The points near the stones that the next one may take. Of those that make the same shape only
 * one is listed, and an offer before any other. @points needs room for a whole board. */
int wz_opening_list_distinct (const WzPosition *position, WzPoint *points);

/* Whether the stones, the rules and the opening's step are the same. */
gboolean wz_opening_is_same (const WzPosition *a, const WzPosition *b);

/* Takes the position as if its moves had been played under @opening, without swaps. FALSE, with
 * nothing changed, if that would not allow them or would be over. */
gboolean wz_opening_assume (WzPosition *position, WzOpening opening);

/* Takes four stones as they stand when Black has to make @count offers, whatever their opening. */
void wz_opening_assume_offers (WzPosition *position, int count);
