/* An exercise's board as a book prints it: thin lines and flat stones, with no colour or grey, so
 * that it survives a photocopier. */
#pragma once

#include "record/wz-exercise.h"

#include <cairo.h>

/* In the square from the origin to (@side, @side). With @answered, the answer's moves are numbered
 * stones, and its points are crossed. */
void wz_diagram_draw (cairo_t *cr, const WzExercise *exercise, gboolean answered, double side);
