#include "train/wz-samples.h"

#include "engine/wz-score.h"

/* A sample is stored as its fields before the moves, a byte that tells how many of its moves are
 * those of the sample before, and the other moves. */
#define FIELDS_SIZE ((gsize) G_STRUCT_OFFSET (WzSample, moves))

static const char header[] = "Wuzi samples 2\n";

double
wz_sample_expectation (int score)
{
  return 1 / (1 + exp (-(double) score / WZ_SCORE_PER_LOGIT));
}

WzSample
wz_sample_make (const WzPosition *position, WzPoint best, int score)
{
  WzSample sample = { .score = (gint16) score,
                      .outlook = (guint16) (wz_sample_expectation (score) * G_MAXUINT16),
                      .best = best,
                      .rule = position->rule,
                      .size = position->board.size,
                      .n_moves = position->n_moves };

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
    if (position->board.cells[point] != WZ_EMPTY)
      sample.moves[position->numbers[point] - 1] = point;
  return sample;
}

WzPosition
wz_sample_position (const WzSample *self)
{
  WzPosition position;

  wz_position_init (&position, self->size, self->rule, WZ_OPENING_FREE);
  for (int i = 0; i < self->n_moves; i++)
    wz_position_apply (&position, wz_action_move (self->moves[i]));
  return position;
}

gboolean
wz_samples_save (const GArray *samples, const char *path, GError **error)
{
  g_autoptr (GString) bytes = g_string_new_len (header, sizeof header);

  for (guint i = 0; i < samples->len; i++)
    {
      const WzSample *sample = &g_array_index (samples, WzSample, i);
      const int most = i > 0 ? MIN (sample[-1].n_moves, sample->n_moves) : 0;
      int shared = 0;

      while (shared < most && sample->moves[shared] == sample[-1].moves[shared])
        shared++;
      g_string_append_len (bytes, (const char *) sample, FIELDS_SIZE);
      g_string_append_c (bytes, (char) shared);
      g_string_append_len (bytes, (const char *) (sample->moves + shared),
                           (gssize) ((sample->n_moves - shared) * sizeof (WzPoint)));
    }
  return g_file_set_contents_full (path, bytes->str, (gssize) bytes->len,
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0644, error);
}

static gboolean
is_valid (const WzSample *sample)
{
  gboolean valid = sample->rule < WZ_N_RULES && sample->size >= WZ_MIN_SIZE &&
                   sample->size <= WZ_MAX_SIZE && wz_point_is_inside (sample->best, sample->size);

  for (int i = 0; valid && i < sample->n_moves; i++)
    valid = wz_point_is_inside (sample->moves[i], sample->size);
  return valid;
}

/* Turns @sample into the next one, and returns how many of the @size @bytes that took, or 0. */
static gsize
read_sample (WzSample *sample, const guint8 *bytes, gsize size)
{
  const guint shared = size > FIELDS_SIZE ? bytes[FIELDS_SIZE] : G_MAXUINT;
  gsize moves_size;

  if (shared > sample->n_moves)
    return 0;
  memcpy (sample, bytes, FIELDS_SIZE);
  moves_size = (sample->n_moves - shared) * sizeof (WzPoint);
  if (sample->n_moves < shared || sample->n_moves > WZ_SAMPLE_MAX_MOVES ||
      FIELDS_SIZE + moves_size >= size)
    return 0;
  memset (sample->moves + shared, 0, sizeof sample->moves - shared * sizeof (WzPoint));
  memcpy (sample->moves + shared, bytes + FIELDS_SIZE + 1, moves_size);
  return is_valid (sample) ? FIELDS_SIZE + 1 + moves_size : 0;
}

gboolean
wz_samples_load (GArray *samples, const char *path, GError **error)
{
  const guint first = samples->len;
  g_autofree char *bytes = NULL;
  WzSample sample = { 0 };
  gboolean valid;
  gsize size;

  if (!g_file_get_contents (path, &bytes, &size, error))
    return FALSE;
  valid = size >= sizeof header && memcmp (bytes, header, sizeof header) == 0;
  for (gsize at = sizeof header; valid && at < size;)
    {
      const gsize length = read_sample (&sample, (const guint8 *) bytes + at, size - at);

      g_array_append_val (samples, sample);
      valid = length > 0;
      at += length;
    }
  if (!valid)
    {
      g_array_set_size (samples, first);
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                   "%s is damaged or is no file of samples", path);
    }
  return valid;
}
