#include "game/wz-narrate.h"
#include "rules/wz-named-openings.h"

#include <glib/gi18n.h>

const char *
wz_narrate_result (WzOutcome outcome)
{
  switch (outcome.result)
    {
    case WZ_RESULT_BLACK:
      return _ ("Black wins");
    case WZ_RESULT_WHITE:
      return _ ("White wins");
    case WZ_RESULT_DRAW:
      return C_ ("result", "Draw");
    default:
      return NULL;
    }
}

static const char *
reason (WzOutcome outcome)
{
  const gboolean black_lost = outcome.result == WZ_RESULT_WHITE;

  switch (outcome.end)
    {
    case WZ_END_FIVE:
      return _ ("Five in a row");
    case WZ_END_FULL_BOARD:
      return _ ("The board is full");
    case WZ_END_PASSES:
      return _ ("Both sides passed");
    case WZ_END_RESIGNATION:
      return black_lost ? _ ("Black resigned") : _ ("White resigned");
    case WZ_END_TIME:
      return black_lost ? _ ("Black ran out of time") : _ ("White ran out of time");
    case WZ_END_FORFEIT:
      return black_lost ? _ ("Black forfeited") : _ ("White forfeited");
    case WZ_END_AGREEMENT:
      return _ ("Both players agreed");
    default:
      return NULL;
    }
}

char *
wz_narrate_end (const WzPosition *position)
{
  if (position->outcome.end != WZ_END_FORBIDDEN)
    return g_strdup (reason (position->outcome));
  /* Translators: %s is "Double three", "Double four" or "Overline" */
  return g_strdup_printf (_ ("Black played a forbidden move: %s"),
                          wz_forbidden_label (position->foul));
}

static char *
narrate_placing (const WzPosition *position, const char *who)
{
  const WzStep *step = wz_position_step (position);
  const gboolean black = position->to_move == WZ_BLACK;
  const int number = position->n_moves + 1;

  if (step->within == 1)
    return g_strdup_printf (_ ("%s: place the first stone on the centre point"), who);
  if (step->within > 0)
    return g_strdup_printf (black
                                ? _ ("%s: place stone %d (black) inside the central %d×%d square")
                                : _ ("%s: place stone %d (white) inside the central %d×%d square"),
                            who, number, step->within, step->within);
  if (step->outside > 0)
    return g_strdup_printf (_ ("%s: place stone %d (black) outside the central %d×%d square"), who,
                            number, step->outside, step->outside);
  return g_strdup_printf (black ? _ ("%s: place stone %d (black) anywhere")
                                : _ ("%s: place stone %d (white) anywhere"),
                          who, number);
}

static char *
narrate_step (const WzPosition *position, const char *who)
{
  const WzStep *step = wz_position_step (position);

  switch (step->kind)
    {
    case WZ_STEP_PLACE:
      return narrate_placing (position, who);
    case WZ_STEP_CHOOSE:
      return g_strdup_printf (position->to_move == WZ_BLACK
                                  ? _ ("%s: choose your colour. Black moves next")
                                  : _ ("%s: choose your colour. White moves next"),
                              who);
    case WZ_STEP_DECLARE:
      return g_strdup_printf (_ ("%s: say how many fifth moves Black must offer (1 to %d)"), who,
                              step->count);
    case WZ_STEP_OFFER:
      return g_strdup_printf (_ ("%s: offer fifth move %d of %d. White will keep one"), who,
                              position->n_offers + 1, wz_position_offers_wanted (position));
    default:
      return g_strdup_printf (_ ("%s: pick the offered fifth move that stays on the board"), who);
    }
}

/* Until the colours are settled, a colour is a poor name for a player. */
static const char *
unnamed_actor (const WzPosition *position)
{
  const WzStone actor = wz_position_actor (position);

  for (const WzStep *step = wz_position_step (position); step->kind != WZ_STEP_PLAY; step++)
    if (step->kind == WZ_STEP_CHOOSE)
      return wz_position_seat (position, actor) == 0 ? _ ("First player") : _ ("Second player");
  return wz_stone_label (actor);
}

char *
wz_narrate_turn (const WzPosition *position, const char *name)
{
  g_autofree char *why = wz_narrate_end (position);

  if (wz_position_is_over (position))
    return wz_narrate_join (wz_narrate_result (position->outcome), why);
  if (position->broken)
    return g_strdup (_ ("This line holds a move on a taken point"));
  if (wz_position_step (position)->kind != WZ_STEP_PLAY)
    return narrate_step (position, name != NULL ? name : unnamed_actor (position));
  return g_strdup (position->to_move == WZ_BLACK ? _ ("Black to move") : _ ("White to move"));
}

const char *
wz_narrate_near_win (const WzPosition *position)
{
  if (wz_position_is_over (position))
    return NULL;
  if (position->verdict == WZ_LINE_TOO_LONG)
    return _ ("Six or more in a row do not win under these rules: it must be exactly five");
  if (position->verdict == WZ_LINE_BLOCKED)
    return _ ("Five that are blocked at both ends do not win in Caro");
  return NULL;
}

const char *
wz_narrate_extension (const WzPosition *position)
{
  const WzStep *step = wz_position_step (position);

  if (step->extend == 0)
    return NULL;
  return wz_opening_steps (position->opening)[step->extend].kind == WZ_STEP_OFFER
             ? _ ("Offer Ten Moves")
             : _ ("Add Two Stones");
}

char *
wz_narrate_marker (const WzRecord *record, WzNode node)
{
  const WzOutcome outcome = wz_outcome_parse (wz_record_get (record, node, WZ_PROPERTY_END));
  WzAction action;

  if (outcome.result != WZ_RESULT_NONE)
    return g_strdup (reason (outcome) != NULL ? reason (outcome) : wz_narrate_result (outcome));
  if (!wz_record_get_action (record, node, &action))
    return g_strdup (wz_record_is_setup (record, node) ? _ ("Set-up position") : NULL);
  switch (action.kind)
    {
    case WZ_ACTION_SWAP:
      return g_strdup (_ ("Colours swapped"));
    case WZ_ACTION_KEEP:
      return g_strdup (_ ("No swap"));
    case WZ_ACTION_EXTEND:
      return g_strdup (wz_record_get_opening (record) == WZ_OPENING_TARAGUCHI
                           ? _ ("Ten moves to offer")
                           : _ ("Two more stones"));
    case WZ_ACTION_DECLARE:
      return g_strdup_printf (_ ("Fifth moves to offer: %d"), action.count);
    case WZ_ACTION_OFFER:
      return g_strdup_printf (_ ("Offer %s"), wz_point_name (action.point));
    default:
      return NULL;
    }
}

char *
wz_narrate_rules (const WzPosition *position)
{
  GString *text = g_string_new (wz_rule_label (position->rule));
  const int named = wz_position_named_opening (position);

  if (position->opening != WZ_OPENING_FREE)
    g_string_append_printf (text, " · %s", wz_opening_label (position->opening));
  if (named >= 0)
    /* Translators: one of the 26 openings, such as Kagetsu */
    g_string_append_printf (g_string_append (text, " · "), _ ("%s opening"),
                            wz_named_opening_label (named));
  return g_string_free (text, FALSE);
}

const char *
wz_narrate_low_time (WzStone stone)
{
  return stone == WZ_BLACK ? _ ("Black’s time is running out") : _ ("White’s time is running out");
}

char *
wz_narrate_point (const WzPosition *position, WzPoint point)
{
  const char *name = wz_point_name (point);
  const WzStone stone = wz_board_get (&position->board, point);
  const WzForbidden foul =
      position->to_move == WZ_BLACK ? wz_position_forbidden (position, point) : WZ_FORBIDDEN_NONE;

  if (stone != WZ_EMPTY && position->numbers[point] > 0)
    return g_strdup_printf (stone == WZ_BLACK ? _ ("%s, black stone, move %d")
                                              : _ ("%s, white stone, move %d"),
                            name, position->numbers[point]);
  if (stone != WZ_EMPTY)
    return g_strdup_printf (stone == WZ_BLACK ? _ ("%s, black stone") : _ ("%s, white stone"),
                            name);
  if (foul != WZ_FORBIDDEN_NONE)
    return g_strdup_printf (_ ("%s, forbidden: %s"), name, wz_forbidden_label (foul));
  if (wz_points_contain (position->offers, position->n_offers, point))
    return g_strdup_printf (_ ("%s, offered"), name);
  return g_strdup_printf (_ ("%s, empty"), name);
}

char *
wz_narrate_last_move (const WzPosition *position)
{
  const gboolean black = position->to_move == WZ_WHITE;

  if (position->last_move == WZ_NO_POINT)
    return NULL;
  if (position->last_move == WZ_PASS)
    return g_strdup (black ? _ ("Black passes") : _ ("White passes"));
  return g_strdup_printf (black ? _ ("Black plays %s") : _ ("White plays %s"),
                          wz_point_name (position->last_move));
}

const char *
wz_narrate_forbidden (WzForbidden kind)
{
  if (kind == WZ_FORBIDDEN_DOUBLE_THREE)
    return _ ("Black may not make two open threes with one stone");
  return kind == WZ_FORBIDDEN_DOUBLE_FOUR ? _ ("Black may not make two fours with one stone")
                                          : _ ("Black may not make six or more in a row");
}

char *
wz_narrate_join (const char *first, const char *second)
{
  if (first == NULL || second == NULL)
    return g_strdup (first != NULL ? first : second);
  /* Translators: two sentences, such as "Black wins" and "Five in a row" */
  return g_strdup_printf (C_ ("two sentences", "%s. %s"), first, second);
}
