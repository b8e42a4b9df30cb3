/* Experiments by self-play: matches, tuning the search, and checking the winning chances. */
#pragma once

#include "train/wz-selfplay.h"

/* Openings come from @seed. Without a @rule they take turns among freestyle, standard and Renju. */
typedef struct
{
  guint32 seed;
  int n_games;
  int size;
  double gain; /* if not 0, a match ends once it shows that the first side gains this many Elo, or
                  none */
  GArray *samples; /* if not NULL, the games are also made into samples, from training openings */
  const WzRule *rule; /* of all games, or NULL */
} WzTrial;

typedef struct
{
  double score; /* of the first contestant, from 0 to 1 */
  double elo;
  double error; /* of the Elo, at 95% */
  int n_games;
  int verdict; /* on the trial's gain: 1 if it is shown, −1 if none is, 0 if neither yet */
} WzTrialResult;

/* Plays until the trial has @n_samples. */
void wz_trial_sample (const WzTrial *trial, const WzContestant *player, guint n_samples);

WzTrialResult
wz_trial_match (const WzTrial *trial, const WzContestant *first, const WzContestant *second);

/* Improves @tuning by simultaneous perturbation: each pair of games is played between two random
 * opposite changes of all the numbers, which then move towards the winner's. */
void wz_trial_tune (const WzTrial *trial,
                    const WzContestant *first,
                    const WzContestant *second,
                    WzTuning *tuning);

/* Prints the chances that wz_score_win_chance() gave beside the results that followed, and the
 * scale that fits best. Returns the mean gap between chance and result. */
double
wz_trial_calibrate (const WzTrial *trial, const WzContestant *first, const WzContestant *second);

/* Reads and writes "name=value,name=value". */
gboolean wz_tuning_parse (WzTuning *tuning, const char *text, GError **error);
char *wz_tuning_to_string (const WzTuning *tuning);
