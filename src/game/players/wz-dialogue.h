/* The manager's end of the Gomocup protocol: what to say, and what an engine's line means. It does
 * no reading or writing. Zero it for each new process. */
#pragma once

#include "game/players/wz-engine-info.h"
#include "game/players/wz-engine-report.h"
#include "game/players/wz-question.h"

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
  WZ_HEARD_SWAP2,   /* in swap2 */
  WZ_HEARD_LINES,   /* report.rated has changed, and the search goes on */
  WZ_HEARD_ERROR,
} WzHeard;

typedef struct
{
  WzDialogueState state;
  gboolean fresh;    /* the engine has just said OK to a START for this position's size */
  gboolean in_step;  /* the engine's board is this position */
  int n_complaints;  /* that may come, of an ABOUT or an extension that it does not know */
  gboolean greeted;  /* it has been sent ABOUT */
  gboolean has_name; /* and has answered */
  gboolean is_wuzi;
  gboolean is_rapfi;
  gboolean probed;      /* it has been sent YXSHOWINFO */
  gboolean knows_yixin; /* and has answered */
  gboolean owes_echo;   /* its move was a SUGGEST, and it has not yet answered PLAY */

  /* What it has been told, and would keep for the next question. */
  guint64 max_nodes;
  gboolean has_blocks;

  /* Rapfi prints its move before it listens again, and drops what comes in between. So after a
   * move, an engine with a name is unsettled until it has answered one more ABOUT. */
  gboolean unsettled;
  WzQuestionKind kind;
  WzPosition position;
  WzEngineInfo info;
  WzEngineReport report;
  WzSwap2Answer swap2;
} WzDialogue;

/* While idle: appends the commands that come next for @question. If that is a START, call it again
 * after the OK. The limits are what the engine is told, the clock already taken into account.
 * Returns FALSE, and appends nothing, if the engine cannot leave moves out. */
gboolean wz_dialogue_ask (WzDialogue *self, const WzQuestion *question, GString *commands);

/* While it owes an echo: tells it to play the move that it suggested. */
void wz_dialogue_confirm (WzDialogue *self, GString *commands);

/* While it thinks: asks for the move now. */
void wz_dialogue_stop (WzDialogue *self, GString *commands);

WzHeard wz_dialogue_hear (WzDialogue *self, const char *line);
