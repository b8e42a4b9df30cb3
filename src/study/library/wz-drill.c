#include "study/library/wz-drill.h"
#include "record/wz-replay.h"
#include "study/explorer/wz-branch-search.h"

struct WzDrill
{
  const WzRecord *record;
  WzNode start;
  WzStone colour;
  WzLibraryStore *store;
  gint64 person;

  WzDrillState state;
  WzPosition position;
  WzLibraryPlace place;
  GArray *moves;
  WzDrillScore score;
  GError *error;

  GHashTable
      *routes;      /* for each key that has been due, the keys of the positions that lead to it */
  GPtrArray *goals; /* the routes to the positions that are due now, the weakest first */
};

static GBytes *
key_bytes (const WzPosition *position)
{
  WzPositionKey key;

  wz_position_key_init (&key, &position->board, position->to_move);
  return g_bytes_new (key.bytes, key.length);
}

static GHashTable *
key_table_new (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                free_value);
}

/* The other side may play a bad move, since its refutation is worth knowing. */
static GArray *
list_moves (const WzDrill *self, const WzPosition *position, const WzLibraryPlace *place)
{
  GArray *moves = wz_next_moves_list (self->record, position, place);

  for (guint i = moves->len; i > 0 && position->to_move == self->colour; i--)
    if (wz_record_get (self->record, g_array_index (moves, WzKnownMove, i - 1).node, "BM") != NULL)
      g_array_remove_index (moves, i - 1);
  return moves;
}

static void
add_route (const WzDrill *self, WzNode node, GHashTable *route)
{
  g_autoptr (GArray) path = wz_record_path (self->record, node);
  WzPosition position;

  wz_record_start (self->record, &position);
  for (guint i = 0; i < path->len; i++)
    {
      wz_record_advance (self->record, g_array_index (path, WzNode, i), &position);
      g_hash_table_add (route, key_bytes (&position));
    }
}

/* Empty for a position of the other colour, or of another library. */
static GHashTable *
find_route (WzDrill *self, GBytes *key)
{
  GHashTable *route = g_hash_table_lookup (self->routes, key);
  g_autoptr (GArray) hits = NULL;
  g_autoptr (GArray) moves = NULL;
  WzPosition position = { 0 };

  if (route != NULL)
    return route;
  route = key_table_new (NULL);
  g_hash_table_insert (self->routes, g_bytes_ref (key), route);
  if (!wz_position_key_decode (g_bytes_get_data (key, NULL), g_bytes_get_size (key),
                               &position.board, &position.to_move) ||
      position.to_move != self->colour || position.board.size != wz_record_get_size (self->record))
    return route;
  hits = wz_branch_search (self->record, &position);
  moves = hits->len > 0 ? list_moves (self, &position, NULL) : NULL;
  for (guint i = 0; moves != NULL && moves->len > 0 && i < hits->len; i++)
    add_route (self, g_array_index (hits, WzBranchHit, i).node, route);
  return route;
}

static void
find_goals (WzDrill *self, gint64 now)
{
  g_autoptr (GPtrArray) due = wz_library_store_list_due (self->store, self->person, now);
  g_autoptr (GBytes) start = NULL;
  WzPosition position;

  wz_record_position (self->record, self->start, &position);
  start = key_bytes (&position);
  g_ptr_array_set_size (self->goals, 0);
  for (guint i = 0; i < due->len && self->goals->len < WZ_DRILL_MAX_DUE; i++)
    if (g_hash_table_contains (find_route (self, due->pdata[i]), start))
      g_ptr_array_add (self->goals, find_route (self, due->pdata[i]));
  self->score.n_due = self->goals->len;
}

static WzPosition
position_after (const WzDrill *self, WzPoint point)
{
  WzPosition after = self->position;

  wz_position_replay (&after, after.to_move, point);
  return after;
}

/* The lower, the sooner the other side should play it. */
static gint64
rank_reply (const WzDrill *self, WzPoint point)
{
  const WzPosition after = position_after (self, point);
  g_autoptr (GBytes) bytes = key_bytes (&after);
  WzPositionKey key;

  for (guint i = 0; i < self->goals->len; i++)
    if (g_hash_table_contains (self->goals->pdata[i], bytes))
      return (gint64) i - WZ_DRILL_MAX_DUE;
  wz_position_key_init (&key, &after.board, after.to_move);
  return wz_library_store_get_card (self->store, self->person, &key).seen;
}

/* A move that leaves nothing to answer is no reply. The answer may stand in another branch. */
static gboolean
is_reply (const WzDrill *self, const WzKnownMove *move)
{
  const WzPosition after = position_after (self, move->point);
  g_autoptr (GArray) answers = move->continues ? NULL : list_moves (self, &after, NULL);

  return !wz_position_is_over (&after) && (answers == NULL || answers->len > 0);
}

static const WzKnownMove *
choose_reply (const WzDrill *self)
{
  const WzKnownMove *best = NULL;
  gint64 best_rank = G_MAXINT64;

  for (guint i = 0; i < self->moves->len; i++)
    {
      const WzKnownMove *move = &g_array_index (self->moves, WzKnownMove, i);
      const gint64 rank = rank_reply (self, move->point);

      if (rank < best_rank && is_reply (self, move))
        {
          best = move;
          best_rank = rank;
        }
    }
  return best;
}

static void
arrive (WzDrill *self, gint64 now)
{
  const gboolean own_turn = self->position.to_move == self->colour;

  g_clear_pointer (&self->moves, g_array_unref);
  self->moves = list_moves (self, &self->position, &self->place);
  self->state = own_turn ? WZ_DRILL_ASKING : WZ_DRILL_REPLYING;
  if (!wz_position_is_over (&self->position) &&
      (own_turn ? self->moves->len > 0 : choose_reply (self) != NULL))
    return;
  self->state = WZ_DRILL_LINE_ENDED;
  self->score.n_lines++;
  find_goals (self, now);
}

static void
play (WzDrill *self, WzPoint point, WzLibraryPlace place, gint64 now)
{
  self->position = position_after (self, point);
  self->place = place;
  arrive (self, now);
}

void
wz_drill_start_line (WzDrill *self, gint64 now)
{
  wz_record_position (self->record, self->start, &self->position);
  /* The library's lines go on as they are, whatever an opening rule would ask for. */
  self->position.opening = WZ_OPENING_FREE;
  self->position.step = 0;
  self->position.n_offers = 0;
  self->place = (WzLibraryPlace){ self->start, WZ_SYMMETRY_NONE };
  self->score.n_wrong_in_line = 0;
  find_goals (self, now);
  arrive (self, now);
}

void
wz_drill_reply (WzDrill *self, gint64 now)
{
  const WzKnownMove *move = self->state == WZ_DRILL_REPLYING ? choose_reply (self) : NULL;

  g_return_if_fail (move != NULL);

  play (self, move->point, (WzLibraryPlace){ move->node, move->symmetry }, now);
}

static void
grade (WzDrill *self, gboolean right, gint64 now)
{
  WzPositionKey key;

  if (self->state != WZ_DRILL_ASKING)
    return;
  wz_position_key_init (&key, &self->position.board, self->position.to_move);
  g_clear_error (&self->error);
  wz_library_store_grade (self->store, self->person, &key, right, now, &self->error);
  self->score.n_right += right;
  self->score.n_wrong += !right;
  self->score.n_wrong_in_line += !right;
  self->state = WZ_DRILL_CORRECTING;
}

gboolean
wz_drill_answer (WzDrill *self, WzPoint point, gint64 now)
{
  WzLibraryPlace place;
  const gboolean right = wz_next_moves_follow (self->moves, &self->position, point, &place);

  g_return_val_if_fail (self->state == WZ_DRILL_ASKING || self->state == WZ_DRILL_CORRECTING,
                        FALSE);

  grade (self, right, now);
  if (right)
    play (self, point, place, now);
  return right;
}

void
wz_drill_give_up (WzDrill *self, gint64 now)
{
  grade (self, FALSE, now);
}

WzDrill *
wz_drill_new (const WzRecord *record,
              WzNode start,
              WzStone colour,
              WzLibraryStore *store,
              gint64 person,
              gint64 now)
{
  WzDrill *self = g_new (WzDrill, 1);

  *self = (WzDrill){ record,
                     start,
                     colour,
                     store,
                     person,
                     .routes = key_table_new ((GDestroyNotify) g_hash_table_unref),
                     .goals = g_ptr_array_new () };
  wz_drill_start_line (self, now);
  return self;
}

void
wz_drill_free (WzDrill *self)
{
  g_array_unref (self->moves);
  g_ptr_array_unref (self->goals);
  g_hash_table_unref (self->routes);
  g_clear_error (&self->error);
  g_free (self);
}

WzDrillState
wz_drill_get_state (const WzDrill *self)
{
  return self->state;
}

const WzPosition *
wz_drill_get_position (const WzDrill *self)
{
  return &self->position;
}

WzDrillScore
wz_drill_get_score (const WzDrill *self)
{
  return self->score;
}

WzLibraryPlace
wz_drill_get_place (const WzDrill *self)
{
  return self->place;
}

const GArray *
wz_drill_get_moves (const WzDrill *self)
{
  return self->moves;
}

GError *
wz_drill_take_error (WzDrill *self)
{
  return g_steal_pointer (&self->error);
}
