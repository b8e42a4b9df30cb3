/* INFO: what the manager allows, and the search that fits within it. */
#include "brain/wz-brain-private.h"

#define MEGABYTE ((gint64) 1 << 20)

/* For a manager that names no limit of any kind. */
#define DEFAULT_TURN 1000

/* What the process needs beside the hash table. */
#define BASE_MEMORY (10 * MEGABYTE)
#define THREAD_MEMORY (3 * MEGABYTE)
#define LEAST_TABLE (MEGABYTE / 16)

/* A large table pays only in a long search: its pages must first be touched. */
#define LONG_TURN 3000
#define LONG_TURN_TABLE (128 * MEGABYTE)

#define YIXIN_RENJU 2
#define FULL_STRENGTH 100

#define KEY(name) #name, G_STRUCT_OFFSET(WzBrainInfo, name)

static const struct
{
  const char *name;
  glong offset;
  gint64 least;
  gint64 most;
  gint64 initial;
} keys[] = {
  { KEY (timeout_turn), 0, G_MAXINT32, WZ_INFO_UNSET },
  { KEY (timeout_match), 0, G_MAXINT32, WZ_INFO_UNSET },
  { KEY (time_left), 0, G_MAXINT32, WZ_INFO_UNSET },
  { KEY (time_increment), 0, G_MAXINT32, 0 },
  { KEY (max_memory), 0, G_MAXINT64, 0 },
  { KEY (rule), 0, G_MAXINT32, 0 },
  { KEY (max_depth), 0, WZ_ENGINE_MAX_DEPTH, 0 },
  { KEY (max_node), 0, G_MAXINT64, 0 },
  { KEY (thread_num), 1, WZ_ENGINE_MAX_THREADS, 1 },
  { KEY (hash_size), 0, (gint64) 1 << WZ_MAX_HASH_BITS, 0 },
  { KEY (show_detail), 0, G_MAXINT32, 0 },
  { KEY (strength), 0, FULL_STRENGTH, FULL_STRENGTH },
  { KEY (nbestsym), 0, 1, 0 },
};

void
wz_brain_info_init (WzBrainInfo *info)
{
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    G_STRUCT_MEMBER (gint64, info, keys[i].offset) = keys[i].initial;
}

/* INFO must never be answered, so an unknown key or a bad value is passed over. */
void
wz_brain_info_set (WzBrainInfo *info, const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const char *rest = wz_gomocup_after_word (text, keys[i].name);
      gint64 value;

      if (rest == NULL || wz_gomocup_parse_numbers (rest, &value, 1) != 1)
        continue;
      G_STRUCT_MEMBER (gint64, info, keys[i].offset) = CLAMP (value, keys[i].least, keys[i].most);
      info->time_left_is_news |= keys[i].offset == G_STRUCT_OFFSET (WzBrainInfo, time_left);
    }
}

WzRule
wz_brain_rule (const WzBrain *self)
{
  return self->yixin && self->info.rule == YIXIN_RENJU
             ? WZ_RULE_RENJU
             : wz_rule_from_gomocup ((int) self->info.rule);
}

int
wz_brain_level (const WzBrain *self)
{
  return wz_level_from_number ((int) self->info.strength * 10 / FULL_STRENGTH);
}

/* What is left of the game's clock, or WZ_INFO_UNSET if it has none. */
static gint64
clock_left (const WzBrainInfo *info)
{
  if (info->time_left == WZ_INFO_UNSET)
    return info->timeout_match > 0 ? info->timeout_match : WZ_INFO_UNSET;
  return info->time_left == WZ_GOMOCUP_UNLIMITED ||
                 (info->time_left == 0 && info->timeout_match == 0)
             ? WZ_INFO_UNSET
             : info->time_left;
}

static void
set_time (const WzBrainInfo *info, WzSearchRequest *request)
{
  const gint64 left = clock_left (info);

  if (info->timeout_turn != WZ_INFO_UNSET)
    request->time_ms = wz_level_safe_time (info->timeout_turn);
  else if (left != WZ_INFO_UNSET)
    request->time_ms = G_MAXINT32;
  else if (info->max_node == 0 && info->max_depth == 0)
    request->time_ms = DEFAULT_TURN;

  /* With no limit on the game, a manager may still say how much of the turn is left. */
  if (left != WZ_INFO_UNSET && info->timeout_match == 0)
    request->time_ms = MIN (request->time_ms, wz_level_safe_time (left));
  else if (left != WZ_INFO_UNSET)
    wz_level_plan_clock (request, left, info->time_increment);
}

void
wz_brain_request (WzBrain *self, WzSearchRequest *request)
{
  const WzBrainInfo *info = &self->info;
  gint64 table =
      info->timeout_turn >= LONG_TURN ? LONG_TURN_TABLE : (gint64) WZ_ENGINE_DEFAULT_MEMORY;
  gint64 n_threads = info->thread_num;

  if (info->hash_size > 0)
    table = info->hash_size * 1024;
  if (info->max_memory > 0)
    {
      n_threads = CLAMP ((info->max_memory - BASE_MEMORY) / 2 / THREAD_MEMORY, 1, n_threads);
      table = MIN (table, info->max_memory - BASE_MEMORY - n_threads * THREAD_MEMORY);
    }
  wz_engine_set_memory (self->engine, (gsize) MAX (table, LEAST_TABLE));

  self->position.rule = wz_brain_rule (self);
  wz_search_request_init (request, &self->position);
  set_time (info, request);
  request->max_nodes = info->max_node;
  request->max_depth = (int) info->max_depth;
  request->n_threads = (int) n_threads;
  request->stop = &self->stop;

  /* The full engine repeats itself under a node limit; the lower levels have to vary. */
  request->seed = wz_brain_level (self) < WZ_MAX_LEVEL ? g_random_int () : 0;
}
