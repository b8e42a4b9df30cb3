#include "engine/wz-table.h"

#define MAX_BUCKETS ((gsize) 1 << 30)

/* Memos take half of the table, up to this much. */
#define MOST_MEMO_BYTES ((gsize) 64 << 20)

#define N_AGES 4U
#define CHECK_MASK 0xffffffU

/* An entry of an earlier search counts as this much shallower for each search since. */
#define DEPTH_PER_AGE 48

/* A shallower result may replace the same position's entry if it is within this depth. */
#define REPLACE_MARGIN 24

typedef union
{
  guint64 word;
  struct
  {
    guint64 check : 24;
    guint64 bound : 2;
    guint64 age : 2;
    guint64 move : 10; /* plus 1, for WZ_NO_POINT */
    guint64 depth : 10;
    gint64 score : 16;
  };
} Packed;

G_STATIC_ASSERT (sizeof (Packed) == sizeof (guint64));

void
wz_table_init (WzTable *self, gsize bytes)
{
  wz_pages_init (&self->pages, bytes);
  self->memos = self->pages.start;
  self->n_memos = MIN (self->pages.size / 2, MOST_MEMO_BYTES) / sizeof (WzMemoSlot);
  self->buckets = (WzBucket *) (self->memos + self->n_memos);
  self->n_buckets = MIN (
      (self->pages.size - self->n_memos * sizeof (WzMemoSlot)) / sizeof (WzBucket), MAX_BUCKETS);
  self->age = 0;
}

void
wz_table_clear (WzTable *self)
{
  wz_pages_clear (&self->pages);
  *self = (WzTable){ 0 };
}

void
wz_table_age (WzTable *self)
{
  self->age = (self->age + 1) % N_AGES;
}

static inline Packed
load (const WzBucket *bucket, int index)
{
  return (Packed){ atomic_load_explicit (&bucket->words[index], memory_order_relaxed) };
}

WzEntry
wz_table_probe (const WzTable *self, guint64 hash)
{
  const WzBucket *bucket = wz_table_bucket (self, hash);

  for (int i = 0; i < WZ_BUCKET_SIZE; i++)
    {
      const Packed packed = load (bucket, i);

      if (packed.check == (hash & CHECK_MASK) && packed.bound != WZ_BOUND_NONE)
        return (WzEntry){ packed.bound, (WzPoint) (packed.move - 1), packed.score, packed.depth };
    }
  return (WzEntry){ .bound = WZ_BOUND_NONE, .move = WZ_NO_POINT };
}

void
wz_table_store (WzTable *self, guint64 hash, WzEntry entry)
{
  WzBucket *bucket = wz_table_bucket (self, hash);
  Packed fresh = { .check = hash & CHECK_MASK,
                   .bound = entry.bound,
                   .age = self->age,
                   .move = MAX (entry.move, WZ_NO_POINT) + 1,
                   .depth = CLAMP (entry.depth, 0, WZ_ENTRY_MAX_DEPTH),
                   .score = entry.score };
  int victim = 0;
  int least = G_MAXINT;

  for (int i = 0; i < WZ_BUCKET_SIZE; i++)
    {
      const Packed old = load (bucket, i);
      const int worth =
          old.word == 0 ? G_MININT
                        : (int) old.depth - DEPTH_PER_AGE * (int) ((self->age - old.age) % N_AGES);

      if (old.check == fresh.check && old.word != 0)
        {
          if (entry.depth + REPLACE_MARGIN < (int) old.depth && entry.bound != WZ_BOUND_EXACT &&
              !wz_entry_is_proof (&entry))
            return;
          if (fresh.move == 0)
            fresh.move = old.move;
          victim = i;
          break;
        }
      victim = worth < least ? i : victim;
      least = MIN (least, worth);
    }
  atomic_store_explicit (&bucket->words[victim], fresh.word, memory_order_relaxed);
}
