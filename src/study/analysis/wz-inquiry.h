/* One question to the solver or the engine, answered in the background. What is proved or estimated
 * on the way goes into the book. */
#pragma once

#include "engine/solver/wz-proof-tree.h"
#include "study/analysis/wz-search-job.h"

typedef enum
{
  WZ_INQUIRY_WIN,      /* fills in @win */
  WZ_INQUIRY_TREE,     /* fills in @win and @tree */
  WZ_INQUIRY_DEFENCES, /* fills in @defences */
  WZ_INQUIRY_VALUES,   /* puts a value for each of @defences into the book */
} WzInquiryKind;

typedef struct
{
  WzInquiryKind kind;
  WzPosition position;
  WzBook *book;
  gint64 time_ms; /* or WZ_NO_TIME_LIMIT */
  WzMeans means;  /* for a win or a tree */
  int max_plies;  /* likewise; other than 0 if a win of that length is known to exist */

  WzProof win;
  WzProofTree *tree;
  WzDefences defences;
} WzInquiry;

void wz_inquiry_start (const WzInquiry *question,
                       WzAnalyst *analyst,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data);

/* Owned by @result, though the tree may be stolen; NULL if the question was cancelled. */
WzInquiry *wz_inquiry_finish (GAsyncResult *result);
