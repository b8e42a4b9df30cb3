#include "base/wz-exit-guard.h"

#include <glib.h>
#include <signal.h>
#include <stdlib.h>

static GMutex lock;
static GCond idle;
static guint n_inside;

#ifdef G_OS_UNIX
static volatile sig_atomic_t postponed;

static void
postpone (int number)
{
  postponed = number;
}

/* A signal that the program handles or ignores is left to it. */
static void
replace_handlers (void (*old_handler) (int), void (*new_handler) (int))
{
  static const int numbers[] = { SIGTERM, SIGINT, SIGHUP, SIGXFSZ };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      struct sigaction action;

      if (sigaction (numbers[i], NULL, &action) == 0 && action.sa_handler == old_handler)
        sigaction (numbers[i],
                   &(struct sigaction){ .sa_handler = new_handler, .sa_flags = SA_RESTART }, NULL);
    }
}
#endif

/* The lock is kept, so that no further work starts. */
static void
wait_until_idle (void)
{
  g_mutex_lock (&lock);
  while (n_inside > 0)
    g_cond_wait (&idle, &lock);
}

void
wz_exit_guard_enter (void)
{
  static gboolean registered;

  g_mutex_lock (&lock);
  if (!registered)
    registered = atexit (wait_until_idle) == 0;
#ifdef G_OS_UNIX
  if (n_inside == 0)
    replace_handlers (SIG_DFL, postpone);
#endif
  n_inside++;
  g_mutex_unlock (&lock);
}

void
wz_exit_guard_leave (void)
{
  g_mutex_lock (&lock);
  if (--n_inside == 0)
    {
#ifdef G_OS_UNIX
      replace_handlers (postpone, SIG_DFL);
      if (postponed != 0)
        raise (postponed);
#endif
      g_cond_broadcast (&idle);
    }
  g_mutex_unlock (&lock);
}
