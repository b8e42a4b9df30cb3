/* How analysis, the book and proofs look on the board. */
#pragma once

#include "render/wz-scene.h"
#include "study/analysis/wz-analysis.h"

/* Numbered see-through stones, which alternate from the side to move. */
void wz_scene_add_numbered_line (WzScene *scene, const WzPoint *line, int n_line, int first_number);

/* The same for the readable start of a line, in place of the marks that came before. */
void wz_scene_preview_line (WzScene *scene, const WzBookLine *line);

/* The heat map, the lines' values and the excluded moves. */
void wz_scene_add_analysis (WzScene *scene, WzAnalysis *analysis);

/* @moves are WzBookMoves, best first. With @in_full, also those that have no checked value, and
 * also on points that have a mark already. */
void wz_scene_add_book_values (WzScene *scene, const GArray *moves, gboolean in_full);
void wz_scene_add_book_labels (WzScene *scene, const GArray *moves);
