/* What the book says of a position under its opening rule: the lines to show, what the position
 * is worth, and advice on the choice at hand. It searches nothing. */
#pragma once

#include "study/analysis/wz-opening-task.h"
#include "study/analysis/wz-search-job.h"

#define WZ_MAX_LINES 20

/* What the person has asked for. */
typedef struct
{
  int n_lines;
  gboolean heat_map;
  WzPointList forced; /* if there are any, only these moves are analysed */
  WzPointList excluded;
} WzSteering;

/* The moves that the opening rule and the steering leave, best first, as WzBookMoves. Mirror images
 * count once, and so do fifth moves that make the same shape. */
GArray *wz_steering_list_moves (const WzSteering *self, WzBook *book, const WzPosition *position);
gboolean wz_steering_allows (const WzSteering *self, const WzPosition *position, WzPoint point);

typedef struct
{
  WzBookLine line;
  int n_offers; /* for a fourth move: the number of fifth moves that its value assumes */
  gboolean is_offered;
} WzAppraisedLine;

typedef struct
{
  WzOpeningTask task;
  int n_lines;
  WzAppraisedLine lines[WZ_MAX_LINES]; /* the most advisable first; fifth moves by their value */

  /* For the side whose stone comes next. With offers it is that of the one White would keep. */
  WzBookValue value;
  int decisive; /* the line that @value comes from, or -1 */
  int n_offers; /* that @value assumes */
} WzAppraisal;

void wz_appraise (WzBook *book,
                  const WzPosition *position,
                  const WzSteering *steering,
                  WzAppraisal *appraisal);

/* Sorts WzBookMoves so that those nearest to an even game come first. */
void wz_sort_by_evenness (GArray *moves);

/* Like wz_book_list_moves(), but where offers follow a fourth move, it is worth what they leave. */
GArray *wz_appraise_book_moves (WzBook *book, const WzPosition *position);
