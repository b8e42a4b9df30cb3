/* The ratings of the moves: a softmax over those that the search would list, once after the first
 * look and once after the second. */
#include "train/wz-backprop-private.h"

#include "engine/wz-moves.h"

#include <math.h>

/* The shares of the two losses beside the score's. */
#define FIRST_LOOK_WEIGHT 0.05F
#define SECOND_LOOK_WEIGHT 0.15F

#define MAX_CLOSE 40
#define MAX_LINES (2 * WZ_N_DIRECTIONS)

/* One line through a move, on which one side would make an open two or more. */
typedef struct
{
  WzRow sum; /* of the partners' channels */
  int view;  /* 0 for the side to move */
  int shape; /* counted from an open two */
  int n_partners;
  WzCell *partners[2 * WZ_REACH];
} Line;

typedef struct
{
  WzRow relation;
  int index; /* among the moves */
  int n_lines;
  Line lines[MAX_LINES];
} CloseMove;

typedef struct
{
  WzPass *pass;
  int n;
  WzPoint moves[WZ_MAX_CELLS];
  float ratings[WZ_MAX_CELLS];
  float errors[WZ_MAX_CELLS];
  WzRow queries[2];
  WzRow query_errors[2];
  int n_close;
  CloseMove close[MAX_CLOSE];
} Choice;

static inline void
add_products (float *restrict to, const float *restrict a, const float *restrict b, int n)
{
  for (int i = 0; i < n; i++)
    to[i] += a[i] * b[i];
}

/* Where the three biases of @move lie in @floats. */
static void
find_biases (const WzPass *pass, const WzRoleFloats *floats, WzPoint move, float **biases)
{
  const WzSample *sample = pass->sample;
  const WzStone mover = pass->grid->to_move;

  biases[2] =
      (float *) &floats->threat_bias[wz_grid_threat (pass->grid, mover, move)]
                                    [wz_grid_threat (pass->grid, wz_stone_other (mover), move)];
  for (int back = 0; back < 2; back++)
    {
      const WzPoint earlier =
          sample->n_moves > back ? sample->moves[sample->n_moves - 1 - back] : WZ_NO_POINT;

      biases[back] = (float *) &floats->offset_bias[back][wz_net_offset (move, earlier)];
    }
}

static void
look_first (Choice *self)
{
  const WzPass *pass = self->pass;

  for (int look = 0; look < 2; look++)
    {
      memcpy (self->queries[look], pass->weights->query_bias[look], sizeof (WzRow));
      wz_layer_forward (pass->weights->queries[look], pass->hidden, WZ_N_HIDDEN,
                        self->queries[look], WZ_WIDTH);
    }
  for (int i = 0; i < self->n; i++)
    {
      float *biases[3];

      find_biases (pass, pass->weights, self->moves[i], biases);
      self->ratings[i] =
          *biases[0] + *biases[1] + *biases[2] +
          wz_dot (pass->cell_of[self->moves[i]]->channels, self->queries[0], WZ_WIDTH);
    }
}

static void
relate_line (const WzPass *pass, WzPoint move, int view, int direction, CloseMove *close)
{
  const WzStone stone = view == 0 ? pass->grid->to_move : wz_stone_other (pass->grid->to_move);
  const WzShape shape = wz_grid_shape (pass->grid, stone, move, direction);
  Line *line = &close->lines[close->n_lines];

  if (shape < WZ_SHAPE_OPEN_TWO)
    return;
  close->n_lines++;
  *line = (Line){ .view = view, .shape = (int) shape - WZ_SHAPE_OPEN_TWO };
  for (guint32 todo = wz_grid_partners (pass->grid, stone, move, direction); todo != 0;
       todo &= todo - 1)
    {
      WzCell *partner =
          pass->cell_of[move + (__builtin_ctz (todo) / 2 - WZ_REACH) * wz_grid_step (direction)];

      line->partners[line->n_partners++] = partner;
      wz_add_scaled (line->sum, partner->channels, 1, WZ_WIDTH);
    }
  add_products (close->relation, line->sum, pass->weights->line_gates[view][line->shape], WZ_WIDTH);
}

static void
relate (const WzPass *pass, WzPoint move, CloseMove *close)
{
  const WzRoleFloats *weights = pass->weights;
  const float *own = pass->cell_of[move]->channels;

  memcpy (close->relation, weights->relation_bias, sizeof (WzRow));
  add_products (close->relation, own, weights->point_gates[0], WZ_WIDTH);
  for (int half = 0; half < WZ_WIDTH; half += WZ_HALF_WIDTH)
    add_products (close->relation + half, own + WZ_HALF_WIDTH - half,
                  weights->point_gates[1] + half, WZ_HALF_WIDTH);
  close->n_lines = 0;
  for (int line = 0; line < MAX_LINES; line++)
    relate_line (pass, move, line / WZ_N_DIRECTIONS, line % WZ_N_DIRECTIONS, close);
  for (int i = 0; i < WZ_WIDTH; i++)
    close->relation[i] = MAX (close->relation[i], 0);
}

static float
top_rating (const Choice *self)
{
  float top = -G_MAXFLOAT;

  for (int i = 0; i < self->n; i++)
    top = MAX (top, self->ratings[i]);
  return top;
}

static void
look_again (Choice *self)
{
  const int gap = WZ_CLOSE_GAP;
  const float least = top_rating (self) - (float) gap / WZ_RATING_UNIT;

  self->n_close = 0;
  for (int i = 0; i < self->n && self->n_close < MAX_CLOSE; i++)
    if (self->ratings[i] >= least)
      self->close[self->n_close++].index = i;
  if (self->n_close < 2)
    self->n_close = 0;
  for (CloseMove *close = self->close; close < self->close + self->n_close; close++)
    {
      relate (self->pass, self->moves[close->index], close);
      self->ratings[close->index] += wz_dot (close->relation, self->queries[1], WZ_WIDTH);
    }
}

/* Returns the cross-entropy of move @best, and sets @errors to @weight times its gradient. */
static float
compare (const Choice *self, int best, float weight, float *errors)
{
  const float top = top_rating (self);
  float total = 0;

  for (int i = 0; i < self->n; i++)
    {
      errors[i] = expf (self->ratings[i] - top);
      total += errors[i];
    }
  for (int i = 0; i < self->n; i++)
    errors[i] = errors[i] * (weight / total) - (i == best ? weight : 0);
  return top - self->ratings[best] + logf (total);
}

static void
backward_relation (Choice *self, const CloseMove *close, float rating_error)
{
  const WzRoleFloats *weights = self->pass->weights;
  WzRoleFloats *gradient = self->pass->gradient;
  WzCell *cell = self->pass->cell_of[self->moves[close->index]];
  WzRow error;

  wz_add_scaled (self->query_errors[1], close->relation, rating_error, WZ_WIDTH);
  for (int i = 0; i < WZ_WIDTH; i++)
    error[i] = close->relation[i] > 0 ? rating_error * self->queries[1][i] : 0;
  wz_add_scaled (gradient->relation_bias, error, 1, WZ_WIDTH);
  add_products (gradient->point_gates[0], error, cell->channels, WZ_WIDTH);
  add_products (cell->error, error, weights->point_gates[0], WZ_WIDTH);
  for (int half = 0; half < WZ_WIDTH; half += WZ_HALF_WIDTH)
    {
      add_products (gradient->point_gates[1] + half, error + half,
                    cell->channels + WZ_HALF_WIDTH - half, WZ_HALF_WIDTH);
      add_products (cell->error + WZ_HALF_WIDTH - half, error + half,
                    weights->point_gates[1] + half, WZ_HALF_WIDTH);
    }
  for (const Line *line = close->lines; line < close->lines + close->n_lines; line++)
    {
      add_products (gradient->line_gates[line->view][line->shape], error, line->sum, WZ_WIDTH);
      for (int i = 0; i < line->n_partners; i++)
        add_products (line->partners[i]->error, error, weights->line_gates[line->view][line->shape],
                      WZ_WIDTH);
    }
}

static void
backward (Choice *self, const float *second_errors)
{
  WzPass *pass = self->pass;

  memset (self->query_errors, 0, sizeof self->query_errors);
  for (int i = 0; i < self->n_close; i++)
    backward_relation (self, &self->close[i], second_errors[self->close[i].index]);
  for (int i = 0; i < self->n; i++)
    {
      const float error = self->errors[i] + second_errors[i];
      WzCell *cell = pass->cell_of[self->moves[i]];
      float *biases[3];

      find_biases (pass, pass->gradient, self->moves[i], biases);
      for (int bias = 0; bias < 3; bias++)
        *biases[bias] += error;
      wz_add_scaled (cell->error, self->queries[0], error, WZ_WIDTH);
      wz_add_scaled (self->query_errors[0], cell->channels, error, WZ_WIDTH);
    }
  for (int look = 0; look < 2; look++)
    {
      wz_add_scaled (pass->gradient->query_bias[look], self->query_errors[look], 1, WZ_WIDTH);
      wz_layer_backward (pass->weights->queries[look], pass->gradient->queries[look], pass->hidden,
                         pass->hidden_error, WZ_N_HIDDEN, self->query_errors[look], WZ_WIDTH);
    }
}

void
wz_pass_learn_moves (WzPass *self, WzLoss *loss)
{
  float second_errors[WZ_MAX_CELLS] = { 0 };
  Choice choice;
  int best = 0;

  choice.pass = self;
  choice.n = wz_moves_stop_open_four (self->grid, choice.moves);
  if (choice.n < 0)
    choice.n = wz_moves_near (self->grid, WZ_SEARCH_RADIUS, choice.moves);
  while (best < choice.n && choice.moves[best] != self->sample->best)
    best++;
  if (best == choice.n || choice.n < 2)
    return;

  look_first (&choice);
  loss->first_look += compare (&choice, best, FIRST_LOOK_WEIGHT, choice.errors);
  look_again (&choice);
  loss->policy += compare (&choice, best, SECOND_LOOK_WEIGHT, second_errors);
  loss->n_policies++;
  loss->n_hits += choice.ratings[best] >= top_rating (&choice);
  if (self->gradient != NULL)
    backward (&choice, second_errors);
}
