/* The engine as its users see it: ask for the best moves of a position, within limits. */
#pragma once

#include "engine/wz-score.h"
#include "rules/wz-position.h"

#include <stdatomic.h>

#define WZ_ENGINE_DEFAULT_MEMORY ((gsize) 32 << 20)
#define WZ_ENGINE_MAX_THREADS 64
#define WZ_ENGINE_MAX_LINES 32
#define WZ_ENGINE_MAX_DEPTH 99
#define WZ_ENGINE_MAX_PV 48
#define WZ_NO_TIME_LIMIT (-1)

typedef struct
{
  WzPoint move; /* the same as pv[0] */
  int score;    /* for the side to move; see wz-score.h */
  int n_pv;
  WzPoint pv[WZ_ENGINE_MAX_PV];
} WzSearchLine;

/* A plain value. There are no lines if the game is over, and then @score tells its result. The
 * move is WZ_PASS only if Black has nothing but forbidden points. */
typedef struct
{
  WzPoint move; /* of the first line, or WZ_NO_POINT */
  int score;    /* likewise */
  int depth;
  guint64 nodes;
  gint64 time_us;
  int n_lines;
  WzSearchLine lines[WZ_ENGINE_MAX_LINES]; /* best first */
} WzSearchResult;

/* Called after each depth, on the thread that called wz_engine_search(). With several threads,
 * depths may be skipped, but not the last. */
typedef void (*WzSearchProgress) (const WzSearchResult *result, gpointer user_data);

/* The search ends at the first limit that it meets, or once a forced result is settled. With a
 * time limit, a move that has no alternative is answered at once. */
typedef struct
{
  WzPosition position; /* only board, rule, to_move and outcome matter, not the opening */

  gint64 time_ms;    /* 0 answers at once; WZ_NO_TIME_LIMIT */
  gint64 target_ms;  /* if not 0, a clock's usual share: less is spent on an easy move, more on a
                        hard one, and never more than @time_ms */
  guint64 max_nodes; /* 0 for no limit */
  int max_depth;     /* 0 for no limit */
  int n_threads;
  int n_lines;
  int enough_score; /* if above 0, a score this good ends the search after a few depths */
  guint32 seed;     /* other than 0, it varies the choice among moves that are nearly equal */

  /* If n_root_moves > 0, only these are tried, whatever the threats. Taken and forbidden points
   * are dropped, and a list with nothing left is ignored. */
  const WzPoint *root_moves;
  int n_root_moves;

  /* These are not tried, unless that would leave no legal move. A loss is then only that of the
   * other moves. */
  const WzPoint *excluded;
  int n_excluded;

  /* Of moves that a symmetry of the whole board maps onto each other, only one is tried. */
  gboolean distinct;

  const atomic_bool *stop;   /* may be NULL; set it from any thread */
  WzSearchProgress progress; /* may be NULL */
  gpointer user_data;
} WzSearchRequest;

/* No limits, one thread, one line. */
void wz_search_request_init (WzSearchRequest *self, const WzPosition *position);

/* An engine remembers what it searched, for any rule and size. It runs one search at a time, on
 * any thread. A new or cleared engine with one thread and no time limit is deterministic. */
typedef struct WzEngine WzEngine;

/* @memory is the most bytes for the hash table, or 0 for the default. Tables and each thread take
 * about 2 MB more. Nothing is built or allocated before the first search. */
WzEngine *wz_engine_new (gsize memory);
void wz_engine_free (WzEngine *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzEngine, wz_engine_free)

void wz_engine_set_memory (WzEngine *self, gsize memory);
void wz_engine_clear (WzEngine *self);

/* Blocks until the search ends. However early that is, an unfinished game gets a legal move. */
void wz_engine_search (WzEngine *self, const WzSearchRequest *request, WzSearchResult *result);

typedef struct
{
  guint64 nodes; /* with one thread, the same on every machine */
  gint64 time_us;
} WzBenchResult;

/* Searches a fixed set of positions to a fixed depth. */
WzBenchResult wz_engine_bench (int n_threads);
