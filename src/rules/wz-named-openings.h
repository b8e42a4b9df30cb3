/* The 26 named three-stone openings. */
#pragma once

#include "rules/wz-point.h"

#define WZ_N_NAMED_OPENINGS 26

/* The index of the opening that the first three stones make, in any orientation, or -1. */
int wz_named_opening_find (int size, const WzPoint stones[3]);

/* Its stones as books draw them. */
void wz_named_opening_place (int index, int size, WzPoint stones[3]);

/* "D1" to "D13", then "I1" to "I13". */
const char *wz_named_opening_code (int index);
const char *wz_named_opening_label (int index);
