/* ZIP, RAR, 7z and tar archives: the records in them make one collection. Nothing is unpacked to
 * the disk, and all members together must keep to the limits of one file. */
#include "record/formats/wz-format-private.h"

#include <archive.h>
#include <archive_entry.h>

#define CHUNK_SIZE 65536U
#define TAR_MAGIC "ustar"
#define TAR_MAGIC_OFFSET 257

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

typedef struct
{
  WzReader *reader;
  Archive *archive;
  guint n_passed_over;
} Unpacker;

static void
report_failure (const Unpacker *self)
{
  const char *cause = archive_error_string (self->archive);
  g_autofree char *valid = g_utf8_make_valid (cause != NULL ? cause : "?", -1);

  if (archive_read_has_encrypted_entries (self->archive) > 0)
    wz_reader_fail (self->reader, WZ_FORMAT_ERROR_UNSUPPORTED,
                    _ ("The archive needs a password; unpack it and open the records inside"));
  else
    /* Translators: %s is the archive library's own explanation, in English */
    wz_reader_damage (
        self->reader, WZ_LINE (0),
        _ ("The archive is damaged, cut off or packed in a way that Wuzi cannot read (%s); try unpacking it with another program"),
        g_strstrip (valid));
}

static GBytes *
unpack_member (const Unpacker *self)
{
  WzReader *reader = self->reader;
  g_autoptr (GByteArray) data = g_byte_array_new ();
  la_ssize_t count;

  do
    {
      const guint length = data->len;

      g_byte_array_set_size (data, length + CHUNK_SIZE);
      count = archive_read_data (self->archive, data->data + length, CHUNK_SIZE);
      g_byte_array_set_size (data, length + MAX (count, 0));
    }
  while (count > 0 && wz_reader_count_unpacked (reader, count));
  if (count < 0)
    report_failure (self);
  return count == 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&data)) : NULL;
}

/* A library has no players to be known by in a list of games, so its file's name serves. */
static void
take_games (WzCollection *collection, WzCollection *member, const char *name)
{
  for (guint i = 0; i < member->games->len; i++)
    {
      WzRecord *game = wz_collection_game (member, i);

      if (strstr (name, "\xef\xbf\xbd") == NULL && wz_record_get (game, WZ_ROOT, "GN") == NULL &&
          wz_record_get_player (game, WZ_BLACK) == NULL)
        wz_record_set (game, WZ_ROOT, "GN", name);
      g_ptr_array_add (collection->games, g_steal_pointer (&member->games->pdata[i]));
    }
}

static void
take_member (const Unpacker *self, WzCollection *member, const char *name)
{
  WzCollection *collection = self->reader->collection;

  take_games (collection, member, name);
  if (collection->games->len > WZ_MAX_FILE_GAMES)
    wz_reader_exceed (self->reader, WZ_LIMIT_GAMES);
  if (member->damage != NULL)
    wz_reader_damage (self->reader, WZ_LINE (0), "%s: %s", name, member->damage->message);
  for (guint i = 0; i < member->notes->len; i++)
    wz_reader_note (self->reader, "%s: %s", name, (const char *) member->notes->pdata[i]);
  if (member->encoding != NULL && !collection->encoding_guessed)
    {
      g_free (collection->encoding);
      collection->encoding = g_steal_pointer (&member->encoding);
      collection->encoding_guessed = member->encoding_guessed;
    }
}

static void
read_member (Unpacker *self, struct archive_entry *entry)
{
  const char *path = archive_entry_pathname (entry);
  g_autofree char *name = g_utf8_make_valid (path != NULL ? path : "\xff", -1);
  g_autoptr (GBytes) bytes = unpack_member (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (WzCollection) member =
      bytes != NULL ? wz_reader_read_member (self->reader, bytes, name, &error) : NULL;

  if (member != NULL)
    take_member (self, member, name);
  else if (error == NULL)
    return;
  else if (g_error_matches (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_DAMAGED))
    wz_reader_damage (self->reader, WZ_LINE (0), "%s: %s", name, error->message);
  else if (g_error_matches (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_LIMIT))
    wz_reader_fail (self->reader, WZ_FORMAT_ERROR_LIMIT, "%s", error->message);
  else
    self->n_passed_over++;
}

static void
read_members (Unpacker *self)
{
  WzReader *reader = self->reader;
  struct archive_entry *entry;
  int status;

  while (reader->error == NULL && !g_cancellable_is_cancelled (reader->options.cancellable) &&
         (status = archive_read_next_header (self->archive, &entry)) != ARCHIVE_EOF)
    {
      if (status < ARCHIVE_WARN)
        {
          report_failure (self);
          return;
        }
      if (archive_entry_filetype (entry) == AE_IFREG)
        read_member (self, entry);
      else
        wz_reader_count_unpacked (reader, MAX (archive_entry_size (entry), 0));
      if (reader->options.progress != NULL)
        reader->options.progress (
            MIN (1, (double) archive_filter_bytes (self->archive, -1) / (double) reader->length),
            reader->options.user_data);
    }
}

static void
read_archive (WzReader *reader)
{
  g_autoptr (Archive) archive = archive_read_new ();
  Unpacker unpacker = { reader, archive, 0 };

  archive_read_support_format_zip (archive);
  archive_read_support_format_rar (archive);
  archive_read_support_format_rar5 (archive);
  archive_read_support_format_7zip (archive);
  archive_read_support_format_tar (archive);
  /* What counts is the members, even if the archive was itself unpacked first. */
  reader->n_unpacked = 0;
  if (archive_read_open_memory (archive, reader->data, reader->length) == ARCHIVE_OK)
    read_members (&unpacker);
  else
    report_failure (&unpacker);
  if (reader->collection->games->len == 0 && reader->collection->damage == NULL)
    wz_reader_fail (reader, WZ_FORMAT_ERROR_UNKNOWN,
                    _ ("This is an archive, and no file in it is a Gomoku record"));
  else if (unpacker.n_passed_over > 0)
    wz_reader_note (reader,
                    ngettext ("%u file in the archive is no Gomoku record and was passed over",
                              "%u files in the archive are no Gomoku records and were passed over",
                              unpacker.n_passed_over),
                    unpacker.n_passed_over);
}

static WzMatchStrength
match_archive (const WzReader *reader)
{
  const gboolean tar =
      reader->length > TAR_MAGIC_OFFSET + strlen (TAR_MAGIC) &&
      memcmp (reader->data + TAR_MAGIC_OFFSET, TAR_MAGIC, strlen (TAR_MAGIC)) == 0 &&
      reader->data[TAR_MAGIC_OFFSET - 1] == '\0';

  return tar || wz_reader_starts_with (reader, "PK\3\4") ||
                 wz_reader_starts_with (reader, "PK\5\6") ||
                 wz_reader_starts_with (reader, "Rar!\x1a\x07") ||
                 wz_reader_starts_with (reader, "7z\xbc\xaf")
             ? WZ_MATCH_SURE
             : WZ_MATCH_NO;
}

const WzFormat wz_format_archive = {
  .id = "archive",
  .label = N_ ("Archive of records"),
  .extensions = { "zip", "rar", "7z", "tar", "tgz" },
  .binary = TRUE,
  .match = match_archive,
  .read = read_archive,
};
