#include "game/my-games/wz-my-games.h"
#include "base/wz-paths.h"
#include "game/my-games/wz-standing.h"
#include "game/players/wz-players.h"
#include "record/wz-replay.h"

#include <glib/gi18n.h>

/* The record is the game. The columns before it describe its main line, and the index holds all
 * that a search reads. `counted` has the keys of games that may not count again, and `last_shown`
 * what the last window showed. */
static const char *const steps[] = {
  "CREATE TABLE people (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, chosen INTEGER NOT NULL DEFAULT 0) STRICT;"
  "CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL,"
  " time INTEGER NOT NULL, key TEXT, rule TEXT NOT NULL, result TEXT, about TEXT NOT NULL,"
  " black TEXT, black_key TEXT NOT NULL, black_player TEXT, black_person INTEGER NOT NULL,"
  " white TEXT, white_key TEXT NOT NULL, white_player TEXT, white_person INTEGER NOT NULL,"
  " record BLOB NOT NULL) STRICT;"
  "CREATE INDEX games_by_time ON games (time, id, rule, result, black_person, white_person,"
  " black_player, white_player, black_key, white_key, about);"
  "CREATE INDEX games_by_key ON games (key);"
  "CREATE TABLE results (person INTEGER, level TEXT, wins INTEGER NOT NULL, losses INTEGER NOT NULL,"
  " draws INTEGER NOT NULL, streak INTEGER NOT NULL, PRIMARY KEY (person, level)) STRICT;"
  "CREATE TABLE ratings (id INTEGER PRIMARY KEY, person INTEGER NOT NULL, time INTEGER NOT NULL,"
  " value REAL NOT NULL CHECK (abs(value) < 1e4), deviation REAL NOT NULL CHECK (deviation BETWEEN 1 AND 1e3),"
  " volatility REAL NOT NULL CHECK (volatility BETWEEN 1e-4 AND 10)) STRICT;"
  "CREATE INDEX ratings_by_person ON ratings (person);"
  "CREATE TABLE counted (key TEXT PRIMARY KEY) STRICT;"
  "CREATE TABLE last_shown (id INTEGER PRIMARY KEY, game INTEGER NOT NULL, record BLOB NOT NULL,"
  " first_score REAL NOT NULL, second_score REAL NOT NULL) STRICT;"
  "INSERT INTO people (id) VALUES (1);",
  NULL
};
static const WzSchema schema = { 0x575A4D47 /* WZMG */, steps };

struct _WzMyGames
{
  GObject parent_instance;

  WzDatabase *database;
  WzPeople *people;
  gboolean temporary;
  char *notice;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (WzMyGames, wz_my_games, G_TYPE_OBJECT)

static WzMyGames *
open_at (const char *path, GError **error)
{
  WzDatabase *database = wz_database_open (path, &schema, WZ_DATABASE_OWN, error);
  WzMyGames *self;

  if (database == NULL)
    return NULL;
  self = g_object_new (WZ_TYPE_MY_GAMES, NULL);
  self->database = database;
  self->people = wz_people_new (database);
  self->temporary = path == NULL;
  return self;
}

WzMyGames *
wz_my_games_open (GError **error)
{
  g_autofree char *path = wz_paths_user_data ("games.db");
  g_autoptr (GError) failure = NULL;
  WzMyGames *self = open_at (path, error);

  if (self != NULL && !wz_standing_migrate (self->database, &failure))
    self->notice = g_strdup (failure->message);
  return self;
}

WzMyGames *
wz_my_games_new_temporary (void)
{
  return open_at (NULL, NULL);
}

gboolean
wz_my_games_is_temporary (WzMyGames *self)
{
  return self->temporary;
}

char *
wz_my_games_take_notice (WzMyGames *self)
{
  return self->notice != NULL ? g_steal_pointer (&self->notice)
                              : wz_database_take_notice (self->database);
}

WzPeople *
wz_my_games_get_people (WzMyGames *self)
{
  return self->people;
}

WzDatabase *
wz_my_games_get_database (WzMyGames *self)
{
  return self->database;
}

gint64
wz_my_games_get_holder (WzMyGames *self, const WzRecord *record, WzStone stone, gint64 owner)
{
  WzProfile *named = wz_people_find (self->people, wz_record_get_player (record, stone));

  if (wz_kept_record_get_player_id (record, stone) != NULL)
    return WZ_NOBODY;
  if (named != NULL)
    return wz_profile_get_id (named);
  if (wz_kept_record_get_player_id (record, wz_stone_other (stone)) == NULL)
    return WZ_NOBODY;
  return owner != WZ_NOBODY ? owner : wz_people_get_current_id (self->people);
}

/* A level's name is left out, as it is shown in the language of the day. */
static const char *
name_of (const WzRecord *record, WzStone stone)
{
  return wz_player_id_get_level (wz_kept_record_get_player_id (record, stone)) > 0
             ? NULL
             : wz_record_get_player (record, stone);
}

/* What a search finds besides the players. */
static char *
describe (const WzRecord *record, GDateTime *now)
{
  static const char *const ids[] = { "GN", "EV", "PC" };
  g_autofree char *day = g_date_time_format (now, "%F");
  g_autoptr (GString) about = g_string_new (day);

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    if (wz_record_get (record, WZ_ROOT, ids[i]) != NULL)
      g_string_append_printf (about, " %s", wz_record_get (record, WZ_ROOT, ids[i]));
  return wz_name_fold (about->str);
}

/* The row keeps its id while it is the writer's, and its time while the main line has a result. */
static gboolean
write_row (WzMyGames *self, WzGameRow *row, const WzRecord *record, GBytes *sgf, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *about = describe (record, now);
  g_autofree char *black_key = wz_name_fold (name_of (record, WZ_BLACK));
  g_autofree char *white_key = wz_name_fold (name_of (record, WZ_WHITE));
  g_autoptr (WzStatement) found = NULL;
  WzGameRow written = *row;
  WzPosition end;

  wz_record_position (record, wz_record_line_end (record, WZ_ROOT), &end);
  found = wz_database_query (
      self->database,
      "WITH old AS (SELECT id, time, result, about FROM games WHERE id = ?1 AND revision = ?2)"
      " REPLACE INTO games VALUES ((SELECT id FROM old), ?2 + 1,"
      " ifnull((SELECT time FROM old WHERE result = ?6), ?3), ?4, ?5, ?6,"
      " ifnull((SELECT substr(about, 1, 10) || substr(?7, 11) FROM old WHERE result = ?6), ?7),"
      " ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16) RETURNING id, revision, time",
      WZ_VALUES (
          WZ_INT (row->id), WZ_INT (row->revision),
          WZ_INT (g_date_time_to_unix (now) * G_USEC_PER_SEC + g_date_time_get_microsecond (now)),
          WZ_TEXT (wz_record_get (record, WZ_ROOT, WZ_PROPERTY_KEY)),
          WZ_TEXT (wz_rule_id (end.rule)), WZ_TEXT (wz_result_id (end.outcome.result)),
          WZ_TEXT (about), WZ_TEXT (name_of (record, WZ_BLACK)), WZ_TEXT (black_key),
          WZ_TEXT (wz_kept_record_get_player_id (record, WZ_BLACK)),
          WZ_INT (wz_my_games_get_holder (self, record, WZ_BLACK, row->owner)),
          WZ_TEXT (name_of (record, WZ_WHITE)), WZ_TEXT (white_key),
          WZ_TEXT (wz_kept_record_get_player_id (record, WZ_WHITE)),
          WZ_INT (wz_my_games_get_holder (self, record, WZ_WHITE, row->owner)),
          WZ_BLOB (g_bytes_get_data (sgf, NULL), g_bytes_get_size (sgf))));
  while (wz_statement_next (found))
    {
      written.id = wz_statement_get_int (found, 0);
      written.revision = wz_statement_get_int (found, 1);
      written.time = wz_statement_get_int (found, 2);
    }
  if (!wz_statement_check (found, error))
    return FALSE;
  *row = written;
  return TRUE;
}

gboolean
wz_my_games_store (WzMyGames *self, WzGameRow *row, const WzRecord *record, GError **error)
{
  g_autoptr (GBytes) sgf = wz_kept_record_write (record, error);

  if (row->owner == WZ_NOBODY)
    row->owner = wz_people_get_current_id (self->people);
  if (sgf == NULL || !write_row (self, row, record, sgf, error))
    return FALSE;
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

/* The row's names are newer than the record's after a person was renamed. */
static void
take_name (WzRecord *record, const char *id, const char *name)
{
  if (name != NULL && g_utf8_validate (name, -1, NULL))
    wz_record_set (record, WZ_ROOT, id, name);
}

WzRecord *
wz_my_games_load (WzMyGames *self, gint64 id, WzGameRow *row, GError **error)
{
  g_autoptr (WzStatement) found = wz_database_query (
      self->database,
      "SELECT record, black, white, revision, time, max(black_person, white_person) FROM games WHERE id = ?",
      WZ_VALUES (WZ_INT (id)));
  WzRecord *record;

  if (!wz_statement_next (found))
    {
      if (wz_statement_check (found, error))
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                             _ ("That game has been deleted"));
      return NULL;
    }
  record = wz_kept_record_read (found, 0, error);
  if (record == NULL)
    return NULL;
  take_name (record, "PB", wz_statement_get_text (found, 1));
  take_name (record, "PW", wz_statement_get_text (found, 2));
  if (row != NULL)
    *row = (WzGameRow){ id, wz_statement_get_int (found, 3), wz_statement_get_int (found, 4),
                        wz_statement_get_int (found, 5) };
  return record;
}

WzGameRow
wz_my_games_find_row (WzMyGames *self, const WzRecord *record)
{
  g_autoptr (WzStatement) rows =
      wz_database_query (self->database, "SELECT id FROM games WHERE key = ? ORDER BY id DESC",
                         WZ_VALUES (WZ_TEXT (wz_record_get (record, WZ_ROOT, WZ_PROPERTY_KEY))));

  while (wz_statement_next (rows))
    {
      WzGameRow row;
      g_autoptr (WzRecord) earlier =
          wz_my_games_load (self, wz_statement_get_int (rows, 0), &row, NULL);

      if (earlier != NULL && wz_kept_record_leads_to (earlier, record))
        return row;
    }
  return (WzGameRow){ 0 };
}

/* An SGF collection is its games one after another, so only one is in memory as a record. */
GBytes *
wz_my_games_export (WzMyGames *self, const GArray *ids, GError **error)
{
  g_autoptr (GByteArray) all = g_byte_array_new ();

  if (ids->len == 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("There are no games to export"));
      return NULL;
    }
  for (guint i = 0; i < ids->len; i++)
    {
      g_autoptr (WzRecord) record =
          wz_my_games_load (self, g_array_index (ids, gint64, i), NULL, error);
      g_autoptr (GBytes) sgf = record != NULL ? wz_kept_record_write (record, error) : NULL;

      if (sgf == NULL)
        return NULL;
      g_byte_array_append (all, g_bytes_get_data (sgf, NULL), g_bytes_get_size (sgf));
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&all));
}

/* Deleted games wait in a temporary table, which goes with the connection. */
static gboolean
move_row (WzMyGames *self, const char *copy, const char *drop, gint64 id, GError **error)
{
  g_autoptr (WzTransaction) transaction = wz_database_begin (self->database, error);

  if (transaction == NULL ||
      !wz_database_run (self->database,
                        "CREATE TEMP TABLE IF NOT EXISTS deleted AS SELECT * FROM games LIMIT 0",
                        NULL, error) ||
      !wz_database_run (self->database, copy, WZ_VALUES (WZ_INT (id)), error) ||
      !wz_database_run (self->database, drop, WZ_VALUES (WZ_INT (id)), error) ||
      !wz_transaction_commit (transaction, error))
    return FALSE;
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

gboolean
wz_my_games_delete (WzMyGames *self, gint64 id, GError **error)
{
  return move_row (self, "INSERT INTO deleted SELECT * FROM games WHERE id = ?",
                   "DELETE FROM games WHERE id = ?", id, error);
}

gboolean
wz_my_games_restore (WzMyGames *self, gint64 id, GError **error)
{
  return move_row (self, "INSERT INTO games SELECT * FROM deleted WHERE id = ?",
                   "DELETE FROM deleted WHERE id = ?", id, error);
}

static void
wz_my_games_finalize (GObject *object)
{
  WzMyGames *self = WZ_MY_GAMES (object);

  g_object_unref (self->people);
  wz_database_free (self->database);
  g_free (self->notice);
  G_OBJECT_CLASS (wz_my_games_parent_class)->finalize (object);
}

static void
wz_my_games_class_init (WzMyGamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_my_games_finalize;
  changed_signal = g_signal_new ("changed", WZ_TYPE_MY_GAMES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
wz_my_games_init (WzMyGames *self)
{
}
