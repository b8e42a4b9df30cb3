#include "study/review/wz-review-private.h"

#include "study/review/wz-opening-stones.h"

/* The loser was still in the game with these chances, and is out of it below the second. */
#define EVEN_CHANCE 0.4
#define LOST_CHANCE 0.25

/* With less than this before a move, there was little left to lose. */
#define LEAST_LOSS 0.03

G_DEFINE_FINAL_TYPE (WzReview, wz_review, G_TYPE_OBJECT)

static guint changed_signal;

void
wz_review_emit_changed (WzReview *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
wz_review_finalize (GObject *object)
{
  WzReview *self = WZ_REVIEW (object);

  g_array_unref (self->positions);
  g_array_unref (self->entries);
  g_ptr_array_unref (self->idle);
  g_clear_pointer (&self->tutor, wz_analyst_unref);
  G_OBJECT_CLASS (wz_review_parent_class)->finalize (object);
}

static void
wz_review_class_init (WzReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_review_finalize;
  changed_signal = g_signal_new ("changed", WZ_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
wz_review_init (WzReview *self)
{
  self->positions = g_array_new (FALSE, TRUE, sizeof (WzReviewPosition));
  self->entries = g_array_new (FALSE, FALSE, sizeof (WzReviewEntry));
  self->idle = g_ptr_array_new_with_free_func ((GDestroyNotify) wz_analyst_unref);
}

static void
add_position (WzReview *self, const WzPosition *position)
{
  const guint n = self->positions->len;
  const WzPosition *last = n > 0 ? &wz_review_position (self, n - 1)->position : NULL;

  /* Set-up stones, or a colour that moves twice, break the chain of positions. */
  if (last != NULL && !wz_position_is_over (last) && wz_review_same_position (last, position))
    return;
  g_array_set_size (self->positions, n + 1);
  wz_review_position (self, n)->position = *position;
}

/* Returns FALSE if the game cannot go on with this move. */
static gboolean
add_move (WzReview *self, const WzRecord *record, WzNode node, const WzPosition *position)
{
  WzReviewEntry entry = { .move = { .node = node,
                                    .parent = wz_record_parent (record, node),
                                    .point = wz_record_point (record, node),
                                    .position = *position } };
  WzPosition *before = &entry.move.position;
  WzPosition after;

  if (before->outcome.end == WZ_END_FIVE && before->line.length == 5)
    return FALSE;
  if (entry.move.point != WZ_PASS && !wz_board_is_free (&before->board, entry.move.point))
    return FALSE;
  if (wz_board_is_full (&before->board))
    return FALSE;
  entry.move.opening = wz_position_step (before)->kind != WZ_STEP_PLAY ||
                       before->board.n_stones < self->n_opening_stones;
  before->outcome = (WzOutcome){ WZ_RESULT_NONE, WZ_END_UNKNOWN };
  before->to_move = wz_record_stone (record, node);
  after = wz_position_after (before, entry.move.point);
  add_position (self, before);
  entry.before = self->positions->len - 1;
  add_position (self, &after);
  g_array_append_val (self->entries, entry);
  return TRUE;
}

WzReview *
wz_review_new (const WzRecord *record, WzNode last, WzEffort effort)
{
  WzReview *self = g_object_new (WZ_TYPE_REVIEW, NULL);
  g_autoptr (GArray) path = wz_record_path (record, last);
  WzPosition position;

  self->effort = effort;
  self->n_opening_stones = wz_count_opening_stones (record);
  wz_record_position (record, last, &position);
  self->result = position.outcome.result;
  wz_record_start (record, &position);
  for (guint i = 0; i < path->len; i++)
    {
      const WzNode node = g_array_index (path, WzNode, i);

      if (wz_record_stone (record, node) != WZ_EMPTY && !wz_record_is_setup (record, node) &&
          !add_move (self, record, node, &position))
        break;
      wz_record_advance (record, node, &position);
    }
  return self;
}

gboolean
wz_review_is_running (WzReview *self)
{
  return self->cancellable != NULL;
}

int
wz_review_get_n_moves (WzReview *self)
{
  return (int) self->entries->len;
}

int
wz_review_get_n_judged (WzReview *self)
{
  int n = 0;

  for (guint i = 0; i < self->entries->len; i++)
    n += wz_review_entry (self, i)->settled;
  return n;
}

gboolean
wz_review_is_complete (WzReview *self)
{
  return wz_review_get_n_judged (self) == wz_review_get_n_moves (self);
}

int
wz_review_get_checked_move (WzReview *self)
{
  for (int i = wz_review_get_n_moves (self) - 1; i >= 0; i--)
    {
      const WzReviewPosition *before = wz_review_position (self, wz_review_entry (self, i)->before);

      if (before->assessed && before->busy)
        return i;
    }
  return WZ_NO_INDEX;
}

const WzReviewedMove *
wz_review_get_move (WzReview *self, int index)
{
  return &wz_review_entry (self, index)->move;
}

int
wz_review_find_node (WzReview *self, WzNode node)
{
  for (int i = 0; i < wz_review_get_n_moves (self); i++)
    if (wz_review_entry (self, i)->move.node == node)
      return i;
  return WZ_NO_INDEX;
}

int
wz_review_find_error (WzReview *self, int index, int direction, WzStone side)
{
  for (int i = index + direction; i >= 0 && i < wz_review_get_n_moves (self); i += direction)
    {
      const WzReviewedMove *move = wz_review_get_move (self, i);

      if (wz_reviewed_move_is_error (move) && (side == WZ_EMPTY || move->position.to_move == side))
        return i;
    }
  return WZ_NO_INDEX;
}

/* Among the loser's errors since the game was last even: the last that turned a game which could
 * still be held into a proved loss, or else the one that gave away most. */
int
wz_review_get_losing_move (WzReview *self)
{
  const int n = wz_review_get_n_moves (self);
  const WzStone loser = wz_stone_other ((WzStone) self->result);
  double worst = -1;
  int found = WZ_NO_INDEX;

  if (!wz_review_is_complete (self) || n == 0 ||
      (self->result != WZ_RESULT_BLACK && self->result != WZ_RESULT_WHITE) ||
      wz_reviewed_move_chance (wz_review_get_move (self, n - 1), loser) >= LOST_CHANCE)
    return WZ_NO_INDEX;
  for (int i = n - 1; i >= 0; i--)
    {
      const WzReviewedMove *move = wz_review_get_move (self, i);
      const double loss = move->judgement.best.chance - move->judgement.chance;

      if (found != WZ_NO_INDEX && wz_reviewed_move_chance (move, loser) >= EVEN_CHANCE)
        break;
      if (move->position.to_move != loser || !wz_verdict_is_error (move->judgement.verdict))
        continue;
      if (move->judgement.proved && loss >= LEAST_LOSS)
        return i;
      if (loss > worst)
        {
          worst = loss;
          found = i;
        }
    }
  return found;
}

gboolean
wz_review_fits (WzReview *self, const WzRecord *record)
{
  const int n = wz_review_get_n_moves (self);
  const WzReviewedMove *last = n > 0 ? wz_review_get_move (self, n - 1) : NULL;
  WzPosition position;

  if (last == NULL || !wz_record_is_attached (record, last->node))
    return FALSE;
  for (int i = 0; i < n; i++)
    if (wz_record_point (record, wz_review_entry (self, i)->move.node) !=
        wz_review_entry (self, i)->move.point)
      return FALSE;
  wz_record_position (record, last->parent, &position);
  return position.rule == last->position.rule &&
         memcmp (position.board.cells, last->position.board.cells, sizeof position.board.cells) ==
             0;
}
