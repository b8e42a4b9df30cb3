/* Training positions and their files. A file is a step of the training loop and is not kept. It is
 * in this machine's byte order, and a sample in it repeats no moves of the sample before. */
#pragma once

#include "rules/wz-position.h"

#define WZ_SAMPLE_MAX_MOVES 123

typedef struct
{
  gint16 score;    /* of the search, for the side to move */
  guint16 outlook; /* the result that the rest of the game promised, from 0 to G_MAXUINT16 */
  WzPoint best;
  guint8 rule;
  guint8 size;
  guint16 n_moves;
  WzPoint moves[WZ_SAMPLE_MAX_MOVES];
} WzSample;

/* The result that the network is taught to expect from @score. */
double wz_sample_expectation (int score);

/* @position must have been reached by at most WZ_SAMPLE_MAX_MOVES alternating moves. The outlook is
 * that of @score. */
WzSample wz_sample_make (const WzPosition *position, WzPoint best, int score);
WzPosition wz_sample_position (const WzSample *self);

gboolean wz_samples_save (const GArray *samples, const char *path, GError **error);

/* Appends to @samples. */
gboolean wz_samples_load (GArray *samples, const char *path, GError **error);
