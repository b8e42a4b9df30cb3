/* A fixed search. Its node count changes with any change to the search or the weights. */
#include "engine/wz-engine.h"

#define BENCH_DEPTH 14

static const struct
{
  WzRule rule;
  int size;
  const char *moves;
} positions[] = {
  { WZ_RULE_FREESTYLE, 15, "c3 f4 e6 d5" },
  { WZ_RULE_FREESTYLE, 15, "h8 h9 h6 i10 i6 i9 g9 g8 j11 i7" },
  { WZ_RULE_FREESTYLE, 20, "c17 e16 d14 f15 h17" },
  { WZ_RULE_STANDARD, 15, "m12 k11 l9 j12 n10" },
  { WZ_RULE_STANDARD, 15, "h8 i9 f6 g9 h9 h10" },
  { WZ_RULE_RENJU, 15, "h8 h9 j10 i9 g9 i7" },
  { WZ_RULE_RENJU, 15, "h8 i9 j10 i8 i7 g9 h9 h10" },
  { WZ_RULE_CARO, 15, "h8 i9 j8 i8 i7 k9" },
};

WzBenchResult
wz_engine_bench (int n_threads)
{
  g_autoptr (WzEngine) engine = wz_engine_new (0);
  WzBenchResult total = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      g_auto (GStrv) names = g_strsplit (positions[i].moves, " ", -1);
      WzSearchRequest request;
      WzSearchResult result;
      WzPosition position;
      WzPoint point;

      wz_position_init (&position, positions[i].size, positions[i].rule, WZ_OPENING_FREE);
      for (char **name = names; *name != NULL && wz_point_parse (*name, positions[i].size, &point);
           name++)
        wz_position_apply (&position, wz_action_move (point));
      wz_search_request_init (&request, &position);
      request.max_depth = BENCH_DEPTH;
      request.n_threads = n_threads;
      wz_engine_search (engine, &request, &result);
      total.nodes += result.nodes;
      total.time_us += result.time_us;
    }
  return total;
}
