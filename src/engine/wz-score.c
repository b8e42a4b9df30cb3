#include "engine/wz-score.h"

/* Fitted to the results of self-play by "wuzi-train calibrate". */
#define CHANCE_SCALE 290.0

double
wz_score_win_chance (int score)
{
  if (wz_score_is_mate (score))
    return score > 0 ? 1 : 0;
  return 1 /
         (1 + exp (-CLAMP (score, -WZ_SCORE_MAX_ESTIMATE, WZ_SCORE_MAX_ESTIMATE) / CHANCE_SCALE));
}
