#include "base/wz-paths.h"
#include "study/book/wz-book-private.h"

/* "WZBK" */
#define BOOK_ID 0x575a424b

static const char *const schema_steps[] = {
  "CREATE TABLE positions ("
  " key BLOB PRIMARY KEY,"
  " kind INTEGER, score INTEGER, plies INTEGER, depth INTEGER, via INTEGER,"
  " own_kind INTEGER, own_score INTEGER, own_plies INTEGER, own_depth INTEGER, line BLOB,"
  " others_kind INTEGER, others_score INTEGER, others_depth INTEGER, rapfi_mark INTEGER,"
  " engine TEXT, labels TEXT, comment TEXT) WITHOUT ROWID;"
  /* Counting ten million rows takes seconds. */
  "CREATE TABLE totals (id INTEGER PRIMARY KEY, positions INTEGER NOT NULL);"
  "INSERT INTO totals VALUES (1, 0);",
  NULL,
};

static const WzSchema schema = { BOOK_ID, schema_steps };

static WzBook *
open_at (const char *path, WzDatabaseOrigin origin, GError **error)
{
  g_autoptr (WzBook) self = g_atomic_rc_box_new0 (WzBook);

  g_mutex_init (&self->lock);
  self->path = g_strdup (path);
  self->database = wz_database_open (path, &schema, origin, error);
  if (self->database == NULL ||
      !wz_database_run (self->database,
                        "CREATE TEMP TABLE unsettled (key BLOB PRIMARY KEY) WITHOUT ROWID", NULL,
                        error))
    return NULL;
  return g_steal_pointer (&self);
}

char *
wz_book_dup_own_path (void)
{
  return wz_paths_user_data ("book.sqlite");
}

WzBook *
wz_book_open (const char *path, GError **error)
{
  g_autofree char *own = wz_book_dup_own_path ();

  return path != NULL ? open_at (path, WZ_DATABASE_CHOSEN, error)
                      : open_at (own, WZ_DATABASE_OWN, error);
}

WzBook *
wz_book_new_in_memory (void)
{
  return open_at (NULL, WZ_DATABASE_OWN, NULL);
}

WzBook *
wz_book_ref (WzBook *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  WzBook *self = data;

  g_clear_pointer (&self->database, wz_database_free);
  g_clear_error (&self->error);
  g_free (self->path);
  g_mutex_clear (&self->lock);
}

void
wz_book_unref (WzBook *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const char *
wz_book_get_path (WzBook *self)
{
  return self->path;
}

gboolean
wz_book_check (WzBook *self, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

char *
wz_book_take_notice (WzBook *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return wz_database_take_notice (self->database);
}

gint64
wz_book_count (WzBook *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (WzStatement) rows =
      wz_database_query (self->database, "SELECT positions FROM totals", NULL);
  const gint64 count = wz_statement_next (rows) ? wz_statement_get_int (rows, 0) : 0;

  wz_book_note_failure (self, rows);
  return count;
}

/* Adds a move of @row to @line and plays it, if the rules allow it. */
static gboolean
extend_line (WzBookLine *line, WzPosition *position, const WzBookRow *row, WzPoint move)
{
  const WzPoint point = wz_position_key_to_board (&row->key.position, move);

  if (line->n_moves == WZ_BOOK_MAX_LINE || wz_position_is_over (position) ||
      (point != WZ_PASS && !wz_board_is_free (&position->board, point)))
    return FALSE;
  line->moves[line->n_moves++] = point;
  wz_position_replay (position, position->to_move, point);
  return TRUE;
}

/* Follows the best moves from row to row, and ends with the last row's own line. */
static void
follow_line (WzBook *self, WzPosition position, WzBookLine *line)
{
  for (;;)
    {
      g_auto (WzBookRow) row = { 0 };
      WzBookKey key;

      wz_book_key_init (&key, position.rule, &position.board, position.to_move);
      wz_book_get_row (self, &key, &row);
      if (row.via >= 0 && extend_line (line, &position, &row, row.via))
        continue;
      for (int i = 0; i < row.own.n_moves; i++)
        if (!extend_line (line, &position, &row, row.own.moves[i]))
          break;
      return;
    }
}

gboolean
wz_book_look_up (WzBook *self, const WzPosition *position, WzBookEntry *entry)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_auto (WzBookRow) row = { 0 };
  WzBookKey key;
  gboolean found;

  wz_book_key_init (&key, position->rule, &position->board, position->to_move);
  found = wz_book_get_row (self, &key, &row);
  *entry = (WzBookEntry){ .best.value = row.value,
                          .engine = g_steal_pointer (&row.engine),
                          .comment = g_steal_pointer (&row.comment),
                          .others = row.others };
  if (found)
    follow_line (self, *position, &entry->best);
  return found;
}

void
wz_book_entry_clear (WzBookEntry *entry)
{
  g_clear_pointer (&entry->engine, g_free);
  g_clear_pointer (&entry->comment, g_free);
}

static WzBookMove *
find_or_add_move (GArray *moves, WzPoint point)
{
  const WzBookMove added = { .point = point };

  for (guint i = 0; i < moves->len; i++)
    if (g_array_index (moves, WzBookMove, i).point == point)
      return &g_array_index (moves, WzBookMove, i);
  g_array_append_val (moves, added);
  return &g_array_index (moves, WzBookMove, moves->len - 1);
}

static void
add_labels (const WzBookRow *row, const WzBoard *board, GArray *moves)
{
  const char *rest = row->labels;
  const char *text;
  WzPoint labelled;
  int length;

  while (wz_book_labels_next (&rest, &labelled, &text, &length))
    for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
      if (wz_board_is_free (board, point) &&
          wz_position_key_from_board (&row->key.position, point) == labelled)
        g_utf8_strncpy (find_or_add_move (moves, point)->label, text,
                        MIN (g_utf8_strlen (text, length), WZ_BOOK_MAX_LABEL));
}

static int
compare_moves (gconstpointer a, gconstpointer b)
{
  return wz_book_value_compare (((const WzBookMove *) b)->value, ((const WzBookMove *) a)->value);
}

GArray *
wz_book_list_moves (WzBook *self, const WzPosition *position)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_auto (WzBookRow) row = { 0 };
  gboolean seen[WZ_N_POINTS] = { FALSE };
  GArray *moves;
  WzBookKey key;

  if (wz_position_is_over (position))
    return g_array_new (FALSE, FALSE, sizeof (WzBookMove));
  moves = wz_book_find_moves (self, position->rule, &position->board, position->to_move);
  wz_book_key_init (&key, position->rule, &position->board, position->to_move);
  wz_book_get_row (self, &key, &row);
  add_labels (&row, &position->board, moves);
  for (guint i = 0; i < moves->len; i++)
    {
      WzBookMove *move = &g_array_index (moves, WzBookMove, i);
      const WzPoint same = wz_position_key_from_board (&key.position, move->point);

      move->is_mirror = seen[same];
      seen[same] = TRUE;
      if (move->value.kind == WZ_BOOK_ESTIMATE && move->value.depth < row.others.depth)
        move->value.score = MIN (move->value.score, row.others.score - 1);
      if (wz_rule_judge (position->rule, &position->board, move->point, position->to_move, NULL) ==
          WZ_LINE_WINS)
        move->value = (WzBookValue){ .kind = WZ_BOOK_WIN, .plies = 1, .depth = 1 };
    }
  g_array_sort (moves, compare_moves);
  return moves;
}
