/* The commands that search, and stopping them from the thread that reads ahead. */
#include "brain/wz-brain-private.h"

#define WIND_DOWN_MS 500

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

void
wz_brain_begin_search (WzBrain *self, WzSearchRequest *request)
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
void
wz_brain_end_search (WzBrain *self)
{
  WzBrainInfo *info = &self->info;
  const gint64 spent = (g_get_monotonic_time () - self->search_began) / G_TIME_SPAN_MILLISECOND + 1;

  info->time_left_is_news = FALSE;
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

void
wz_brain_move (WzBrain *self, int n_lines)
{
  const WzBoard *board = &self->position.board;
  WzPoint excluded[WZ_MAX_CELLS];
  WzPoint last_resort = WZ_NO_POINT;
  WzSearchRequest request;
  WzSearchResult result;
  int n_excluded = 0;

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    {
      if (!wz_board_is_free (board, point))
        continue;
      if (self->dead[point] || self->blocked[point])
        excluded[n_excluded++] = point;
      if (!self->dead[point])
        last_resort = point;
    }
  if (last_resort == WZ_NO_POINT)
    {
      wz_brain_say (self, "ERROR the board is full");
      return;
    }
  wz_brain_begin_search (self, &request);
  request.n_lines = n_lines;
  request.excluded = excluded;
  request.n_excluded = n_excluded;
  request.distinct = n_lines > 1 && self->info.nbestsym > 0;
  request.progress = self->info.show_detail > 0 || n_lines > 1 ? wz_brain_report : NULL;
  request.user_data = self;
  wz_level_search (wz_brain_level (self), self->engine, &request, &result);
  wz_brain_end_search (self);

  /* Managers know no pass: with only forbidden points left, Black has to take one. */
  if (result.move < 0 || self->dead[result.move])
    result.move = last_resort;
  wz_brain_put (self, result.move);
  wz_brain_say_points (self, "", &result.move, 1);
}
