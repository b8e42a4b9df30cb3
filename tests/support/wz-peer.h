/* Another Gomocup engine for the benchmarks to compare with. WUZI_PEER names its program. */
#pragma once

#include "rules/wz-position.h"

typedef struct
{
  double seconds;
  gboolean sees_win; /* its last message with a score says "Eval +M" */
} WzPeerAnswer;

gboolean wz_peer_is_named (void);

/* Starts it, and has it answer @position within @time_ms, and within @nodes unless that is 0. */
WzPeerAnswer wz_peer_ask (const WzPosition *position, gint64 time_ms, int nodes);
