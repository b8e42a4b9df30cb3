#include "game/players/wz-computer.h"
#include "engine/levels/wz-opener.h"

/* Room for the answer to reach a busy main loop before the flag falls. */
#define DELIVERY_MS 150

/* A player is not told that its game has ended, so pondering has an end of its own. */
#define MOST_PONDERING_MS 60000

struct _WzComputer
{
  GObject parent;
  int level;
  char *name;
  WzLimits limits;
  GRand *rand;
  GCancellable *hurry; /* of the latest question */

  GMutex lock; /* held for a search, as the next can be asked for before it has stopped */
  WzEngine *engine;

  /* While there is a @ponderer, it has the engine. */
  GThread *ponderer;
  WzSearchRequest pondering;
  atomic_bool stop_pondering;
};

typedef struct
{
  WzSearchRequest request;
  atomic_bool stop;
  GCancellable *hurry;
  gboolean then_ponders;
} Thought;

static void player_init (WzPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (WzComputer,
                               wz_computer,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (WZ_TYPE_PLAYER, player_init))

static gboolean
has_game_clock (const WzTurn *turn)
{
  return turn->time.kind != WZ_CLOCK_NONE && turn->time.kind != WZ_CLOCK_PER_MOVE;
}

static gint64
time_left (const WzTurn *turn)
{
  return MAX (turn->time_left - DELIVERY_MS, 0);
}

static gint64
own_limit (const WzLimits *self, const WzTurn *turn)
{
  return self->uses_clock && has_game_clock (turn) ? WZ_NO_TIME_LIMIT : self->time_ms;
}

gint64
wz_limits_time_for (const WzLimits *self, const WzTurn *turn)
{
  const gint64 left = time_left (turn);
  gint64 share = wz_level_share_of_clock (&turn->position, left, turn->time.increment);

  if (turn->time.kind == WZ_CLOCK_NONE)
    return self->time_ms;
  /* In an opening, one turn can be many choices. */
  if (turn->time.kind == WZ_CLOCK_PER_MOVE)
    share = wz_level_safe_time (left) /
            (wz_position_step (&turn->position)->kind == WZ_STEP_PLAY ? 1 : 4);
  return own_limit (self, turn) == WZ_NO_TIME_LIMIT ? share : MIN (share, self->time_ms);
}

static void
thought_free (gpointer data)
{
  Thought *thought = data;

  g_object_unref (thought->hurry);
  g_free (thought);
}

static void
stop (GCancellable *cancellable, Thought *thought)
{
  atomic_store (&thought->stop, TRUE);
}

static gpointer
ponder (gpointer data)
{
  WzComputer *self = data;
  WzSearchResult result;

  wz_engine_search (self->engine, &self->pondering, &result);
  return NULL;
}

/* Searches the opponent's position, which fills the table with the likely replies. */
static void
begin_pondering (WzComputer *self, const WzSearchRequest *answered, WzAction action)
{
  wz_search_request_init (&self->pondering, &answered->position);
  wz_position_apply (&self->pondering.position, action);
  self->pondering.time_ms = MOST_PONDERING_MS;
  self->pondering.n_threads = answered->n_threads;
  self->pondering.stop = &self->stop_pondering;
  atomic_store (&self->stop_pondering, FALSE);
  self->ponderer = g_thread_new ("wz-ponder", ponder, self);
}

static void
end_pondering (WzComputer *self)
{
  atomic_store (&self->stop_pondering, TRUE);
  if (self->ponderer != NULL)
    g_thread_join (g_steal_pointer (&self->ponderer));
}

static gpointer
think (gpointer data)
{
  g_autoptr (GTask) task = data;
  WzComputer *self = g_task_get_source_object (task);
  Thought *thought = g_task_get_task_data (task);
  GCancellable *cancellable = g_task_get_cancellable (task);
  const gulong on_cancel =
      cancellable != NULL ? g_cancellable_connect (cancellable, G_CALLBACK (stop), thought, NULL)
                          : 0;
  const gulong on_hurry = g_cancellable_connect (thought->hurry, G_CALLBACK (stop), thought, NULL);
  WzAction action;

  g_mutex_lock (&self->lock);
  end_pondering (self);
  action = wz_opener_choose (self->level, self->engine, &thought->request);
  if (thought->then_ponders && !g_cancellable_is_cancelled (cancellable))
    begin_pondering (self, &thought->request, action);
  g_mutex_unlock (&self->lock);
  g_cancellable_disconnect (thought->hurry, on_hurry);
  g_cancellable_disconnect (cancellable, on_cancel);
  g_task_return_pointer (task, g_memdup2 (&action, sizeof action), g_free);
  return NULL;
}

static void
ask (WzPlayer *player,
     const WzTurn *turn,
     GCancellable *cancellable,
     GAsyncReadyCallback callback,
     gpointer user_data)
{
  WzComputer *self = WZ_COMPUTER (player);
  GTask *task = g_task_new (self, cancellable, callback, user_data);
  Thought *thought = g_new0 (Thought, 1);

  wz_search_request_init (&thought->request, &turn->position);
  if (has_game_clock (turn))
    {
      thought->request.time_ms = own_limit (&self->limits, turn);
      wz_level_plan_clock (&thought->request, time_left (turn), turn->time.increment);
    }
  else
    thought->request.time_ms = wz_limits_time_for (&self->limits, turn);
  thought->then_ponders = self->limits.ponders && self->level == WZ_MAX_LEVEL &&
                          wz_position_step (&turn->position)->kind == WZ_STEP_PLAY;
  thought->request.max_nodes = self->limits.nodes;
  thought->request.n_threads = self->limits.n_threads;
  thought->request.seed = g_rand_int (self->rand) | 1;
  thought->request.stop = &thought->stop;
  thought->hurry = g_cancellable_new ();
  g_set_object (&self->hurry, thought->hurry);
  g_task_set_task_data (task, thought, thought_free);

  /* Not GTask's pool, which has ten threads: a search that waits for one would lose on time. */
  g_thread_unref (g_thread_new ("wz-computer", think, task));
}

static void
hurry (WzPlayer *player)
{
  g_cancellable_cancel (WZ_COMPUTER (player)->hurry);
}

static gboolean
accepts_draw (WzPlayer *player, const WzPosition *position, WzStone own)
{
  return wz_level_accepts_draw (position, own);
}

static const char *
get_name (WzPlayer *player)
{
  return WZ_COMPUTER (player)->name;
}

static void
player_init (WzPlayerInterface *iface)
{
  iface->ask = ask;
  iface->hurry = hurry;
  iface->accepts_draw = accepts_draw;
  iface->get_name = get_name;
}

static void
wz_computer_finalize (GObject *object)
{
  WzComputer *self = WZ_COMPUTER (object);

  end_pondering (self);
  g_free (self->name);
  g_rand_free (self->rand);
  g_clear_object (&self->hurry);
  g_mutex_clear (&self->lock);
  wz_engine_free (self->engine);
  G_OBJECT_CLASS (wz_computer_parent_class)->finalize (object);
}

static void
wz_computer_class_init (WzComputerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_computer_finalize;
}

static void
wz_computer_init (WzComputer *self)
{
  self->limits = WZ_DEFAULT_LIMITS;
  g_mutex_init (&self->lock);
}

WzComputer *
wz_computer_new (int level, guint32 seed)
{
  WzComputer *self;

  g_return_val_if_fail (level >= WZ_MIN_LEVEL && level <= WZ_MAX_LEVEL, NULL);

  self = g_object_new (WZ_TYPE_COMPUTER, NULL);
  self->level = level;
  self->name = wz_level_dup_player_name (level);
  self->rand = g_rand_new_with_seed (seed);
  self->engine = wz_engine_new (wz_level_memory (level));
  return self;
}

void
wz_computer_set_limits (WzComputer *self, WzLimits limits)
{
  self->limits = limits;
}
