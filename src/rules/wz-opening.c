#include "rules/wz-opening.h"

#include <glib/gi18n.h>

#define ANYWHERE(who)                                                                              \
  {                                                                                                \
    .kind = WZ_STEP_PLACE, .actor = (who)                                                          \
  }
#define WITHIN(who, side)                                                                          \
  {                                                                                                \
    .kind = WZ_STEP_PLACE, .actor = (who), .within = (side)                                        \
  }
#define OUTSIDE(who, side)                                                                         \
  {                                                                                                \
    .kind = WZ_STEP_PLACE, .actor = (who), .outside = (side)                                       \
  }
#define MAY_SWAP(who)                                                                              \
  {                                                                                                \
    .kind = WZ_STEP_CHOOSE, .actor = (who)                                                         \
  }
#define MAY_SWAP_OR(who, step)                                                                     \
  {                                                                                                \
    .kind = WZ_STEP_CHOOSE, .actor = (who), .extend = (step)                                       \
  }
#define DECLARE(who, most)                                                                         \
  {                                                                                                \
    .kind = WZ_STEP_DECLARE, .actor = (who), .count = (most)                                       \
  }
#define OFFER(n)                                                                                   \
  {                                                                                                \
    .kind = WZ_STEP_OFFER, .actor = WZ_BLACK, .count = (n)                                         \
  }
#define PICK                                                                                       \
  {                                                                                                \
    .kind = WZ_STEP_PICK, .actor = WZ_WHITE                                                        \
  }
#define PLAY                                                                                       \
  {                                                                                                \
    .kind = WZ_STEP_PLAY                                                                           \
  }

#define ANY_THREE ANYWHERE (WZ_BLACK), ANYWHERE (WZ_BLACK), ANYWHERE (WZ_BLACK)
#define NAMED_THREE WITHIN (WZ_BLACK, 1), WITHIN (WZ_BLACK, 3), WITHIN (WZ_BLACK, 5)
#define FIFTH_MOVES(n) OFFER (n), PICK, ANYWHERE (WZ_WHITE), PLAY

static const WzStep free_steps[] = { PLAY };
static const WzStep pro_steps[] = { WITHIN (WZ_BLACK, 1), ANYWHERE (WZ_WHITE),
                                    OUTSIDE (WZ_BLACK, 5), PLAY };
static const WzStep long_pro_steps[] = { WITHIN (WZ_BLACK, 1), ANYWHERE (WZ_WHITE),
                                         OUTSIDE (WZ_BLACK, 7), PLAY };
static const WzStep swap_first_steps[] = { ANYWHERE (WZ_BLACK), MAY_SWAP (WZ_WHITE), PLAY };
static const WzStep swap_steps[] = { ANY_THREE, MAY_SWAP (WZ_WHITE), PLAY };
static const WzStep swap2_steps[] = {
  ANY_THREE,           MAY_SWAP_OR (WZ_WHITE, 5), PLAY, [5] = ANYWHERE (WZ_WHITE),
  ANYWHERE (WZ_WHITE), MAY_SWAP (WZ_BLACK),       PLAY,
};
static const WzStep rif_steps[] = { NAMED_THREE, MAY_SWAP (WZ_WHITE), ANYWHERE (WZ_WHITE),
                                    FIFTH_MOVES (2) };
static const WzStep yamaguchi_steps[] = {
  NAMED_THREE,     DECLARE (WZ_BLACK, WZ_MAX_OFFERS), MAY_SWAP (WZ_WHITE), ANYWHERE (WZ_WHITE),
  FIFTH_MOVES (0),
};
static const WzStep soosyrv_steps[] = {
  NAMED_THREE,           MAY_SWAP (WZ_WHITE), ANYWHERE (WZ_WHITE),
  DECLARE (WZ_WHITE, 8), MAY_SWAP (WZ_BLACK), FIFTH_MOVES (0),
};
static const WzStep taraguchi_steps[] = {
  WITHIN (WZ_BLACK, 1),    MAY_SWAP (WZ_WHITE), WITHIN (WZ_WHITE, 3), MAY_SWAP (WZ_BLACK),
  WITHIN (WZ_BLACK, 5),    MAY_SWAP (WZ_WHITE), WITHIN (WZ_WHITE, 7), MAY_SWAP_OR (WZ_BLACK, 12),
  WITHIN (WZ_BLACK, 9),    MAY_SWAP (WZ_WHITE), ANYWHERE (WZ_WHITE),  PLAY,
  [12] = FIFTH_MOVES (10),
};

static const struct
{
  const char *id;
  const WzStep *steps;
  int min_size;
  const char *label;
  const char *summary;
} openings[WZ_N_OPENINGS] = {
  { "free", free_steps, WZ_MIN_SIZE, N_ ("Free opening"), N_ ("Black starts anywhere.") },
  { "pro", pro_steps, 7, N_ ("Pro"),
    N_ ("Black starts in the centre; the third stone stays outside the central 5×5.") },
  { "long-pro", long_pro_steps, 9, N_ ("Long Pro"),
    N_ ("Black starts in the centre; the third stone stays outside the central 7×7.") },
  { "swap1", swap_first_steps, WZ_MIN_SIZE, N_ ("Swap after first move"),
    N_ ("After the first stone, the other player may take Black.") },
  { "swap", swap_steps, WZ_MIN_SIZE, N_ ("Swap after third move"),
    N_ ("One player places three stones; the other picks a colour.") },
  { "swap2", swap2_steps, WZ_MIN_SIZE, N_ ("Swap2"),
    N_ ("One player places three stones; the other picks a colour or adds two stones and hands the choice back.") },
  { "rif", rif_steps, 11, N_ ("RIF rule"),
    N_ ("A swap after three stones; then Black offers two fifth moves and White keeps one.") },
  { "yamaguchi", yamaguchi_steps, 11, N_ ("Yamaguchi"),
    N_ ("Like the RIF rule, but the opener says how many fifth moves Black must offer.") },
  { "soosyrv-8", soosyrv_steps, 11, N_ ("Soosyrv-8"),
    N_ ("With the fourth stone White asks for up to eight fifth moves, and Black may swap again.") },
  { "taraguchi-10", taraguchi_steps, 11, N_ ("Taraguchi-10"),
    N_ ("A swap is possible after each of the first five stones, or Black offers ten fifth moves.") },
};

const char *
wz_opening_id (WzOpening opening)
{
  return openings[opening].id;
}

gboolean
wz_opening_from_id (const char *id, WzOpening *opening)
{
  for (WzOpening each = 0; id != NULL && each < WZ_N_OPENINGS; each++)
    if (g_ascii_strcasecmp (id, openings[each].id) == 0)
      {
        *opening = each;
        return TRUE;
      }
  return FALSE;
}

const char *
wz_opening_label (WzOpening opening)
{
  return _ (openings[opening].label);
}

const char *
wz_opening_summary (WzOpening opening)
{
  return _ (openings[opening].summary);
}

int
wz_opening_min_size (WzOpening opening)
{
  return openings[opening].min_size;
}

const WzStep *
wz_opening_steps (WzOpening opening)
{
  return openings[opening].steps;
}

gboolean
wz_step_allows (const WzStep *step, int size, WzPoint point)
{
  const int side = 2 * wz_point_distance (point, wz_point_centre (size)) + 1;

  return (step->within == 0 || side <= step->within) && side > step->outside;
}

/* Each symmetry has exactly one shift that takes @a to @b: test whether it keeps the stones. */
static gboolean
maps_onto_itself (const WzBoard *board, WzSymmetry symmetry, WzPoint a, WzPoint b)
{
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    {
      int dx = wz_point_column (point) - wz_point_column (a);
      int dy = wz_point_row (point) - wz_point_row (a);
      WzPoint image;

      if (wz_board_is_free (board, point))
        continue;
      wz_symmetry_apply (symmetry, &dx, &dy);
      image = wz_point_checked (wz_point_column (b) + dx, wz_point_row (b) + dy, board->size);
      if (wz_board_get (board, image) != wz_board_get (board, point))
        return FALSE;
    }
  return TRUE;
}

gboolean
wz_opening_offers_mirror (const WzBoard *board, WzPoint a, WzPoint b)
{
  for (WzSymmetry symmetry = 1; symmetry < WZ_N_SYMMETRIES; symmetry++)
    if (maps_onto_itself (board, symmetry, a, b))
      return TRUE;
  return FALSE;
}
