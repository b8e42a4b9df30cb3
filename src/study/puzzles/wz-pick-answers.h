/* The points that a picking task asks for, where they follow from the rules. */
#pragma once

#include "record/wz-problem.h"
#include "rules/wz-position.h"

/* An array of WzPoint. It is empty for a kind of task that only its author can answer. Blocks for
 * up to a second. */
GArray *wz_pick_answers_find (const WzPosition *position, WzTaskKind kind);
