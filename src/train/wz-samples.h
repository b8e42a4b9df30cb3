/* Training positions and their files. A file is a header and then samples, in this machine's byte
 * order: it is a step of the training loop and is not kept. */
#pragma once

#include "rules/wz-position.h"

#define WZ_SAMPLE_SIZE 15
#define WZ_SAMPLE_MAX_MOVES 123

/* Points are stored as row × WZ_SAMPLE_SIZE + column. */
typedef struct
{
  guint16 target; /* the expected result for the side to move, from 0 to G_MAXUINT16 */
  guint8 rule;
  guint8 best;
  guint8 n_moves;
  guint8 moves[WZ_SAMPLE_MAX_MOVES];
} WzSample;

static inline WzPoint
wz_sample_point (guint8 stored)
{
  return wz_point (stored % WZ_SAMPLE_SIZE, stored / WZ_SAMPLE_SIZE);
}

/* @position must have been reached by at most WZ_SAMPLE_MAX_MOVES alternating moves. */
WzSample wz_sample_make (const WzPosition *position, WzPoint best, double target);

gboolean wz_samples_save (const GArray *samples, const char *path, GError **error);

/* Appends to @samples. */
gboolean wz_samples_load (GArray *samples, const char *path, GError **error);
