/* Games of the engine against itself, from openings that it makes up. Moves are limited by nodes,
 * so a seed gives the same games on any machine and under any load. */
#pragma once

#include "engine/wz-tuning.h"
#include "train/wz-samples.h"

/* Small enough to stay in the processor's cache. */
#define WZ_SELFPLAY_MEMORY ((gsize) 2 << 20)

/* A few random stones that @engine finds about even. */
WzPosition wz_selfplay_opening (WzEngine *engine, GRand *rand, WzRule rule, int size);

/* Any rule, each as often as it should be learnt from. */
WzRule wz_selfplay_training_rule (GRand *rand);

/* An opening to learn from: even or as people play, and now and then on 20×20. */
WzPosition wz_selfplay_training_opening (WzEngine *engine, GRand *rand, WzRule rule);

void wz_selfplay_think (WzEngine *engine,
                        const WzPosition *position,
                        guint64 nodes,
                        int n_lines,
                        WzSearchResult *result);

/* The search never asks the network about a forced block or a quick win. */
gboolean wz_selfplay_is_judged (const WzPosition *position);

typedef struct
{
  WzEngine *engine;
  guint64 nodes;
} WzContestant;

/* Plays from @opening until a side proves its win, and returns Black's result: 0, ½ or 1. Appends a
 * WzSample for each move to @turns, unless that is NULL. */
double wz_selfplay_game (const WzPosition *opening,
                         const WzContestant *black,
                         const WzContestant *white,
                         GArray *turns);
