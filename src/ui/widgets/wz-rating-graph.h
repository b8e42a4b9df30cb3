/* A person's rating after each game, against lines for the levels. */
#pragma once

#include <gtk/gtk.h>

#define WZ_TYPE_RATING_GRAPH (wz_rating_graph_get_type ())
G_DECLARE_FINAL_TYPE (WzRatingGraph, wz_rating_graph, WZ, RATING_GRAPH, GtkDrawingArea)

/* Takes an array of WzRatingPoint, oldest first. */
void wz_rating_graph_set_points (WzRatingGraph *self, GArray *points);
