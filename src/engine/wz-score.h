/* Scores, always for the side to move: an estimate, or a forced result with its distance. */
#pragma once

#include <glib.h>
#include <math.h>

#define WZ_SCORE_MATE 30000
#define WZ_SCORE_INFINITE (WZ_SCORE_MATE + 1)
#define WZ_SCORE_MIN_MATE (WZ_SCORE_MATE - 1000)
#define WZ_SCORE_MAX_ESTIMATE 3000

/* The network is trained so that this many points multiply the odds of winning by e. */
#define WZ_SCORE_PER_LOGIT 200

/* Plies count both sides' moves, the five included: making five now is a win in 1. */
static inline int
wz_score_win_in (int plies)
{
  return WZ_SCORE_MATE - plies;
}

static inline int
wz_score_loss_in (int plies)
{
  return plies - WZ_SCORE_MATE;
}

static inline gboolean
wz_score_is_win (int score)
{
  return score >= WZ_SCORE_MIN_MATE;
}

static inline gboolean
wz_score_is_loss (int score)
{
  return score <= -WZ_SCORE_MIN_MATE;
}

static inline gboolean
wz_score_is_mate (int score)
{
  return ABS (score) >= WZ_SCORE_MIN_MATE;
}

/* The distance of a win or a loss; 0 if the game is over already. */
static inline int
wz_score_mate_plies (int score)
{
  return WZ_SCORE_MATE - ABS (score);
}

/* The expected result from 0 to 1, a draw being half. Only a forced result gives 0 or 1. */
double wz_score_win_chance (int score);
