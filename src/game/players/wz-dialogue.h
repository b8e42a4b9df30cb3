/* The manager's end of the Gomocup protocol: what to say, and what an engine's line means. It does
 * no reading or writing. Zero it for each new process. */
#pragma once

#include "game/players/wz-computer.h"
#include "game/players/wz-engine-report.h"

typedef enum
{
  WZ_DIALOGUE_IDLE,
  WZ_DIALOGUE_STARTING,
  WZ_DIALOGUE_THINKING
} WzDialogueState;

typedef enum
{
  WZ_HEARD_NOTHING, /* nothing that was waited for */
  WZ_HEARD_OK,      /* to START, or the answer that settles it */
  WZ_HEARD_MOVE,    /* in report.line.move; it may be illegal, or WZ_NO_POINT off the board */
  WZ_HEARD_ERROR,
} WzHeard;

typedef struct
{
  WzDialogueState state;
  gboolean fresh;        /* the engine has just said OK to a START for this position's size */
  gboolean in_step;      /* the engine's board is this position */
  gboolean may_complain; /* of an ABOUT or YXSTOP that it does not know */
  gboolean greeted;      /* it has been sent ABOUT */
  gboolean has_name;     /* and has answered */
  gboolean is_wuzi;

  /* Rapfi prints its move before it listens again, and drops what comes in between. So after a
   * move, an engine with a name is unsettled until it has answered one more ABOUT. */
  gboolean unsettled;
  WzPosition position;
  WzEngineReport report;
} WzDialogue;

/* While idle: appends the commands that come next for @turn. If that is a START, call it again
 * after the OK. @limits are what the engine is told, the clock already taken into account. */
void
wz_dialogue_ask (WzDialogue *self, const WzTurn *turn, const WzLimits *limits, GString *commands);

/* While it thinks: asks for the move now. */
void wz_dialogue_stop (WzDialogue *self, GString *commands);

WzHeard wz_dialogue_hear (WzDialogue *self, const char *line);
