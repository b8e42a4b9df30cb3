#include "study/puzzles/wz-puzzle-progress.h"

#include "base/wz-database.h"
#include "base/wz-paths.h"
#include "base/wz-store.h"
#include "game/my-games/wz-people.h"
#include "record/formats/wz-formats.h"

#include <glib/gi18n.h>

#define FILE_NAME "puzzles.sqlite"
#define APPLICATION_ID 0x575a505a /* WZPZ */

#define OLD_FILE_NAME "puzzles.ini"
#define OLD_STANDINGS "Standings"
#define OLD_OWN "Own"

#define FIRST_RATING 800

static const char *const steps[] = {
  "CREATE TABLE results (person INTEGER NOT NULL, puzzle TEXT NOT NULL, status INTEGER NOT NULL,"
  "  repeats INTEGER NOT NULL DEFAULT 0, due INTEGER NOT NULL DEFAULT 0,"
  "  solved_on INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (person, puzzle));"
  "CREATE TABLE people (person INTEGER PRIMARY KEY, rating REAL, deviation REAL, volatility REAL,"
  "  rule_filter INTEGER NOT NULL DEFAULT -1, last_set TEXT NOT NULL DEFAULT '');"
  "CREATE TABLE own (person INTEGER NOT NULL, puzzle TEXT NOT NULL, plies INTEGER NOT NULL,"
  "  text TEXT NOT NULL, PRIMARY KEY (person, puzzle));"
  "CREATE TABLE collections (id TEXT PRIMARY KEY, title TEXT NOT NULL, sgf BLOB NOT NULL);",
  NULL,
};
static const WzSchema schema = { APPLICATION_ID, steps };

static const guint32 days_until_repeat[] = { 1, 3, 7, 21 };

struct WzPuzzleProgress
{
  WzDatabase *database;
  GError *failure; /* the first since the last notice */
};

/* Where a call should put its error. */
static GError **
first_failure (WzPuzzleProgress *self)
{
  return self->failure == NULL ? &self->failure : NULL;
}

static gboolean
run (WzPuzzleProgress *self, const char *sql, const WzValue *values)
{
  return wz_database_run (self->database, sql, values, first_failure (self));
}

static WzPuzzleStatus
read_old_status (GKeyFile *keys, const char *id)
{
  g_autofree char *value = g_key_file_get_string (keys, OLD_STANDINGS, id, NULL);

  if (g_strcmp0 (value, "solved") == 0)
    return WZ_STATUS_SOLVED;
  return g_strcmp0 (value, "helped") == 0 ? WZ_STATUS_HELPED : WZ_STATUS_NEW;
}

static gboolean
accept_any (GKeyFile *keys)
{
  return TRUE;
}

/* The file is left for version 1.0, which may still write to it. Taking it in again changes
 * nothing else, as a status never falls. A line that is damaged is passed over. */
static void
take_in_old_file (WzPuzzleProgress *self)
{
  g_autoptr (GKeyFile) keys = NULL;
  g_autoptr (WzTransaction) transaction = NULL;
  g_auto (GStrv) solved = NULL;
  g_auto (GStrv) own = NULL;

  wz_store_load (OLD_FILE_NAME, &keys, accept_any, first_failure (self));
  solved = g_key_file_get_keys (keys, OLD_STANDINGS, NULL, NULL);
  own = g_key_file_get_keys (keys, OLD_OWN, NULL, NULL);
  if ((solved == NULL && own == NULL) ||
      (transaction = wz_database_begin (self->database, first_failure (self))) == NULL)
    return;
  for (char **id = solved; id != NULL && *id != NULL; id++)
    if (read_old_status (keys, *id) != WZ_STATUS_NEW)
      run (self,
           "INSERT INTO results (person, puzzle, status) VALUES (?, ?, ?) ON CONFLICT DO UPDATE"
           " SET status = excluded.status WHERE excluded.status > status",
           WZ_VALUES (WZ_INT (WZ_FIRST_PERSON), WZ_TEXT (*id),
                      WZ_INT (read_old_status (keys, *id))));
  for (char **id = own; id != NULL && *id != NULL; id++)
    {
      g_autofree char *text = g_key_file_get_string (keys, OLD_OWN, *id, NULL);
      WzPuzzle puzzle;

      if (text != NULL && wz_puzzle_parse (text, &puzzle))
        wz_puzzle_progress_add_own (self, WZ_FIRST_PERSON, &puzzle);
    }
  wz_transaction_commit (transaction, first_failure (self));
}

WzPuzzleProgress *
wz_puzzle_progress_open (void)
{
  WzPuzzleProgress *self = g_new0 (WzPuzzleProgress, 1);
  g_autofree char *path = wz_paths_user_data (FILE_NAME);

  self->database = wz_database_open (path, &schema, WZ_DATABASE_OWN, &self->failure);
  if (self->database == NULL)
    {
      g_prefix_error (&self->failure, "%s ",
                      _ ("Puzzle progress will not be kept after you quit."));
      self->database = wz_database_open (NULL, &schema, WZ_DATABASE_OWN, NULL);
    }
  take_in_old_file (self);
  return self;
}

void
wz_puzzle_progress_free (WzPuzzleProgress *self)
{
  wz_database_free (self->database);
  g_clear_error (&self->failure);
  g_free (self);
}

char *
wz_puzzle_progress_take_notice (WzPuzzleProgress *self)
{
  g_autoptr (GError) failure = g_steal_pointer (&self->failure);
  char *mended = wz_database_take_notice (self->database);

  return mended != NULL || failure == NULL ? mended : g_strdup (failure->message);
}

WzPuzzlePerson
wz_puzzle_progress_get_person (WzPuzzleProgress *self, gint64 person)
{
  g_autoptr (WzStatement) row = wz_database_query (
      self->database,
      "SELECT rating, deviation, volatility, rule_filter, last_set FROM people WHERE person = ?",
      WZ_VALUES (WZ_INT (person)));
  WzPuzzlePerson found = { .rating = wz_rating_new (FIRST_RATING), .filter = WZ_FILTER_UNCHOSEN };

  if (wz_statement_next (row))
    {
      if (!wz_statement_is_null (row, 0))
        found.rating = (WzRating){ wz_statement_get_real (row, 0), wz_statement_get_real (row, 1),
                                   wz_statement_get_real (row, 2) };
      found.filter =
          (WzRuleFilter) CLAMP (wz_statement_get_int (row, 3), WZ_FILTER_UNCHOSEN, WZ_FILTER_RENJU);
      g_strlcpy (found.last_set, wz_statement_get_text (row, 4), sizeof found.last_set);
    }
  wz_statement_check (row, first_failure (self));
  return found;
}

void
wz_puzzle_progress_set_choices (WzPuzzleProgress *self,
                                gint64 person,
                                WzRuleFilter filter,
                                const char *last_set)
{
  run (
      self,
      "INSERT INTO people (person, rule_filter, last_set) VALUES (?1, ?2, ?3)"
      " ON CONFLICT DO UPDATE SET rule_filter = ?2, last_set = ?3 WHERE rule_filter != ?2 OR last_set != ?3",
      WZ_VALUES (WZ_INT (person), WZ_INT (filter), WZ_TEXT (last_set)));
}

void
wz_puzzle_progress_forget (WzPuzzleProgress *self, gint64 person)
{
  run (self, "DELETE FROM results WHERE person = ?", WZ_VALUES (WZ_INT (person)));
  run (self, "DELETE FROM own WHERE person = ?", WZ_VALUES (WZ_INT (person)));
  run (self, "DELETE FROM people WHERE person = ?", WZ_VALUES (WZ_INT (person)));
}

static WzPuzzleResult
read_result (WzStatement *row)
{
  return (WzPuzzleResult){
    (WzPuzzleStatus) CLAMP (wz_statement_get_int (row, 0), WZ_STATUS_NEW, WZ_STATUS_SOLVED),
    (int) wz_statement_get_int (row, 1), (guint32) wz_statement_get_int (row, 2),
    (guint32) wz_statement_get_int (row, 3)
  };
}

GHashTable *
wz_puzzle_progress_dup_results (WzPuzzleProgress *self, gint64 person)
{
  g_autoptr (WzStatement) rows = wz_database_query (
      self->database,
      "SELECT status, repeats, due, solved_on, puzzle FROM results WHERE person = ?",
      WZ_VALUES (WZ_INT (person)));
  GHashTable *results = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  while (wz_statement_next (rows))
    {
      const WzPuzzleResult result = read_result (rows);

      g_hash_table_insert (results, g_strdup (wz_statement_get_text (rows, 4)),
                           g_memdup2 (&result, sizeof result));
    }
  wz_statement_check (rows, first_failure (self));
  return results;
}

static WzPuzzleResult
get_result (WzPuzzleProgress *self, gint64 person, const char *id)
{
  g_autoptr (WzStatement) row = wz_database_query (
      self->database,
      "SELECT status, repeats, due, solved_on FROM results WHERE person = ? AND puzzle = ?",
      WZ_VALUES (WZ_INT (person), WZ_TEXT (id)));

  return wz_statement_next (row) ? read_result (row) : (WzPuzzleResult){ 0 };
}

/* Solving it again before its day does not put the next repeat off. */
static void
schedule (WzPuzzleResult *result, const WzPuzzleOutcome *outcome)
{
  if (outcome->status != WZ_STATUS_SOLVED)
    result->n_repeats = 0;
  else if (result->due != 0 && result->due <= outcome->day)
    result->n_repeats++;
  else
    return;
  result->due = (gsize) result->n_repeats < G_N_ELEMENTS (days_until_repeat)
                    ? outcome->day + days_until_repeat[result->n_repeats]
                    : 0;
}

/* A hint that shows no move costs half the point. */
static gboolean
rate (WzPuzzleProgress *self, gint64 person, const WzPuzzleOutcome *outcome)
{
  const double if_solved = outcome->hinted ? 0.5 : 1;
  const WzRatedGame game = { wz_rating_fixed (outcome->rating),
                             outcome->status == WZ_STATUS_SOLVED ? if_solved : 0 };
  const WzRating rating =
      wz_rating_update (wz_puzzle_progress_get_person (self, person).rating, &game, 1);

  return run (self,
              "INSERT INTO people (person, rating, deviation, volatility) VALUES (?1, ?2, ?3, ?4)"
              " ON CONFLICT DO UPDATE SET rating = ?2, deviation = ?3, volatility = ?4",
              WZ_VALUES (WZ_INT (person), WZ_REAL (rating.value), WZ_REAL (rating.deviation),
                         WZ_REAL (rating.volatility)));
}

void
wz_puzzle_progress_record (WzPuzzleProgress *self, gint64 person, const WzPuzzleOutcome *outcome)
{
  g_autoptr (WzTransaction) transaction = wz_database_begin (self->database, first_failure (self));
  WzPuzzleResult result = get_result (self, person, outcome->id);

  if (transaction == NULL ||
      (result.status == WZ_STATUS_NEW && outcome->rating > 0 && !rate (self, person, outcome)))
    return;
  result.status = MAX (result.status, outcome->status);
  if (outcome->status >= WZ_STATUS_HELPED)
    result.solved_on = outcome->day;
  if (outcome->repeats)
    schedule (&result, outcome);
  if (run (self, "REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?)",
           WZ_VALUES (WZ_INT (person), WZ_TEXT (outcome->id), WZ_INT (result.status),
                      WZ_INT (result.n_repeats), WZ_INT (result.due), WZ_INT (result.solved_on))))
    wz_transaction_commit (transaction, first_failure (self));
}

GArray *
wz_puzzle_progress_dup_own (WzPuzzleProgress *self, gint64 person)
{
  g_autoptr (WzStatement) rows = wz_database_query (
      self->database, "SELECT text FROM own WHERE person = ? ORDER BY plies, rowid",
      WZ_VALUES (WZ_INT (person)));
  GArray *puzzles = g_array_new (FALSE, FALSE, sizeof (WzPuzzle));
  WzPuzzle puzzle;

  while (wz_statement_next (rows))
    if (wz_puzzle_parse (wz_statement_get_text (rows, 0), &puzzle))
      g_array_append_val (puzzles, puzzle);
  wz_statement_check (rows, first_failure (self));
  return puzzles;
}

gboolean
wz_puzzle_progress_add_own (WzPuzzleProgress *self, gint64 person, const WzPuzzle *puzzle)
{
  g_autofree char *text = wz_puzzle_to_text (puzzle);

  return run (self, "INSERT OR IGNORE INTO own VALUES (?, ?, ?, ?)",
              WZ_VALUES (WZ_INT (person), WZ_TEXT (puzzle->id), WZ_INT (puzzle->plies),
                         WZ_TEXT (text))) &&
         wz_database_get_changes (self->database) > 0;
}

GStrv
wz_puzzle_progress_list_collections (WzPuzzleProgress *self)
{
  g_autoptr (WzStatement) rows =
      wz_database_query (self->database, "SELECT id, title FROM collections ORDER BY rowid", NULL);
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();

  while (wz_statement_next (rows))
    g_strv_builder_add_many (list, wz_statement_get_text (rows, 0), wz_statement_get_text (rows, 1),
                             NULL);
  wz_statement_check (rows, first_failure (self));
  return g_strv_builder_end (list);
}

gboolean
wz_puzzle_progress_add_collection (WzPuzzleProgress *self, const WzPuzzleImport *import)
{
  return run (
      self,
      "INSERT INTO collections VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET title = ?2, sgf = ?3",
      WZ_VALUES (WZ_TEXT (import->id), WZ_TEXT (import->title),
                 WZ_BLOB (g_bytes_get_data (import->sgf, NULL), g_bytes_get_size (import->sgf))));
}

WzCollection *
wz_puzzle_progress_load_collection (WzPuzzleProgress *self, const char *id)
{
  g_autoptr (WzStatement) row = wz_database_query (
      self->database, "SELECT sgf FROM collections WHERE id = ?", WZ_VALUES (WZ_TEXT (id)));
  g_autoptr (GBytes) sgf = NULL;
  const void *data;
  gsize size;

  if (!wz_statement_next (row))
    {
      wz_statement_check (row, first_failure (self));
      return NULL;
    }
  data = wz_statement_get_blob (row, 0, &size);
  sgf = g_bytes_new (data, size);
  return wz_formats_read (sgf, &(WzReadOptions){ .format = wz_format_by_id ("sgf") },
                          first_failure (self));
}

void
wz_puzzle_progress_remove_collection (WzPuzzleProgress *self, const char *id)
{
  g_autoptr (WzCollection) collection = wz_puzzle_progress_load_collection (self, id);
  g_autoptr (GArray) puzzles = collection != NULL ? wz_puzzles_from_collection (collection) : NULL;
  g_autoptr (WzTransaction) transaction = wz_database_begin (self->database, first_failure (self));

  if (transaction == NULL)
    return;
  for (guint i = 0; puzzles != NULL && i < puzzles->len; i++)
    run (self, "UPDATE results SET due = 0 WHERE puzzle = ?",
         WZ_VALUES (WZ_TEXT (g_array_index (puzzles, WzPuzzle, i).id)));
  run (self, "DELETE FROM collections WHERE id = ?", WZ_VALUES (WZ_TEXT (id)));
  wz_transaction_commit (transaction, first_failure (self));
}
