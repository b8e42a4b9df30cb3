#include "engine/wz-table.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#define HUGE_PAGE ((gsize) 2 << 20)
#define MIN_BYTES 4096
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
  gsize alignment;
  gsize skipped;

  /* The pages stay untouched until they are used, so a large table costs no time here. */
  bytes = MAX (bytes, MIN_BYTES);
  while ((self->memory = g_try_malloc0 (bytes)) == NULL && bytes > MIN_BYTES)
    bytes /= 2;
  if (self->memory == NULL)
    self->memory = g_malloc0 (bytes);

  /* Huge pages make probes faster, but clearing many at first touch would delay a stop. */
  alignment = bytes >= 8 * HUGE_PAGE && bytes <= 64 * HUGE_PAGE ? HUGE_PAGE : sizeof (WzMemoSlot);
  skipped = -(guintptr) self->memory % alignment;
  bytes -= alignment;
  self->memos = (WzMemoSlot *) ((char *) self->memory + skipped);
  self->n_memos = MIN (bytes / 2, MOST_MEMO_BYTES) / sizeof (WzMemoSlot);
  self->buckets = (WzBucket *) (self->memos + self->n_memos);
  self->n_buckets =
      MIN ((bytes - self->n_memos * sizeof (WzMemoSlot)) / sizeof (WzBucket), MAX_BUCKETS);
  self->age = 0;
#ifdef MADV_HUGEPAGE
  if (alignment == HUGE_PAGE)
    madvise (self->memos, bytes, MADV_HUGEPAGE);
#endif
}

void
wz_table_clear (WzTable *self)
{
  g_free (self->memory);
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
