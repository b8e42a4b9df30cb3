#include "study/wz-purpose.h"

#include "engine/solver/wz-solver.h"

#include <glib/gi18n.h>

#define SOLVER_MEMORY ((gsize) 256 << 10)
#define FOURS_NODES 1000

/* Stones further apart than this are in no five together. */
#define REACH 4

/* Up to this many stones, being near the others is reason enough. */
#define OPENING_STONES 4

/* The double threats, the strongest first. */
static const WzMade forks[] = { WZ_MADE_DOUBLE_FOUR, WZ_MADE_FOUR_THREE, WZ_MADE_DOUBLE_THREE };

typedef struct
{
  const WzPosition *before;
  WzPosition after;
  WzStone own;
  WzStone other;
  WzMade made;
  WzFigure made_figure;
  WzSolver *solver;
} Move;

static WzPosition
with_turn (const WzPosition *position, WzStone stone)
{
  WzPosition turned = *position;

  turned.to_move = stone;
  return turned;
}

WzPoint
wz_find_point_making (const WzPosition *position, WzStone stone, WzMade made)
{
  const WzPosition turned = with_turn (position, stone);
  WzFigure figure;

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&turned.board, point))
    if (wz_board_is_free (&turned.board, point) &&
        wz_figure_made (&turned, point, &figure) == made && wz_figure_may_play (&turned, point))
      return point;
  return WZ_NO_POINT;
}

/* The first move of a win by fours, were @stone to move; or WZ_NO_POINT. */
static WzPoint
find_fours (const Move *move, const WzPosition *position, WzStone stone)
{
  const WzSolveLimits limits = { .time_ms = WZ_NO_TIME_LIMIT,
                                 .max_nodes = FOURS_NODES,
                                 .means = WZ_MEANS_FOURS,
                                 .polish_nodes = FOURS_NODES };
  const WzPosition turned = with_turn (position, stone);
  WzProof proof;

  return wz_solver_find_win (move->solver, &turned, &limits, &proof) ? proof.line[0] : WZ_NO_POINT;
}

static gboolean
makes (const Move *move, WzMade least, WzPurpose *purpose)
{
  purpose->kind = WZ_PURPOSE_MAKES;
  purpose->made = move->made;
  purpose->figure = move->made_figure;
  return move->made >= least;
}

static gboolean
makes_five (const Move *move, WzPurpose *purpose)
{
  return makes (move, WZ_MADE_FIVE, purpose);
}

static gboolean
makes_winning_four (const Move *move, WzPurpose *purpose)
{
  return makes (move, WZ_MADE_FOUR_THREE, purpose);
}

static gboolean
makes_double_three (const Move *move, WzPurpose *purpose)
{
  return move->made == WZ_MADE_DOUBLE_THREE && makes (move, WZ_MADE_DOUBLE_THREE, purpose);
}

static gboolean
makes_threat (const Move *move, WzPurpose *purpose)
{
  return makes (move, WZ_MADE_THREE, purpose);
}

static gboolean
blocks_four (const Move *move, WzPurpose *purpose)
{
  WzPoint blocks[2 * WZ_MAX_SIZE];
  const WzPoint five = wz_figure_find_four (move->before, move->other, &purpose->figure);

  purpose->kind = WZ_PURPOSE_BLOCKS_FOUR;
  return five != WZ_NO_POINT &&
         (five == purpose->move ||
          wz_points_contain (blocks, wz_figure_list_blocks (move->before, blocks), purpose->move));
}

static gboolean
blocks_three (const Move *move, WzPurpose *purpose)
{
  WzPoint blocks[2 * WZ_MAX_SIZE];

  purpose->kind = WZ_PURPOSE_BLOCKS_THREE;
  purpose->made = move->made;
  return wz_figure_find_three (move->before, move->other, &purpose->figure) &&
         wz_points_contain (blocks, wz_figure_list_blocks (move->before, blocks), purpose->move);
}

static gboolean
traps (const Move *move, WzPurpose *purpose)
{
  purpose->kind = WZ_PURPOSE_TRAPS;
  purpose->target = wz_figure_find_four (&move->after, move->own, &purpose->figure);
  return move->made == WZ_MADE_FOUR && purpose->target != WZ_NO_POINT &&
         !wz_figure_may_play (&move->after, purpose->target);
}

static gboolean
starts_fours (const Move *move, WzPurpose *purpose)
{
  const WzSolveLimits limits = { .time_ms = WZ_NO_TIME_LIMIT,
                                 .max_nodes = FOURS_NODES,
                                 .means = WZ_MEANS_FOURS };
  WzProof proof;

  purpose->kind = WZ_PURPOSE_STARTS_FOURS;
  purpose->figure = move->made_figure;
  return move->made == WZ_MADE_FOUR &&
         wz_solver_check_move (move->solver, move->before, purpose->move, &limits, &proof);
}

/* Whether @stone has a point for @made in @with, and none in @without. */
static gboolean
find_fork (const WzPosition *with,
           const WzPosition *without,
           WzStone stone,
           WzMade made,
           WzPurpose *purpose)
{
  const WzPosition turned = with_turn (with, stone);

  purpose->target = wz_find_point_making (with, stone, made);
  if (purpose->target == WZ_NO_POINT || wz_find_point_making (without, stone, made) != WZ_NO_POINT)
    return FALSE;
  purpose->made = wz_figure_made (&turned, purpose->target, &purpose->figure);
  return TRUE;
}

static gboolean
stops_fork (const Move *move, WzPurpose *purpose)
{
  purpose->kind = WZ_PURPOSE_STOPS;
  for (gsize i = 0; i < G_N_ELEMENTS (forks); i++)
    if (find_fork (move->before, &move->after, move->other, forks[i], purpose))
      return TRUE;
  return FALSE;
}

static gboolean
prepares_fork (const Move *move, WzPurpose *purpose)
{
  purpose->kind = WZ_PURPOSE_PREPARES;
  for (gsize i = 0; i < G_N_ELEMENTS (forks); i++)
    if (find_fork (&move->after, move->before, move->own, forks[i], purpose))
      return TRUE;
  return FALSE;
}

/* A four of one's own interrupts the opponent's fours, but does not stop them. */
static gboolean
stops_fours (const Move *move, WzPurpose *purpose)
{
  purpose->kind = WZ_PURPOSE_STOPS_FOURS;
  purpose->target = find_fours (move, move->before, move->other);
  return move->made < WZ_MADE_FOUR && purpose->target != WZ_NO_POINT &&
         find_fours (move, &move->after, move->other) == WZ_NO_POINT;
}

static gboolean
prepares_fours (const Move *move, WzPurpose *purpose)
{
  purpose->kind = WZ_PURPOSE_PREPARES_FOURS;
  purpose->target = find_fours (move, &move->after, move->own);
  return purpose->target != WZ_NO_POINT &&
         find_fours (move, move->before, move->own) == WZ_NO_POINT;
}

/* A point in line with @centre along @direction where @stone makes @made in @with and less in
 * @without. Adds the stones of that figure that are on the board. */
static gboolean
find_follow_up (const WzPosition *with,
                const WzPosition *without,
                WzPoint centre,
                int direction,
                WzMade made,
                WzFigure *stones)
{
  for (int steps = -REACH; steps <= REACH; steps++)
    {
      const WzPoint point = wz_board_step (&with->board, centre, direction, steps);
      WzFigure figure;
      WzFigure other;

      if (!wz_board_is_free (&with->board, point) ||
          wz_figure_made (with, point, &figure) != made ||
          (wz_board_is_free (&without->board, point) &&
           wz_figure_made (without, point, &other) >= made))
        continue;
      for (int i = 0; i < figure.n_stones; i++)
        if (figure.stones[i] != point &&
            !wz_points_contain (stones->stones, stones->n_stones, figure.stones[i]))
          stones->stones[stones->n_stones++] = figure.stones[i];
      return TRUE;
    }
  return FALSE;
}

/* In how many directions the move lets its side go on to make @made. */
static int
count_gains (const Move *move, WzMade made, WzPurpose *purpose)
{
  const WzPosition again = with_turn (&move->after, move->own);

  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    purpose->n_lines +=
        find_follow_up (&again, move->before, purpose->move, direction, made, &purpose->figure);
  return purpose->n_lines;
}

static gboolean
makes_several_twos (const Move *move, WzPurpose *purpose)
{
  purpose->kind = WZ_PURPOSE_MAKES_TWOS;
  return count_gains (move, WZ_MADE_THREE, purpose) > 1;
}

static gboolean
makes_two (const Move *move, WzPurpose *purpose)
{
  purpose->kind = WZ_PURPOSE_MAKES_TWOS;
  return count_gains (move, WZ_MADE_THREE, purpose) > 0;
}

static gboolean
makes_closed_three (const Move *move, WzPurpose *purpose)
{
  purpose->kind = WZ_PURPOSE_MAKES_CLOSED_THREE;
  return count_gains (move, WZ_MADE_FOUR, purpose) > 0;
}

/* The opponent would have made an open three on this very point. */
static gboolean
blocks_two (const Move *move, WzPurpose *purpose)
{
  const WzPosition turned = with_turn (move->before, move->other);

  purpose->kind = WZ_PURPOSE_BLOCKS_TWO;
  return wz_figure_made (&turned, purpose->move, &purpose->figure) == WZ_MADE_THREE;
}

static gboolean
opens_well (const Move *move, WzPurpose *purpose)
{
  const WzBoard *board = &move->before->board;

  purpose->kind = board->n_stones == 0 ? WZ_PURPOSE_TAKES_CENTRE : WZ_PURPOSE_STAYS_CLOSE;
  if (board->n_stones == 0)
    return purpose->move == wz_point_centre (board->size);
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (!wz_board_is_free (board, point) && wz_point_distance (point, purpose->move) == 1)
      return board->n_stones <= OPENING_STONES;
  return FALSE;
}

WzPurpose
wz_purpose_find (const WzPosition *position, WzPoint point)
{
  static gboolean (*const tests[]) (const Move *move, WzPurpose *purpose) = {
    makes_five,         blocks_four,        makes_winning_four, traps,       starts_fours,
    blocks_three,       makes_double_three, stops_fork,         stops_fours, makes_threat,
    prepares_fork,      prepares_fours,     makes_several_twos, blocks_two,  makes_two,
    makes_closed_three, opens_well,
  };
  const WzPurpose none = { .move = point, .target = WZ_NO_POINT };
  g_autoptr (WzSolver) solver = NULL;
  Move move = { .before = position,
                .own = position->to_move,
                .other = wz_stone_other (position->to_move) };

  if (!wz_board_is_free (&position->board, point))
    return none;
  solver = wz_solver_new (SOLVER_MEMORY);
  move.solver = solver;
  move.made = wz_figure_made (position, point, &move.made_figure);
  move.after = with_turn (position, move.other);
  wz_board_set (&move.after.board, point, move.own);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    {
      WzPurpose purpose = none;

      if (tests[i](&move, &purpose))
        return purpose;
    }
  return none;
}

/* Translated. The first %s is the move, and a second one the target. */
static const char *
find_format (const WzPurpose *self)
{
  /* Translators: in all of these, each %s is a point of the board */
  static const char *const made[] = {
    [WZ_MADE_THREE] = N_ ("%s makes an open three."),
    [WZ_MADE_DOUBLE_THREE] = N_ ("%s makes two open threes at once."),
    [WZ_MADE_FOUR] = N_ ("%s makes a four, which has to be blocked."),
    [WZ_MADE_FOUR_THREE] = N_ ("%s makes a four and an open three at once."),
    [WZ_MADE_DOUBLE_FOUR] = N_ ("%s makes two fours at once."),
    [WZ_MADE_OPEN_FOUR] = N_ ("%s makes an open four, which cannot be stopped."),
    [WZ_MADE_FIVE] = N_ ("%s makes five in a row."),
  };
  static const char *const stopped[] = {
    [WZ_MADE_DOUBLE_THREE] = N_ ("%s stops the double three at %s."),
    [WZ_MADE_FOUR_THREE] = N_ ("%s stops the four-three at %s."),
    [WZ_MADE_DOUBLE_FOUR] = N_ ("%s stops the double four at %s."),
  };
  static const char *const taken[] = {
    [WZ_MADE_DOUBLE_THREE] =
        N_ ("%s takes the point where the opponent would make a double three."),
    [WZ_MADE_FOUR_THREE] = N_ ("%s takes the point where the opponent would make a four-three."),
    [WZ_MADE_DOUBLE_FOUR] = N_ ("%s takes the point where the opponent would make a double four."),
  };
  static const char *const prepared[] = {
    [WZ_MADE_DOUBLE_THREE] = N_ ("%s prepares a double three at %s."),
    [WZ_MADE_FOUR_THREE] = N_ ("%s threatens a four-three at %s."),
    [WZ_MADE_DOUBLE_FOUR] = N_ ("%s threatens a double four at %s."),
  };
  static const char *const others[] = {
    [WZ_PURPOSE_BLOCKS_FOUR] = N_ ("%s stops the opponent from making five."),
    [WZ_PURPOSE_BLOCKS_THREE] = N_ ("%s blocks the open three."),
    [WZ_PURPOSE_TRAPS] = N_ ("%s makes a four, and Black may not block it at %s."),
    [WZ_PURPOSE_STARTS_FOURS] = N_ ("%s starts a win by one four after another."),
    [WZ_PURPOSE_STOPS_FOURS] = N_ ("%s stops a win by fours that would start at %s."),
    [WZ_PURPOSE_PREPARES_FOURS] = N_ ("%s threatens a win by fours that starts at %s."),
    [WZ_PURPOSE_MAKES_TWOS] = N_ ("%s lines up two stones that can grow into an open three."),
    [WZ_PURPOSE_BLOCKS_TWO] =
        N_ ("%s takes the point where the opponent would make an open three."),
    [WZ_PURPOSE_MAKES_CLOSED_THREE] = N_ ("%s lines up three stones that can grow into a four."),
    [WZ_PURPOSE_TAKES_CENTRE] = N_ ("%s takes the centre, which has the most room."),
    [WZ_PURPOSE_STAYS_CLOSE] = N_ ("%s stays close to the other stones."),
  };

  if (self->kind == WZ_PURPOSE_MAKES)
    return _ (made[self->made]);
  if (self->kind == WZ_PURPOSE_STOPS)
    return _ ((self->target == self->move ? taken : stopped)[self->made]);
  if (self->kind == WZ_PURPOSE_PREPARES)
    return _ (prepared[self->made]);
  if (self->kind == WZ_PURPOSE_STOPS_FOURS && self->target == self->move)
    return _ ("%s takes the point where the opponent would start a win by fours.");
  if (self->kind == WZ_PURPOSE_BLOCKS_THREE && self->made != WZ_MADE_NOTHING)
    return _ ("%s blocks the open three and attacks at the same time.");
  if (self->kind == WZ_PURPOSE_MAKES_TWOS && self->n_lines > 1)
    return _ (
        "%s lines up stones in more than one direction, and each line can grow into an open three.");
  return _ (others[self->kind]);
}

char *
wz_purpose_to_text (const WzPurpose *self)
{
  if (self->kind == WZ_PURPOSE_NONE)
    return NULL;
  return g_strdup_printf (find_format (self), wz_point_name (self->move),
                          wz_point_name (self->target));
}

char *
wz_hint_explain (const WzPosition *position, WzPoint move)
{
  const WzPurpose purpose = wz_purpose_find (position, move);

  if (purpose.kind != WZ_PURPOSE_NONE)
    return wz_purpose_to_text (&purpose);
  return g_strdup_printf (_ ("%s makes no threat yet, but it keeps the best chances."),
                          wz_point_name (move));
}
