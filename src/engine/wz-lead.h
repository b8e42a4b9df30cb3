/* The deepest lines that any thread of a search has finished. The others take them over rather than
 * finish that depth again. Private to the engine. */
#pragma once

#include "engine/wz-engine.h"

typedef struct
{
  GMutex mutex;
  atomic_int depth; /* may be read without the mutex */
  WzSearchLine lines[WZ_ENGINE_MAX_LINES];
} WzLead;

void wz_lead_init (WzLead *self);
void wz_lead_clear (WzLead *self);

/* If @depth is the deepest so far, @lines become the lead; if not, the lead's replace them. Returns
 * the depth that @lines then have. */
int wz_lead_exchange (WzLead *self, int depth, WzSearchLine *lines, int n_lines);
