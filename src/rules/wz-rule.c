#include "rules/wz-rule.h"

#include <glib/gi18n.h>

enum
{
  GOMOCUP_EXACT = 1,
  GOMOCUP_RENJU = 4,
  GOMOCUP_CARO = 8
};

static const struct
{
  const char *id;
  int gomocup;
  const char *label;
  const char *summary;
} rules[WZ_N_RULES] = {
  { "freestyle", 0, N_ ("Freestyle"), N_ ("Five or more in a row wins.") },
  { "standard", GOMOCUP_EXACT, N_ ("Standard"),
    N_ ("Exactly five in a row wins; six or more do not.") },
  { "renju", GOMOCUP_RENJU, N_ ("Renju"),
    N_ ("Black may not make a double three, a double four or an overline.") },
  { "caro", GOMOCUP_CARO | GOMOCUP_EXACT, N_ ("Caro"),
    N_ ("Exactly five wins, unless the opponent blocks both ends.") },
  { "caro-overline", GOMOCUP_CARO, N_ ("Caro with overlines"),
    N_ ("Five wins unless the opponent blocks both ends; six or more always win.") },
};

const char *
wz_rule_id (WzRule rule)
{
  return rules[rule].id;
}

gboolean
wz_rule_from_id (const char *id, WzRule *rule)
{
  for (WzRule each = 0; id != NULL && each < WZ_N_RULES; each++)
    if (g_ascii_strcasecmp (id, rules[each].id) == 0)
      {
        *rule = each;
        return TRUE;
      }
  return FALSE;
}

const char *
wz_rule_label (WzRule rule)
{
  return _ (rules[rule].label);
}

const char *
wz_rule_summary (WzRule rule)
{
  return _ (rules[rule].summary);
}

int
wz_rule_to_gomocup (WzRule rule)
{
  return rules[rule].gomocup;
}

WzRule
wz_rule_from_gomocup (int mask)
{
  if (mask & GOMOCUP_RENJU)
    return WZ_RULE_RENJU;
  if (mask & GOMOCUP_CARO)
    return (mask & GOMOCUP_EXACT) ? WZ_RULE_CARO : WZ_RULE_CARO_OVERLINE;
  return (mask & GOMOCUP_EXACT) ? WZ_RULE_STANDARD : WZ_RULE_FREESTYLE;
}

static WzLineVerdict
judge_run (WzRule rule, const WzBoard *board, const WzRun *run, WzStone stone)
{
  const WzStone other = wz_stone_other (stone);

  if (run->length < 5)
    return WZ_LINE_NONE;
  if (run->length > 5)
    {
      const gboolean counts = rule == WZ_RULE_FREESTYLE || rule == WZ_RULE_CARO_OVERLINE ||
                              (rule == WZ_RULE_RENJU && stone == WZ_WHITE);

      return counts ? WZ_LINE_WINS : WZ_LINE_TOO_LONG;
    }
  /* Only an opponent's stone next to the five blocks it; the edge does not. */
  if ((rule == WZ_RULE_CARO || rule == WZ_RULE_CARO_OVERLINE) &&
      wz_board_get (board, wz_board_step (board, run->first, run->direction, -1)) == other &&
      wz_board_get (board, wz_board_step (board, run->last, run->direction, 1)) == other)
    return WZ_LINE_BLOCKED;
  return WZ_LINE_WINS;
}

WzLineVerdict
wz_rule_judge (WzRule rule, const WzBoard *board, WzPoint point, WzStone stone, WzRun *run)
{
  WzLineVerdict best = WZ_LINE_NONE;

  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    {
      const WzRun each = wz_board_run (board, point, direction, stone);
      const WzLineVerdict verdict = judge_run (rule, board, &each, stone);

      if (verdict > best && run != NULL)
        *run = each;
      best = MAX (best, verdict);
    }
  return best;
}
