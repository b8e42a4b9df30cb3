#include "record/formats/wz-sgf.h"

#define N_OPENING_MOVES 4

#define GOMOKU "\\A\\s*(gomoku|renju|gobang|five|五子|连珠|連珠)"

/* By SGF's number, and by the name that Little Golem puts at the start of an event. */
static const struct
{
  gint64 number;
  const char *name;
  const char *label;
} others[] = {
  { 2, "reversi", N_ ("Reversi") },
  { 3, "chess", N_ ("chess") },
  { 7, "xiangqi", N_ ("Chinese chess") },
  { 8, "shogi", N_ ("shogi") },
  { 11, "hex", N_ ("Hex") },
  { 18, "amazons", N_ ("Amazons") },
  { 21, "twixt", N_ ("TwixT") },
  { 511, "connect6", N_ ("Connect6") },
};

static char *
label_of (gint64 number, const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    if (name != NULL ? g_ascii_strcasecmp (name, others[i].name) == 0 : number == others[i].number)
      return g_strdup (_ (others[i].label));
  return name != NULL ? wz_text_excerpt (name, strlen (name)) : g_strdup (_ ("another game"));
}

char *
wz_sgf_other_game (const char *kind, const char *event, const char *source)
{
  const gint64 number = kind != NULL ? g_ascii_strtoll (kind, NULL, 10) : 0;
  const gboolean little_golem = source != NULL && strstr (source, "littlegolem") != NULL;
  g_autofree char *name = NULL;

  if (number == 4 || number == 5)
    return NULL;
  if (number > 1)
    return label_of (number, NULL);
  if (kind != NULL && g_ascii_isalpha (*kind))
    name = g_strdup (kind);
  else if (event != NULL)
    name =
        wz_text_find (event, little_golem ? "\\A([a-z]\\w*)\\.\\w"
                                          : "\\A(hex|connect6|twixt|havannah|reversi)\\.\\w+\\.");
  if (name == NULL || wz_text_matches (name, GOMOKU))
    return NULL;
  return wz_text_matches (name, "\\Ago\\d*\\z") ? g_strdup (C_ ("game", "Go")) : label_of (0, name);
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
