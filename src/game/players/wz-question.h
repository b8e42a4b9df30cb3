/* What an external engine is asked, in terms that the protocol can express. */
#pragma once

#include "game/players/wz-computer.h"

typedef enum
{
  WZ_QUESTION_MOVE,
  WZ_QUESTION_SWAP2, /* the first three stones, or the choice after three or five */
  WZ_QUESTION_ANALYSIS,
} WzQuestionKind;

typedef struct
{
  WzQuestionKind kind;
  WzTurn turn;
  WzLimits limits;
  int hash_mb; /* 0 leaves it to the engine */

  /* For an analysis. */
  int n_lines;
  gboolean steered;            /* the asker chose among the moves */
  guint8 blocked[WZ_N_POINTS]; /* those that were not chosen, and mirror images */
} WzQuestion;

/* FALSE for a step of an opening rule that the protocol has no words for. */
gboolean wz_question_init (WzQuestion *self, const WzTurn *turn, const WzLimits *limits);
void wz_question_init_analysis (WzQuestion *self, const WzSearchRequest *request);

/* What the engine does in its turn of Swap2. */
typedef struct
{
  int n_actions;
  WzAction actions[3];
} WzSwap2Answer;

/* Reads SWAP or points such as "7,7 8,8", and returns whether @line is either. If they are no
 * answer in @position, there are no actions. */
gboolean wz_swap2_answer_parse (WzSwap2Answer *self, const char *line, const WzPosition *position);
