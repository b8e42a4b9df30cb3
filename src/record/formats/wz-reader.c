#include "record/formats/wz-reader.h"

#define STEPS_PER_REPORT 16384
#define MAX_NOTES 8

G_DEFINE_QUARK (wz_format_error_quark, wz_format_error)

void
wz_reader_clear (WzReader *self)
{
  g_clear_pointer (&self->unwrapped, g_bytes_unref);
  g_free (self->text);
  g_free (self->head);
  g_clear_pointer (&self->collection, wz_collection_unref);
  g_clear_error (&self->error);
}

gboolean
wz_reader_starts_with (const WzReader *self, const char *magic)
{
  return self->length >= strlen (magic) && memcmp (self->data, magic, strlen (magic)) == 0;
}

const char *
wz_reader_choose_encoding (WzReader *self, const char *data, gsize length, const char *declared)
{
  WzCollection *collection = self->collection;
  gboolean guessed = FALSE;
  const char *encoding = self->encoding;

  if (self->decoded || wz_bytes_are_ascii (data, length))
    return WZ_UTF8;
  if (encoding == NULL)
    encoding = wz_encoding_detect (data, length, declared, &guessed);
  /* What the person picked for one game must not garble another that is plainly UTF-8. */
  else if (g_utf8_validate_len (data, length, NULL))
    encoding = wz_encoding_detect (data, length, encoding, &guessed);
  /* Of a file's several encodings, the doubtful one is of interest. */
  if (collection->encoding == NULL || g_str_equal (collection->encoding, WZ_UTF8) ||
      (guessed && !collection->encoding_guessed))
    {
      g_free (collection->encoding);
      collection->encoding = g_strdup (encoding);
      collection->encoding_guessed |= guessed;
    }
  return encoding;
}

const char *
wz_reader_text (WzReader *self)
{
  g_autoptr (WzDecoder) decoder = NULL;
  g_autofree char *start = NULL;
  g_autofree char *declared = NULL;
  GString *text;

  if (self->text != NULL)
    return self->text;
  start = g_strndup (self->data, MIN (self->length, 200));
  declared = wz_text_find (start, "<\\?xml[^>]*encoding=[\"']([\\w-]+)");
  decoder = wz_decoder_new (wz_reader_choose_encoding (
      self, self->data, self->length, declared != NULL ? wz_encoding_lookup (declared) : NULL));
  text = g_string_sized_new (self->length);
  wz_decoder_append (decoder, self->data, self->length, text);
  /* DOS ends a text file with this character. */
  if (text->len > 0 && text->str[text->len - 1] == '\x1a')
    g_string_truncate (text, text->len - 1);
  self->text = g_string_free (text, FALSE);
  return self->text;
}

gboolean
wz_reader_fail (WzReader *self, WzFormatError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (self->error == NULL)
    self->error = g_error_new_valist (WZ_FORMAT_ERROR, code, format, arguments);
  va_end (arguments);
  return FALSE;
}

gboolean
wz_reader_fail_other_game (WzReader *self, const char *game)
{
  /* Translators: %s is a game such as Go or chess */
  return wz_reader_fail (self, WZ_FORMAT_ERROR_OTHER_GAME,
                         _ ("This is a record of %s, not of Gomoku"), game);
}

gboolean
wz_reader_damage (WzReader *self, WzPlace place, const char *format, ...)
{
  g_autofree char *cause = NULL;
  GError **damage = &self->collection->damage;
  va_list arguments;

  if (self->n_damages++ > 0)
    return FALSE;
  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (place.column > 0)
    g_set_error (damage, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_DAMAGED, _ ("Line %u, column %u: %s"),
                 place.line, place.column, cause);
  else if (place.line > 0)
    g_set_error (damage, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_DAMAGED, _ ("Line %u: %s"), place.line,
                 cause);
  else if (place.byte > 0)
    g_set_error (damage, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_DAMAGED, _ ("Byte %u: %s"),
                 (guint) place.byte, cause);
  else
    g_set_error_literal (damage, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_DAMAGED, cause);
  return FALSE;
}

gboolean
wz_reader_cut_off (WzReader *self, WzPlace place)
{
  return wz_reader_damage (self, place, _ ("The record is cut off"));
}

gboolean
wz_reader_not_a_move (WzReader *self, WzPlace place, guint number, const char *text, gsize length)
{
  g_autofree char *excerpt = wz_text_excerpt (text, length);

  return wz_reader_damage (self, place, _ ("Move %u, “%s”, is not a point such as h8"), number,
                           excerpt);
}

void
wz_reader_note (WzReader *self, const char *format, ...)
{
  GPtrArray *notes = self->collection->notes;
  g_autofree char *note = NULL;
  va_list arguments;

  if (notes->len >= MAX_NOTES)
    return;
  va_start (arguments, format);
  note = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!g_ptr_array_find_with_equal_func (notes, note, g_str_equal, NULL))
    g_ptr_array_add (notes, g_steal_pointer (&note));
}

gboolean
wz_reader_step (WzReader *self, gsize done, gsize total)
{
  if (self->error != NULL)
    return FALSE;
  if (self->n_steps++ % STEPS_PER_REPORT != 0)
    return TRUE;
  if (self->options.progress != NULL && total > 0)
    self->options.progress ((double) done / (double) total, self->options.user_data);
  return !g_cancellable_set_error_if_cancelled (self->options.cancellable, &self->error);
}

char *
wz_limit_describe (WzLimit limit)
{
  switch (limit)
    {
    case WZ_LIMIT_SIZE:
      return g_strdup_printf (_ ("The file is larger than the limit of %u MB"),
                              (guint) (WZ_MAX_FILE_SIZE / 1000000));
    case WZ_LIMIT_NODES:
      return g_strdup_printf (_ ("There are more moves than the limit of %u million"),
                              WZ_MAX_FILE_NODES / 1000000);
    case WZ_LIMIT_GAMES:
      return g_strdup_printf (_ ("There are more games than the limit of %u million"),
                              WZ_MAX_FILE_GAMES / 1000000);
    case WZ_LIMIT_DEPTH:
      return g_strdup_printf (_ ("A line of play is nested deeper than the limit of %u moves"),
                              WZ_MAX_DEPTH);
    default:
      return g_strdup_printf (_ ("A node has more values than the limit of %d"),
                              (int) WZ_MAX_VALUES);
    }
}

gboolean
wz_reader_exceed (WzReader *self, WzLimit limit)
{
  g_autofree char *sentence = wz_limit_describe (limit);

  return wz_reader_fail (self, WZ_FORMAT_ERROR_LIMIT, "%s", sentence);
}

gboolean
wz_reader_count_unpacked (WzReader *self, gsize length)
{
  self->n_unpacked += MIN (length, WZ_MAX_FILE_SIZE + 1);
  return self->n_unpacked <= WZ_MAX_FILE_SIZE || wz_reader_exceed (self, WZ_LIMIT_SIZE);
}

gboolean
wz_reader_count_node (WzReader *self, guint depth)
{
  if (depth > WZ_MAX_DEPTH)
    return wz_reader_exceed (self, WZ_LIMIT_DEPTH);
  return ++self->n_nodes <= WZ_MAX_FILE_NODES || wz_reader_exceed (self, WZ_LIMIT_NODES);
}

int
wz_reader_default_size (const WzReader *self)
{
  return self->options.size != 0 ? self->options.size : WZ_DEFAULT_SIZE;
}

WzRecord *
wz_reader_add_game (WzReader *self, gint64 width, gint64 height)
{
  GPtrArray *games = self->collection->games;

  if (width != height || width < WZ_MIN_SIZE || width > WZ_MAX_SIZE)
    wz_reader_fail (self, WZ_FORMAT_ERROR_UNSUPPORTED,
                    _ ("The board is %d×%d, and Wuzi plays on square boards of %d to %d lines"),
                    (int) CLAMP (width, 0, G_MAXINT), (int) CLAMP (height, 0, G_MAXINT),
                    WZ_MIN_SIZE, WZ_MAX_SIZE);
  else if (games->len >= WZ_MAX_FILE_GAMES)
    wz_reader_exceed (self, WZ_LIMIT_GAMES);
  if (self->error != NULL)
    return NULL;
  g_ptr_array_add (games, wz_record_new ((int) width));
  return g_ptr_array_index (games, games->len - 1);
}

gboolean
wz_line_start (WzLine *self, WzReader *reader, gint64 width, gint64 height)
{
  *self = (WzLine){ .reader = reader,
                    .record = wz_reader_add_game (reader, width, height),
                    .to_move = WZ_BLACK };
  if (self->record != NULL)
    wz_board_init (&self->board, (int) width);
  return self->record != NULL;
}

gboolean
wz_line_play (WzLine *self, WzPoint point, WzPlace place, const char *text, gsize length)
{
  if (point != WZ_PASS && !wz_point_is_inside (point, self->board.size))
    {
      g_autofree char *excerpt = wz_text_excerpt (text, length);

      return wz_reader_damage (self->reader, place, _ ("Move %u, “%s”, is outside the %d×%d board"),
                               self->n_moves + 1, excerpt, self->board.size, self->board.size);
    }
  if (wz_board_get (&self->board, point) != WZ_EMPTY)
    return wz_reader_damage (self->reader, place,
                             _ ("Move %u, “%s”, is on a point that is already taken"),
                             self->n_moves + 1, wz_point_name (point));
  if (!wz_reader_count_node (self->reader, self->n_moves + 1))
    return FALSE;
  if (point != WZ_PASS)
    wz_board_set (&self->board, point, self->to_move);
  self->node = wz_record_insert (self->record, self->node, WZ_NO_NODE, self->to_move, point);
  self->to_move = wz_stone_other (self->to_move);
  self->n_moves++;
  return TRUE;
}

void
wz_line_set (WzLine *self, const char *id, const char *value)
{
  g_autofree char *bare = NULL;

  if (value == NULL || value[strspn (value, " \t\n?-.")] == '\0')
    return;
  bare = g_strstrip (g_strdup (value));
  if (wz_record_get (self->record, WZ_ROOT, id) == NULL)
    wz_record_add (self->record, WZ_ROOT, id, bare);
}

void
wz_line_set_result (WzLine *self, WzResult result)
{
  wz_line_set (self, "RE", wz_outcome_format ((WzOutcome){ result, WZ_END_UNKNOWN }));
}
