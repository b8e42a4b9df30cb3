/* Working out the answers that a worksheet's exercises do not come with. */
#pragma once

#include "record/wz-exercise.h"

#include <gio/gio.h>

/* For each exercise. */
#define WZ_ANSWERS_DEFAULT_TIME_MS 1000

typedef struct
{
  gint64 time_ms;
  GCancellable *cancellable;
  void (*progress) (guint n_done, guint n_exercises, gpointer user_data); /* may be NULL */
  gpointer user_data;
} WzAnswerOptions;

/* Gives each of @exercises (WzExercise) that lacks an answer its points, or a line that is proved
 * to win.
 * Blocks, and returns how many are left without. */
guint wz_answers_find (GPtrArray *exercises, const WzAnswerOptions *options);
