#include "engine/solver/wz-proof-table.h"

#define BUCKET_SIZE 4

/* A proof may be needed again for its line or zone, so it outranks this many doublings of work. */
#define PROOF_WORTH 6
#define FRESH_WORTH 8

/* A proof and the search for a better one (shorter, or by simpler means) live side by side. */
typedef struct
{
  guint64 key;
  guint32 prove;
  guint32 refute;
  WzPoint move;
  guint8 proof_plies;
  guint8 proof_means;
  guint8 goal_plies;
  guint8 goal_freedom;
  guint8 worth;
  guint8 age;
} Entry;

struct WzProofBucket
{
  Entry entries[BUCKET_SIZE];
};

void
wz_proof_table_init (WzProofTable *self, gsize memory)
{
  self->n_buckets = CLAMP (memory / sizeof (WzProofBucket), 1, G_MAXUINT32);
  self->buckets = g_new0 (WzProofBucket, self->n_buckets);
  self->age = 0;
}

void
wz_proof_table_clear (WzProofTable *self)
{
  memset (self->buckets, 0, self->n_buckets * sizeof (WzProofBucket));
  self->age = 0;
}

void
wz_proof_table_destroy (WzProofTable *self)
{
  g_clear_pointer (&self->buckets, g_free);
}

static Entry *
bucket_of (const WzProofTable *self, guint64 key)
{
  return self->buckets[(key >> 32) * self->n_buckets >> 32].entries;
}

void
wz_proof_table_prefetch (const WzProofTable *self, guint64 key)
{
  const Entry *bucket = bucket_of (self, key);

  __builtin_prefetch (bucket);
  __builtin_prefetch (bucket + BUCKET_SIZE - 1);
}

/* The more moves a goal allows, the higher. */
static inline guint8
freedom_of (WzGoal goal)
{
  return 2 * goal.means - goal.sharp;
}

static gboolean
read_entry (const Entry *entry, WzGoal goal, WzNumbers *numbers)
{
  const gboolean same = entry->goal_plies == goal.plies && entry->goal_freedom == freedom_of (goal);
  const gboolean easier =
      entry->goal_plies >= goal.plies && entry->goal_freedom >= freedom_of (goal);

  if (entry->proof_plies > 0 && entry->proof_plies <= goal.plies &&
      entry->proof_means <= goal.means)
    *numbers = wz_numbers_proved (entry->proof_plies, entry->move);
  else if (entry->prove > 0 && (same || (easier && entry->refute == 0)))
    *numbers = (WzNumbers){ entry->prove, entry->refute, 0, WZ_NO_POINT };
  else
    return FALSE;
  return TRUE;
}

gboolean
wz_proof_table_get (const WzProofTable *self, guint64 key, WzGoal goal, WzNumbers *numbers)
{
  const Entry *bucket = bucket_of (self, key);

  for (int i = 0; i < BUCKET_SIZE; i++)
    if (bucket[i].key == key)
      return read_entry (&bucket[i], goal, numbers);
  return FALSE;
}

static int
worth_of (const WzProofTable *self, const Entry *entry)
{
  return entry->worth + (entry->proof_plies > 0 ? PROOF_WORTH : 0) +
         (entry->key != 0 && entry->age == self->age ? FRESH_WORTH : 0);
}

static Entry *
claim (WzProofTable *self, guint64 key)
{
  Entry *bucket = bucket_of (self, key);
  Entry *victim = bucket;

  for (int i = 0; i < BUCKET_SIZE; i++)
    {
      if (bucket[i].key == key)
        return &bucket[i];
      if (worth_of (self, &bucket[i]) < worth_of (self, victim))
        victim = &bucket[i];
    }
  *victim = (Entry){ .key = key };
  return victim;
}

void
wz_proof_table_put (WzProofTable *self, guint64 key, WzGoal goal, WzNumbers numbers, guint64 work)
{
  Entry *entry = claim (self, key);

  entry->age = self->age;
  entry->worth = MAX (entry->worth, g_bit_storage (work));
  if (numbers.prove == 0)
    {
      entry->move = numbers.move;
      entry->proof_plies = numbers.plies;
      entry->proof_means = goal.means;
      return;
    }
  entry->prove = numbers.prove;
  entry->refute = numbers.refute;
  entry->goal_plies = goal.plies;
  entry->goal_freedom = freedom_of (goal);
}
