/* The hash table. An entry is one atomic word, so threads share the table without locks. */
#pragma once

#include "engine/wz-score.h"
#include "rules/wz-point.h"

#include <stdatomic.h>

#define WZ_BUCKET_SIZE 4

typedef enum
{
  WZ_BOUND_NONE,
  WZ_BOUND_UPPER,
  WZ_BOUND_LOWER,
  WZ_BOUND_EXACT,
} WzBound;

#define WZ_ENTRY_MAX_DEPTH 1023

/* Wins and losses count from the entry's own position. */
typedef struct
{
  WzBound bound;
  WzPoint move;
  int score;
  int depth;
} WzEntry;

/* Whether it holds a win or a loss, which no depth can change. */
static inline gboolean
wz_entry_is_proof (const WzEntry *self)
{
  return wz_score_is_mate (self->score) &&
         (self->bound & (self->score > 0 ? WZ_BOUND_LOWER : WZ_BOUND_UPPER)) != 0;
}

typedef struct
{
  _Atomic guint64 words[WZ_BUCKET_SIZE];
} WzBucket;

typedef struct
{
  WzBucket *buckets;
  guint64 n_buckets;
  guint age;
  gpointer memory;
} WzTable;

/* Takes less than @bytes if the system will not give that much. */
void wz_table_init (WzTable *self, gsize bytes);
void wz_table_clear (WzTable *self);

/* Call before each search: entries of earlier ones are the first to be replaced. */
void wz_table_age (WzTable *self);

static inline WzBucket *
wz_table_bucket (const WzTable *self, guint64 hash)
{
  return &self->buckets[(hash >> 32) * self->n_buckets >> 32];
}

/* WZ_BOUND_NONE if the position is not there. The move may, rarely, be another position's. */
WzEntry wz_table_probe (const WzTable *self, guint64 hash);
void wz_table_store (WzTable *self, guint64 hash, WzEntry entry);
