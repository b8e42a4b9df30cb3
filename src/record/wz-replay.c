#include "record/wz-replay.h"

#include <string.h>

static const char *const choices[] = {
  [WZ_ACTION_SWAP] = "swap",
  [WZ_ACTION_KEEP] = "keep",
  [WZ_ACTION_EXTEND] = "extend",
};

WzOutcome
wz_outcome_parse (const char *text)
{
  static const char *const draws[] = { "0",       "=",  "draw", "jigo", "b+draw", "w+draw",
                                       "1/2-1/2", "和", "和棋", "和局", "平局",   NULL };
  static const char *const blacks[] = { "b", "1-0", "black", "先手胜", "先手勝", NULL };
  static const char *const whites[] = { "w", "0-1", "white", "后手胜", "後手勝", NULL };
  g_autofree char *lower = g_strstrip (g_ascii_strdown (text != NULL ? text : "", -1));
  const gboolean says_wins = strstr (lower, "胜") != NULL || strstr (lower, "勝") != NULL;
  WzOutcome outcome = { WZ_RESULT_NONE, WZ_END_UNKNOWN };
  const char *reason = strchr (lower, '+');

  if (g_strv_contains (draws, lower))
    return (WzOutcome){ WZ_RESULT_DRAW, WZ_END_UNKNOWN };
  if (g_str_has_prefix (lower, "b+") || g_strv_contains (blacks, lower) ||
      (says_wins && g_str_has_prefix (lower, "黑")))
    outcome.result = WZ_RESULT_BLACK;
  else if (g_str_has_prefix (lower, "w+") || g_strv_contains (whites, lower) ||
           (says_wins && g_str_has_prefix (lower, "白")))
    outcome.result = WZ_RESULT_WHITE;
  if (outcome.result == WZ_RESULT_NONE || reason == NULL)
    return outcome;

  if (reason[1] == 'r')
    outcome.end = WZ_END_RESIGNATION;
  else if (reason[1] == 't')
    outcome.end = WZ_END_TIME;
  else if (g_str_equal (reason, "+f") || g_str_equal (reason, "+forfeit"))
    outcome.end = WZ_END_FORFEIT;
  return outcome;
}

const char *
wz_outcome_format (WzOutcome outcome)
{
  const gboolean black = outcome.result == WZ_RESULT_BLACK;

  if (outcome.result == WZ_RESULT_NONE)
    return NULL;
  if (outcome.result == WZ_RESULT_DRAW)
    return "0";
  switch (outcome.end)
    {
    case WZ_END_RESIGNATION:
      return black ? "B+R" : "W+R";
    case WZ_END_TIME:
      return black ? "B+T" : "W+T";
    case WZ_END_FORFEIT:
      return black ? "B+F" : "W+F";
    default:
      return black ? "B+" : "W+";
    }
}

gboolean
wz_record_get_action (const WzRecord *self, WzNode node, WzAction *action)
{
  const char *offer;
  const char *choice;
  guint64 count;

  if (wz_record_stone (self, node) != WZ_EMPTY)
    {
      *action = wz_action_move (wz_record_point (self, node));
      return TRUE;
    }
  offer = wz_record_get (self, node, WZ_PROPERTY_OFFER);
  choice = wz_record_get (self, node, WZ_PROPERTY_CHOICE);
  if (offer != NULL)
    *action = (WzAction){ .kind = WZ_ACTION_OFFER,
                          .point = wz_sgf_point_parse (offer, wz_record_get_size (self)) };
  if (offer != NULL || choice == NULL)
    return offer != NULL;

  for (WzActionKind kind = WZ_ACTION_SWAP; kind <= WZ_ACTION_EXTEND; kind++)
    if (g_str_equal (choice, choices[kind]))
      {
        *action = (WzAction){ .kind = kind };
        return TRUE;
      }
  if (!g_ascii_string_to_unsigned (choice, 10, 1, WZ_MAX_OFFERS, &count, NULL))
    return FALSE;
  *action = (WzAction){ .kind = WZ_ACTION_DECLARE, .count = (int) count };
  return TRUE;
}

char *
wz_action_format (WzAction action, int size, const char **id)
{
  g_assert (action.kind != WZ_ACTION_MOVE && action.kind != WZ_ACTION_RESIGN);

  *id = action.kind == WZ_ACTION_OFFER ? WZ_PROPERTY_OFFER : WZ_PROPERTY_CHOICE;
  if (action.kind == WZ_ACTION_OFFER)
    return g_strdup (wz_sgf_point_format (action.point, size).text);
  if (action.kind == WZ_ACTION_DECLARE)
    return g_strdup_printf ("%d", action.count);
  return g_strdup (choices[action.kind]);
}

static const char *const setup_ids[] = { [WZ_EMPTY] = "AE", [WZ_BLACK] = "AB", [WZ_WHITE] = "AW" };

gboolean
wz_record_is_setup (const WzRecord *self, WzNode node)
{
  for (WzStone stone = WZ_EMPTY; stone <= WZ_WHITE; stone++)
    if (wz_record_get (self, node, setup_ids[stone]) != NULL)
      return TRUE;
  return FALSE;
}

WzRecord *
wz_record_new_from_position (const WzPosition *position)
{
  const WzBoard *board = &position->board;
  WzRecord *self = wz_record_new (board->size);

  wz_record_set_rule (self, position->rule);
  for (WzStone stone = WZ_BLACK; stone <= WZ_WHITE; stone++)
    for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
      if (wz_board_get (board, point) == stone)
        wz_record_add (self, WZ_ROOT, setup_ids[stone],
                       wz_sgf_point_format (point, board->size).text);
  wz_record_set (self, WZ_ROOT, "PL", position->to_move == WZ_BLACK ? "B" : "W");
  return self;
}

static void
set_up (const WzRecord *self, WzNode node, WzPosition *position)
{
  int lead = 0;

  for (WzStone stone = WZ_EMPTY; stone <= WZ_WHITE; stone++)
    {
      g_autoptr (GArray) points = wz_record_get_points (self, node, setup_ids[stone]);

      for (guint i = 0; i < points->len; i++)
        {
          wz_board_set (&position->board, g_array_index (points, WzPoint, i), stone);
          position->numbers[g_array_index (points, WzPoint, i)] = 0;
        }
    }
  wz_position_finish_setup (position);
  if (position->n_moves > 0)
    return;
  /* Unless PL says otherwise, the side with fewer stones moves. */
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
    lead += (wz_board_get (&position->board, point) == WZ_BLACK) -
            (wz_board_get (&position->board, point) == WZ_WHITE);
  position->to_move = lead > 0 ? WZ_WHITE : WZ_BLACK;
}

static void
apply_properties (const WzRecord *self, WzNode node, WzPosition *position)
{
  const char *player = wz_record_get (self, node, "PL");
  WzOutcome outcome = wz_outcome_parse (wz_record_get (self, node, WZ_PROPERTY_END));
  WzAction action;

  if (wz_record_stone (self, node) == WZ_EMPTY && wz_record_get_action (self, node, &action) &&
      wz_position_check (position, action, NULL))
    wz_position_apply (position, action);
  if (player != NULL && *player != '\0')
    position->to_move = strchr ("Ww2", *player) != NULL ? WZ_WHITE : WZ_BLACK;
  if (outcome.result == WZ_RESULT_DRAW)
    outcome.end = WZ_END_AGREEMENT;
  if (outcome.result != WZ_RESULT_NONE && !wz_position_is_over (position))
    position->outcome = outcome;
}

void
wz_record_start (const WzRecord *self, WzPosition *position)
{
  wz_position_init (position, wz_record_get_size (self), wz_record_get_rule (self),
                    wz_record_get_opening (self));
}

void
wz_record_advance (const WzRecord *self, WzNode node, WzPosition *position)
{
  if (wz_record_is_setup (self, node))
    set_up (self, node, position);
  if (wz_record_stone (self, node) != WZ_EMPTY)
    wz_position_replay (position, wz_record_stone (self, node), wz_record_point (self, node));
  if (wz_record_has_properties (self, node))
    apply_properties (self, node, position);
}

void
wz_record_position (const WzRecord *self, WzNode node, WzPosition *position)
{
  g_autoptr (GArray) path = wz_record_path (self, node);

  wz_record_start (self, position);
  for (guint i = 0; i < path->len; i++)
    wz_record_advance (self, g_array_index (path, WzNode, i), position);
  if (!wz_position_is_over (position) && node == wz_record_line_end (self, WZ_ROOT))
    position->outcome = wz_outcome_parse (wz_record_get (self, WZ_ROOT, "RE"));
}
