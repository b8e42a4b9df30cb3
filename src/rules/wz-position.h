/* A game at one moment: the stones, whose turn it is, the opening's step and the result. Every
 * action is judged here, wherever it comes from. A position is a plain value. */
#pragma once

#include "rules/wz-opening.h"
#include "rules/wz-renju.h"
#include "rules/wz-rule.h"

#define WZ_RULES_ERROR (wz_rules_error_quark ())
GQuark wz_rules_error_quark (void);

typedef enum
{
  WZ_RULES_ERROR_OUTSIDE,
  WZ_RULES_ERROR_OCCUPIED,
  WZ_RULES_ERROR_GAME_OVER,
  WZ_RULES_ERROR_FORBIDDEN,
  WZ_RULES_ERROR_NO_PASS,
  WZ_RULES_ERROR_AREA,       /* outside the area that the opening allows */
  WZ_RULES_ERROR_MIRROR,     /* an offer that equals another by symmetry */
  WZ_RULES_ERROR_WRONG_STEP, /* not what the opening asks for now */
  WZ_RULES_ERROR_BROKEN,     /* the line holds a move on a taken point */
} WzRulesError;

typedef enum
{
  WZ_RESULT_NONE,
  WZ_RESULT_BLACK = WZ_BLACK,
  WZ_RESULT_WHITE = WZ_WHITE,
  WZ_RESULT_DRAW,
} WzResult;

typedef enum
{
  WZ_END_UNKNOWN, /* a record states the result and no more */
  WZ_END_FIVE,
  WZ_END_FORBIDDEN,
  WZ_END_FULL_BOARD,
  WZ_END_PASSES,
  WZ_END_RESIGNATION,
  WZ_END_TIME,
  WZ_END_AGREEMENT,
  WZ_END_FORFEIT,
} WzEnd;

typedef struct
{
  WzResult result;
  WzEnd end;
} WzOutcome;

/* "black", "white", "draw" or NULL. */
const char *wz_result_id (WzResult result);

typedef enum
{
  WZ_ACTION_MOVE, /* place a stone, pass, or keep an offered fifth move */
  WZ_ACTION_SWAP,
  WZ_ACTION_KEEP,   /* do not swap */
  WZ_ACTION_EXTEND, /* the third choice: two more stones in Swap2, ten offers in Taraguchi */
  WZ_ACTION_DECLARE,
  WZ_ACTION_OFFER,
  WZ_ACTION_RESIGN,
} WzActionKind;

/* What the player whose turn it is does. */
typedef struct
{
  WzActionKind kind;
  WzPoint point; /* MOVE and OFFER */
  int count;     /* DECLARE */
} WzAction;

static inline WzAction
wz_action_move (WzPoint point)
{
  return (WzAction){ .kind = WZ_ACTION_MOVE, .point = point };
}

typedef struct
{
  WzBoard board;
  WzRule rule;
  WzStone to_move; /* the colour of the next stone; see wz_position_actor() */
  int n_moves;     /* passes included, set-up stones not */
  WzPoint last_move;
  guint16 numbers[WZ_N_POINTS]; /* the move that placed each stone; 0 for set-up stones */
  int n_passes;                 /* in a row, up to now */
  gboolean broken;              /* a recorded move was on a taken point: nothing may follow */

  WzOutcome outcome;
  WzLineVerdict verdict; /* what the winning move made, or else the last one */
  WzRun line;            /* the line that the verdict is about */
  WzForbidden foul;      /* with WZ_END_FORBIDDEN */

  WzOpening opening;
  int step;
  gboolean swapped; /* the player who began holds White */
  int n_declared;
  int n_offers;
  WzPoint offers[WZ_MAX_OFFERS];
} WzPosition;

/* A board too small for @opening is played without it. */
void wz_position_init (WzPosition *self, int size, WzRule rule, WzOpening opening);

static inline gboolean
wz_position_is_over (const WzPosition *self)
{
  return self->outcome.result != WZ_RESULT_NONE;
}

const WzStep *wz_position_step (const WzPosition *self);

/* The colour held by the player who acts next. In an opening it can differ from to_move. */
WzStone wz_position_actor (const WzPosition *self);

/* Who holds @stone, whatever swaps there were: 0 for the player who began, 1 for the other. */
static inline int
wz_position_seat (const WzPosition *self, WzStone stone)
{
  return (stone == WZ_WHITE) != self->swapped;
}

/* How many fifth moves the opening asks for in all, during WZ_STEP_OFFER. */
int wz_position_offers_wanted (const WzPosition *self);

/* What choosing @point means now: an offer or a move. */
WzAction wz_position_action_at (const WzPosition *self, WzPoint point);

/* Whether Black may not play on @point; never under rules other than Renju. */
WzForbidden wz_position_forbidden (const WzPosition *self, WzPoint point);

/* The index of the named opening that moves 1 to 3 make, or -1. */
int wz_position_named_opening (const WzPosition *self);

/* Whether @action is allowed; the error is a sentence for the player. WZ_RULES_ERROR_FORBIDDEN
 * is the last test, so a caller that lets Black lose by such a move can ignore that one. */
gboolean wz_position_check (const WzPosition *self, WzAction action, GError **error);

/* Carries out an action that wz_position_check() allows, or a forbidden move, which loses. */
void wz_position_apply (WzPosition *self, WzAction action);

/* Replays a recorded move, which need not be legal: a colour may repeat, the point may be taken,
 * and play may go on after the end. */
void wz_position_replay (WzPosition *self, WzStone stone, WzPoint point);

/* Call after changing the board by hand: leaves the opening and judges the whole board anew. */
void wz_position_finish_setup (WzPosition *self);

/* Takes back a result that the board does not show, such as a resignation. */
void wz_position_reopen (WzPosition *self);

/* The position after the side to move has played on @point. */
WzPosition wz_position_after (const WzPosition *self, WzPoint point);
