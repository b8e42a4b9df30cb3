/* The first course: the shapes and the forbidden moves, each learnt by playing it. */
#pragma once

#include "study/puzzles/wz-puzzle.h"

/* The lessons in their order, as an array of WzPuzzle. */
GArray *wz_course_load (void);
