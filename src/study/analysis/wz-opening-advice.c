#include "study/analysis/wz-opening-advice.h"

#include <glib/gi18n.h>

/* Chances this near to a half are taken as even. */
#define EVEN_MARGIN 0.03

static double
black_chance (const WzPosition *position, const WzAppraisal *appraisal)
{
  const double chance = wz_book_value_chance (appraisal->value);

  return position->to_move == WZ_BLACK ? chance : 1 - chance;
}

static const char *
decisive_move (const WzAppraisal *appraisal)
{
  return wz_point_name (appraisal->lines[appraisal->decisive].line.moves[0]);
}

static char *
advise_colour (const WzPosition *position, const WzAppraisal *appraisal)
{
  const WzStep *step = wz_position_step (position);
  const double for_black = black_chance (position, appraisal);
  const WzStone better = for_black > 0.5 ? WZ_BLACK : WZ_WHITE;

  if (fabs (for_black - 0.5) <= EVEN_MARGIN)
    return g_strdup (step->extend != 0
                         ? _ ("The game is about even: take either colour, or add two stones.")
                         : _ ("The game is about even: either colour will do."));
  if (appraisal->task.kind == WZ_ANALYSE_FOURTHS &&
      appraisal->task.least_offers < appraisal->task.most_offers)
    return g_strdup (_ (
        "Take Black: no fourth move was found that makes the game even, and Black picks a colour again."));
  /* Translators: %s is Black or White */
  return g_strdup_printf (better == step->actor ? _ ("Do not swap: %s is better.")
                                                : _ ("Swap: %s is better."),
                          wz_stone_label (better));
}

/* Taraguchi's fourth choice. Without the ten offers, whoever places the fifth stone has to make
 * the game even, and the other has the last pick. */
static char *
advise_ten_offers (const WzAppraisal *appraisal)
{
  const int count = appraisal->task.most_offers;

  if (wz_book_value_chance (appraisal->lines[count - 1].line.value) > 0.5)
    return g_strdup (_ ("Offer ten fifth moves: even the tenth favours Black."));
  if (wz_book_value_chance (appraisal->lines[0].line.value) < 0.5)
    return g_strdup (_ ("Swap: no fifth move favours Black."));
  return g_strdup_printf (
      _ ("Ten offers would favour White. Swap, or play %s, the most even fifth move."),
      decisive_move (appraisal));
}

static char *
advise_count (const WzAppraisal *appraisal)
{
  if (appraisal->task.kind == WZ_ANALYSE_FOURTHS)
    return g_strdup_printf (_ ("Declare %d: after White’s best answer, %s, that is the most even."),
                            appraisal->n_offers, decisive_move (appraisal));
  return g_strdup_printf (_ ("Declare %d: that is the most even. White would keep %s."),
                          appraisal->n_offers, decisive_move (appraisal));
}

static char *
advise_offer (const WzPosition *position, const WzAppraisal *appraisal)
{
  for (int i = 0; i < appraisal->n_lines; i++)
    if (!appraisal->lines[i].is_offered)
      return g_strdup_printf (_ ("Offer %s next. Of the %d, White would keep %s."),
                              wz_point_name (appraisal->lines[i].line.moves[0]),
                              wz_position_offers_wanted (position), decisive_move (appraisal));
  return NULL;
}

static char *
advise_stone (const WzPosition *position, const WzAppraisal *appraisal)
{
  if (appraisal->task.kind == WZ_ANALYSE_FOURTHS &&
      wz_position_step (position)[1].kind == WZ_STEP_DECLARE)
    return g_strdup_printf (
        _ ("Play %s and declare %d: that is the most even, and Black may swap."),
        decisive_move (appraisal), appraisal->n_offers);
  if (wz_position_step (position)[1].kind == WZ_STEP_CHOOSE)
    return g_strdup_printf (_ ("Play %s, the most even move: the opponent then picks a colour."),
                            decisive_move (appraisal));
  return NULL;
}

char *
wz_opening_advise (const WzPosition *position, const WzAppraisal *appraisal)
{
  const WzStep *step = wz_position_step (position);

  if (appraisal->decisive < 0)
    return NULL;
  if (appraisal->task.kind == WZ_ANALYSE_BEST && appraisal->task.most_offers > 0)
    return g_strdup (_ ("Before the third stone, these chances leave out swaps and offers."));
  switch (step->kind)
    {
    case WZ_STEP_CHOOSE:
      return step->extend != 0 && appraisal->task.kind == WZ_ANALYSE_FIFTHS
                 ? advise_ten_offers (appraisal)
                 : advise_colour (position, appraisal);
    case WZ_STEP_DECLARE:
      return advise_count (appraisal);
    case WZ_STEP_OFFER:
      return advise_offer (position, appraisal);
    case WZ_STEP_PICK:
      return g_strdup_printf (_ ("Keep %s, the weakest of Black’s offers."),
                              decisive_move (appraisal));
    case WZ_STEP_PLACE:
      return advise_stone (position, appraisal);
    default:
      return NULL;
    }
}

const char *
wz_opening_task_heading (const WzPosition *position)
{
  const gboolean black = position->to_move == WZ_BLACK;

  switch (wz_opening_task (position).kind)
    {
    case WZ_ANALYSE_FIFTHS:
      return _ ("Black’s chances after each fifth move");
    case WZ_ANALYSE_FOURTHS:
      return _ ("White’s chances after each fourth move and the offers");
    default:
      return black ? _ ("Black’s chances after each move") : _ ("White’s chances after each move");
    }
}
