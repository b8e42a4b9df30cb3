/* The table of formats, and the way from a file's bytes to the one that reads them. */
#include "record/formats/wz-format-private.h"
#include "record/formats/wz-lookalikes.h"

#define HEAD_SIZE ((gsize) 256 * 1024)
#define CHUNK_SIZE ((gsize) 256 * 1024)

/* Of two equally good matches, the earlier wins. */
static const WzFormat *const formats[] = {
  &wz_format_problems, &wz_format_sgf,          &wz_format_lib, &wz_format_pos,
  &wz_format_archive,  &wz_format_renjuoffline, &wz_format_rif, &wz_format_psq,
  &wz_format_playok,   &wz_format_c5,           &wz_format_bdt, &wz_format_link,
  &wz_format_offsets,  &wz_format_sav,          &wz_format_rec, &wz_format_stones,
  &wz_format_moves,    &wz_format_sgf_renlib,
};

const char *
wz_format_get_id (const WzFormat *self)
{
  return self->id;
}

const char *
wz_format_get_label (const WzFormat *self)
{
  return _ (self->label);
}

gboolean
wz_format_can_write (const WzFormat *self)
{
  return self->write != NULL;
}

const WzFormat *
wz_format_by_id (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_str_equal (formats[i]->id, id))
      return formats[i];
  return NULL;
}

const WzFormat *
wz_format_for_name (const char *name)
{
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  for (gsize i = 0; dot != NULL && i < G_N_ELEMENTS (formats); i++)
    for (const char *const *extension = formats[i]->extensions; *extension != NULL; extension++)
      if (g_ascii_strcasecmp (dot + 1, *extension) == 0)
        return formats[i];
  return NULL;
}

GStrv
wz_formats_list_extensions (void)
{
  g_autoptr (GStrvBuilder) extensions = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    g_strv_builder_addv (extensions, (const char **) formats[i]->extensions);
  return g_strv_builder_end (extensions);
}

const char *const *
wz_formats_list_encodings (void)
{
  static const char *const encodings[] = { WZ_UTF8,      "GB18030",      "Big5",
                                           "Shift_JIS",  "EUC-KR",       "Windows-1250",
                                           "ISO-8859-2", "Windows-1251", "Windows-1252",
                                           NULL };

  return encodings;
}

/* Whatever came before an error is returned too. */
static GBytes *
read_stream (WzReader *reader, GInputStream *stream, GError **error)
{
  GByteArray *data = g_byte_array_new ();
  gssize count;

  do
    {
      const guint length = data->len;

      g_byte_array_set_size (data, length + CHUNK_SIZE);
      count = g_input_stream_read (stream, data->data + length, CHUNK_SIZE,
                                   reader->options.cancellable, error);
      g_byte_array_set_size (data, length + MAX (count, 0));
    }
  while (count > 0 && wz_reader_count_unpacked (reader, count));
  return g_byte_array_free_to_bytes (data);
}

static void
use_bytes (WzReader *reader, GBytes *bytes)
{
  reader->data = g_bytes_get_data (bytes, &reader->length);
  if (reader->length == 0)
    reader->data = "";
}

/* Takes the bytes, if there are any, as the data from now on. */
static void
unwrap_to (WzReader *reader, GBytes *bytes)
{
  if (bytes == NULL)
    return;
  g_clear_pointer (&reader->unwrapped, g_bytes_unref);
  reader->unwrapped = bytes;
  use_bytes (reader, bytes);
}

static void
unpack (WzReader *reader, GBytes *packed)
{
  g_autoptr (GInputStream) source = g_memory_input_stream_new_from_bytes (packed);
  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (source, G_CONVERTER (gzip));
  g_autoptr (GError) error = NULL;

  reader->n_unpacked -= MIN (reader->n_unpacked, reader->length);
  unwrap_to (reader, read_stream (reader, stream, &error));
  if (error != NULL)
    wz_reader_damage (reader, WZ_BYTE (reader->length),
                      _ ("The compressed data is damaged or cut off"));
}

/* Afterwards the data is ASCII-compatible and has no byte order mark. */
static void
remove_unicode_wrapping (WzReader *reader)
{
  const char *utf16 = wz_encoding_detect_utf16 (reader->data, reader->length);

  if (utf16 != NULL)
    {
      g_autoptr (WzDecoder) decoder = wz_decoder_new (utf16);
      GString *text = g_string_new (NULL);

      wz_decoder_append (decoder, reader->data, reader->length, text);
      unwrap_to (reader, g_string_free_to_bytes (text));
      reader->decoded = TRUE;
    }
  if (wz_reader_starts_with (reader, "\xef\xbb\xbf"))
    {
      reader->data += 3;
      reader->length -= 3;
    }
}

/* The start of the text is enough to recognise it by, and ASCII is all that counts there. */
static void
make_head (WzReader *reader)
{
  g_auto (WzReader) start = { .data = reader->data,
                              .length = MIN (reader->length, HEAD_SIZE),
                              .decoded = reader->decoded,
                              .encoding = reader->encoding,
                              .collection = wz_collection_new () };

  reader->head = wz_text_fold (wz_reader_text (&start));
}

static const WzFormat *
best_match (const WzReader *reader, gboolean binary, WzMatchStrength *best)
{
  const WzFormat *found = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (formats) && *best != WZ_MATCH_SURE; i++)
    {
      const gboolean wanted = formats[i]->match != NULL && (reader->options.format == NULL ||
                                                            reader->options.format == formats[i]);
      const WzMatchStrength match =
          wanted && formats[i]->binary == binary ? formats[i]->match (reader) : WZ_MATCH_NO;

      if (match > *best)
        {
          *best = match;
          found = formats[i];
        }
    }
  return found;
}

/* The first line decides where it can: a name further down may look like any other format. */
static const WzFormat *
best_text_match (const WzReader *reader, WzMatchStrength *best)
{
  for (gsize i = 0; reader->options.format == NULL && i < G_N_ELEMENTS (formats); i++)
    if (formats[i]->magic != NULL && wz_reader_starts_with (reader, formats[i]->magic) &&
        formats[i]->match (reader) == WZ_MATCH_SURE)
      return formats[i];
  return best_match (reader, FALSE, best);
}

/* Text is tried on a copy, so that a binary format that may yet win still has its own bytes. */
static const WzFormat *
recognise (WzReader *reader)
{
  WzMatchStrength strength = WZ_MATCH_NO;
  const WzFormat *binary = reader->decoded ? NULL : best_match (reader, TRUE, &strength);
  const WzFormat *format;
  g_auto (WzReader) text = { .data = reader->data,
                             .length = reader->length,
                             .decoded = reader->decoded,
                             .encoding = reader->encoding,
                             .options = reader->options };

  if (strength == WZ_MATCH_SURE)
    return binary;
  remove_unicode_wrapping (&text);
  unwrap_to (&text, wz_text_unquote (text.data, text.length));
  make_head (&text);
  format = best_text_match (&text, &strength);
  if (format == NULL)
    return binary;
  if (strength != WZ_MATCH_SURE && wz_lookalikes_refuse_text (reader, text.head))
    return NULL;
  if (text.decoded && !reader->decoded)
    reader->collection->encoding = g_strdup ("UTF-16");
  unwrap_to (reader, g_steal_pointer (&text.unwrapped));
  reader->data = text.data;
  reader->length = text.length;
  reader->decoded = text.decoded;
  reader->head = g_steal_pointer (&text.head);
  return format;
}

static gboolean
holds_moves (const WzCollection *collection)
{
  for (guint i = 0; i < collection->games->len; i++)
    if (wz_record_get_n_nodes (wz_collection_game (collection, i)) > 1)
      return TRUE;
  return FALSE;
}

static void
read_unpacked (WzReader *reader)
{
  WzCollection *collection = reader->collection;
  const WzFormat *format = collection->format = recognise (reader);

  if (format == &wz_format_archive && reader->is_member)
    wz_reader_fail (reader, WZ_FORMAT_ERROR_UNSUPPORTED, "%s", wz_format_get_label (format));
  else if (format != NULL)
    format->read (reader);
  if (reader->error != NULL || collection->damage != NULL)
    return;
  if (collection->games->len == 0)
    wz_lookalikes_refuse_unknown (reader);
  else if (format != NULL && format->needs_moves && !holds_moves (collection))
    wz_reader_fail (reader, WZ_FORMAT_ERROR_UNKNOWN,
                    _ ("It lists games or their results, but holds no moves"));
}

static gboolean
holds_nothing (const WzCollection *collection)
{
  const WzRecord *game = collection->games->len == 1 ? wz_collection_game (collection, 0) : NULL;

  return collection->games->len == 0 ||
         (game != NULL && wz_record_get_n_nodes (game) == 1 &&
          !wz_record_is_setup (game, WZ_ROOT) && wz_record_get (game, WZ_ROOT, "C") == NULL);
}

static WzCollection *
finish (WzReader *reader, GError **error)
{
  WzCollection *collection = reader->collection;
  g_autofree char *name = reader->options.name != NULL && !reader->is_member
                              ? g_utf8_make_valid (reader->options.name, -1)
                              : NULL;

  if (reader->error == NULL)
    g_cancellable_set_error_if_cancelled (reader->options.cancellable, &reader->error);
  if (reader->error == NULL && collection->damage != NULL && holds_nothing (collection))
    reader->error = g_steal_pointer (&collection->damage);
  if (reader->error != NULL)
    {
      if (name != NULL)
        g_prefix_error (&reader->error, _ ("Could not open “%s”: "), name);
      g_propagate_error (error, g_steal_pointer (&reader->error));
      return NULL;
    }
  if (name != NULL)
    g_prefix_error (&collection->damage, _ ("Only part of “%s” could be read. "), name);
  if (reader->n_damages > 1 && collection->games->len > 1)
    wz_reader_note (
        reader,
        ngettext ("%u more place is damaged", "%u more places are damaged", reader->n_damages - 1),
        reader->n_damages - 1);
  return g_steal_pointer (&reader->collection);
}

static void
start (WzReader *reader, const WzReadOptions *options)
{
  reader->collection = wz_collection_new ();
  if (options != NULL)
    reader->options = *options;
  if (reader->options.encoding == NULL ||
      g_ascii_strncasecmp (reader->options.encoding, "UTF-16", 6) == 0)
    return;
  reader->encoding = wz_encoding_lookup (reader->options.encoding);
  if (reader->encoding == NULL)
    wz_reader_fail (reader, WZ_FORMAT_ERROR_UNSUPPORTED, _ ("The encoding “%s” is not known"),
                    reader->options.encoding);
}

static WzCollection *
read_bytes (WzReader *reader, GBytes *bytes, GError **error)
{
  use_bytes (reader, bytes);
  if (reader->length > WZ_MAX_FILE_SIZE)
    wz_reader_exceed (reader, WZ_LIMIT_SIZE);
  /* A .pos file of 31 moves can begin like gzip. */
  if (reader->error == NULL && wz_reader_starts_with (reader, "\x1f\x8b\x08") &&
      wz_format_pos.match (reader) != WZ_MATCH_SURE)
    unpack (reader, bytes);
  if (reader->error == NULL)
    read_unpacked (reader);
  return finish (reader, error);
}

WzCollection *
wz_formats_read (GBytes *bytes, const WzReadOptions *options, GError **error)
{
  g_auto (WzReader) reader = { 0 };

  start (&reader, options);
  return read_bytes (&reader, bytes, error);
}

WzCollection *
wz_reader_read_member (WzReader *reader, GBytes *bytes, const char *name, GError **error)
{
  g_auto (WzReader)
      member = { .is_member = TRUE, .n_nodes = reader->n_nodes, .n_unpacked = reader->n_unpacked };
  WzCollection *collection;

  start (&member, &(WzReadOptions){ .encoding = reader->options.encoding,
                                    .name = name,
                                    .size = reader->options.size,
                                    .cancellable = reader->options.cancellable });
  collection = read_bytes (&member, bytes, error);
  reader->n_nodes = member.n_nodes;
  reader->n_unpacked = member.n_unpacked;
  return collection;
}

WzCollection *
wz_formats_read_text (const char *text, const WzReadOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_auto (WzReader) reader = { .decoded = TRUE };

  start (&reader, options);
  return read_bytes (&reader, bytes, error);
}

/* GIO's messages repeat the whole path. */
static void
reword (GError *error)
{
  const char *cause = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    cause = _ ("The file does not exist");
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    cause = _ ("It is a folder");
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    cause = _ ("You may not read this file");
  if (cause == NULL)
    return;
  g_free (error->message);
  error->message = g_strdup (cause);
}

WzCollection *
wz_formats_read_file (GFile *file, const WzReadOptions *options, GError **error)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GFileInfo) info = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_auto (WzReader) reader = { 0 };

  start (&reader, options);
  if (reader.options.name == NULL)
    reader.options.name = name;
  if (reader.error == NULL)
    stream = g_file_read (file, reader.options.cancellable, &reader.error);
  if (stream != NULL)
    info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  if (info != NULL &&
      g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) > WZ_MAX_FILE_SIZE)
    wz_reader_exceed (&reader, WZ_LIMIT_SIZE);
  if (reader.error == NULL)
    bytes = read_stream (&reader, G_INPUT_STREAM (stream), &reader.error);
  reword (reader.error);
  return reader.error == NULL ? read_bytes (&reader, bytes, error) : finish (&reader, error);
}
