/* Reads the INFO lines in which Rapfi, and pbrain-wuzi, give several lines with winning chances.
 * Each line is a block from "PV n" to "PV DONE", and NUMPV blocks make a depth. */
#pragma once

#include "engine/wz-engine.h"

/* Zero it for each search. */
typedef struct
{
  WzSearchResult gathered; /* the blocks of this depth so far */
  WzSearchLine line;       /* the open block */
  gboolean has_score;
  gint64 index;
  gint64 n_blocks;
} WzEngineInfo;

/* Takes in a line without its INFO. At the end of a depth it updates @rated and returns TRUE. */
gboolean wz_engine_info_hear (WzEngineInfo *self,
                              const char *text,
                              const WzPosition *position,
                              WzSearchResult *rated);
