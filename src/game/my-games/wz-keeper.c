#include "game/my-games/wz-keeper.h"
#include "game/my-games/wz-standing.h"
#include "game/players/wz-players.h"

/* A larger record takes too long to write after each edit, and is stored when it is left. The
 * autosave covers it until then. */
#define MOST_NODES_PER_EDIT 5000

struct _WzKeeper
{
  GObject parent_instance;

  WzMyGames *games;
  WzDocument *document;
  WzMatch *match;
  WzGame *game;

  WzGameRow row;
  WzRecord *finished; /* the game as it was loaded, if it had its result by then */
  char *players[2];   /* by seat, as they were loaded */
  gboolean countable;
  gboolean dirty;
  gboolean failing;
  WzCountedResult count;
  double score; /* of a count that has yet to be stored */
  gboolean count_pending;
};

enum
{
  FAILED,
  COUNTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (WzKeeper, wz_keeper, G_TYPE_OBJECT)

static WzDatabase *
database_of (WzKeeper *self)
{
  return wz_my_games_get_database (self->games);
}

static const WzRecord *
record_of (WzKeeper *self)
{
  return wz_game_get_record (self->game);
}

static gboolean
has_file (WzKeeper *self)
{
  return wz_document_get_file (self->document) != NULL;
}

/* A file is not given a key, as that would change it. Where it is stands in for one. */
static char *
dup_key (WzKeeper *self)
{
  const char *key = wz_record_get (record_of (self), WZ_ROOT, WZ_PROPERTY_KEY);
  g_autofree char *uri =
      has_file (self) ? g_file_get_uri (wz_document_get_file (self->document)) : NULL;
  g_autofree char *place =
      g_strdup_printf ("%s#%u", uri != NULL ? uri : "", wz_document_get_index (self->document));

  return key != NULL ? g_strdup (key) : g_compute_checksum_for_string (G_CHECKSUM_SHA1, place, -1);
}

static WzStone
stone_of (const WzPosition *position, int seat)
{
  return wz_position_seat (position, WZ_BLACK) == seat ? WZ_BLACK : WZ_WHITE;
}

static const char *
player_in_seat (WzKeeper *self, int seat)
{
  return wz_match_get_player_id (self->match, stone_of (wz_game_get_position (self->game), seat));
}

/* Uses up the game's one count, with or without a result. */
static gboolean
store_count (WzKeeper *self, GError **error)
{
  g_autofree char *key = dup_key (self);
  g_autoptr (WzTransaction) transaction = wz_database_begin (database_of (self), error);

  if (transaction == NULL ||
      !wz_database_run (database_of (self), "INSERT OR IGNORE INTO counted VALUES (?)",
                        WZ_VALUES (WZ_TEXT (key)), error))
    return FALSE;
  if (wz_database_get_changes (database_of (self)) == 0)
    self->count.person = WZ_NOBODY;
  if ((self->count.person != WZ_NOBODY &&
       !wz_standing_count (database_of (self), self->count.person, self->count.level, self->score,
                           &self->count.change, error)) ||
      !wz_transaction_commit (transaction, error))
    return FALSE;
  self->count_pending = FALSE;
  return TRUE;
}

static gboolean
is_worth_a_row (WzKeeper *self)
{
  if (has_file (self))
    return self->count.person != WZ_NOBODY;

  /* Leafing through many pasted games keeps none of them. */
  return wz_document_has_unsaved_work (self->document) &&
         (wz_document_get_collection (self->document) == NULL ||
          wz_game_get_state (self->game) > 1);
}

static gboolean
store_game (WzKeeper *self, GError **error)
{
  g_autoptr (WzRecord) snapshot = NULL;
  g_autofree char *key = dup_key (self);
  const gint64 id = self->row.id;

  /* Undo does not eat an earlier day's game, and another ending is a game of its own. */
  if (self->finished != NULL && !wz_kept_record_begins (self->finished, record_of (self)))
    {
      if (wz_game_is_only_played (self->game) &&
          wz_kept_record_begins (record_of (self), self->finished))
        return TRUE;
      g_clear_pointer (&self->finished, wz_record_free);
      self->row.id = 0;
    }
  else if (id != 0 && wz_game_is_only_played (self->game) &&
           wz_record_first_child (record_of (self), WZ_ROOT) == WZ_NO_NODE &&
           !wz_record_is_setup (record_of (self), WZ_ROOT))
    {
      self->row.id = 0;
      return wz_my_games_delete (self->games, id, error);
    }
  if (id == 0 && !is_worth_a_row (self))
    return TRUE;
  /* A game on a host is loaded empty and gets its moves then, each time that it is returned to. */
  if (id == 0 && !wz_match_can_edit (self->match))
    self->row = wz_my_games_find_row (self->games, record_of (self));
  snapshot = wz_match_snapshot (self->match);
  wz_record_set (snapshot, WZ_ROOT, WZ_PROPERTY_KEY, key);
  return wz_my_games_store (self->games, &self->row, snapshot, error);
}

static gboolean
try_storing (WzKeeper *self, GError **error)
{
  if ((self->count_pending && !store_count (self, error)) ||
      (self->dirty && !store_game (self, error)))
    return FALSE;
  self->dirty = FALSE;
  return TRUE;
}

static void
store (WzKeeper *self)
{
  const gboolean was_failing = self->failing;
  g_autoptr (GError) error = NULL;

  self->failing = !try_storing (self, &error);
  if (g_error_matches (error, WZ_DATABASE_ERROR, WZ_DATABASE_ERROR_DAMAGED))
    self->failing = !try_storing (self, NULL);
  if (self->failing && !was_failing)
    g_signal_emit (self, signals[FAILED], 0, error);
}

static void
on_edited (WzKeeper *self)
{
  /* A game in which a colour changes hands never counts. */
  for (int seat = 0; seat < 2; seat++)
    if (self->countable && g_strcmp0 (self->players[seat], player_in_seat (self, seat)) != 0)
      {
        self->countable = FALSE;
        self->count_pending = TRUE;
      }
  self->dirty = TRUE;
}

/* The game announces this after each edit, once the match has caught up. */
static void
on_changed (WzKeeper *self)
{
  if (self->dirty && wz_record_get_n_nodes (record_of (self)) <= MOST_NODES_PER_EDIT)
    store (self);
}

static gboolean
has_set_up_stones (const WzRecord *record, WzNode node)
{
  while (node != WZ_NO_NODE && !wz_record_is_setup (record, node))
    node = wz_record_parent (record, node);
  return node != WZ_NO_NODE;
}

static void
on_finished (WzKeeper *self)
{
  const WzPosition *end = wz_match_get_live_position (self->match);
  const int seat = self->players[0] != NULL;
  const WzStone stone = stone_of (end, seat);
  const WzStone shown = stone_of (wz_game_get_position (self->game), seat);
  const int level = wz_player_id_get_level (self->players[1 - seat]);

  if (!self->countable || level == 0 || self->players[seat] != NULL)
    return;
  self->countable = FALSE;
  self->count_pending = TRUE;
  self->score =
      end->outcome.result == WZ_RESULT_DRAW ? 0.5 : end->outcome.result == (WzResult) stone;
  if (!has_set_up_stones (record_of (self), wz_match_get_live (self->match)))
    self->count =
        (WzCountedResult){ wz_my_games_get_holder (self->games, record_of (self),
                                                   wz_game_get_main_side (self->game, shown),
                                                   self->row.owner),
                           level, 0 };
  self->dirty |= self->row.id == 0;
  store (self);
  if (wz_keeper_get_counted (self).person != WZ_NOBODY)
    g_signal_emit (self, signals[COUNTED], 0);
}

static void
on_loaded (WzKeeper *self)
{
  g_autofree char *key = g_uuid_string_random ();

  if (!has_file (self) && wz_record_get (record_of (self), WZ_ROOT, WZ_PROPERTY_KEY) == NULL)
    wz_game_stamp (self->game, WZ_PROPERTY_KEY, key);
  self->row = wz_my_games_find_row (self->games, record_of (self));
  self->countable = !wz_match_has_result (self->match) &&
                    !wz_position_is_over (wz_game_get_position (self->game));
  g_clear_pointer (&self->finished, wz_record_free);
  if (self->row.id != 0 && !self->countable)
    self->finished = wz_record_copy (record_of (self));
  for (int seat = 0; seat < 2; seat++)
    {
      g_free (self->players[seat]);
      self->players[seat] = g_strdup (player_in_seat (self, seat));
    }
  self->count = (WzCountedResult){ 0 };
  self->count_pending = FALSE;
  self->dirty = FALSE;
}

WzMyGames *
wz_keeper_get_games (WzKeeper *self)
{
  return self->games;
}

gint64
wz_keeper_get_id (WzKeeper *self)
{
  return self->row.id;
}

WzCountedResult
wz_keeper_get_counted (WzKeeper *self)
{
  return self->count_pending ? (WzCountedResult){ 0 } : self->count;
}

gboolean
wz_keeper_secure (WzKeeper *self)
{
  /* What was pasted or recovered has had no edit, and a clock runs between edits. */
  self->dirty |= wz_document_has_unsaved_work (self->document) &&
                 (self->row.id == 0 || wz_match_is_on_the_clock (self->match));
  store (self);
  return !wz_document_has_unsaved_work (self->document) ||
         (!has_file (self) && !self->failing && !wz_my_games_is_temporary (self->games));
}

gboolean
wz_keeper_open (WzKeeper *self, gint64 id, GError **error)
{
  WzGameRow row;
  WzRecord *record = wz_my_games_load (self->games, id, &row, error);

  if (record == NULL)
    return FALSE;
  wz_game_load (self->game, record, FALSE);
  self->row = row;
  return TRUE;
}

gboolean
wz_keeper_suspend (WzKeeper *self, GError **error)
{
  g_autoptr (GVariant) scores = g_variant_ref_sink (wz_match_dump_score (self->match));
  g_autoptr (WzRecord) snapshot = NULL;
  g_autoptr (GBytes) sgf = NULL;
  double first;
  double second;

  if (has_file (self) || wz_record_get_n_nodes (record_of (self)) > MOST_NODES_PER_EDIT ||
      wz_match_count_players (self->match, WZ_PLAYER_ELSEWHERE) > 0 ||
      (wz_document_is_blank (self->document) && !wz_match_has_score (self->match)))
    return TRUE;
  snapshot = wz_match_snapshot (self->match);
  sgf = wz_kept_record_write (snapshot, error);
  g_variant_get (scores, "(dd)", &first, &second);
  return sgf != NULL &&
         wz_database_run (database_of (self), "REPLACE INTO last_shown VALUES (1, ?, ?, ?, ?)",
                          WZ_VALUES (WZ_INT (self->row.id),
                                     WZ_BLOB (g_bytes_get_data (sgf, NULL), g_bytes_get_size (sgf)),
                                     WZ_REAL (first), WZ_REAL (second)),
                          error);
}

gboolean
wz_keeper_resume (WzKeeper *self, GError **error)
{
  g_autoptr (WzStatement) found = wz_database_query (
      database_of (self),
      "SELECT record, first_score, second_score FROM last_shown WHERE game = 0 OR game IN (SELECT id FROM games)",
      NULL);
  WzRecord *record;
  double scores[2];

  if (!wz_statement_next (found))
    return wz_statement_check (found, error);
  record = wz_kept_record_read (found, 0, error);
  scores[0] = wz_statement_get_real (found, 1);
  scores[1] = wz_statement_get_real (found, 2);
  g_clear_pointer (&found, wz_statement_free);

  /* On a full disk the note stays, and the game is shown all the same. */
  if (wz_database_run (database_of (self), "DELETE FROM last_shown", NULL, NULL) &&
      wz_database_get_changes (database_of (self)) == 0)
    {
      g_clear_pointer (&record, wz_record_free);
      return error == NULL || *error == NULL;
    }
  if (record == NULL)
    return FALSE;
  wz_game_load (self->game, record, FALSE);
  wz_match_restore_score (self->match, scores[0], scores[1]);
  return TRUE;
}

static void
wz_keeper_finalize (GObject *object)
{
  WzKeeper *self = WZ_KEEPER (object);

  g_clear_pointer (&self->finished, wz_record_free);
  g_free (self->players[0]);
  g_free (self->players[1]);
  g_object_unref (self->document);
  g_object_unref (self->games);
  G_OBJECT_CLASS (wz_keeper_parent_class)->finalize (object);
}

static void
wz_keeper_class_init (WzKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_keeper_finalize;
  signals[FAILED] = g_signal_new ("failed", WZ_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_ERROR);
  signals[COUNTED] = g_signal_new ("counted", WZ_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
wz_keeper_init (WzKeeper *self)
{
}

WzKeeper *
wz_keeper_new (WzMyGames *games, WzDocument *document)
{
  WzKeeper *self = g_object_new (WZ_TYPE_KEEPER, NULL);

  self->games = g_object_ref (games);
  self->document = g_object_ref (document);
  self->match = wz_document_get_match (document);
  self->game = wz_match_get_game (self->match);
  g_signal_connect_object (self->game, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->match, "finished", G_CALLBACK (on_finished), self,
                           G_CONNECT_SWAPPED);
  on_loaded (self);
  return self;
}
