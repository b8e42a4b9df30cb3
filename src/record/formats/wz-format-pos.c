/* RenLib's and Yixin's .pos: a count, then a byte a move. It has no signature. */
#include "record/formats/wz-format-private.h"

#define SIZE WZ_DEFAULT_SIZE
#define PASS_BYTE 0xf0

static WzMatchStrength
match_pos (const WzReader *reader)
{
  const guint8 *data = (const guint8 *) reader->data;
  const gboolean named = wz_format_for_name (reader->options.name) == &wz_format_pos;
  gboolean seen[G_MAXUINT8 + 1] = { FALSE };
  gboolean like_text = TRUE;
  guint n_faults = 0;

  if (reader->length == 0 || reader->length > 2 * (gsize) G_MAXUINT8)
    return WZ_MATCH_NO;
  for (gsize i = 0; i < reader->length; i++)
    {
      like_text &= g_ascii_isprint (data[i]) || g_ascii_isspace (data[i]);
      if (i > 0 && data[i] != PASS_BYTE)
        n_faults += data[i] >= SIZE * SIZE || seen[data[i]]++;
    }
  /* Its bytes can happen to spell the start of a text format, and then only the name can tell. */
  if (reader->length == data[0] + 1U && n_faults == 0)
    return like_text && !named ? WZ_MATCH_WEAK : WZ_MATCH_SURE;
  return named && !like_text && n_faults <= 1 &&
                 (data[0] < ' ' || !g_utf8_validate_len (reader->data, reader->length, NULL))
             ? WZ_MATCH_WEAK
             : WZ_MATCH_NO;
}

static void
read_pos (WzReader *reader)
{
  const guint8 *data = (const guint8 *) reader->data;
  WzLine game;

  if (!wz_line_start (&game, reader, SIZE, SIZE))
    return;
  for (gsize i = 1; i <= data[0] && i < reader->length; i++)
    {
      const WzPoint point =
          data[i] == PASS_BYTE ? WZ_PASS
                               : wz_point_checked (data[i] % SIZE, SIZE - 1 - data[i] / SIZE, SIZE);
      char text[sizeof "0xFF"];

      if (!wz_line_play (&game, point, WZ_BYTE (i + 1), text,
                         g_snprintf (text, sizeof text, "0x%02X", data[i])))
        return;
    }
  if (reader->length <= data[0])
    wz_reader_cut_off (reader, WZ_BYTE (reader->length));
  else if (reader->length > data[0] + 1U)
    wz_reader_damage (reader, WZ_BYTE (data[0] + 2),
                      _ ("There is more data after the end of the record"));
}

static gboolean
write_pos (GString *out, const WzRecord *game, gboolean one_of_many, GError **error)
{
  g_autoptr (GArray) line = wz_format_spell_main_line (game, error);

  if (line == NULL)
    return FALSE;
  if (line->len > G_MAXUINT8)
    {
      g_set_error (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_UNSUPPORTED,
                   _ ("A .pos file holds at most %d moves"), G_MAXUINT8);
      return FALSE;
    }
  g_string_append_c (out, (char) line->len);
  for (guint i = 0; i < line->len; i++)
    {
      const WzPoint point = g_array_index (line, WzSpeltMove, i).point;

      g_string_append_c (out, (char) (point == WZ_PASS ? PASS_BYTE
                                                       : SIZE * (SIZE - 1 - wz_point_row (point)) +
                                                             wz_point_column (point)));
    }
  return TRUE;
}

const WzFormat wz_format_pos = {
  .id = "pos",
  .label = N_ ("RenLib or Yixin position"),
  .extensions = { "pos" },
  .binary = TRUE,
  .match = match_pos,
  .read = read_pos,
  .keeps = WZ_HOLDS_PASSES,
  .write = write_pos,
};
