/* Games of the engine against itself, from openings that it makes up. Moves are limited by nodes,
 * so a seed gives the same games on any machine and under any load. */
#pragma once

#include "engine/wz-tuning.h"
#include "train/wz-samples.h"

/* Small enough to stay in the processor's cache. */
#define WZ_SELFPLAY_MEMORY ((gsize) 2 << 20)

/* A few random stones that @engine finds about even. */
WzPosition wz_selfplay_opening (WzEngine *engine, GRand *rand, WzRule rule, int size);

/* Appends the samples of one game. */
void wz_selfplay_sample_game (WzEngine *engine, GRand *rand, guint64 nodes, GArray *samples);

typedef struct
{
  WzEngine *engine;
  guint64 nodes;
} WzContestant;

/* Plays from @opening until a side proves its win, and returns Black's result: 0, ½ or 1. Appends
 * each estimate, as an int for Black, to @scores unless that is NULL. */
double wz_selfplay_game (const WzPosition *opening,
                         const WzContestant *black,
                         const WzContestant *white,
                         GArray *scores);

/* What @first scores, from 0 to 2, in two games from @opening. */
double
wz_selfplay_pair (const WzPosition *opening, const WzContestant *first, const WzContestant *second);
