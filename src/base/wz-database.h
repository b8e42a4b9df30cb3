/* An SQLite database with a versioned schema, which several running copies may share. A database
 * and its statements belong to one thread at a time; a worker opens its own. */
#pragma once

#include <glib.h>

#define WZ_DATABASE_ERROR (wz_database_error_quark ())
GQuark wz_database_error_quark (void);

typedef enum
{
  WZ_DATABASE_ERROR_FAILED,
  WZ_DATABASE_ERROR_NEWER,
  WZ_DATABASE_ERROR_FOREIGN, /* not this kind of database */
  WZ_DATABASE_ERROR_DAMAGED, /* it is mended before the next statement, so try again */
  WZ_DATABASE_ERROR_FULL,
  WZ_DATABASE_ERROR_BUSY,
} WzDatabaseError;

typedef struct
{
  gint32 id;                /* SQLite's application id, which tells the kinds of database apart */
  const char *const *steps; /* ends in NULL; script n takes version n to n + 1, from an empty 0 */
} WzSchema;

typedef enum
{
  WZ_DATABASE_OWN,    /* at a path of Wuzi's own: whatever is unreadable there is damage */
  WZ_DATABASE_CHOSEN, /* named by a person: a file that is no database is refused and left alone */
} WzDatabaseOrigin;

typedef struct WzDatabase WzDatabase;
typedef struct WzStatement WzStatement;
typedef struct WzDatabase WzTransaction;

/* A statement's parameters, as in WZ_VALUES (WZ_INT (id), WZ_TEXT (name)), or NULL for none. They
 * are copied. A NULL text is SQL's NULL. */
typedef struct
{
  enum
  {
    WZ_VALUE_END,
    WZ_VALUE_INT,
    WZ_VALUE_REAL,
    WZ_VALUE_TEXT,
    WZ_VALUE_BLOB
  } type;
  gint64 integer; /* also a blob's size */
  double real;
  const void *data;
} WzValue;

#define WZ_INT(value) ((WzValue){ .type = WZ_VALUE_INT, .integer = (gint64) (value) })
#define WZ_REAL(value) ((WzValue){ .type = WZ_VALUE_REAL, .real = (value) })
#define WZ_TEXT(value) ((WzValue){ .type = WZ_VALUE_TEXT, .data = (value) })
#define WZ_BLOB(value, size)                                                                       \
  ((WzValue){ .type = WZ_VALUE_BLOB, .integer = (gint64) (size), .data = (value) })
#define WZ_VALUES(...) ((const WzValue[]){ __VA_ARGS__, { .type = WZ_VALUE_END } })

/* Creates the file and its folder, or brings it to the version of @schema, which must outlive the
 * database. A NULL @path gives a database in memory. A damaged file is copied aside and refilled
 * with the rows that can be read: here if it is small, else once a statement meets the damage. */
WzDatabase *wz_database_open (const char *path,
                              const WzSchema *schema,
                              WzDatabaseOrigin origin,
                              GError **error);
void wz_database_free (WzDatabase *self);

/* After damage was mended: a sentence that tells the person so, once. Otherwise NULL. */
char *wz_database_take_notice (WzDatabase *self);

/* Runs one statement to its end. Statements stay prepared, so a loop of these is fast. */
gboolean wz_database_run (WzDatabase *self, const char *sql, const WzValue *values, GError **error);
gint64 wz_database_get_last_id (WzDatabase *self);
gint64 wz_database_get_changes (WzDatabase *self);

/* Never NULL: a failure ends the rows, and wz_statement_check() reports it.
 *
 *     g_autoptr (WzStatement) rows = wz_database_query (db, "SELECT …", WZ_VALUES (WZ_INT (id)));
 *     while (wz_statement_next (rows))
 *       use (wz_statement_get_text (rows, 0));
 *     return wz_statement_check (rows, error);
 */
WzStatement *wz_database_query (WzDatabase *self, const char *sql, const WzValue *values);
gboolean wz_statement_next (WzStatement *self);
gboolean wz_statement_check (const WzStatement *self, GError **error);
void wz_statement_free (WzStatement *self);

/* Columns count from 0. Texts and blobs last until the next row; SQL's NULL gives 0 or NULL. */
gboolean wz_statement_is_null (WzStatement *self, int column);
gint64 wz_statement_get_int (WzStatement *self, int column);
double wz_statement_get_real (WzStatement *self, int column);
const char *wz_statement_get_text (WzStatement *self, int column);
const void *wz_statement_get_blob (WzStatement *self, int column, gsize *size);

/* Takes the write lock, waiting a few seconds for another copy. Ending a transaction that was not
 * committed rolls it back. They do not nest. */
WzTransaction *wz_database_begin (WzDatabase *self, GError **error);
gboolean wz_transaction_commit (WzTransaction *self, GError **error);
void wz_transaction_end (WzTransaction *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzDatabase, wz_database_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzStatement, wz_statement_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzTransaction, wz_transaction_end)
