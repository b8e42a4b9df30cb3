/* The commands that search, and stopping them from the thread that reads ahead. */
#include "brain/wz-brain-private.h"

#define WIND_DOWN_MS 500

/* A Swap2 answer is up to this many choices. */
#define SWAP2_CHOICES 3

gboolean
wz_brain_is_stop (const char *line)
{
  return wz_gomocup_after_word (line, "YXSTOP") != NULL ||
         wz_gomocup_after_word (line, "STOP") != NULL;
}

gboolean
wz_brain_preview (WzBrain *self, const char *line)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->lock);

  if (wz_brain_is_stop (line))
    {
      self->stops_queued++;
      atomic_store (&self->stop, TRUE);
    }
  return wz_gomocup_after_word (line, "END") != NULL;
}

void
wz_brain_take_stop (WzBrain *self)
{
  g_mutex_lock (&self->lock);
  self->stops_queued = MAX (self->stops_queued - 1, 0);
  g_mutex_unlock (&self->lock);
}

void
wz_brain_wind_down (WzBrain *self)
{
  gint64 began;

  g_mutex_lock (&self->lock);
  self->winding_down = TRUE;
  began = self->search_began;
  while (began != 0 && began == self->search_began)
    if (!g_cond_wait_until (&self->search_ended, &self->lock,
                            began + WIND_DOWN_MS * G_TIME_SPAN_MILLISECOND) &&
        began == self->search_began)
      {
        atomic_store (&self->stop, TRUE);
        break;
      }
  g_mutex_unlock (&self->lock);
}

static void
begin_search (WzBrain *self, WzSearchRequest *request)
{
  wz_brain_request (self, request);
  g_mutex_lock (&self->lock);
  self->search_began = g_get_monotonic_time ();
  atomic_store (&self->stop, self->stops_queued > 0);
  if (self->winding_down &&
      (request->time_ms == WZ_NO_TIME_LIMIT || request->time_ms > WIND_DOWN_MS))
    request->time_ms = WIND_DOWN_MS;
  g_mutex_unlock (&self->lock);
}

/* Keeps the game's clock too, for a manager that does not send it before each move. */
static void
end_search (WzBrain *self)
{
  WzBrainInfo *info = &self->info;
  const gint64 spent = (g_get_monotonic_time () - self->search_began) / G_TIME_SPAN_MILLISECOND + 1;

  if (info->time_left == WZ_INFO_UNSET && info->timeout_match > 0)
    info->time_left = info->timeout_match;
  if (info->time_left != WZ_INFO_UNSET && info->time_left != WZ_GOMOCUP_UNLIMITED &&
      info->timeout_match != 0)
    info->time_left = CLAMP (info->time_left - spent + info->time_increment, 0, G_MAXINT32);
  g_mutex_lock (&self->lock);
  self->search_began = 0;
  g_cond_signal (&self->search_ended);
  g_mutex_unlock (&self->lock);
}

/* Builds the tables while no clock runs. The limit on memory may be yet to come. */
void
wz_brain_warm_up (WzBrain *self)
{
  WzSearchRequest request;
  WzSearchResult result;

  wz_engine_clear (self->engine);
  wz_engine_set_memory (self->engine, wz_level_memory (WZ_MIN_LEVEL));
  wz_search_request_init (&request, &self->position);
  request.max_nodes = 1;
  wz_engine_search (self->engine, &request, &result);
}

static void
report (const WzSearchResult *result, gpointer data)
{
  for (int i = 0; i < result->n_lines; i++)
    {
      const WzSearchLine *line = &result->lines[i];
      g_autoptr (GString) text = g_string_new (NULL);

      if (wz_score_is_mate (line->score))
        g_string_printf (text, "%cM%d", line->score > 0 ? '+' : '-',
                         wz_score_mate_plies (line->score));
      else
        g_string_printf (text, "%d", line->score);
      g_string_append_printf (text, " nodes %" G_GUINT64_FORMAT " time %" G_GINT64_FORMAT " pv",
                              result->nodes, result->time_us / G_TIME_SPAN_MILLISECOND);
      for (int ply = 0; ply < line->n_pv; ply++)
        g_string_append_printf (text, " %s", wz_point_name (line->pv[ply]));
      wz_brain_say (data, "MESSAGE depth %d line %d eval %s", result->depth, i + 1, text->str);
    }
}

void
wz_brain_move (WzBrain *self, int n_lines)
{
  const WzBoard *board = &self->position.board;
  WzPoint open[WZ_MAX_CELLS];
  WzSearchRequest request;
  WzSearchResult result;
  int n_open = 0;

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (wz_board_is_free (board, point) && !self->dead[point])
      open[n_open++] = point;
  if (n_open == 0)
    {
      wz_brain_say (self, "ERROR the board is full");
      return;
    }
  begin_search (self, &request);
  request.n_lines = n_lines;
  request.root_moves = open;
  request.n_root_moves = n_open + board->n_stones < board->size * board->size ? n_open : 0;
  request.progress = self->info.show_detail > 0 || n_lines > 1 ? report : NULL;
  request.user_data = self;
  wz_level_search (wz_brain_level (self), self->engine, &request, &result);
  end_search (self);

  /* Managers know no pass: with only forbidden points left, Black has to take one. */
  if (result.move < 0 || self->dead[result.move])
    result.move = open[0];
  wz_brain_put (self, result.move);
  wz_brain_say_points (self, &result.move, 1);
}

/* The position as the opening protocol sees it; five stones mean that two were added. */
static void
enter_swap2 (const WzBrain *self, WzPosition *position)
{
  wz_position_init (position, self->position.board.size, self->position.rule, WZ_OPENING_SWAP2);
  for (int i = 0; i < self->list.n_points; i++)
    {
      if (wz_position_step (position)->kind == WZ_STEP_CHOOSE)
        wz_position_apply (position, (WzAction){ .kind = WZ_ACTION_EXTEND });
      wz_position_apply (position, wz_action_move (self->list.points[i]));
    }
}

static int
acting_seat (const WzPosition *position)
{
  return wz_position_seat (position, wz_position_actor (position));
}

/* Plays the opening until it is the opponent's turn. SWAP says that no stone was placed. */
void
wz_brain_swap2 (WzBrain *self)
{
  WzPoint placed[SWAP2_CHOICES];
  WzSearchRequest request;
  int seat;
  int n_placed = 0;

  begin_search (self, &request);
  enter_swap2 (self, &request.position);
  seat = acting_seat (&request.position);
  if (request.time_ms > 0)
    request.time_ms /= SWAP2_CHOICES;
  while (acting_seat (&request.position) == seat)
    {
      WzAction action;

      request.seed = g_random_int ();
      action = wz_opener_choose (wz_brain_level (self), self->engine, &request);
      wz_position_apply (&request.position, action);
      if (action.kind == WZ_ACTION_MOVE)
        {
          placed[n_placed++] = action.point;
          wz_brain_put (self, action.point);
        }
    }
  end_search (self);
  if (n_placed > 0)
    wz_brain_say_points (self, placed, n_placed);
  else
    wz_brain_say (self, "SWAP");
}
