/* A line's cost is its length plus the chances that its moves give up against the best ones, and
 * the cheapest position that lacks its moves is searched next. So the main lines grow long while
 * their near rivals follow a few moves behind. Costs change with every search; to keep up, the walk
 * starts over from time to time. */
#include "study/analysis/wz-grow.h"

#include "rules/wz-position-key.h"
#include "study/analysis/wz-analysis-plan.h"

/* One more move costs as much as giving up this much of the chances. */
#define MOVE_COST 0.04

#define WIDTH 3
#define OPENING_WIDTH 6
#define MOST_WIDTH 12

/* The walk starts over after a search for every so many positions that it has visited. */
#define VISITS_PER_SEARCH 16
#define LEAST_SEARCHES 4

typedef struct
{
  double cost;
  int n_moves;
  WzPoint moves[];
} Line;

typedef struct
{
  WzPosition start;
  const WzSearchMeans *means;
  WzGrowProgress progress;
  gpointer user_data;
  GHashTable *searched; /* in this growth: how many moves each position had, plus one */
  gboolean stopped;

  /* Of one walk. */
  GSequence *waiting;
  GHashTable *visited;
  guint n_searches;
} Growth;

static int
compare_costs (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const double first = ((const Line *) a)->cost;
  const double second = ((const Line *) b)->cost;

  return (first > second) - (first < second);
}

static void
add_line (Growth *self, const Line *before, WzPoint move, double cost)
{
  Line *line = g_malloc (sizeof *line + (before->n_moves + 1) * sizeof move);

  line->cost = before->cost + cost;
  line->n_moves = before->n_moves + 1;
  memcpy (line->moves, before->moves, before->n_moves * sizeof move);
  line->moves[before->n_moves] = move;
  g_sequence_insert_sorted (self->waiting, line, compare_costs, NULL);
}

static GBytes *
key_of (const WzPosition *position)
{
  WzPositionKey key;

  wz_position_key_init (&key, &position->board, position->to_move);
  return g_bytes_new (key.bytes, key.length);
}

/* Where fifth moves are offered, the best move is no likelier to be met than its rivals. */
static int
count_equal_moves (const WzPosition *position)
{
  const WzOpeningTask task = wz_opening_task (position);

  if (task.kind == WZ_ANALYSE_FIFTHS)
    return task.most_offers;
  return task.kind == WZ_ANALYSE_FOURTHS ? OPENING_WIDTH : 1;
}

/* A position needs a search if it has too few moves, or if they have all turned out worse than the
 * others were thought to be. */
static gboolean
plan_search (WzBook *book,
             const WzPosition *position,
             const WzBookEntry *entry,
             const GArray *moves,
             WzSearchJob *job)
{
  WzSteering steering = { .n_lines = MAX (count_equal_moves (position), WIDTH) };
  const gboolean exhausted = entry->others.kind == WZ_BOOK_LOSS;

  if (entry->others.kind == WZ_BOOK_UNKNOWN || ((int) moves->len < steering.n_lines && !exhausted))
    return wz_analysis_plan (book, position, &steering, 0, job);
  if (exhausted || moves->len >= MOST_WIDTH ||
      wz_book_value_chance (g_array_index (moves, WzBookMove, 0).value) + MOVE_COST >=
          wz_book_value_chance (entry->others))
    return FALSE;
  for (guint i = 0; i < moves->len; i++)
    steering.excluded.points[steering.excluded.n++] = g_array_index (moves, WzBookMove, i).point;
  return wz_analysis_plan (book, position, &steering, 0, job);
}

/* Returns the position's moves, after searching it if need be; NULL if it is proved. */
static GArray *
expand (Growth *self, const Line *line, const WzPosition *position, GBytes *key)
{
  static const WzSteering all_moves = { 0 };
  WzBook *book = self->means->book;
  g_auto (WzBookEntry) entry = { 0 };
  g_autoptr (GArray) moves = NULL;
  WzSearchJob job;

  wz_book_look_up (book, position, &entry);

  /* A winning fifth move settles nothing while White may keep another. */
  if (wz_book_value_is_proved (entry.best.value) && wz_opening_task (position).most_offers == 0)
    return NULL;
  moves = wz_steering_list_moves (&all_moves, book, position);
  if (GPOINTER_TO_UINT (g_hash_table_lookup (self->searched, key)) == moves->len + 1 ||
      !plan_search (book, position, &entry, moves, &job))
    return g_steal_pointer (&moves);
  self->stopped = !self->progress (line->moves, line->n_moves, self->user_data);
  if (self->stopped)
    return NULL;
  g_hash_table_insert (self->searched, g_bytes_ref (key), GUINT_TO_POINTER (moves->len + 1));
  wz_search_job_run (&job, self->means);
  self->n_searches++;
  return wz_steering_list_moves (&all_moves, book, position);
}

static void
visit (Growth *self, const Line *line)
{
  WzPosition position = self->start;
  g_autoptr (GBytes) key = NULL;
  g_autoptr (GArray) moves = NULL;

  for (int i = 0; i < line->n_moves; i++)
    position = wz_opening_position_after (&position, line->moves[i]);
  key = key_of (&position);
  if (wz_position_is_over (&position) || !g_hash_table_add (self->visited, g_bytes_ref (key)))
    return;
  moves = expand (self, line, &position, key);
  for (guint i = 0; moves != NULL && i < moves->len; i++)
    {
      const guint reference = MIN ((guint) count_equal_moves (&position) - 1, i);
      const WzBookMove *move = &g_array_index (moves, WzBookMove, i);

      add_line (self, line, move->point,
                MOVE_COST +
                    wz_book_value_chance (g_array_index (moves, WzBookMove, reference).value) -
                    wz_book_value_chance (move->value));
    }
}

static GHashTable *
new_key_table (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
}

static void
walk (Growth *self)
{
  self->waiting = g_sequence_new (g_free);
  self->visited = new_key_table ();
  self->n_searches = 0;
  g_sequence_append (self->waiting, g_new0 (Line, 1));
  while (!g_sequence_is_empty (self->waiting) && !self->stopped &&
         self->n_searches < LEAST_SEARCHES + g_hash_table_size (self->visited) / VISITS_PER_SEARCH)
    {
      GSequenceIter *cheapest = g_sequence_get_begin_iter (self->waiting);

      visit (self, g_sequence_get (cheapest));
      g_sequence_remove (cheapest);
      self->stopped |= atomic_load (&self->means->analyst->stop);
    }
  g_sequence_free (self->waiting);
  g_hash_table_unref (self->visited);
}

gboolean
wz_grow_book (const WzPosition *start,
              const WzSearchMeans *means,
              WzGrowProgress progress,
              gpointer user_data)
{
  g_autoptr (GHashTable) searched = new_key_table ();
  Growth self = { .start = *start,
                  .means = means,
                  .progress = progress,
                  .user_data = user_data,
                  .searched = searched };

  /* The book holds the best moves, whoever may swap after them. And it prepares for the best
   * offers, not for those that were made this time. */
  if (wz_opening_task (start).most_offers == 0)
    wz_position_finish_setup (&self.start);
  else if (start->n_offers > 0)
    wz_opening_assume_offers (&self.start, wz_opening_task (start).most_offers);
  do
    walk (&self);
  while (self.n_searches > 0 && !self.stopped);
  return !self.stopped;
}
