#include "train/wz-samples.h"

static const char header[] = "Wuzi samples 1\n";

static guint8
store_point (WzPoint point)
{
  return wz_point_row (point) * WZ_SAMPLE_SIZE + wz_point_column (point);
}

WzSample
wz_sample_make (const WzPosition *position, WzPoint best, double target)
{
  WzSample sample = {
    (guint16) (target * G_MAXUINT16), position->rule, store_point (best), position->n_moves, { 0 }
  };

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
    if (position->board.cells[point] != WZ_EMPTY)
      sample.moves[position->numbers[point] - 1] = store_point (point);
  return sample;
}

gboolean
wz_samples_save (const GArray *samples, const char *path, GError **error)
{
  g_autoptr (GString) bytes = g_string_new_len (header, sizeof header);

  g_string_append_len (bytes, samples->data, (gssize) (samples->len * sizeof (WzSample)));
  return g_file_set_contents_full (path, bytes->str, (gssize) bytes->len,
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0644, error);
}

static gboolean
is_valid (const WzSample *sample)
{
  const int n_points = WZ_SAMPLE_SIZE * WZ_SAMPLE_SIZE;
  gboolean valid = sample->rule < WZ_RULE_CARO_OVERLINE && sample->best < n_points &&
                   sample->n_moves <= WZ_SAMPLE_MAX_MOVES;

  for (int i = 0; valid && i < sample->n_moves; i++)
    valid = sample->moves[i] < n_points;
  return valid;
}

gboolean
wz_samples_load (GArray *samples, const char *path, GError **error)
{
  const guint first = samples->len;
  g_autofree char *bytes = NULL;
  gboolean valid;
  gsize size;

  if (!g_file_get_contents (path, &bytes, &size, error))
    return FALSE;
  valid = size % sizeof (WzSample) == sizeof header && memcmp (bytes, header, sizeof header) == 0;
  if (valid)
    g_array_append_vals (samples, bytes + sizeof header, size / sizeof (WzSample));
  for (guint i = first; valid && i < samples->len; i++)
    valid = is_valid (&g_array_index (samples, WzSample, i));
  if (!valid)
    {
      g_array_set_size (samples, first);
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                   "%s is damaged or is no file of samples", path);
    }
  return valid;
}
