/* Other programs' records name their opening rule, but hold its stones as plain moves. */
#pragma once

#include "record/wz-properties.h"

/* How many of the first stones of such a record were placed under the rule; else 0. */
int wz_count_opening_stones (const WzRecord *record);
