#include "record/formats/wz-sgf.h"

#define N_OPENING_MOVES 4

const char *
wz_sgf_other_game (gint64 number)
{
  switch (number)
    {
    case 0:
    case 1:
    case 4:
    case 5:
      return NULL;
    case 2:
      return _ ("Reversi");
    case 3:
      return _ ("chess");
    case 7:
      return _ ("Chinese chess");
    default:
      return _ ("another game");
    }
}

static gboolean
detail_matches (const WzRecord *game, const char *id, const char *pattern)
{
  const char *value = wz_record_get (game, WZ_ROOT, id);

  return value != NULL && wz_text_matches (value, pattern);
}

static gboolean
is_scored_as_go (const WzRecord *game)
{
  const WzNode end = wz_record_line_end (game, WZ_ROOT);
  const char *result = wz_record_get (game, WZ_ROOT, "RE");

  return (result != NULL && strchr (result, '.') != NULL &&
          detail_matches (game, "RE", "^[BW]\\+\\d+\\.[257]")) ||
         detail_matches (game, "HA", "^[2-9]") || wz_record_get (game, end, "TB") != NULL ||
         wz_record_get (game, end, "TW") != NULL;
}

gboolean
wz_sgf_has_go_details (const WzRecord *game)
{
  return is_scored_as_go (game) || detail_matches (game, "KM", "[1-9]") ||
         detail_matches (game, "RU", "^(japanese|chinese|korean|aga|nz|goe|ing|tromp)");
}

gboolean
wz_sgf_is_go (const WzRecord *game)
{
  const int size = wz_record_get_size (game);
  WzPoint moves[N_OPENING_MOVES];
  WzPosition position;
  int closest = size;
  int n_moves = 0;

  if ((size != 9 && size != 13 && size != 19) || wz_record_get_rule (game) != WZ_RULE_FREESTYLE ||
      detail_matches (game, "RU", "freestyle|gomoku|^0$"))
    return FALSE;
  if (is_scored_as_go (game))
    return TRUE;
  wz_record_position (game, wz_record_line_end (game, WZ_ROOT), &position);
  if (position.outcome.end == WZ_END_FIVE && position.last_move >= 0 &&
      wz_rule_judge (position.rule, &position.board, position.last_move,
                     wz_stone_other (position.to_move), NULL) == WZ_LINE_WINS)
    return FALSE;
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE && n_moves < N_OPENING_MOVES;
       node = wz_record_first_child (game, node))
    if (wz_record_point (game, node) >= 0)
      moves[n_moves++] = wz_record_point (game, node);
  for (int i = 0; i < n_moves; i++)
    for (int j = 0; j < i; j++)
      closest = MIN (closest, wz_point_distance (moves[i], moves[j]));
  /* Go opens in the corners, far apart; Gomoku's stones touch. */
  if (size == 19 && n_moves == N_OPENING_MOVES && closest >= 6)
    return TRUE;
  return wz_sgf_has_go_details (game) &&
         (closest > 1 || position.broken ||
          wz_point_distance (moves[0], wz_point_centre (size)) > size / 4);
}
