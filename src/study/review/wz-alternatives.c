#include "study/review/wz-alternatives.h"

/* Shares of the effort for one position. The solver gets more time for a defence that the verdict
 * on the game rests on, and most for one that the engine has doubts about too. */
#define LOOK_SHARE 1
#define DECISIVE_SHARE 4
#define DOUBTFUL_SHARE 15
#define DOUBTFUL_CHANCE 0.35
#define SIFT_SHARE 2

/* Less than an inaccuracy, so that each alternative passes when it is tried. */
#define NEARLY_AS_GOOD 0.08

/* How often the engine is asked for more moves after the solver has refuted its last ones. */
#define MAX_ROUNDS 4

/* For a move that is all but lost, and not proved to be. */
#define LEAST_CHANCE 0.005

typedef struct
{
  WzAnalyst *analyst;
  const WzPosition *position;
  const WzAlternativesQuestion *question;
  WzDefences open;        /* its points are the moves that have not been looked at */
  WzOutlook longest_loss; /* among those that have */
  WzMoveOutlooks *found;
} Check;

const WzOutlook *
wz_move_outlooks_find (const WzMoveOutlooks *self, WzPoint move)
{
  for (int i = 0; i < self->n_moves; i++)
    if (wz_outlook_move (&self->moves[i]) == move)
      return &self->moves[i];
  return NULL;
}

gboolean
wz_move_outlooks_put (WzMoveOutlooks *self, const WzOutlook *outlook)
{
  const WzOutlook *old = wz_move_outlooks_find (self, wz_outlook_move (outlook));

  if (old == NULL && self->n_moves == WZ_MAX_KNOWN_MOVES)
    return FALSE;
  self->moves[old != NULL ? old - self->moves : self->n_moves++] = *outlook;
  return TRUE;
}

WzOutlook
wz_outlook_before (const WzPosition *position, WzPoint move, const WzOutlook *after)
{
  WzOutlook outlook = { .chance = 1 - after->chance,
                        .plies = after->plies > 0 ? MIN (after->plies + 1, WZ_PROOF_MAX_PLIES) : 0,
                        .means = after->means,
                        .n_line = MIN (after->n_line + 1, WZ_PROOF_MAX_PLIES),
                        .line = { move } };
  WzFigure figure;

  memcpy (outlook.line + 1, after->line, (outlook.n_line - 1) * sizeof (WzPoint));
  if (wz_outlook_is_win (&outlook))
    {
      const WzMade made =
          move != WZ_PASS ? wz_figure_made (position, move, &figure) : WZ_MADE_NOTHING;

      if (made < WZ_MADE_FOUR)
        outlook.means =
            made == WZ_MADE_NOTHING ? WZ_MEANS_ANY : MAX (after->means, WZ_MEANS_THREES);
    }
  return outlook;
}

WzOutlook
wz_outlook_after (const WzOutlook *self)
{
  WzOutlook after = { .chance = 1 - self->chance,
                      .plies = MAX (self->plies - 1, 0),
                      .means = self->means,
                      .n_line = MAX (self->n_line - 1, 0) };

  memcpy (after.line, self->line + 1, after.n_line * sizeof (WzPoint));
  return after;
}

static WzSolveLimits
limits_for (const Check *self, double share)
{
  return wz_analyst_limits (self->analyst, self->question->effort, share);
}

/* Against a threat, the solver rules out most moves at once. */
static void
list_candidates (Check *self)
{
  const WzSolveLimits limits = limits_for (self, SIFT_SHARE);
  const WzBoard *board = &self->position->board;

  if (self->question->defending &&
      wz_solver_find_defences (self->analyst->solver, self->position, &limits, &self->open))
    return;
  self->open.n_points = 0;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (wz_figure_may_play (self->position, point))
      self->open.points[self->open.n_points++] = point;
}

static int
compare_chances (gconstpointer a, gconstpointer b, gpointer data)
{
  const double first = ((const WzOutlook *) a)->chance;
  const double second = ((const WzOutlook *) b)->chance;

  return (first < second) - (first > second);
}

/* Takes the move off the open ones. Returns FALSE if it was not among them. */
static gboolean
close_move (Check *self, WzPoint move)
{
  for (int i = 0; i < self->open.n_points; i++)
    if (self->open.points[i] == move)
      {
        self->open.points[i] = self->open.points[--self->open.n_points];
        return TRUE;
      }
  return FALSE;
}

static void
take (Check *self, const WzOutlook *outlook)
{
  const gboolean open = close_move (self, wz_outlook_move (outlook));

  if (wz_outlook_is_loss (outlook) && outlook->plies > self->longest_loss.plies)
    self->longest_loss = *outlook;
  else if (open && !wz_outlook_is_loss (outlook) && wz_move_outlooks_put (self->found, outlook))
    g_qsort_with_data (self->found->moves, self->found->n_moves, sizeof (WzOutlook),
                       compare_chances, NULL);
}

static gboolean
is_good_enough (const Check *self, const WzOutlook *outlook)
{
  return self->found->n_moves == 0 ||
         (outlook->chance > self->found->moves[0].chance - NEARLY_AS_GOOD &&
          outlook->chance >= MIN (WZ_HOLDING_CHANCE, self->found->moves[0].chance));
}

/* Returns whether the solver refutes the move, and then makes @outlook that proof. */
static gboolean
refute (const Check *self, WzOutlook *outlook)
{
  const double if_decisive = outlook->chance < DOUBTFUL_CHANCE ? DOUBTFUL_SHARE : DECISIVE_SHARE;
  const WzSolveLimits limits =
      limits_for (self, self->question->decisive ? if_decisive : LOOK_SHARE);
  const WzPoint move = wz_outlook_move (outlook);
  const WzPosition after = wz_position_after (self->position, move);
  WzOutlook reply;
  WzProof proof;

  if (!wz_solver_find_win (self->analyst->solver, &after, &limits, &proof))
    return FALSE;
  reply = wz_outlook_from_proof (&proof, TRUE);
  *outlook = wz_outlook_before (self->position, move, &reply);
  return TRUE;
}

/* Checks the engine's next few moves. Returns whether it found one that stands. */
static gboolean
check_round (Check *self)
{
  WzSearchResult result;
  gboolean standing = FALSE;

  wz_analyst_search (self->analyst, self->position, self->question->effort, 1,
                     self->question->defending ? WZ_MAX_ANSWERS : 1, self->open.points,
                     self->open.n_points, &result);
  for (int i = 0; i < result.n_lines; i++)
    {
      WzOutlook outlook = wz_outlook_from_search (&result.lines[i]);

      /* Once a move stands, a hopeless one is not worth the solver's time. */
      if (!is_good_enough (self, &outlook) || (standing && outlook.chance < WZ_HOLDING_CHANCE))
        return TRUE;
      standing |= !refute (self, &outlook);
      take (self, &outlook);
    }
  return standing;
}

/* Every move that was looked at loses. */
static WzOutlook
conclude_loss (const Check *self)
{
  const WzSolveLimits limits =
      limits_for (self, self->question->decisive ? DECISIVE_SHARE : LOOK_SHARE);
  WzSearchResult result;
  WzOutlook outlook;
  WzProof proof;

  if (wz_solver_prove_loss (self->analyst->solver, self->position, &limits, &proof) &&
      proof.n_line > 0)
    return wz_outlook_from_proof (&proof, FALSE);
  if (self->open.n_points == 0 && self->longest_loss.plies > 0)
    return self->longest_loss;
  wz_analyst_search (self->analyst, self->position, self->question->effort, 1, 1, self->open.points,
                     self->open.n_points, &result);
  outlook = wz_outlook_from_search (&result.lines[0]);
  outlook.chance = LEAST_CHANCE;
  return outlook;
}

void
wz_alternatives_find (WzAnalyst *analyst,
                      const WzPosition *position,
                      const WzAlternativesQuestion *question,
                      WzMoveOutlooks *found)
{
  Check self = { .analyst = analyst, .position = position, .question = question, .found = found };

  found->n_moves = 0;
  list_candidates (&self);
  for (int i = 0; i < question->known.n_moves; i++)
    take (&self, &question->known.moves[i]);
  for (int round = 0; round < MAX_ROUNDS && self.open.n_points > 0; round++)
    if (check_round (&self))
      break;
  if (found->n_moves == 0)
    found->moves[found->n_moves++] = conclude_loss (&self);
  while (found->n_moves > WZ_MAX_ANSWERS ||
         (found->n_moves > 1 && !is_good_enough (&self, &found->moves[found->n_moves - 1])))
    found->n_moves--;
}
