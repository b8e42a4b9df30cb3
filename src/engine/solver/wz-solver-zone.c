/* A quiet move leaves the defender the whole board. But if a pass loses, so does every stone that
 * the same proof survives; this finds the rest, the zone, by walking the proof.
 *
 * One more stone can spoil a proof by taking a point that the attacker needs, by giving the
 * defender a four or a five at some step, or by changing what Renju forbids. */
#include "engine/solver/wz-solver-private.h"

static void add_attack (WzSolver *self, int plies, WzZone *zone);

static void
add_point (WzZone *zone, WzPoint point)
{
  zone->rows[wz_point_row (point)] |= 1U << wz_point_column (point);
}

static void
add_everything (WzZone *zone)
{
  memset (zone, 0xff, sizeof *zone);
}

/* No real zone reaches beyond the largest board. */
static gboolean
is_everything (const WzZone *zone)
{
  return zone->rows[0] == G_MAXUINT32;
}

static void
add_line (const WzGrid *grid, WzPoint point, int direction, WzZone *zone)
{
  WzPoint along[2 * WZ_REACH];
  const int n = wz_grid_list_along (grid, point, direction, along);

  for (int i = 0; i < n; i++)
    add_point (zone, along[i]);
}

/* The points where the attacker makes @threat, and those where a stone would weaken that. */
static void
add_targets (const WzSolver *self, WzThreat threat, WzZone *zone)
{
  const WzGrid *grid = self->grid;
  WzPoint targets[WZ_MAX_CELLS];
  const int n = wz_grid_list (grid, self->attacker, threat, targets);

  for (int i = 0; i < n; i++)
    {
      add_point (zone, targets[i]);
      for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
        if (wz_grid_shape (grid, self->attacker, targets[i], direction) >= WZ_SHAPE_FOUR)
          add_line (grid, targets[i], direction, zone);
    }
}

/* A double three can turn on a stone anywhere, a double four or an overline only on its lines. */
static void
add_foul (const WzGrid *grid, WzPoint point, WzZone *zone)
{
  if (wz_grid_threat (grid, WZ_BLACK, point) != WZ_THREAT_FOUL)
    add_everything (zone);
  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    add_line (grid, point, direction, zone);
}

/* The forbidden points that keep a defending Black from a reply. */
static void
add_fouls (WzSolver *self, WzDanger danger, WzZone *zone)
{
  WzGrid *grid = self->grid;
  WzPoint points[WZ_MAX_CELLS];
  const int n = danger == WZ_DANGER_FOUR
                    ? wz_grid_list (grid, self->attacker, WZ_THREAT_FIVE, points)
                    : wz_moves_stop_open_four (grid, points);

  for (int i = 0; i < n; i++)
    if (wz_grid_is_foul (grid, points[i]))
      add_foul (grid, points[i], zone);
}

/* Against a four the defender needs a five, so the extra stone must make a four. Against a three a
 * four will do, so it need only make a closed three. */
static void
add_counters (const WzSolver *self, WzDanger danger, WzZone *zone)
{
  const WzGrid *grid = self->grid;
  const WzShape least = danger == WZ_DANGER_FOUR ? WZ_SHAPE_FOUR : WZ_SHAPE_CLOSED_THREE;
  WzPoint points[WZ_MAX_CELLS];
  const int n = wz_grid_list (grid, grid->to_move, WZ_THREAT_FOUL, points);

  for (int i = 0; i < n; i++)
    {
      for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
        if (wz_grid_shape (grid, grid->to_move, points[i], direction) >= least)
          add_point (zone, points[i]);
      if (danger == WZ_DANGER_THREE &&
          wz_grid_threat (grid, grid->to_move, points[i]) == WZ_THREAT_FOUL)
        add_foul (grid, points[i], zone);
    }
}

static void
add_defence (WzSolver *self, int plies, WzZone *zone)
{
  WzReplies replies;

  wz_solver_list_replies (self, wz_goal (plies, WZ_MEANS_THREES), &replies);
  if (replies.danger == WZ_DANGER_NONE)
    {
      add_everything (zone);
      return;
    }
  add_targets (self, replies.danger == WZ_DANGER_FOUR ? WZ_THREAT_FIVE : WZ_THREAT_OPEN_FOUR, zone);
  add_counters (self, replies.danger, zone);
  if (wz_grid_has_fouls (self->grid, self->grid->to_move))
    add_fouls (self, replies.danger, zone);
  for (int i = 0; i < replies.n_moves && !is_everything (zone); i++)
    {
      wz_grid_play (self->grid, replies.moves[i]);
      add_attack (self, plies - 1, zone);
      wz_grid_undo (self->grid);
    }
}

static void
find_zone (WzSolver *self, WzNumbers proof, WzZone *zone)
{
  WzGrid *grid = self->grid;
  const gboolean false_double_three =
      wz_grid_has_fouls (grid, self->attacker) &&
      wz_grid_count_shapes (grid, self->attacker, proof.move, WZ_SHAPE_OPEN_THREE) > 1;

  add_point (zone, proof.move);
  if (proof.plies == 1)
    add_targets (self, WZ_THREAT_FIVE, zone);
  else if (false_double_three)
    add_everything (zone);
  else
    {
      wz_grid_play (grid, proof.move);
      add_defence (self, proof.plies - 1, zone);
      wz_grid_undo (grid);
    }
}

/* Where the proof has been forgotten, the whole board is the safe answer. */
static void
add_attack (WzSolver *self, int plies, WzZone *zone)
{
  const WzGoal goal = wz_goal (plies, WZ_MEANS_THREES);
  const guint64 key = wz_solver_key (self);
  WzKnownZone *known = &self->zones[key % WZ_N_KNOWN_ZONES];
  WzKnownZone found = { .key = key };
  WzNumbers proof;

  wz_solver_count_node (self);
  if (known->key != key || known->plies > plies)
    {
      if (!wz_solver_settle (self, goal, &proof))
        wz_proof_table_get (&self->table, key, goal, &proof);
      if (proof.prove != 0 || self->interrupted)
        {
          add_everything (zone);
          return;
        }
      found.plies = proof.plies;
      find_zone (self, proof, &found.zone);
      *known = found;
    }
  for (int row = 0; row < WZ_MAX_SIZE; row++)
    zone->rows[row] |= known->zone.rows[row];
}

void
wz_solver_list_zone (WzSolver *self, int plies, WzReplies *replies)
{
  WzGrid *grid = self->grid;
  const guint32 columns = (1U << grid->board.size) - 1;
  WzZone zone = { { 0 } };

  wz_grid_play (grid, WZ_PASS);
  add_attack (self, plies, &zone);
  wz_grid_undo (grid);

  replies->plies = plies + 1;
  replies->n_moves = 0;
  for (int row = 0; row < grid->board.size; row++)
    for (guint32 todo = zone.rows[row] & columns & ~grid->occupied[row]; todo != 0;
         todo &= todo - 1)
      {
        const WzPoint point = wz_point (__builtin_ctz (todo), row);

        if (!wz_grid_is_forbidden (grid, grid->to_move, point))
          replies->moves[replies->n_moves++] = point;
      }
}
