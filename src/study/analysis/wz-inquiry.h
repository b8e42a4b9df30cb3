/* One question to the solver, answered in the background. */
#pragma once

#include "study/analysis/wz-analyst.h"

typedef struct
{
  WzPosition position;
  int max_plies;
  WzProof win;
  WzDefences defences;
} WzInquiry;

/* Fills in @win. With @max_plies other than 0, a win of that length is known to exist. */
void wz_inquiry_find_win (WzAnalyst *analyst,
                          const WzPosition *position,
                          int max_plies,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);

/* Fills in @defences. */
void wz_inquiry_find_defences (WzAnalyst *analyst,
                               const WzPosition *position,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* Owned by @result; NULL if the question was cancelled. */
const WzInquiry *wz_inquiry_finish (GAsyncResult *result);
