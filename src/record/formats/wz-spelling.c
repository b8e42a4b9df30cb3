/* Spelling a record as alternating moves, for the formats that know nothing else. */
#include "record/formats/wz-format-private.h"

static void
spell_move (WzStone stone, WzPoint point, WzStone *to_move, GArray *moves)
{
  const WzPoint pass = WZ_PASS;

  if (stone != *to_move)
    g_array_append_val (moves, pass);
  g_array_append_val (moves, point);
  *to_move = wz_stone_other (stone);
}

gboolean
wz_format_spell_node (const WzRecord *game,
                      WzNode node,
                      WzStone *to_move,
                      GArray *moves,
                      GError **error)
{
  if (wz_record_is_setup (game, node))
    {
      g_autoptr (GArray) black = wz_record_get_points (game, node, "AB");
      g_autoptr (GArray) white = wz_record_get_points (game, node, "AW");

      if (wz_record_get (game, node, "AE") != NULL)
        {
          g_set_error_literal (
              error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_UNSUPPORTED,
              _ ("Only SGF can hold a game in which stones are taken off the board"));
          return FALSE;
        }
      for (guint i = 0; i < MAX (black->len, white->len); i++)
        {
          if (i < black->len)
            spell_move (WZ_BLACK, g_array_index (black, WzPoint, i), to_move, moves);
          if (i < white->len)
            spell_move (WZ_WHITE, g_array_index (white, WzPoint, i), to_move, moves);
        }
    }
  if (wz_record_stone (game, node) != WZ_EMPTY)
    spell_move (wz_record_stone (game, node), wz_record_point (game, node), to_move, moves);
  return TRUE;
}

GArray *
wz_format_spell_main_line (const WzRecord *game, GError **error)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (WzSpeltMove));
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WzPoint));
  gboolean taken[WZ_N_POINTS] = { FALSE };
  WzStone to_move = WZ_BLACK;

  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_first_child (game, node))
    {
      if (!wz_format_spell_node (game, node, &to_move, g_array_set_size (points, 0), error))
        return NULL;
      for (guint i = 0; i < points->len; i++)
        {
          const WzSpeltMove move = { g_array_index (points, WzPoint, i), node };

          if (move.point != WZ_PASS && taken[move.point]++)
            return g_steal_pointer (&line);
          g_array_append_val (line, move);
        }
    }
  return g_steal_pointer (&line);
}
