#include "study/analysis/wz-appraisal.h"

#include "rules/wz-position-key.h"

/* Each fourth move costs a table of fifth moves to look up. */
#define MOST_FOURTHS WZ_MAX_LINES

static const WzSteering no_steering = { .n_lines = 1 };

static gboolean
is_listed (const WzPointList *list, const WzPosition *position, WzPoint point)
{
  WzPositionKey key;

  if (list->n == 0)
    return FALSE;
  wz_position_key_init (&key, &position->board, position->to_move);
  for (int i = 0; i < list->n; i++)
    if (wz_position_key_from_board (&key, list->points[i]) ==
        wz_position_key_from_board (&key, point))
      return TRUE;
  return FALSE;
}

gboolean
wz_steering_allows (const WzSteering *self, const WzPosition *position, WzPoint point)
{
  return wz_opening_allows (position, point) && !is_listed (&self->excluded, position, point) &&
         (self->forced.n == 0 || wz_points_contain (self->forced.points, self->forced.n, point));
}

static gboolean
is_offered (const WzPosition *position, WzPoint point)
{
  return wz_points_contain (position->offers, position->n_offers, point);
}

static gboolean
repeats_a_shape (const WzPosition *position, const GArray *earlier, WzPoint point)
{
  for (int i = 0; i < position->n_offers; i++)
    if (wz_opening_offers_mirror (&position->board, position->offers[i], point))
      return TRUE;
  for (guint i = 0; i < earlier->len; i++)
    if (wz_opening_offers_mirror (&position->board, g_array_index (earlier, WzBookMove, i).point,
                                  point))
      return TRUE;
  return FALSE;
}

static GArray *
list_moves (const WzSteering *self, WzBook *book, const WzPosition *position, gboolean fifths)
{
  g_autoptr (GArray) known = wz_book_list_moves (book, position);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (WzBookMove));
  gboolean seen[WZ_N_POINTS] = { FALSE };
  WzPositionKey key;

  wz_position_key_init (&key, &position->board, position->to_move);
  for (guint i = 0; i < known->len; i++)
    {
      const WzBookMove *move = &g_array_index (known, WzBookMove, i);
      const WzPoint same = wz_position_key_from_board (&key, move->point);

      if (!wz_book_value_is_known (move->value) || move->value.depth == 0)
        continue;
      if (!is_offered (position, move->point) &&
          (seen[same] || !wz_steering_allows (self, position, move->point) ||
           (fifths && repeats_a_shape (position, moves, move->point))))
        continue;
      seen[same] = TRUE;
      g_array_append_val (moves, *move);
    }
  return moves;
}

GArray *
wz_steering_list_moves (const WzSteering *self, WzBook *book, const WzPosition *position)
{
  return list_moves (self, book, position, wz_opening_task (position).kind == WZ_ANALYSE_FIFTHS);
}

static double
unevenness (WzBookValue value)
{
  return fabs (wz_book_value_chance (value) - 0.5);
}

static int
compare_evenness (WzBookValue a, WzBookValue b)
{
  return (unevenness (a) > unevenness (b)) - (unevenness (a) < unevenness (b));
}

static int
compare_moves_by_evenness (gconstpointer a, gconstpointer b)
{
  return compare_evenness (((const WzBookMove *) a)->value, ((const WzBookMove *) b)->value);
}

void
wz_sort_by_evenness (GArray *moves)
{
  g_array_sort (moves, compare_moves_by_evenness);
}

/* Appends @move and the best play after it to @line. */
static void
append_play (WzBook *book, const WzPosition *position, WzPoint move, WzBookLine *line)
{
  const WzPosition after = wz_position_after (position, move);
  g_auto (WzBookEntry) entry = { 0 };

  line->moves[line->n_moves++] = move;
  wz_book_look_up (book, &after, &entry);
  for (int i = 0; i < entry.best.n_moves && line->n_moves < WZ_BOOK_MAX_LINE; i++)
    line->moves[line->n_moves++] = entry.best.moves[i];
}

static void
add_line (WzAppraisal *self, WzBook *book, const WzPosition *position, const WzBookMove *move)
{
  WzAppraisedLine *added = &self->lines[self->n_lines++];

  *added = (WzAppraisedLine){ .line.value = move->value,
                              .is_offered = is_offered (position, move->point) };
  append_play (book, position, move->point, &added->line);
}

/* The number of offers that makes the game most even, or 0 while the table is too short to say. */
static int
choose_count (const GArray *fifths, int least, int most)
{
  int best = least;

  if ((int) fifths->len < most)
    return 0;
  for (int count = least + 1; count <= most; count++)
    if (compare_evenness (g_array_index (fifths, WzBookMove, count - 1).value,
                          g_array_index (fifths, WzBookMove, best - 1).value) < 0)
      best = count;
  return best;
}

static void
appraise_fifths (WzAppraisal *self,
                 WzBook *book,
                 const WzPosition *position,
                 const GArray *moves,
                 int n_lines)
{
  const int n_shown = CLAMP (n_lines, self->task.most_offers, WZ_MAX_LINES);
  int n_open = 0; /* lines that are no offers yet */
  int n_valued_offers = 0;

  self->n_offers = choose_count (moves, self->task.least_offers, self->task.most_offers);
  for (guint i = 0; i < moves->len; i++)
    {
      const WzBookMove *move = &g_array_index (moves, WzBookMove, i);
      const gboolean offered = is_offered (position, move->point);

      if (!offered && n_open == n_shown - position->n_offers)
        continue;
      add_line (self, book, position, move);
      n_valued_offers += offered;
      n_open += !offered;
      if (offered || n_open <= self->n_offers - position->n_offers)
        self->decisive = self->n_lines - 1;
    }
  if (self->n_offers == 0 || n_valued_offers < position->n_offers)
    self->decisive = -1;
}

static GArray *
list_fifths_after (WzBook *book, const WzPosition *position, WzPoint fourth)
{
  const WzPosition after = wz_opening_position_after (position, fourth);

  return list_moves (&no_steering, book, &after, TRUE);
}

/* What the offer that White keeps of @count is worth to White. */
static WzBookValue
value_for_white (const GArray *fifths, int count)
{
  return count > 0 && count <= (int) fifths->len
             ? wz_book_value_of_move (g_array_index (fifths, WzBookMove, count - 1).value)
             : (WzBookValue){ .kind = WZ_BOOK_UNKNOWN };
}

/* Under Yamaguchi the opener declares, and White then answers with the best fourth move. */
static int
choose_count_before_fourth (const GPtrArray *tables, WzOpeningTask task)
{
  WzBookValue most_even = { .kind = WZ_BOOK_UNKNOWN };
  int chosen = 0;

  for (int count = task.least_offers; count <= task.most_offers; count++)
    {
      WzBookValue best = { .kind = WZ_BOOK_UNKNOWN };

      for (guint i = 0; i < tables->len; i++)
        if (wz_book_value_compare (value_for_white (tables->pdata[i], count), best) > 0)
          best = value_for_white (tables->pdata[i], count);
      if (wz_book_value_is_known (best) && (chosen == 0 || compare_evenness (best, most_even) < 0))
        {
          most_even = best;
          chosen = count;
        }
    }
  return chosen;
}

/* Where the number is still open after the fourth move, Black may also still swap. */
static int
compare_fourths (gconstpointer a, gconstpointer b, gpointer swap_follows)
{
  const WzBookValue first = ((const WzAppraisedLine *) a)->line.value;
  const WzBookValue second = ((const WzAppraisedLine *) b)->line.value;

  return *(const gboolean *) swap_follows ? compare_evenness (first, second)
                                          : wz_book_value_compare (second, first);
}

static void
appraise_fourths (WzAppraisal *self,
                  WzBook *book,
                  const WzPosition *position,
                  const GArray *moves,
                  int n_lines)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  int least = self->task.least_offers;
  int most = self->task.most_offers;
  gboolean swap_follows;

  for (guint i = 0; i < MIN (moves->len, MOST_FOURTHS); i++)
    g_ptr_array_add (
        tables, list_fifths_after (book, position, g_array_index (moves, WzBookMove, i).point));
  if (wz_position_step (position)->kind == WZ_STEP_DECLARE)
    least = most = choose_count_before_fourth (tables, self->task);
  for (guint i = 0; i < tables->len; i++)
    {
      const GArray *fifths = tables->pdata[i];
      const WzPoint fourth = g_array_index (moves, WzBookMove, i).point;
      const WzPosition after = wz_position_after (position, fourth);
      const int count = choose_count (fifths, least, most);
      WzAppraisedLine *added = &self->lines[self->n_lines];

      if (count == 0)
        continue;
      *added =
          (WzAppraisedLine){ { value_for_white (fifths, count), 1, { fourth } }, count, FALSE };
      append_play (book, &after, g_array_index (fifths, WzBookMove, count - 1).point, &added->line);
      self->n_lines++;
    }
  swap_follows = least < most;
  g_qsort_with_data (self->lines, self->n_lines, sizeof *self->lines, compare_fourths,
                     &swap_follows);
  self->n_lines = MIN (self->n_lines, n_lines);
  self->decisive = self->n_lines > 0 ? 0 : -1;
  self->n_offers = self->n_lines > 0 ? self->lines[0].n_offers : 0;
}

static int
compare_moves_by_value (gconstpointer a, gconstpointer b)
{
  return wz_book_value_compare (((const WzBookMove *) b)->value, ((const WzBookMove *) a)->value);
}

GArray *
wz_appraise_book_moves (WzBook *book, const WzPosition *position)
{
  const WzOpeningTask task = wz_opening_task (position);
  GArray *moves = wz_book_list_moves (book, position);

  if (task.kind != WZ_ANALYSE_FOURTHS)
    return moves;
  for (guint i = 0; i < moves->len; i++)
    {
      WzBookMove *move = &g_array_index (moves, WzBookMove, i);
      g_autoptr (GArray) fifths =
          i < 2 * MOST_FOURTHS ? list_fifths_after (book, position, move->point) : NULL;

      move->value =
          fifths != NULL
              ? value_for_white (fifths, choose_count (fifths, task.least_offers, task.most_offers))
              : (WzBookValue){ .kind = WZ_BOOK_UNKNOWN };
    }
  g_array_sort (moves, compare_moves_by_value);
  return moves;
}

/* The lines shown may all be proved to lose while other moves are not. */
static WzBookValue
doubt_loss (WzBook *book, const WzPosition *position, WzBookValue best)
{
  g_auto (WzBookEntry) entry = { 0 };

  wz_book_look_up (book, position, &entry);
  return entry.best.value.kind == WZ_BOOK_LOSS ? entry.best.value
                                               : wz_book_value_estimate (0, best.depth);
}

void
wz_appraise (WzBook *book,
             const WzPosition *position,
             const WzSteering *steering,
             WzAppraisal *appraisal)
{
  g_autoptr (GArray) moves = wz_steering_list_moves (steering, book, position);
  const WzOpeningTask task = wz_opening_task (position);
  const int n_lines = MAX (steering->n_lines, MIN (steering->forced.n, WZ_MAX_LINES));

  *appraisal = (WzAppraisal){ .task = task, .decisive = -1 };
  if (task.kind == WZ_ANALYSE_FIFTHS)
    appraise_fifths (appraisal, book, position, moves, n_lines);
  else if (task.kind == WZ_ANALYSE_FOURTHS)
    appraise_fourths (appraisal, book, position, moves, n_lines);
  else
    {
      if (task.kind == WZ_ANALYSE_EVEN)
        wz_sort_by_evenness (moves);
      for (int i = 0; i < MIN ((int) moves->len, n_lines); i++)
        add_line (appraisal, book, position, &g_array_index (moves, WzBookMove, i));
      appraisal->decisive = appraisal->n_lines > 0 ? 0 : -1;
    }
  if (appraisal->decisive >= 0)
    appraisal->value = appraisal->lines[appraisal->decisive].line.value;
  if (task.kind == WZ_ANALYSE_BEST && appraisal->value.kind == WZ_BOOK_LOSS)
    appraisal->value = doubt_loss (book, position, appraisal->value);
}
