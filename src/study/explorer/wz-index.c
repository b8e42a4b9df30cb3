/* A game reached a position if its first stones all lie on stones of that position, under one
 * symmetry. Nearly every game fails that test within three stones, so a plain scan is quick, and
 * unlike a table of hashes it is exact and costs two bytes a move. */
#include "study/explorer/wz-index.h"
#include "record/wz-replay.h"
#include "rules/wz-position-key.h"

#include <string.h>

/* A step of a game is a point and these bits. */
enum
{
  STEP_POINT = 0x3ff,
  STEP_PASS = STEP_POINT,
  STEP_WHITE = 1 << 10,
  STEP_SETUP = 1 << 11,
  STEP_THEN_WHITE = 1 << 12, /* White is to move afterwards */
  STEP_PARTIAL = 1 << 13,    /* more set-up stones follow, so this is no position of the game */
};

#define STEP_STONE (STEP_POINT | STEP_WHITE)

G_STATIC_ASSERT (WZ_N_POINTS <= STEP_PASS);

typedef struct
{
  guint first;
  guint16 length;
  guint8 size;
  guint8 result;
} Line;

struct WzIndex
{
  GArray *games;
  GArray *lines;
  GArray *steps;
  GStringChunk *strings;
  GPtrArray *files;
};

WzIndex *
wz_index_new (void)
{
  WzIndex *self = g_atomic_rc_box_new (WzIndex);

  self->games = g_array_new (FALSE, FALSE, sizeof (WzIndexedGame));
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  self->steps = g_array_new (FALSE, FALSE, sizeof (guint16));
  self->strings = g_string_chunk_new (4096);
  self->files = g_ptr_array_new_with_free_func (g_object_unref);
  return self;
}

WzIndex *
wz_index_ref (WzIndex *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  WzIndex *self = data;

  g_array_unref (self->games);
  g_array_unref (self->lines);
  g_array_unref (self->steps);
  g_string_chunk_free (self->strings);
  g_ptr_array_unref (self->files);
}

void
wz_index_unref (WzIndex *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint
wz_index_get_n_games (const WzIndex *self)
{
  return self->games->len;
}

const WzIndexedGame *
wz_index_get_game (const WzIndex *self, guint game)
{
  return &g_array_index (self->games, WzIndexedGame, game);
}

static void
add_step (WzIndex *self, WzPoint point, WzStone stone, guint flags)
{
  const guint16 step =
      (point == WZ_PASS ? STEP_PASS : point) | (stone == WZ_WHITE ? STEP_WHITE : 0) | flags;

  g_array_append_val (self->steps, step);
}

/* FALSE if a stone was taken away or replaced, which steps cannot say. */
static gboolean
add_setup (WzIndex *self, const WzBoard *before, const WzBoard *after, WzPoint move)
{
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (before, point))
    if (before->cells[point] != WZ_EMPTY && before->cells[point] != after->cells[point])
      return FALSE;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (before, point))
    if (before->cells[point] != after->cells[point] && point != move)
      add_step (self, point, after->cells[point], STEP_SETUP | STEP_PARTIAL);
  return TRUE;
}

static void
add_steps (WzIndex *self, const WzRecord *record, WzPosition *position)
{
  const guint first = self->steps->len;
  gboolean following = TRUE;
  WzBoard before;

  wz_record_start (record, position);
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_first_child (record, node))
    {
      const gboolean sets_up = wz_record_is_setup (record, node);
      const WzPoint point = wz_record_point (record, node);
      guint16 *last;

      if (sets_up)
        before = position->board;
      wz_record_advance (record, node, position);
      following = following && !position->broken && self->steps->len - first < WZ_MAX_DEPTH &&
                  (!sets_up || add_setup (self, &before, &position->board, point));
      if (following && point != WZ_NO_POINT)
        add_step (self, point, wz_record_stone (record, node), 0);
      if (!following || self->steps->len == first)
        continue;
      last = &g_array_index (self->steps, guint16, self->steps->len - 1);
      *last = (*last & ~(STEP_PARTIAL | STEP_THEN_WHITE)) |
              (position->to_move == WZ_WHITE ? STEP_THEN_WHITE : 0);
    }
}

static const char *
keep (WzIndex *self, const char *text)
{
  return g_string_chunk_insert_const (self->strings, text != NULL ? text : "");
}

/* Other programs write the opening rule into RU, where Wuzi has the rule of play. */
static const char *
name_rule (const WzRecord *record)
{
  const char *text = wz_record_get (record, WZ_ROOT, "RU");
  const WzRule rule = wz_record_get_rule (record);

  if (wz_record_get_opening (record) != WZ_OPENING_FREE)
    return wz_opening_label (wz_record_get_opening (record));
  if (text == NULL || text[strspn (text, "0123456789 ")] == '\0' ||
      g_ascii_strcasecmp (text, wz_rule_id (rule)) == 0)
    return wz_rule_label (rule);
  for (WzOpening opening = 0; opening < WZ_N_OPENINGS; opening++)
    if (g_ascii_strcasecmp (text, wz_opening_id (opening)) == 0)
      return wz_opening_label (opening);
  return text;
}

static void
add_game (WzIndex *self, const WzRecord *record, GFile *file, guint number)
{
  Line line = { .first = self->steps->len, .size = wz_record_get_size (record) };
  WzPosition position;
  WzIndexedGame game;

  add_steps (self, record, &position);
  if (!wz_position_is_over (&position))
    position.outcome = wz_outcome_parse (wz_record_get (record, WZ_ROOT, "RE"));
  line.length = self->steps->len - line.first;
  line.result = position.outcome.result;
  game = (WzIndexedGame){ file,
                          number,
                          keep (self, wz_record_get_player (record, WZ_BLACK)),
                          keep (self, wz_record_get_player (record, WZ_WHITE)),
                          keep (self, wz_record_get (record, WZ_ROOT, "GN")),
                          keep (self, wz_record_get (record, WZ_ROOT, "EV")),
                          keep (self, wz_record_get (record, WZ_ROOT, "DT")),
                          keep (self, name_rule (record)),
                          wz_position_named_opening (&position),
                          position.outcome.result,
                          position.n_moves };
  g_array_append_val (self->lines, line);
  g_array_append_val (self->games, game);
}

void
wz_index_add (WzIndex *self, const WzCollection *collection, GFile *file, GCancellable *cancellable)
{
  if (file != NULL)
    g_ptr_array_add (self->files, g_object_ref (file));
  for (guint i = 0; i < collection->games->len && !g_cancellable_is_cancelled (cancellable); i++)
    add_game (self, wz_collection_game (collection, i), file, i);
}

typedef struct
{
  const WzPosition *position;
  guint8 fits[STEP_STONE + 1]; /* for each stone, the symmetries that take it onto the position */
  WzTally tallies[STEP_PASS + 1];
  WzPoint shown[STEP_PASS + 1]; /* which of several equal moves stands for them all */
  guint as_played[STEP_PASS + 1];
} Query;

static Query *
query_new (const WzPosition *position)
{
  Query *query = g_new0 (Query, 1);
  const WzBoard *board = &position->board;

  query->position = position;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    for (guint symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
      {
        const WzStone stone =
            wz_board_get (board, wz_point_transform (point, board->size, symmetry));

        if (stone != WZ_EMPTY)
          query->fits[point | (stone == WZ_WHITE ? STEP_WHITE : 0)] |= 1 << symmetry;
      }
  return query;
}

/* Returns the symmetries under which the line reaches the position, and after how many steps. */
static guint
reach (const Query *query, const guint16 *steps, guint length, guint *n_steps)
{
  const guint wanted = query->position->to_move == WZ_WHITE ? STEP_THEN_WHITE : 0;
  int missing = query->position->board.n_stones;
  guint symmetries = WZ_ALL_SYMMETRIES;
  guint state = length > 0 && (steps[0] & STEP_SETUP) ? STEP_PARTIAL : 0;

  for (*n_steps = 0; missing > 0 || state != wanted; ++*n_steps)
    {
      if (*n_steps == length || symmetries == 0)
        return 0;
      if ((steps[*n_steps] & STEP_POINT) != STEP_PASS)
        {
          symmetries &= query->fits[steps[*n_steps] & STEP_STONE];
          missing--;
        }
      state = steps[*n_steps] & (STEP_THEN_WHITE | STEP_PARTIAL);
    }
  return symmetries;
}

void
wz_tally_add (WzTally *self, WzResult result)
{
  self->games++;
  self->results[result]++;
}

/* Equal moves are counted under the lowest of them, and shown as they were most often played. */
static WzPoint
count_next (Query *query, WzPoint point, guint symmetries, WzResult result)
{
  const int size = query->position->board.size;
  const WzPoint played =
      point == STEP_PASS ? point : wz_point_transform (point, size, g_bit_nth_lsf (symmetries, -1));
  WzPoint lowest = played;

  for (guint symmetry = 0; symmetry < WZ_N_SYMMETRIES && point != STEP_PASS; symmetry++)
    if (symmetries & 1U << symmetry)
      lowest = MIN (lowest, wz_point_transform (point, size, symmetry));
  wz_tally_add (&query->tallies[lowest], result);
  query->as_played[played]++;
  if (query->tallies[lowest].games == 1 ||
      query->as_played[played] > query->as_played[query->shown[lowest]])
    query->shown[lowest] = played;
  return lowest;
}

static WzPoint
shown_for (const Query *query, WzPoint lowest)
{
  if (lowest == WZ_NO_POINT)
    return WZ_NO_POINT;
  return lowest == STEP_PASS ? WZ_PASS : query->shown[lowest];
}

static int
compare_next (gconstpointer a, gconstpointer b)
{
  const guint first = ((const WzNextMove *) a)->tally.games;
  const guint second = ((const WzNextMove *) b)->tally.games;

  return (first < second) - (first > second);
}

WzFindings *
wz_index_find (const WzIndex *self, const WzPosition *position)
{
  return wz_index_find_among (self, position, NULL);
}

WzFindings *
wz_index_find_among (const WzIndex *self, const WzPosition *position, const guint8 *wanted)
{
  g_autofree Query *query = query_new (position);
  WzFindings *found = g_new0 (WzFindings, 1);

  found->hits = g_array_new (FALSE, FALSE, sizeof (WzHit));
  found->next = g_array_new (FALSE, FALSE, sizeof (WzNextMove));
  for (guint game = 0; game < self->lines->len; game++)
    {
      const Line *line = &g_array_index (self->lines, Line, game);
      const guint16 *steps =
          line->length > 0 ? &g_array_index (self->steps, guint16, line->first) : NULL;
      WzHit hit = { .game = game, .next = WZ_NO_POINT };
      guint n_steps = 0;
      const guint symmetries =
          line->size == position->board.size && (wanted == NULL || wanted[game] != 0)
              ? reach (query, steps, line->length, &n_steps)
              : 0;

      if (symmetries == 0)
        continue;
      for (guint i = 0; i < MIN (n_steps, line->length); i++)
        hit.n_moves += !(steps[i] & STEP_SETUP);
      if (n_steps < line->length && !(steps[n_steps] & STEP_SETUP))
        hit.next = count_next (query, steps[n_steps] & STEP_POINT, symmetries, line->result);
      hit.symmetry = g_bit_nth_lsf (symmetries, -1);
      wz_tally_add (&found->tally, line->result);
      g_array_append_val (found->hits, hit);
    }
  for (guint i = 0; i < found->hits->len; i++)
    g_array_index (found->hits, WzHit, i).next =
        shown_for (query, g_array_index (found->hits, WzHit, i).next);
  for (int lowest = 0; lowest <= STEP_PASS; lowest++)
    {
      const WzNextMove next = { shown_for (query, lowest), query->tallies[lowest] };

      if (next.tally.games > 0)
        g_array_append_val (found->next, next);
    }
  g_array_sort (found->next, compare_next);
  return found;
}

void
wz_findings_free (WzFindings *self)
{
  g_array_unref (self->hits);
  g_array_unref (self->next);
  g_free (self);
}

double
wz_tally_score (const WzTally *self, WzStone stone)
{
  const guint known = self->games - self->results[WZ_RESULT_NONE];

  return known > 0 ? (self->results[stone] + self->results[WZ_RESULT_DRAW] / 2.0) / known : -1;
}
