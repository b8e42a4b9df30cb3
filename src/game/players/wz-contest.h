/* A match between two engines: each opening begun by both in turn, several games at a time, each on
 * a WzMatch. An engine that fails forfeits that game, and is started again for the next. */
#pragma once

#include "game/players/wz-contest-openings.h"
#include "game/players/wz-elo.h"
#include "game/players/wz-external.h"
#include "record/wz-record.h"

typedef struct
{
  const char *name;
  int level; /* 0 for a program */
  const char *const *argv;
  const char *folder;
  WzLimits limits;
} WzEntrant;

typedef struct
{
  WzTotals totals; /* of the first entrant */
  guint n_forfeits[2];
  guint n_moves[2];
  gint64 time_us[2]; /* thinking only, not starting */
  gint64 longest_us[2];
  double ratio; /* of the sequential test */
} WzStandings;

typedef struct
{
  guint number; /* from 1; games can end out of order */
  const WzRecord *record;
  const char *failure; /* why it was forfeited, or NULL */
} WzContestGame;

typedef struct
{
  WzEntrant entrants[2];
  int size;
  WzRule rule;
  WzOpening opening;
  WzTimeControl clock;

  /* Taken in turn. Without them, the engines open under an opening rule; a free start is invented.
   */
  const GPtrArray *openings;
  guint n_games;
  guint n_jobs;
  guint32 seed;
  guint overrun_ms; /* how far a program may overstep its time */

  gboolean sprt; /* start no more games once the test is decided */
  double elo0;
  double elo1;

  WzEngineLog *log;          /* may be NULL */
  GCancellable *cancellable; /* may be NULL; drops the games under way */
  void (*finished) (const WzContestGame *game,
                    const WzStandings *standings,
                    gpointer user_data); /* may be NULL */
  gpointer user_data;
} WzContest;

/* Runs the thread-default main context until the match is over and its programs are gone. */
WzStandings wz_contest_run (const WzContest *self);
