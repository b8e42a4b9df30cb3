/* One search whose results go into the book, by the built-in engine or another. */
#pragma once

#include "study/analysis/wz-analyst.h"
#include "study/book/wz-book.h"

/* The name under which the built-in engine's results are kept. */
#define WZ_ENGINE_NAME "Wuzi"

typedef struct
{
  int n;
  WzPoint points[WZ_MAX_SIZE * WZ_MAX_SIZE];
} WzPointList;

typedef struct
{
  WzPosition position;
  int n_lines;
  WzPointList only; /* empty for all moves */
  WzPointList excluded;
  gboolean distinct;     /* mirror images count once */
  gboolean of_all_moves; /* no move that could be the best is left out */
  gboolean proves;       /* the solver looks into what seems decisive */
  double share;          /* of the effort that it is given */
} WzSearchJob;

/* The best @n_lines of all moves. */
void wz_search_job_init (WzSearchJob *self, const WzPosition *position, int n_lines);

/* Black's best @count fifth moves, no two of which make the same shape. */
void wz_search_job_init_fifths (WzSearchJob *self, const WzPosition *position, int count);

/* A request without limits, which points into @self. */
void wz_search_job_get_request (const WzSearchJob *self, WzSearchRequest *request);

/* Keeps an engine's lines. They stay estimates even if it sees a five. */
void wz_search_job_store (const WzSearchJob *self,
                          const WzSearchResult *result,
                          const char *engine,
                          WzBook *book);

typedef struct
{
  WzAnalyst *analyst;
  WzBook *book;
  WzEffort effort;
  int n_threads;
  atomic_int *depth; /* may be NULL; set whenever a deeper result has gone into the book */
} WzSearchMeans;

/* Blocks. What it has found by the time that it is stopped is kept. */
void wz_search_job_run (const WzSearchJob *self, const WzSearchMeans *means);

/* All processors but one, and one at least. */
int wz_spare_threads (void);

WzBookLine wz_book_line_from_outlook (const WzOutlook *outlook, int depth);
