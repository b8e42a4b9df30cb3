/* The hash table: entries for what searches found, and memos of the positions. Threads share it
 * without locks: an entry is one atomic word, and a memo that is half written fails its check. */
#pragma once

#include "engine/wz-memo.h"
#include "engine/wz-score.h"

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
  _Atomic guint64 check; /* the hash and all the words, by exclusive or */
  _Atomic guint64 words[WZ_MEMO_WORDS];
} WzMemoSlot;

typedef struct
{
  WzBucket *buckets;
  guint64 n_buckets;
  WzMemoSlot *memos;
  guint64 n_memos;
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

static inline WzMemoSlot *
wz_table_memo_slot (const WzTable *self, guint64 hash)
{
  return &self->memos[(hash >> 32) * self->n_memos >> 32];
}

/* GCC drops the calls of a function that only prefetches, unless it is inlined first. */
static inline __attribute__ ((always_inline)) void
wz_table_prefetch (const WzTable *self, guint64 hash)
{
  __builtin_prefetch (wz_table_memo_slot (self, hash));
  __builtin_prefetch (wz_table_bucket (self, hash));
}

/* Returns whether the position's memo was there; if not, @memo holds rubbish. */
static inline gboolean
wz_table_recall (const WzTable *self, guint64 hash, WzMemo *memo)
{
  const WzMemoSlot *slot = wz_table_memo_slot (self, hash);

  for (int i = 0; i < WZ_MEMO_WORDS; i++)
    {
      memo->words[i] = atomic_load_explicit (&slot->words[i], memory_order_relaxed);
      hash ^= memo->words[i];
    }
  return atomic_load_explicit (&slot->check, memory_order_relaxed) == hash;
}

static inline void
wz_table_memorise (WzTable *self, guint64 hash, const WzMemo *memo)
{
  WzMemoSlot *slot = wz_table_memo_slot (self, hash);

  for (int i = 0; i < WZ_MEMO_WORDS; i++)
    {
      atomic_store_explicit (&slot->words[i], memo->words[i], memory_order_relaxed);
      hash ^= memo->words[i];
    }
  atomic_store_explicit (&slot->check, hash, memory_order_relaxed);
}
