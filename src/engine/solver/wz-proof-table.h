/* The solver's memory: proofs, and how far the search has come where there is none yet. */
#pragma once

#include "engine/solver/wz-solver.h"

#define WZ_UNREACHABLE (1U << 30)

/* What is asked of a position: a win within so many plies by these means. */
typedef struct
{
  int plies;
  WzMeans means;
  gboolean sharp; /* of the quiet moves, only those that threaten a win by fours */
} WzGoal;

/* Estimates of the work left to prove the goal and to refute it. Zero is done. */
typedef struct
{
  guint32 prove;
  guint32 refute;
  gint16 plies; /* of a proof */
  WzPoint move; /* of a proof, where the attacker is to move */
} WzNumbers;

typedef struct WzProofBucket WzProofBucket;

typedef struct
{
  WzProofBucket *buckets;
  gsize n_buckets;
  guint8 age;
} WzProofTable;

void wz_proof_table_init (WzProofTable *self, gsize memory);
void wz_proof_table_clear (WzProofTable *self);
void wz_proof_table_destroy (WzProofTable *self);

void wz_proof_table_prefetch (const WzProofTable *self, guint64 key);

/* Leaves @numbers alone unless something is known about @goal. */
gboolean
wz_proof_table_get (const WzProofTable *self, guint64 key, WzGoal goal, WzNumbers *numbers);

/* @work is the nodes that went into @numbers; cheap entries are dropped first. */
void
wz_proof_table_put (WzProofTable *self, guint64 key, WzGoal goal, WzNumbers numbers, guint64 work);

static inline WzNumbers
wz_numbers_proved (int plies, WzPoint move)
{
  return (WzNumbers){ 0, WZ_UNREACHABLE, plies, move };
}

static inline WzNumbers
wz_numbers_refuted (void)
{
  return (WzNumbers){ WZ_UNREACHABLE, 0, 0, WZ_NO_POINT };
}

static inline WzGoal
wz_goal (int plies, WzMeans means)
{
  return (WzGoal){ plies, means, FALSE };
}

static inline WzGoal
wz_goal_next (WzGoal goal)
{
  goal.plies--;
  return goal;
}
