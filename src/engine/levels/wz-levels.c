#include "engine/levels/wz-levels.h"
#include "engine/levels/wz-instinct.h"

#include <glib/gi18n.h>

#define SMALL_MEMORY ((gsize) 1 << 20)
#define GRADE_MEMORY ((gsize) 8 << 20)
#define MAX_IDEAS 16

/* A clock is shared out as if this many of one's own moves were to come. */
#define MOVES_AHEAD 22
#define FEWEST_MOVES_AHEAD 12
#define HARD_MOVE_SHARES 3
#define LEAST_RESERVE 5
#define MOST_RESERVE 100

/* With so few stones the choice is among well-known openings, and no one should wait for it. */
#define FEW_STONES 2
#define FEW_STONES_MS 1000

#define DRAW_NODES 3000
#define DRAW_WHEN_BELOW 0.35
#define LATE_DRAW_WHEN_BELOW 0.62

/* A level has some ideas at a glance and reads only those, so what it misses is what a person
 * would miss. tests/game/players/bench-ladder.c measures the steps between the levels. */
typedef struct
{
  WzInstinct instinct;
  double ideas; /* 1.5 is one or two, equally often; the grades read every move */
  guint64 nodes;
} Level;

static const Level levels[WZ_MAX_LEVEL] = {
  [1] = { { .lapse = 0.6, .foresight = 0 }, .ideas = 1, .nodes = 1 },
  [2] = { { .lapse = 0.32, .foresight = 0.1 }, .ideas = 1, .nodes = 1 },
  [3] = { { .lapse = 0.14, .foresight = 0.4 }, .ideas = 1, .nodes = 1 },
  [4] = { { .lapse = 0.05, .foresight = 0.8 }, .ideas = 1.3, .nodes = 1 },
  [5] = { { .lapse = 0.03, .foresight = 1 }, .ideas = 2.15, .nodes = 1 },
  [6] = { { .lapse = 0.02, .foresight = 1 }, .ideas = 3.55, .nodes = 35 },
  [7] = { { .lapse = 0.01, .foresight = 1 }, .ideas = 5.7, .nodes = 95 },
  [8] = { { .lapse = 0, .foresight = 1 }, .ideas = 8.7, .nodes = 195 },
  [9] = { { .lapse = 0, .foresight = 1 }, .ideas = 14, .nodes = 430 },
  [WZ_FIRST_GRADE] = { .nodes = 950 },
  { .nodes = 2600 },
  { .nodes = 9500 },
  { .nodes = 42000 },
  { .nodes = 220000 },
};

static const char *const names[WZ_MAX_LEVEL] = { "1", "2",  "3",  "4",  "5",  "6",  "7", "8",
                                                 "9", "1d", "2d", "3d", "4d", "5d", "10" };

const char *
wz_level_name (int level)
{
  return names[CLAMP (level, WZ_MIN_LEVEL, WZ_MAX_LEVEL) - WZ_MIN_LEVEL];
}

const char *
wz_level_shown_name (int level)
{
  g_autofree char *shown = NULL;

  if (level >= WZ_FIRST_GRADE && level < WZ_MAX_LEVEL)
    return wz_level_name (level);
  /* Translators: the number that goes into "Level %s" and the like. Add here a word that suits
   * numbers but not the grades 1d to 5d, which go in as they are. */
  shown = g_strdup_printf (C_ ("level number", "%s"), wz_level_name (level));
  return g_intern_string (shown);
}

char *
wz_level_dup_player_name (int level)
{
  return g_strdup_printf (_ ("Computer (level %s)"), wz_level_shown_name (level));
}

int
wz_level_parse (const char *name)
{
  gint64 number;

  if (g_ascii_string_to_signed (name, 10, WZ_MIN_LEVEL, WZ_FIRST_GRADE, &number, NULL))
    return wz_level_from_number ((int) number);
  for (int level = WZ_FIRST_GRADE; level < WZ_MAX_LEVEL; level++)
    if (g_ascii_strcasecmp (name, wz_level_name (level)) == 0)
      return level;
  return 0;
}

int
wz_level_from_number (int number)
{
  return number < WZ_FIRST_GRADE ? MAX (number, WZ_MIN_LEVEL) : WZ_MAX_LEVEL;
}

void
wz_level_search (int level,
                 WzEngine *engine,
                 const WzSearchRequest *request,
                 WzSearchResult *result)
{
  WzSearchRequest limited = *request;
  WzPoint ideas[MAX_IDEAS];

  g_return_if_fail (level >= WZ_MIN_LEVEL && level <= WZ_MAX_LEVEL);

  if (level < WZ_MAX_LEVEL)
    {
      const Level *self = &levels[level];
      g_autoptr (GRand) rand = g_rand_new_with_seed (~request->seed);

      limited.n_threads = 1;
      limited.max_nodes =
          request->max_nodes > 0 ? MIN (request->max_nodes, self->nodes) : self->nodes;
      if (level < WZ_FIRST_GRADE)
        {
          limited.root_moves = ideas;
          limited.n_root_moves = wz_instinct_suggest (&self->instinct, request, ideas,
                                                      (int) (self->ideas + g_rand_double (rand)));
        }
    }
  wz_engine_search (engine, &limited, result);
}

gsize
wz_level_memory (int level)
{
  if (level < WZ_FIRST_GRADE)
    return SMALL_MEMORY;
  return level < WZ_MAX_LEVEL ? GRADE_MEMORY : WZ_ENGINE_DEFAULT_MEMORY;
}

const char *
wz_level_label (int level)
{
  static const char *const labels[] = {
    NC_ ("level", "First steps"), NC_ ("level", "Easy"),       NC_ ("level", "Casual"),
    NC_ ("level", "Medium"),      NC_ ("level", "Practised"),  NC_ ("level", "Hard"),
    NC_ ("level", "Very hard"),   NC_ ("level", "Expert"),     NC_ ("level", "Master"),
    NC_ ("level", "First dan"),   NC_ ("level", "Second dan"), NC_ ("level", "Third dan"),
    NC_ ("level", "Fourth dan"),  NC_ ("level", "Fifth dan"),  NC_ ("level", "Full strength"),
  };

  return g_dpgettext2 (NULL, "level", labels[CLAMP (level, WZ_MIN_LEVEL, WZ_MAX_LEVEL) - 1]);
}

gint64
wz_level_safe_time (gint64 limit)
{
  return MAX (limit - CLAMP (limit / 10, LEAST_RESERVE, MOST_RESERVE), 0);
}

gint64
wz_level_share_of_clock (const WzPosition *position, gint64 left, gint64 increment)
{
  const int moves_ahead = MAX (MOVES_AHEAD - position->board.n_stones / 4, FEWEST_MOVES_AHEAD);

  /* Moves cost a little even with no search, and a game can fill the board. */
  const int n_free = position->board.size * position->board.size - position->board.n_stones;
  const gint64 usable = MAX (wz_level_safe_time (left) - n_free, 0);

  return MIN (usable / moves_ahead + increment * 3 / 4, usable / 2);
}

void
wz_level_plan_clock (WzSearchRequest *request, gint64 left, gint64 increment)
{
  const gint64 safe = wz_level_safe_time (left);
  gint64 share = wz_level_share_of_clock (&request->position, left, increment);
  gint64 most;

  if (request->position.board.n_stones <= FEW_STONES)
    share = MIN (share, FEW_STONES_MS);
  most = MAX (MIN (HARD_MOVE_SHARES * share, safe / 3), share);
  request->target_ms = share;
  request->time_ms = request->time_ms == WZ_NO_TIME_LIMIT ? most : MIN (request->time_ms, most);
}

gboolean
wz_level_accepts_draw (const WzPosition *position, WzStone own)
{
  const gboolean late = 3 * position->board.n_stones >= position->board.size * position->board.size;
  g_autoptr (WzEngine) engine = wz_engine_new (SMALL_MEMORY);
  WzSearchRequest request;
  WzSearchResult result;

  /* The first few stones decide nothing, whatever the engine thinks of them. */
  if (position->board.n_stones < position->board.size / 2)
    return FALSE;
  wz_search_request_init (&request, position);
  request.max_nodes = DRAW_NODES;
  wz_engine_search (engine, &request, &result);
  return wz_score_win_chance (position->to_move == own ? result.score : -result.score) <
         (late ? LATE_DRAW_WHEN_BELOW : DRAW_WHEN_BELOW);
}
