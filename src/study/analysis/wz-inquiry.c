#include "study/analysis/wz-inquiry.h"

#define WIN_TIME_MS 4000
#define KNOWN_WIN_TIME_MS 30000
#define DEFENCES_TIME_MS 2000

static void
find_win (WzAnalyst *analyst, gpointer data)
{
  WzInquiry *self = data;
  WzSolveLimits limits = wz_analyst_limits (
      analyst, (WzEffort){ .time_ms = self->max_plies > 0 ? KNOWN_WIN_TIME_MS : WIN_TIME_MS }, 1);

  limits.max_plies = self->max_plies;
  wz_solver_find_win (analyst->solver, &self->position, &limits, &self->win);
}

static void
find_defences (WzAnalyst *analyst, gpointer data)
{
  WzInquiry *self = data;
  const WzSolveLimits limits =
      wz_analyst_limits (analyst, (WzEffort){ .time_ms = DEFENCES_TIME_MS }, 1);

  wz_solver_find_defences (analyst->solver, &self->position, &limits, &self->defences);
}

static void
ask (WzAnalyst *analyst,
     WzAnalystWork work,
     const WzInquiry *inquiry,
     GCancellable *cancellable,
     GAsyncReadyCallback callback,
     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (inquiry, sizeof *inquiry), g_free);
  wz_analyst_run (analyst, task, work);
}

void
wz_inquiry_find_win (WzAnalyst *analyst,
                     const WzPosition *position,
                     int max_plies,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  ask (analyst, find_win, &(WzInquiry){ .position = *position, .max_plies = max_plies },
       cancellable, callback, user_data);
}

void
wz_inquiry_find_defences (WzAnalyst *analyst,
                          const WzPosition *position,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  ask (analyst, find_defences, &(WzInquiry){ .position = *position }, cancellable, callback,
       user_data);
}

const WzInquiry *
wz_inquiry_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL) ? g_task_get_task_data (G_TASK (result))
                                                          : NULL;
}
