/* The rule sets: which lines win. */
#pragma once

#include "rules/wz-board.h"

typedef enum
{
  WZ_RULE_FREESTYLE,
  WZ_RULE_STANDARD,
  WZ_RULE_RENJU,
  WZ_RULE_CARO,          /* exactly five, not blocked at both ends: Gomocup's rule 9 */
  WZ_RULE_CARO_OVERLINE, /* the same, and six or more win too: Gomocup's rule 8 */
  WZ_N_RULES,
} WzRule;

/* "freestyle", "standard", "renju", "caro" or "caro-overline". */
const char *wz_rule_id (WzRule rule);
gboolean wz_rule_from_id (const char *id, WzRule *rule);

/* Translated: the name, and one line that explains it. */
const char *wz_rule_label (WzRule rule);
const char *wz_rule_summary (WzRule rule);

/* The bit mask of Gomocup's "INFO rule". */
int wz_rule_to_gomocup (WzRule rule);
WzRule wz_rule_from_gomocup (int mask);

/* What a stone makes in its best direction, in rising order. */
typedef enum
{
  WZ_LINE_NONE,
  WZ_LINE_BLOCKED,  /* five that does not win: Caro, with the opponent at both ends */
  WZ_LINE_TOO_LONG, /* six or more that do not win */
  WZ_LINE_WINS,
} WzLineVerdict;

/* Judges @stone on @point, whether or not it stands there yet. @run (may be NULL) receives the
 * line that the verdict is about. */
WzLineVerdict
wz_rule_judge (WzRule rule, const WzBoard *board, WzPoint point, WzStone stone, WzRun *run);
