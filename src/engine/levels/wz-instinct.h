/* The moves that occur to a person at a glance, and the lines that such a glance misses. */
#pragma once

#include "engine/wz-engine.h"

typedef struct
{
  double lapse;     /* 0 notices every line; at 1, a plain new three is missed two times in three */
  double foresight; /* the chance of seeing that two threats meet on one point */
} WzInstinct;

/* Fills @moves with at most @most legal moves, the most tempting first, and returns how many. It
 * keeps to the request's root moves, and follows its seed. */
int wz_instinct_suggest (const WzInstinct *self,
                         const WzSearchRequest *request,
                         WzPoint *moves,
                         int most);
