/* A position with a task, and the sets of them that come with the program. */
#pragma once

#include "engine/solver/wz-solver.h"
#include "study/wz-figure.h"

typedef enum
{
  WZ_TASK_WIN,       /* play on to the five */
  WZ_TASK_MAKE,      /* make a figure */
  WZ_TASK_BLOCK,     /* stop the opponent's four or open three */
  WZ_TASK_FIND_FOUL, /* point at a forbidden point */
  WZ_TASK_DEFEND,    /* play one of the answers: every other move is proved to lose */
} WzTask;

#define WZ_MAX_PUZZLE_ANSWERS 64

/* A plain value. */
typedef struct
{
  char id[20]; /* the same for all eight images of the position */
  WzBoard board;
  WzRule rule;
  WzStone to_move;

  WzTask task;
  WzMade made; /* WZ_TASK_MAKE; for WZ_TASK_WIN, the least that each move must make */
  int plies;   /* WZ_TASK_WIN: the shortest win known */
  int n_answers;
  WzPoint answers[WZ_MAX_PUZZLE_ANSWERS];

  const char *title; /* of a lesson, translated; NULL for other puzzles */
  const char *lesson;
} WzPuzzle;

/* In rising order of difficulty, as far as they have one. */
typedef enum
{
  WZ_SET_COURSE,
  WZ_SET_WIN_IN_TWO,
  WZ_SET_WIN_IN_THREE,
  WZ_SET_FOURS,
  WZ_SET_THREES,
  WZ_SET_LONG,
  WZ_SET_TRAPS,
  WZ_SET_DEFEND,
  WZ_SET_OWN,
  WZ_N_SETS,
} WzPuzzleSet;

const char *wz_puzzle_set_id (WzPuzzleSet set);
const char *wz_puzzle_set_label (WzPuzzleSet set);

/* The puzzles of any set but WZ_SET_OWN, easiest first, as an array of WzPuzzle. */
GArray *wz_puzzle_set_load (WzPuzzleSet set);

/* The task of winning from @position, as @first does in @plies. */
WzPuzzle wz_puzzle_from_win (const WzPosition *position, WzPoint first, int plies);

/* The task of finding one of @answers against a threat that wins in @plies. */
WzPuzzle wz_puzzle_from_threat (const WzPosition *position,
                                const WzPoint *answers,
                                int n_answers,
                                int plies);

WzPosition wz_puzzle_get_position (const WzPuzzle *self);

/* A puzzle whose task is to win, as one line of fields with tabs between: rule, size, side to move,
 * black stones, white stones, first move, plies. Parsing fails unless the position makes sense. */
char *wz_puzzle_to_text (const WzPuzzle *self);
gboolean wz_puzzle_parse (const char *text, WzPuzzle *puzzle);

/* Puts stones of @stone on the free points in @names, such as "h8 i9". */
gboolean wz_puzzle_place (WzBoard *board, const char *names, WzStone stone);
