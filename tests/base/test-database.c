#include "base/wz-database.h"
#include "support/wz-test.h"

#include <sys/resource.h>
#include <sys/wait.h>

#define N_ROWS 2000
#define PAGE ((gsize) 4096)
#define TABLES                                                                                     \
  "CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT NOT NULL);"                               \
  "CREATE TABLE pairs (key INTEGER PRIMARY KEY, text TEXT) WITHOUT ROWID;"

static const WzSchema first = { 7, (const char *const[]){ TABLES, NULL } };
static const WzSchema second = { 7, (const char *const[]){
                                        TABLES, "ALTER TABLE notes ADD stars DEFAULT 3", NULL } };

static WzDatabase *
open_own (const WzSchema *schema)
{
  g_autofree char *path = wz_test_put ("test.db", NULL);
  g_autoptr (GError) error = NULL;
  WzDatabase *database = wz_database_open (path, schema, WZ_DATABASE_OWN, &error);

  g_assert_no_error (error);
  return database;
}

static gint64
ask (WzDatabase *database, const char *sql)
{
  g_autoptr (WzStatement) row = wz_database_query (database, sql, NULL);

  g_assert_true (wz_statement_next (row));
  return wz_statement_get_int (row, 0);
}

static gboolean
add_note (WzDatabase *database, GError **error)
{
  return wz_database_run (database, "INSERT INTO notes (text) VALUES (format('%0100d', ?))",
                          WZ_VALUES (WZ_INT (1)), error);
}

static void
fill (void)
{
  g_autoptr (WzDatabase) database = open_own (&first);
  g_autoptr (WzTransaction) transaction = wz_database_begin (database, NULL);

  for (int i = 0; i < N_ROWS; i++)
    g_assert_true (add_note (database, NULL));
  g_assert_true (
      wz_database_run (database, "INSERT INTO pairs SELECT * FROM notes LIMIT 200", NULL, NULL));
  g_assert_true (wz_transaction_commit (transaction, NULL));
}

static void
assert_refused (const char *path, const WzSchema *schema, WzDatabaseOrigin origin, int code)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) before = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GBytes) after = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (wz_database_open (path, schema, origin, &error));
  g_assert_error (error, WZ_DATABASE_ERROR, code);
  wz_assert_contains (error->message, path);
  after = g_file_load_bytes (file, NULL, NULL, NULL);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_versions (void)
{
  g_autofree char *path = wz_test_put ("test.db", NULL);
  g_autofree char *game = wz_test_put ("game.sgf", "(;FF[4]GM[4]SZ[15];B[hh];W[ii])");
  WzDatabase *database;

  fill ();
  database = open_own (&second);
  g_assert_cmpint (ask (database, "SELECT sum(stars) FROM notes"), ==, (gint64) 3 * N_ROWS);
  wz_database_free (database);
  assert_refused (path, &first, WZ_DATABASE_OWN, WZ_DATABASE_ERROR_NEWER);
  assert_refused (path, &(WzSchema){ 8, second.steps }, WZ_DATABASE_OWN, WZ_DATABASE_ERROR_FOREIGN);
  assert_refused (game, &first, WZ_DATABASE_CHOSEN, WZ_DATABASE_ERROR_FOREIGN);
}

static void
test_rollback (void)
{
  g_autoptr (WzDatabase) database = wz_database_open (NULL, &first, WZ_DATABASE_OWN, NULL);
  WzTransaction *transaction = wz_database_begin (database, NULL);

  g_assert_true (add_note (database, NULL));
  wz_transaction_end (transaction);
  g_assert_cmpint (ask (database, "SELECT count(*) FROM notes"), ==, 0);
}

/* Overwrites @length bytes at @offset, or with 0 cuts the file there. */
static GBytes *
damage (gsize offset, gsize length)
{
  g_autofree char *path = wz_test_put ("test.db", NULL);
  char *data;
  gsize size;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  memset (data + offset, 'x', length);
  size = length > 0 ? size : offset;
  g_assert_true (
      g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_no_errno (truncate (path, (off_t) size));
  return g_bytes_new_take (data, size);
}

typedef struct
{
  const char *name;
  gsize offset;
  gsize length;
  int least_notes;
  int least_pairs;
} Damage;

static void
test_damage (gconstpointer data)
{
  const Damage *kind = data;
  g_autofree char *aside_path = wz_test_put ("test.db.damaged", NULL);
  g_autoptr (GFile) aside = g_file_new_for_path (aside_path);
  g_autoptr (WzDatabase) database = NULL;
  g_autoptr (GBytes) damaged = NULL;
  g_autoptr (GBytes) kept = NULL;
  g_autofree char *notice = NULL;

  fill ();
  damaged = damage (kind->offset, kind->length);
  database = open_own (&first);
  notice = wz_database_take_notice (database);
  wz_assert_contains (notice, "test.db.damaged");
  kept = g_file_load_bytes (aside, NULL, NULL, NULL);
  g_assert_true (g_bytes_equal (damaged, kept));
  g_assert_cmpint (ask (database, "SELECT count(*) FROM notes WHERE length(text) = 100"), >=,
                   kind->least_notes);
  g_assert_cmpint (ask (database, "SELECT count(*) FROM pairs"), >=, kind->least_pairs);
  g_assert_cmpint (ask (database, "SELECT integrity_check = 'ok' FROM pragma_integrity_check"), ==,
                   1);
  g_assert_true (add_note (database, NULL));
}

/* The other copy goes on with the mended file. */
static void
test_damage_while_open (void)
{
  g_autoptr (WzDatabase) database = NULL;
  g_autoptr (WzDatabase) other = NULL;
  g_autoptr (GError) error = NULL;

  fill ();
  database = open_own (&first);
  other = open_own (&first);
  g_assert_true (wz_database_run (database, "PRAGMA shrink_memory", NULL, NULL));
  g_bytes_unref (damage (20 * PAGE, PAGE));
  g_assert_false (wz_database_run (database, "SELECT * FROM notes", NULL, &error));
  g_assert_error (error, WZ_DATABASE_ERROR, WZ_DATABASE_ERROR_DAMAGED);
  g_assert_cmpint (ask (database, "SELECT count(*) FROM notes"), >, N_ROWS - 40);
  g_assert_true (add_note (other, NULL));
  g_assert_cmpint (ask (database, "SELECT max(id) FROM notes"), ==, N_ROWS + 1);
}

static void
test_full_disk (void)
{
  g_autoptr (WzDatabase) database = open_own (&first);
  g_autoptr (GError) error = NULL;
  struct rlimit limit;
  int n_added = 0;

  getrlimit (RLIMIT_FSIZE, &limit);
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 50 * PAGE, limit.rlim_max });
  while (add_note (database, &error))
    n_added++;
  setrlimit (RLIMIT_FSIZE, &limit);
  wz_assert_contains (error->message, "test.db");
  g_assert_true (add_note (database, NULL));
  g_assert_cmpint (ask (database, "SELECT count(*) FROM notes"), ==, n_added + 1);
}

/* A process that adds pairs of notes, and writes a byte to @reports after each pair. */
static pid_t
start_writer (int n_pairs, int reports)
{
  g_autofree char *path = wz_test_put ("test.db", NULL);
  const pid_t child = fork ();
  WzDatabase *database;

  if (child != 0)
    return child;
  database = wz_database_open (path, &second, WZ_DATABASE_OWN, NULL);
  for (int i = 0; database != NULL && i < n_pairs; i++)
    {
      g_autoptr (WzTransaction) transaction = wz_database_begin (database, NULL);

      if (transaction == NULL || !add_note (database, NULL) || !add_note (database, NULL) ||
          !wz_transaction_commit (transaction, NULL) ||
          (reports >= 0 && write (reports, "", 1) != 1))
        _exit (1);
    }
  _exit (database == NULL);
}

static void
test_kill (void)
{
  gint64 n_reported = 0;

  for (int round = 1; round <= 6; round++)
    {
      g_autoptr (WzDatabase) database = NULL;
      int ends[2];
      pid_t child;
      char byte;

      g_assert_no_errno (pipe (ends));
      child = start_writer (N_ROWS, ends[1]);
      close (ends[1]);
      for (int i = 1; read (ends[0], &byte, 1) == 1; i++, n_reported++)
        if (i == 7 * round)
          kill (child, SIGKILL);
      close (ends[0]);
      waitpid (child, NULL, 0);
      database = open_own (&second);
      g_assert_null (wz_database_take_notice (database));
      g_assert_cmpint (ask (database, "SELECT count(*) FROM notes"), >=, 2 * n_reported);
      g_assert_cmpint (ask (database, "SELECT count(*) % 2 FROM notes"), ==, 0);
    }
  g_assert_cmpint (n_reported, >, 100);
}

/* They also race to create the file. */
static void
test_copies (void)
{
  const pid_t children[] = { start_writer (50, -1), start_writer (50, -1), start_writer (50, -1) };
  g_autoptr (WzDatabase) database = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (children); i++)
    {
      int status;

      waitpid (children[i], &status, 0);
      g_assert_cmpint (status, ==, 0);
    }
  database = open_own (&second);
  g_assert_cmpint (ask (database, "SELECT count(*) FROM notes"), ==, 300);
}

int
main (int argc, char **argv)
{
  static const Damage kinds[] = {
    { "/database/damage/header", 0, 100, N_ROWS, 200 },
    { "/database/damage/first-page", 0, PAGE, N_ROWS, 200 },
    { "/database/damage/middle", 20 * PAGE, 3 * PAGE, N_ROWS - 120, 200 },
    { "/database/damage/keyed-table", 60 * PAGE, PAGE, N_ROWS, 160 },
    { "/database/damage/cut", 30 * PAGE + 100, 0, 950, 0 },
    { "/database/damage/all", 0, 60 * PAGE, 0, 0 },
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/database/versions", test_versions);
  g_test_add_func ("/database/rollback", test_rollback);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    g_test_add_data_func (kinds[i].name, &kinds[i], test_damage);
  g_test_add_func ("/database/damage/while-open", test_damage_while_open);
  g_test_add_func ("/database/full-disk", test_full_disk);
  g_test_add_func ("/database/kill", test_kill);
  g_test_add_func ("/database/copies", test_copies);
  return g_test_run ();
}
