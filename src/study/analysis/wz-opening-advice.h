/* An appraisal in words. */
#pragma once

#include "study/analysis/wz-appraisal.h"

/* What to do about the opening rule's step at hand, in a sentence or two; NULL if the opening is
 * over or too little is known yet. */
char *wz_opening_advise (const WzPosition *position, const WzAppraisal *appraisal);

/* What the lines for @position are, and whose chances they show. */
const char *wz_opening_task_heading (const WzPosition *position);
