/* Growing the book: searching its most promising lines one position after another. All that it
 * knows is in the book, so growing again from the same position goes on where it stopped. */
#pragma once

#include "study/analysis/wz-search-job.h"

/* The time for each position when nothing else is asked. */
#define WZ_GROW_TIME_MS 1000

/* Called before each search, with the moves that lead to its position. FALSE stops the growth. It
 * may change the effort that @means gives. */
typedef gboolean (*WzGrowProgress) (const WzPoint *line, int n_line, gpointer user_data);

/* Blocks until it is stopped, or nothing is left to search, which it tells by returning TRUE. */
gboolean wz_grow_book (const WzPosition *start,
                       const WzSearchMeans *means,
                       WzGrowProgress progress,
                       gpointer user_data);
