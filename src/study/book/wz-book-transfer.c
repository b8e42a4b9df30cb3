/* A .db is read twice: once to check it and to find its encoding, then into a temporary table.
 * From there, or from another book, rows are merged in the order of their keys, so that the time
 * stays linear when the book no longer fits any cache. */
#include "study/book/wz-book-transfer.h"

#include "record/formats/wz-formats.h"
#include "study/book/wz-rapfi-records.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Rows in a transaction: others who write to the book wait for one of these. */
#define BATCH 10000

#define MOST_SAMPLE_BYTES 65536
#define SQLITE_MAGIC "SQLite format 3"
#define BOOK_EXTENSION ".sqlite"

/* The share of the progress at which each stage of an import ends. */
#define STAGED 0.25
#define MERGED 0.55

typedef struct
{
  WzBook *book;
  WzBookTransfer *transfer;
  guint32 n_records;
  const char *encoding;
} Import;

/* FALSE if the work is cancelled. */
static gboolean
report (const WzBookTransfer *transfer, double from, double to, gint64 done, gint64 total)
{
  if (transfer->progress != NULL)
    transfer->progress (from + (to - from) * MIN ((double) done / (double) MAX (total, 1), 1),
                        transfer->user_data);
  return !g_cancellable_is_cancelled (transfer->cancellable);
}

/* Rewrites the error with @format, which takes the file's name and the cause. Returns FALSE. */
static gboolean
name_the_file (GFile *file, const char *format, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GError) cause = error != NULL ? g_steal_pointer (error) : NULL;

  if (cause != NULL)
    g_set_error (error, cause->domain, cause->code, format, name, cause->message);
  return FALSE;
}

static void
join_comments (char **ours, const char *theirs)
{
  char *joined;

  if (theirs == NULL || (*ours != NULL && strstr (*ours, theirs) != NULL))
    return;
  joined = *ours == NULL || strstr (theirs, *ours) != NULL
               ? g_strdup (theirs)
               : g_strconcat (*ours, "\n\n", theirs, NULL);
  g_free (*ours);
  *ours = joined;
}

static void
merge_row (WzBook *self, const WzBookRow *theirs)
{
  g_auto (WzBookRow) row = { 0 };
  const char *rest = theirs->labels;
  const char *text;
  WzPoint point;
  int length;

  if (!wz_book_get_row (self, &theirs->key, &row))
    {
      wz_book_put_row (self, theirs, TRUE);
      if (wz_book_value_is_known (theirs->value))
        wz_book_unsettle (self, &theirs->key);
      return;
    }
  if (wz_book_value_compare_trust (theirs->own.value, row.own.value) > 0)
    {
      row.own = theirs->own;
      row.others = theirs->others;
      g_free (row.engine);
      row.engine = g_strdup (theirs->engine);
      wz_book_revalue (self, &row);
    }
  while (wz_book_labels_next (&rest, &point, &text, &length))
    {
      g_autofree char *label = g_strndup (text, length);

      wz_book_labels_set (&row.labels, point, label, FALSE);
    }
  join_comments (&row.comment, theirs->comment);
  if (row.rapfi_mark == 0)
    row.rapfi_mark = theirs->rapfi_mark;
  wz_book_put_row (self, &row, FALSE);
  if (wz_book_value_is_known (row.value))
    wz_book_unsettle (self, &row.key);
}

static gboolean
finish (WzBook *self, const WzBookTransfer *transfer, GError **error)
{
  if (self->error == NULL)
    return !g_cancellable_set_error_if_cancelled (transfer->cancellable, error);
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

/* Takes @rows, which are about @total. */
static gboolean
merge_rows (WzBook *self, WzStatement *rows, gint64 total, WzBookTransfer *transfer, GError **error)
{
  gboolean more = TRUE;

  self->failed = FALSE;
  while (more && !self->failed && report (transfer, STAGED, MERGED, transfer->n_positions, total))
    {
      wz_book_begin (self);
      for (int i = 0; i < BATCH && !self->failed && (more = wz_statement_next (rows)); i++)
        {
          g_auto (WzBookRow) row = { 0 };

          if (!wz_book_row_read (&row, rows))
            continue;
          merge_row (self, &row);
          transfer->n_positions++;
        }
      wz_book_note_failure (self, rows);
      wz_book_commit (self);
    }
  wz_statement_free (rows);
  more = TRUE;
  for (gint64 done = 0; more && !self->failed && report (transfer, MERGED, 1, done, total);
       done += BATCH)
    {
      wz_book_begin (self);
      more = wz_book_settle (self, BATCH) == BATCH;
      wz_book_commit (self);
    }
  wz_book_run (self, "DELETE FROM temp.unsettled");
  return finish (self, transfer, error);
}

static WzStatement *
query_all (WzBook *self)
{
  return wz_database_query (self->database,
                            "SELECT " WZ_BOOK_COLUMNS " FROM positions ORDER BY key", NULL);
}

static gboolean
merge_book (WzBook *into, WzBook *from, WzBookTransfer *transfer, GError **error)
{
  const gint64 total = wz_book_count (from);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) ours = g_mutex_locker_new (&into->lock);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) theirs = g_mutex_locker_new (&from->lock);

  return merge_rows (into, query_all (from), total, transfer, error);
}

static gboolean
refuse_record (guint32 index, GError **error)
{
  if (index == 0)
    g_set_error_literal (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_UNKNOWN,
                         _ ("It is neither a Rapfi or Yixin database nor a Wuzi book"));
  else
    g_set_error (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_DAMAGED, _ ("Record %u is damaged"),
                 index + 1);
  return FALSE;
}

static gboolean
check_end (WzRapfiInput *input, guint32 n_records, GError **error)
{
  guint8 byte;
  const gssize count = wz_rapfi_input_read (input, &byte, 1, error);

  return count > 0 ? refuse_record (n_records, error) : count == 0;
}

static gboolean
survey (Import *import, GFile *file, GError **error)
{
  g_autoptr (WzRapfiInput) input = wz_rapfi_input_open (file, error);
  g_autofree WzRapfiRecord *record = g_new (WzRapfiRecord, 1);
  g_autoptr (GString) sample = g_string_new (NULL);
  gboolean guessed = FALSE;

  if (input == NULL || !wz_rapfi_read_count (input, &import->n_records, error))
    return FALSE;
  for (guint32 i = 0; i < import->n_records; i++)
    {
      g_autoptr (GError) failure = NULL;
      const char *text;
      gsize length;
      WzBoard board;
      WzStone to_move;
      WzRapfiKind kind;

      if (!wz_rapfi_read_record (input, record, &failure))
        {
          if (i == 0 && g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
            return refuse_record (i, error);
          g_propagate_error (error, g_steal_pointer (&failure));
          return FALSE;
        }
      kind = wz_rapfi_record_get_board (record, &board, &to_move);
      if (kind == WZ_RAPFI_DAMAGED)
        return refuse_record (i, error);
      import->transfer->n_left_out += kind == WZ_RAPFI_UNSUPPORTED;
      if (wz_rapfi_record_declares_utf8 (record))
        import->encoding = WZ_UTF8;
      text = wz_rapfi_record_get_text (record, &length);
      if (sample->len < MOST_SAMPLE_BYTES && !wz_bytes_are_ascii (text, length))
        g_string_append_c (g_string_append_len (sample, text, (gssize) strnlen (text, length)),
                           '\n');
    }
  if (import->encoding == NULL)
    import->encoding = wz_encoding_detect (sample->str, sample->len, NULL, &guessed);
  import->transfer->guessed_encoding = guessed ? import->encoding : NULL;
  return check_end (input, import->n_records, error);
}

static gboolean
stage (const Import *import, GFile *file, GError **error)
{
  g_autoptr (WzRapfiInput) input = wz_rapfi_input_open (file, error);
  g_autoptr (WzDecoder) decoder = wz_decoder_new (import->encoding);
  g_autofree WzRapfiRecord *record = g_new (WzRapfiRecord, 1);
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = g_path_get_basename (path);
  WzBook *book = import->book;
  guint32 count;
  gboolean read = input != NULL && wz_rapfi_read_count (input, &count, error);

  book->failed = FALSE;
  wz_book_run (book, "BEGIN");
  wz_book_run (book, "CREATE TEMP TABLE staged (" WZ_BOOK_COLUMNS ")");
  for (guint32 i = 0; read && i < count && !book->failed; i++)
    {
      g_auto (WzBookRow) row = { 0 };

      if (i % BATCH == 0 && !report (import->transfer, 0, STAGED, i, count))
        break;
      read = wz_rapfi_read_record (input, record, error);
      if (!read || !wz_rapfi_record_to_row (record, decoder, &row))
        continue;
      row.engine = row.value.kind != WZ_BOOK_UNKNOWN ? g_strdup (name) : NULL;
      wz_book_row_write (book, "INSERT INTO temp.staged VALUES (" WZ_BOOK_PLACES ")", &row);
    }
  wz_book_commit (book);
  return read && finish (book, import->transfer, error);
}

static gboolean
import_rapfi (WzBook *self, GFile *file, WzBookTransfer *transfer, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  Import import = { .book = self, .transfer = transfer, .encoding = transfer->encoding };
  gboolean done;

  if (!survey (&import, file, error))
    return name_the_file (file, _ ("Could not import “%s”: %s"), error);
  done = stage (&import, file, error) &&
         merge_rows (self,
                     wz_database_query (self->database,
                                        "SELECT " WZ_BOOK_COLUMNS " FROM temp.staged ORDER BY key",
                                        NULL),
                     import.n_records, transfer, error);
  wz_book_run (self, "DROP TABLE IF EXISTS temp.staged");
  return done;
}

static gboolean
is_sqlite (GFile *file)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  char head[sizeof SQLITE_MAGIC] = "";

  return stream != NULL && g_file_is_native (file) &&
         g_input_stream_read (G_INPUT_STREAM (stream), head, sizeof head, NULL, NULL) > 0 &&
         memcmp (head, SQLITE_MAGIC, sizeof head) == 0;
}

static gboolean
check_is_other (const WzBook *self, GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  GStatBuf ours;
  GStatBuf theirs;

  if (self->path == NULL || !g_file_is_native (file) || g_stat (self->path, &ours) != 0 ||
      g_stat (g_file_peek_path (file), &theirs) != 0 || ours.st_dev != theirs.st_dev ||
      ours.st_ino != theirs.st_ino)
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("“%s” is the book itself"), name);
  return FALSE;
}

gboolean
wz_book_import (WzBook *self, GFile *file, WzBookTransfer *transfer, GError **error)
{
  g_autoptr (WzBook) other = NULL;

  if (!check_is_other (self, file, error))
    return FALSE;
  if (!is_sqlite (file))
    return import_rapfi (self, file, transfer, error);
  other = wz_book_open (g_file_peek_path (file), error);
  return other != NULL && merge_book (self, other, transfer, error);
}

static void
count_exportable (WzBook *self, WzBookTransfer *transfer)
{
  g_autoptr (WzStatement) rows =
      wz_database_query (self->database, "SELECT key FROM positions", NULL);
  WzBookKey key;

  while (!g_cancellable_is_cancelled (transfer->cancellable) && wz_statement_next (rows))
    if (wz_book_key_read (&key, rows, 0) && wz_rapfi_can_hold (&key))
      transfer->n_positions++;
    else
      transfer->n_left_out++;
  wz_book_note_failure (self, rows);
}

static gboolean
write_rapfi (WzBook *self, GFile *file, WzBookTransfer *transfer, GError **error)
{
  g_autoptr (WzRapfiOutput) output = wz_rapfi_output_open (file, transfer->compress, error);
  g_autoptr (WzStatement) rows = query_all (self);

  if (output == NULL)
    return FALSE;
  count_exportable (self, transfer);
  if (!wz_rapfi_write_head (output, (guint32) transfer->n_positions, error))
    return FALSE;
  for (gint64 done = 0; wz_statement_next (rows); done++)
    {
      g_auto (WzBookRow) row = { 0 };

      if (done % BATCH == 0 && !report (transfer, 0, 1, done, transfer->n_positions))
        break;
      if (wz_book_row_read (&row, rows) && wz_rapfi_can_hold (&row.key) &&
          !wz_rapfi_write_row (output, &row, error))
        return FALSE;
    }
  wz_book_note_failure (self, rows);
  return finish (self, transfer, error) && wz_rapfi_output_finish (output, error);
}

static gboolean
export_rapfi (WzBook *self, GFile *file, WzBookTransfer *transfer, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  gboolean done;

  /* The count at the head of the file must hold while others go on writing to the book. */
  wz_book_run (self, "BEGIN");
  done = write_rapfi (self, file, transfer, error);
  wz_transaction_end (self->database);
  return done || name_the_file (file, _ ("Could not export “%s”: %s"), error);
}

gboolean
wz_book_export (WzBook *self, GFile *file, WzBookTransfer *transfer, GError **error)
{
  g_autoptr (WzBook) target = NULL;

  if (!check_is_other (self, file, error))
    return FALSE;
  if (!g_file_is_native (file) || !g_str_has_suffix (g_file_peek_path (file), BOOK_EXTENSION))
    return export_rapfi (self, file, transfer, error);
  target = wz_book_open (g_file_peek_path (file), error);
  return target != NULL && merge_book (target, self, transfer, error);
}

char *
wz_book_transfer_describe_doubts (const WzBookTransfer *transfer, gboolean exported)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const long long count = transfer->n_left_out;

  if (count > 0)
    g_string_printf (
        text,
        exported
            ? _ ("Positions left out, as a .db cannot hold Caro or uneven numbers of stones: %lld.")
            : _ ("Positions left out, as Wuzi has no board of their shape: %lld."),
        count);
  if (transfer->guessed_encoding != NULL)
    g_string_append_printf (g_string_append (text, text->len > 0 ? " " : ""),
                            _ ("The file names no encoding, so its comments were read as %s."),
                            transfer->guessed_encoding);
  return text->len > 0 ? g_strdup (text->str) : NULL;
}
