#include "base/wz-database.h"
#include "base/wz-salvage.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define BUSY_MS 5000
#define BUSY_PAUSE_MS 5

/* A file up to this size is read through when it is opened, which takes some milliseconds. */
#define MOST_CHECKED_BYTES (4 << 20)

struct WzDatabase
{
  sqlite3 *connection;
  const WzSchema *schema;
  char *name;           /* for messages */
  GHashTable *prepared; /* SQL → sqlite3_stmt, for those not in use */
  guint n_statements;   /* in use */
  gboolean damaged;
  char *notice;
};

struct WzStatement
{
  WzDatabase *database;
  char *sql;
  sqlite3_stmt *statement;
  gboolean ended;
  GError *error;
};

G_DEFINE_QUARK (wz_database_error, wz_database_error)

/* Returns whether @code is a success, and otherwise explains it. */
static gboolean
check (WzDatabase *self, int code, GError **error)
{
  WzDatabaseError kind = WZ_DATABASE_ERROR_FAILED;
  const char *cause = sqlite3_errmsg (self->connection);
  const int system_code = sqlite3_system_errno (self->connection);

  switch (code)
    {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
      return TRUE;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      self->damaged = TRUE;
      kind = WZ_DATABASE_ERROR_DAMAGED;
      cause = _ ("The file is damaged");
      break;
    case SQLITE_FULL:
      kind = WZ_DATABASE_ERROR_FULL;
      cause = _ ("The disk is full");
      break;
    case SQLITE_BUSY:
      kind = WZ_DATABASE_ERROR_BUSY;
      cause = _ ("Another program is writing to it");
      break;
    case SQLITE_READONLY:
      cause = g_strerror (EACCES);
      break;
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
      cause = g_strerror (system_code != 0 ? system_code : EIO);
      break;
    default:
      break;
    }
  g_set_error (error, WZ_DATABASE_ERROR, kind, _ ("Could not use “%s”: %s"), self->name, cause);
  return FALSE;
}

static gboolean
run_script (WzDatabase *self, const char *sql, GError **error)
{
  return check (self, sqlite3_exec (self->connection, sql, NULL, NULL, NULL), error);
}

static gboolean
refuse_foreign (const WzDatabase *self, GError **error)
{
  g_set_error (error, WZ_DATABASE_ERROR, WZ_DATABASE_ERROR_FOREIGN,
               _ ("“%s” is another kind of file, and is left as it is"), self->name);
  return FALSE;
}

static int
latest_version (const WzDatabase *self)
{
  return (int) g_strv_length ((char **) self->schema->steps);
}

/* Fails for a file that this program must leave alone. */
static gboolean
read_version (WzDatabase *self, int *version, GError **error)
{
  sqlite3_stmt *row = NULL;
  gboolean ours = FALSE;
  int code = sqlite3_prepare_v2 (
      self->connection,
      "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)"
      " FROM pragma_user_version, pragma_application_id",
      -1, &row, NULL);

  if (code == SQLITE_OK && sqlite3_step (row) == SQLITE_ROW)
    {
      *version = sqlite3_column_int (row, 0);
      ours = *version == 0 ? sqlite3_column_int (row, 2) == 0
                           : *version > 0 && sqlite3_column_int (row, 1) == self->schema->id;
    }
  if (code == SQLITE_OK)
    code = sqlite3_finalize (row);
  if (!check (self, code, error))
    return FALSE;
  if (!ours)
    return refuse_foreign (self, error);
  if (*version > latest_version (self))
    g_set_error (error, WZ_DATABASE_ERROR, WZ_DATABASE_ERROR_NEWER,
                 _ ("“%s” is from a newer version of Wuzi, and is left as it is"), self->name);
  return *version <= latest_version (self);
}

/* SQLite does not wait for another copy that is making the same switch. */
static gboolean
use_log (WzDatabase *self, GError **error)
{
  const gint64 deadline = g_get_monotonic_time () + BUSY_MS * G_TIME_SPAN_MILLISECOND;
  int code;

  while ((code = sqlite3_exec (self->connection, "PRAGMA journal_mode = WAL", NULL, NULL, NULL)) ==
             SQLITE_BUSY &&
         g_get_monotonic_time () < deadline)
    sqlite3_sleep (BUSY_PAUSE_MS);
  return code == SQLITE_READONLY || check (self, code, error);
}

static gboolean
migrate (WzDatabase *self, GError **error)
{
  g_autoptr (WzTransaction) transaction = NULL;
  g_autofree char *marks = NULL;
  int version = 0;

  if (!read_version (self, &version, error) || !use_log (self, error) ||
      !run_script (self, "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON", error))
    return FALSE;
  if (version == latest_version (self))
    return TRUE;

  /* Another copy may have got the lock first, so the version is read again. */
  if (!run_script (self, "BEGIN IMMEDIATE", error))
    return FALSE;
  transaction = self;
  if (!read_version (self, &version, error))
    return FALSE;
  for (; version < latest_version (self); version++)
    if (!run_script (self, self->schema->steps[version], error))
      return FALSE;
  marks = g_strdup_printf ("PRAGMA user_version = %d; PRAGMA application_id = %d", version,
                           self->schema->id);
  return run_script (self, marks, error) && wz_transaction_commit (transaction, error);
}

/* Does nothing unless damage was met and the database is at rest. */
static gboolean
mend (WzDatabase *self, GError **error)
{
  g_autofree char *aside = NULL;
  int code;

  if (!self->damaged || self->n_statements > 0 || !sqlite3_get_autocommit (self->connection))
    return TRUE;
  self->damaged = FALSE;
  g_hash_table_remove_all (self->prepared);
  code = wz_salvage (self->connection, self->schema, &aside);
  if (aside != NULL)
    {
      g_autofree char *name = g_filename_display_name (aside);

      g_free (self->notice);
      self->notice = g_strdup_printf (
          _ ("A damaged file was set aside as “%s”. What could be read of it was kept."), name);
    }
  return check (self, code, error) && migrate (self, error);
}

static void
finalize (gpointer statement)
{
  sqlite3_finalize (statement);
}

WzDatabase *
wz_database_open (const char *path, const WzSchema *schema, WzDatabaseOrigin origin, GError **error)
{
  g_autoptr (WzDatabase) self = g_new0 (WzDatabase, 1);
  g_autoptr (GError) failure = NULL;

  /* SQLite gives a meaning of its own to some relative names. */
  g_autofree char *file =
      path != NULL ? g_canonicalize_filename (path, NULL) : g_strdup (":memory:");
  g_autofree char *folder = g_path_get_dirname (file);
  GStatBuf status;

  self->schema = schema;
  self->name = g_filename_display_name (path != NULL ? path : file);
  self->prepared = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, finalize);

  /* If this fails, so does the opening. */
  g_mkdir_with_parents (folder, 0700);
  if (!check (self, sqlite3_open (file, &self->connection), error))
    return NULL;
  sqlite3_busy_timeout (self->connection, BUSY_MS);
  if (!migrate (self, &failure) && !self->damaged)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  if (origin == WZ_DATABASE_CHOSEN && sqlite3_errcode (self->connection) == SQLITE_NOTADB)
    {
      self->damaged = refuse_foreign (self, error);
      return NULL;
    }
  if (!self->damaged && path != NULL && g_stat (file, &status) == 0 &&
      status.st_size <= MOST_CHECKED_BYTES)
    self->damaged = wz_salvage_is_needed (self->connection);
  return mend (self, error) ? g_steal_pointer (&self) : NULL;
}

void
wz_database_free (WzDatabase *self)
{
  mend (self, NULL);
  g_hash_table_unref (self->prepared);
  sqlite3_close_v2 (self->connection);
  g_free (self->name);
  g_free (self->notice);
  g_free (self);
}

char *
wz_database_take_notice (WzDatabase *self)
{
  return g_steal_pointer (&self->notice);
}

static int
bind_value (sqlite3_stmt *statement, int place, const WzValue *value)
{
  if (value->type == WZ_VALUE_INT)
    return sqlite3_bind_int64 (statement, place, value->integer);
  if (value->type == WZ_VALUE_REAL)
    return sqlite3_bind_double (statement, place, value->real);
  if (value->type == WZ_VALUE_TEXT)
    return sqlite3_bind_text (statement, place, value->data, -1, SQLITE_TRANSIENT);
  return sqlite3_bind_blob64 (statement, place, value->data != NULL ? value->data : "",
                              value->integer, SQLITE_TRANSIENT);
}

WzStatement *
wz_database_query (WzDatabase *self, const char *sql, const WzValue *values)
{
  WzStatement *rows = g_new0 (WzStatement, 1);
  int code = SQLITE_OK;

  rows->database = self;
  if (mend (self, &rows->error))
    {
      if (!g_hash_table_steal_extended (self->prepared, sql, (gpointer *) &rows->sql,
                                        (gpointer *) &rows->statement))
        {
          rows->sql = g_strdup (sql);
          code = sqlite3_prepare_v2 (self->connection, sql, -1, &rows->statement, NULL);
        }
      for (int i = 0; code == SQLITE_OK && values != NULL && values[i].type != WZ_VALUE_END; i++)
        code = bind_value (rows->statement, i + 1, &values[i]);
      check (self, code, &rows->error);
    }
  rows->ended = rows->error != NULL;
  self->n_statements++;
  return rows;
}

gboolean
wz_statement_next (WzStatement *self)
{
  if (!self->ended)
    {
      const int code = sqlite3_step (self->statement);

      check (self->database, code, &self->error);
      self->ended = code != SQLITE_ROW;
    }
  return !self->ended;
}

gboolean
wz_statement_check (const WzStatement *self, GError **error)
{
  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));
  return self->error == NULL;
}

void
wz_statement_free (WzStatement *self)
{
  if (self->statement != NULL)
    {
      sqlite3_reset (self->statement);
      sqlite3_clear_bindings (self->statement);
      g_hash_table_replace (self->database->prepared, g_steal_pointer (&self->sql),
                            self->statement);
    }
  g_free (self->sql);
  self->database->n_statements--;
  g_clear_error (&self->error);
  g_free (self);
}

gboolean
wz_statement_is_null (WzStatement *self, int column)
{
  return sqlite3_column_type (self->statement, column) == SQLITE_NULL;
}

gint64
wz_statement_get_int (WzStatement *self, int column)
{
  return sqlite3_column_int64 (self->statement, column);
}

double
wz_statement_get_real (WzStatement *self, int column)
{
  return sqlite3_column_double (self->statement, column);
}

const char *
wz_statement_get_text (WzStatement *self, int column)
{
  return (const char *) sqlite3_column_text (self->statement, column);
}

const void *
wz_statement_get_blob (WzStatement *self, int column, gsize *size)
{
  const void *blob = sqlite3_column_blob (self->statement, column);

  *size = sqlite3_column_bytes (self->statement, column);
  return blob;
}

gboolean
wz_database_run (WzDatabase *self, const char *sql, const WzValue *values, GError **error)
{
  g_autoptr (WzStatement) rows = wz_database_query (self, sql, values);

  while (wz_statement_next (rows))
    continue;
  return wz_statement_check (rows, error);
}

gint64
wz_database_get_last_id (WzDatabase *self)
{
  return sqlite3_last_insert_rowid (self->connection);
}

gint64
wz_database_get_changes (WzDatabase *self)
{
  return sqlite3_changes64 (self->connection);
}

WzTransaction *
wz_database_begin (WzDatabase *self, GError **error)
{
  return wz_database_run (self, "BEGIN IMMEDIATE", NULL, error) ? self : NULL;
}

gboolean
wz_transaction_commit (WzTransaction *self, GError **error)
{
  return run_script (self, "COMMIT", error);
}

void
wz_transaction_end (WzTransaction *self)
{
  if (!sqlite3_get_autocommit (self->connection))
    run_script (self, "ROLLBACK", NULL);
}
