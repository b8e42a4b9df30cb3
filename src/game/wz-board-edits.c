#include "game/wz-board-edits.h"

static const char *const shapes[] = { "TR", "SQ", "CR", "MA", NULL };
static const char
    *const setup_ids[] = { [WZ_EMPTY] = "AE", [WZ_BLACK] = "AB", [WZ_WHITE] = "AW", NULL };

static void
add_point (GStrvBuilder *pairs, const char *id, WzPoint point, int size)
{
  g_strv_builder_add_many (pairs, id, wz_sgf_point_format (point, size).text, NULL);
}

static void
set_pairs (WzGame *game, WzNode node, GStrvBuilder *builder)
{
  g_auto (GStrv) pairs = g_strv_builder_end (builder);
  g_auto (GStrv) old = wz_record_dup_properties (wz_game_get_record (game), node);

  if (!g_strv_equal ((const char *const *) pairs, (const char *const *) old))
    wz_game_set_values (game, node, (const char *const *) pairs);
}

void
wz_game_toggle_mark (WzGame *game, WzPoint point, const char *id, const char *text)
{
  const WzRecord *record = wz_game_get_record (game);
  const WzNode node = wz_game_get_current (game);
  const int size = wz_record_get_size (record);
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();
  g_autofree char *value = g_strjoin (":", wz_sgf_point_format (point, size).text, text, NULL);
  gboolean add = id != NULL;
  WzPropertyIter iter;

  for (wz_property_iter_init (&iter, record, node); wz_property_iter_next (&iter);)
    if (g_str_equal (iter.id, "LB") && wz_sgf_point_parse (iter.value, size) == point)
      add = add && !g_str_equal (id, iter.id);
    else if (!g_strv_contains (shapes, iter.id))
      g_strv_builder_add_many (pairs, iter.id, iter.value, NULL);
  for (const char *const *shape = shapes; *shape != NULL; shape++)
    {
      g_autoptr (GArray) points = wz_record_get_points (record, node, *shape);

      for (guint i = 0; i < points->len; i++)
        if (g_array_index (points, WzPoint, i) == point)
          add = add && !g_str_equal (id, *shape);
        else
          add_point (pairs, *shape, g_array_index (points, WzPoint, i), size);
    }
  if (add)
    g_strv_builder_add_many (pairs, id, value, NULL);
  set_pairs (game, node, pairs);
}

static gboolean
has_label (WzGame *game, const char *text)
{
  WzPropertyIter iter;

  for (wz_property_iter_init (&iter, wz_game_get_record (game), wz_game_get_current (game));
       wz_property_iter_next (&iter);)
    if (g_str_equal (iter.id, "LB") && strchr (iter.value, ':') != NULL &&
        g_str_equal (strchr (iter.value, ':') + 1, text))
      return TRUE;
  return FALSE;
}

char *
wz_game_next_label (WzGame *game, gboolean number)
{
  static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

  for (guint i = 0;; i++)
    {
      g_autofree char *text = number || i >= strlen (letters) ? g_strdup_printf ("%u", i + 1)
                                                              : g_strndup (letters + i, 1);

      if (!has_label (game, text))
        return g_steal_pointer (&text);
    }
}

void
wz_game_set_up (WzGame *game, const WzPosition *wanted)
{
  const WzRecord *record = wz_game_get_record (game);
  const WzPosition *shown = wz_game_get_position (game);
  const gboolean on_root = wz_record_first_child (record, WZ_ROOT) == WZ_NO_NODE;
  /* Nothing can follow a move on a taken point. */
  const WzNode parent = shown->broken ? WZ_ROOT : wz_game_get_current (game);
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();
  WzNode node = WZ_ROOT;
  WzPropertyIter iter;
  WzPosition before;

  if (memcmp (shown->board.cells, wanted->board.cells, sizeof shown->board.cells) == 0 &&
      shown->to_move == wanted->to_move)
    return;
  if (on_root)
    wz_record_start (record, &before);
  else
    wz_record_position (record, parent, &before);
  for (wz_property_iter_init (&iter, record, WZ_ROOT); on_root && wz_property_iter_next (&iter);)
    if (!g_strv_contains (setup_ids, iter.id) && !g_str_equal (iter.id, "PL") &&
        !g_str_equal (iter.id, "RE"))
      g_strv_builder_add_many (pairs, iter.id, iter.value, NULL);
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&before.board, point))
    if (before.board.cells[point] != wanted->board.cells[point])
      add_point (pairs, setup_ids[wanted->board.cells[point]], point, before.board.size);
  g_strv_builder_add_many (pairs, "PL", wanted->to_move == WZ_BLACK ? "B" : "W", NULL);

  wz_game_begin_edit (game);
  if (!on_root)
    node = wz_game_add_node (game, parent, WZ_EMPTY, WZ_NO_POINT);
  set_pairs (game, node, pairs);
  wz_game_go_to (game, node);
  wz_game_end_edit (game);
}
