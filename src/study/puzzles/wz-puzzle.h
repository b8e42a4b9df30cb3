/* A position with a task, and the sets of them that come with the program. */
#pragma once

#include "engine/solver/wz-solver.h"
#include "record/wz-problem.h"
#include "study/wz-figure.h"

typedef enum
{
  WZ_PUZZLE_WIN,       /* play on to the five */
  WZ_PUZZLE_MAKE,      /* make a figure */
  WZ_PUZZLE_BLOCK,     /* stop the opponent's four or open three */
  WZ_PUZZLE_FIND_FOUL, /* point at a forbidden point */
  WZ_PUZZLE_DEFEND,    /* play one of the answers: other moves lose, or are fours that only delay */
  WZ_PUZZLE_PICK,      /* point at all of the answers */
} WzPuzzleKind;

#define WZ_MAX_PUZZLE_ANSWERS 225

/* A plain value. What it points to lasts as long as the set that it came from. */
typedef struct
{
  char id[20]; /* the same for all eight images of the position */
  WzBoard board;
  WzRule rule;
  WzStone to_move;

  WzPuzzleKind kind;
  WzTask task; /* how to win, or what to pick */
  WzMade made; /* the figure to make; in a win, the least that each move must make */
  int plies;   /* of the shortest win known, or of the threat to defend against; 0 if unknown */

  /* All of them where they are to be picked or defended with; otherwise one, if any is known. */
  int n_answers;
  WzPoint answers[WZ_MAX_PUZZLE_ANSWERS];

  const char *title;      /* of a lesson or by a collection's author; may be NULL */
  const char *lesson;     /* likewise, its text */
  const WzRecord *source; /* in a collection: the record, whose root has the marks; else NULL */
} WzPuzzle;

/* The sets that come with the program, in rising order of difficulty as far as they have one. */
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
  WZ_N_SETS,
} WzPuzzleSet;

const char *wz_puzzle_set_id (WzPuzzleSet set);
const char *wz_puzzle_set_label (WzPuzzleSet set);

/* The puzzles of a set, the shortest first, as an array of WzPuzzle. */
GArray *wz_puzzle_set_load (WzPuzzleSet set);

/* The task of winning from @position, as @first does in @plies. */
WzPuzzle wz_puzzle_from_win (const WzPosition *position, WzPoint first, int plies);

/* The task of finding one of @answers against a threat that wins in @plies. */
WzPuzzle wz_puzzle_from_threat (const WzPosition *position,
                                const WzPoint *answers,
                                int n_answers,
                                int plies);

/* An author's task, as yet without answers. Another task in the same position has another id. */
WzPuzzle wz_puzzle_from_task (const WzPosition *position, WzTask task);

static inline gboolean
wz_puzzle_is_lesson (const WzPuzzle *self)
{
  return self->lesson != NULL && self->source == NULL;
}

WzPosition wz_puzzle_get_position (const WzPuzzle *self);

/* For a puzzle of the program's own sets: a guess on the scale of the puzzle rating. */
int wz_puzzle_estimate_rating (const WzPuzzle *self);

/* What is asked, as a translated sentence: "Black to play and win in 2." NULL for a lesson. */
char *wz_puzzle_describe_task (const WzPuzzle *self);

/* One line of fields with tabs between: rule, size, side to move, black stones, white stones,
 * answers, plies. Parsing gives the task of winning, and fails unless the position makes sense. */
char *wz_puzzle_to_text (const WzPuzzle *self);
gboolean wz_puzzle_parse (const char *text, WzPuzzle *puzzle);

/* Puts stones of @stone on the free points in @names, such as "h8 i9". */
gboolean wz_puzzle_place (WzBoard *board, const char *names, WzStone stone);
