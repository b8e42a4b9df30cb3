#include "base/wz-salvage.h"
#include "base/wz-paths.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <sys/file.h>

/* From SQLite's file format. */
#define HEADER_SIZE 100
#define PAGE_SIZE 4096
#define PAGE_COUNT_OFFSET 28

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

static sqlite3_stmt *
prepare (sqlite3 *connection, const char *format, ...)
{
  sqlite3_stmt *statement = NULL;
  va_list arguments;
  char *sql;

  va_start (arguments, format);
  sql = sqlite3_vmprintf (format, arguments);
  va_end (arguments);
  sqlite3_prepare_v2 (connection, sql, -1, &statement, NULL);
  sqlite3_free (sql);
  return statement;
}

gboolean
wz_salvage_is_needed (sqlite3 *connection)
{
  g_autoptr (sqlite3_stmt) check = prepare (connection, "PRAGMA quick_check(1)");
  const int code = check != NULL ? sqlite3_step (check) : sqlite3_errcode (connection);

  if (code == SQLITE_ROW)
    return g_strcmp0 ((const char *) sqlite3_column_text (check, 0), "ok") != 0;
  return code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
}

/* Reads through SQLite's own descriptor: closing another one would drop the file's locks. */
static gboolean
copy_file (sqlite3 *connection, const char *target)
{
  g_autofree char *log_target = g_strconcat (target, "-wal", NULL);
  g_autoptr (GFile) log =
      g_file_new_for_path (sqlite3_filename_wal (sqlite3_db_filename (connection, "main")));
  g_autoptr (GFile) log_copy = g_file_new_for_path (log_target);
  g_autoptr (GFile) copy = g_file_new_for_path (target);
  g_autoptr (GFileOutputStream) out = g_file_create (copy, G_FILE_CREATE_PRIVATE, NULL, NULL);
  g_autoptr (GError) error = NULL;
  sqlite3_file *file = NULL;
  sqlite3_int64 size = 0;

  sqlite3_file_control (connection, "main", SQLITE_FCNTL_FILE_POINTER, (void *) &file);
  if (out == NULL || file->pMethods->xFileSize (file, &size) != SQLITE_OK)
    return FALSE;
  for (sqlite3_int64 offset = 0; offset < size; offset += PAGE_SIZE)
    {
      const int length = (int) MIN (PAGE_SIZE, size - offset);
      char page[PAGE_SIZE] = { 0 };

      /* A page that the disk cannot read is copied as zeros. */
      file->pMethods->xRead (file, page, length, offset);
      if (!g_output_stream_write_all (G_OUTPUT_STREAM (out), page, length, NULL, NULL, NULL))
        return FALSE;
    }
  return g_output_stream_close (G_OUTPUT_STREAM (out), NULL, NULL) &&
         (g_file_copy (log, log_copy, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, &error) ||
          g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND));
}

static void
remove_copy (const char *path)
{
  static const char *const endings[] = { "", "-wal", "-shm" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *name = g_strconcat (path, endings[i], NULL);

      g_unlink (name);
    }
}

/* A temporary database with the empty tables of @version, or of the latest if that is unknown. */
static sqlite3 *
open_empty (const WzSchema *schema, int version)
{
  g_autofree char *marks = NULL;
  sqlite3 *empty = NULL;
  int step = 0;

  sqlite3_open ("", &empty);
  for (; schema->steps[step] != NULL && (version <= 0 || step < version); step++)
    sqlite3_exec (empty, schema->steps[step], NULL, NULL, NULL);
  marks =
      g_strdup_printf ("PRAGMA user_version = %d; PRAGMA application_id = %d", step, schema->id);
  sqlite3_exec (empty, marks, NULL, NULL, NULL);
  sqlite3_db_config (empty, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  return empty;
}

/* Overwrites the first @length bytes with those of a new database. A page count of 0 makes SQLite
 * go by the file's size, so that a file that was cut short opens. */
static void
renew_start (const char *path, const WzSchema *schema, gsize length)
{
  g_autoptr (sqlite3) empty = open_empty (schema, 0);
  unsigned char *fresh = sqlite3_serialize (empty, "main", NULL, 0);
  const guint32 unknown = 0;
  const int file = g_open (path, O_WRONLY | O_CLOEXEC, 0);

  if (fresh == NULL || pwrite (file, fresh, length, 0) < 0 ||
      pwrite (file, &unknown, sizeof unknown, PAGE_COUNT_OFFSET) < 0)
    g_debug ("Could not renew the start of %s", path);
  close (file);
  sqlite3_free (fresh);
}

/* Opens the scratch copy at @path, replacing as little of its start as it takes. The first page
 * says where the tables are, which is known only while the schema has a single version. */
static sqlite3 *
open_damaged (const char *path, const WzSchema *schema)
{
  const gsize lengths[] = { 0, HEADER_SIZE, schema->steps[1] == NULL ? PAGE_SIZE : HEADER_SIZE };

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autoptr (sqlite3) damaged = NULL;
      g_autoptr (sqlite3_stmt) tables = NULL;

      renew_start (path, schema, lengths[i]);
      sqlite3_open (path, &damaged);
      sqlite3_exec (damaged, "PRAGMA writable_schema = ON", NULL, NULL, NULL);
      tables = prepare (damaged, "SELECT 1 FROM pragma_table_list WHERE name NOT LIKE 'sqlite%%'");
      if (sqlite3_step (tables) == SQLITE_ROW)
        return g_steal_pointer (&damaged);
    }
  return NULL;
}

/* Copies rows until they end or the damage begins, and returns whether they ended. */
static gboolean
copy_rows (sqlite3_stmt *rows, sqlite3_stmt *insert, gint64 *last)
{
  int code;

  while ((code = sqlite3_step (rows)) == SQLITE_ROW)
    {
      for (int i = 0; i < sqlite3_column_count (rows); i++)
        sqlite3_bind_value (insert, i + 1, sqlite3_column_value (rows, i));
      sqlite3_step (insert);
      sqlite3_reset (insert);
      if (last != NULL)
        *last = MAX (*last, sqlite3_column_int64 (rows, 0));
    }
  sqlite3_reset (rows);
  return code == SQLITE_DONE;
}

/* Looks for the far side of each damaged stretch in growing strides, and reads back from there. */
static void
copy_by_rowid (sqlite3 *from,
               sqlite3 *to,
               const char *table,
               const char *columns,
               const char *slots)
{
  g_autoptr (sqlite3_stmt) insert =
      prepare (to, "REPLACE INTO \"%w\" (rowid, %s) VALUES (?, %s)", table, columns, slots);
  g_autoptr (sqlite3_stmt) onwards = prepare (
      from, "SELECT rowid, %s FROM \"%w\" NOT INDEXED WHERE rowid >= ? ORDER BY 1", columns, table);
  g_autoptr (sqlite3_stmt) back =
      prepare (from, "SELECT rowid, %s FROM \"%w\" NOT INDEXED WHERE rowid < ? ORDER BY 1 DESC",
               columns, table);
  gint64 start = G_MININT64;
  gint64 stride = 1;

  while (onwards != NULL && back != NULL)
    {
      gint64 last = G_MININT64;
      gboolean ended;

      sqlite3_bind_int64 (onwards, 1, start);
      ended = copy_rows (onwards, insert, &last);
      sqlite3_bind_int64 (back, 1, start);
      if (ended || last > start)
        copy_rows (back, insert, NULL);
      stride = last > start ? 1 : stride + 1 + stride / 16;
      start = MAX (start, last);
      if (ended || stride > G_MAXINT64 / 32 || start > G_MAXINT64 - stride)
        break;
      start = start == G_MININT64 ? 0 : start + stride;
    }
}

/* A table without row ids is read from both ends. */
static void
copy_by_key (sqlite3 *from, sqlite3 *to, const char *table, const char *columns, const char *slots)
{
  static const char *const orders[] = { "ASC", "DESC" };
  g_autoptr (sqlite3_stmt) insert = prepare (to, "REPLACE INTO \"%w\" VALUES (%s)", table, slots);
  g_autoptr (sqlite3_stmt) key =
      prepare (to, "SELECT name FROM pragma_table_info(%Q) WHERE pk = 1", table);

  sqlite3_step (key);
  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      g_autoptr (sqlite3_stmt) rows =
          prepare (from, "SELECT %s FROM \"%w\" ORDER BY \"%w\" %s", columns, table,
                   sqlite3_column_text (key, 0), orders[i]);

      if (copy_rows (rows, insert, NULL))
        break;
    }
}

static sqlite3 *
read_what_is_left (const char *path, const WzSchema *schema)
{
  g_autoptr (sqlite3) damaged = open_damaged (path, schema);
  g_autoptr (sqlite3_stmt) version = NULL;
  g_autoptr (sqlite3_stmt) tables = NULL;
  sqlite3 *rescued;

  if (damaged == NULL)
    return open_empty (schema, 0);
  version = prepare (damaged, "PRAGMA user_version");
  rescued = open_empty (schema,
                        sqlite3_step (version) == SQLITE_ROW ? sqlite3_column_int (version, 0) : 0);
  tables = prepare (rescued,
                    "SELECT t.name, t.wr, group_concat(format('[%%s]', c.name)), group_concat('?')"
                    " FROM pragma_table_list AS t, pragma_table_info(t.name) AS c"
                    " WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%%' GROUP BY t.name");
  sqlite3_exec (rescued, "BEGIN", NULL, NULL, NULL);
  while (sqlite3_step (tables) == SQLITE_ROW)
    (sqlite3_column_int (tables, 1) ? copy_by_key : copy_by_rowid) (
        damaged, rescued, (const char *) sqlite3_column_text (tables, 0),
        (const char *) sqlite3_column_text (tables, 2),
        (const char *) sqlite3_column_text (tables, 3));
  sqlite3_exec (rescued, "COMMIT", NULL, NULL, NULL);
  return rescued;
}

static int
refill (sqlite3 *connection, sqlite3 *rescued)
{
  sqlite3_backup *backup;
  int code;

  /* SQLite's way to empty a file however badly it is damaged. */
  sqlite3_db_config (connection, SQLITE_DBCONFIG_RESET_DATABASE, 1, NULL);
  code = sqlite3_exec (connection, "VACUUM", NULL, NULL, NULL);
  sqlite3_db_config (connection, SQLITE_DBCONFIG_RESET_DATABASE, 0, NULL);
  if (code != SQLITE_OK)
    return code;
  backup = sqlite3_backup_init (connection, "main", rescued, "main");
  if (backup == NULL)
    return sqlite3_errcode (connection);
  sqlite3_backup_step (backup, -1);
  return sqlite3_backup_finish (backup);
}

static int
salvage (sqlite3 *connection, const WzSchema *schema, char **aside)
{
  g_autofree char *kept = wz_paths_name_aside (sqlite3_db_filename (connection, "main"));
  g_autofree char *scratch = g_strconcat (kept, ".tmp", NULL);
  g_autoptr (sqlite3) rescued = NULL;

  remove_copy (scratch);
  if (copy_file (connection, kept) && copy_file (connection, scratch))
    rescued = read_what_is_left (scratch, schema);
  remove_copy (scratch);
  if (rescued == NULL)
    {
      remove_copy (kept);
      return SQLITE_FULL;
    }
  *aside = g_steal_pointer (&kept);
  return refill (connection, rescued);
}

int
wz_salvage (sqlite3 *connection, const WzSchema *schema, char **aside)
{
  g_autofree char *folder = g_path_get_dirname (sqlite3_db_filename (connection, "main"));
  const int lock = g_open (folder, O_RDONLY | O_CLOEXEC, 0);
  int code = SQLITE_OK;

  /* Copies that meet the same damage take turns. */
  flock (lock, LOCK_EX);
  if (wz_salvage_is_needed (connection))
    code = salvage (connection, schema, aside);
  close (lock);
  return code;
}
