/* The fifth moves that were offered in a recorded game. */
#pragma once

#include "record/wz-replay.h"

/* At a node with four or five stones: the offers that the record names, the one that was kept
 * among them. Returns how many; 0 if there are none, or if they are still being made. */
int wz_recorded_offers (const WzRecord *record, WzNode node, WzPoint offers[WZ_MAX_OFFERS]);
