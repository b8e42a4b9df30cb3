/* The graph of a review: Black's chances after each move, with the errors marked.
 *
 * Signals: "chosen" (index), by click, drag or key. */
#pragma once

#include "study/review/wz-review.h"

#include <gtk/gtk.h>

#define WZ_TYPE_REVIEW_GRAPH (wz_review_graph_get_type ())
G_DECLARE_FINAL_TYPE (WzReviewGraph, wz_review_graph, WZ, REVIEW_GRAPH, GtkDrawingArea)

/* @review may be NULL, and @current WZ_NO_INDEX. */
void wz_review_graph_show (WzReviewGraph *self, WzReview *review, int current);
