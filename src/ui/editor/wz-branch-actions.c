#include "ui/editor/wz-editor.h"
#include "ui/wz-settings.h"

#include <glib/gi18n.h>

/* The branch beside the line shown, at the nearest fork above that has one on that side. */
static WzNode
neighbour (WzGame *game, gboolean next)
{
  const WzRecord *record = wz_game_get_record (game);

  for (WzNode node = wz_game_get_current (game); node != WZ_ROOT;
       node = wz_record_parent (record, node))
    {
      const WzNode sibling =
          next ? wz_record_next_sibling (record, node) : wz_record_previous_sibling (record, node);

      if (sibling != WZ_NO_NODE)
        return sibling;
    }
  return WZ_NO_NODE;
}

static void
on_previous (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wz_game_go_to (wz_window_get_game (window), neighbour (wz_window_get_game (window), FALSE));
}

static void
on_next (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wz_game_go_to (wz_window_get_game (window), neighbour (wz_window_get_game (window), TRUE));
}

static void
on_promote (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  WzGame *game = wz_window_get_game (window);

  wz_window_flush (window);
  wz_game_promote (game, wz_game_get_current (game));
  wz_window_say (window, _ ("This is now the main line"));
}

/* It needs no question, since Undo brings the branch back. */
static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  WzGame *game = wz_window_get_game (window);
  const WzRecord *record = wz_game_get_record (game);
  g_autofree char *text = NULL;
  guint n_moves = 0;
  WzNode top;

  wz_window_flush (window);
  top = wz_game_get_current (game);
  for (WzNode node = top; node != WZ_NO_NODE; node = wz_record_walk (record, node, top))
    n_moves += wz_record_stone (record, node) != WZ_EMPTY;
  wz_game_delete_branch (game, top);
  text = g_strdup_printf (ngettext ("Deleted %u move; Undo brings it back",
                                    "Deleted %u moves; Undo brings them back", n_moves),
                          n_moves);
  if (n_moves > 0)
    wz_window_say (window, text);
}

static void
on_turn (GSimpleAction *action, GVariant *name, gpointer window)
{
  static const char *const names[WZ_N_SYMMETRIES] = {
    [WZ_SYMMETRY_CLOCKWISE] = "clockwise",
    [WZ_SYMMETRY_ANTICLOCKWISE] = "anticlockwise",
    [WZ_SYMMETRY_MIRROR_COLUMNS] = "columns",
    [WZ_SYMMETRY_MIRROR_ROWS] = "rows",
  };

  wz_window_flush (window);
  for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
    if (g_strcmp0 (names[symmetry], g_variant_get_string (name, NULL)) == 0)
      wz_game_transform (wz_window_get_game (window), symmetry);
}

static void
update (WzWindow *window)
{
  WzGame *game = wz_window_get_game (window);
  const gboolean in_branch = neighbour (game, FALSE) != WZ_NO_NODE;

  wz_window_set_action_enabled (window, "previous-branch", in_branch);
  wz_window_set_action_enabled (window, "next-branch", neighbour (game, TRUE) != WZ_NO_NODE);
  wz_window_set_action_enabled (window, "promote", in_branch);
  wz_window_set_action_enabled (window, "delete-branch", wz_game_get_current (game) != WZ_ROOT);
}

/* Libraries label their next moves by the dozen, and the label is then mark enough. */
static void
mark_next (WzScene *scene, WzPoint point, WzStone stone)
{
  for (guint i = 0; i < scene->marks->len; i++)
    if (g_array_index (scene->marks, WzMark, i).point == point &&
        g_array_index (scene->marks, WzMark, i).kind == WZ_MARK_LABEL)
      return;
  wz_scene_add (scene, WZ_MARK_NEXT, point, stone, NULL);
}

static void
decorate (WzWindow *window, WzScene *scene)
{
  WzGame *game = wz_window_get_game (window);
  const WzRecord *record = wz_game_get_record (game);
  const WzPosition *position = wz_game_get_position (game);

  if (position->broken && position->last_move >= 0 &&
      position->numbers[position->last_move] != position->n_moves)
    wz_scene_add (scene, WZ_MARK_WARNING, position->last_move, WZ_EMPTY, NULL);
  if (!g_settings_get_boolean (wz_settings_get ("editor"), "show-next"))
    return;
  for (WzNode child = wz_record_first_child (record, wz_game_get_current (game));
       child != WZ_NO_NODE; child = wz_record_next_sibling (record, child))
    if (wz_board_get (&position->board, wz_record_point (record, child)) != WZ_EMPTY)
      wz_scene_add (scene, WZ_MARK_WARNING, wz_record_point (record, child), WZ_EMPTY, NULL);
    else
      mark_next (scene, wz_record_point (record, child), wz_record_stone (record, child));
}

/* The rules refuse a forbidden move and a move after the end, but a library's lines hold both. */
static gboolean
follow_known_move (WzWindow *window, int point)
{
  WzGame *game = wz_window_get_game (window);
  const WzPosition *position = wz_game_get_position (game);
  const WzNode child = wz_record_find_child (wz_game_get_record (game), wz_game_get_current (game),
                                             position->to_move, (WzPoint) point);

  if (child == WZ_NO_NODE || !wz_board_is_free (&position->board, (WzPoint) point) ||
      wz_position_check (position, wz_action_move ((WzPoint) point), NULL))
    return GDK_EVENT_PROPAGATE;
  wz_game_go_to (game, child);
  return GDK_EVENT_STOP;
}

void
wz_branch_actions_attach (WzWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "previous-branch", .activate = on_previous },
    { .name = "next-branch", .activate = on_next },
    { .name = "promote", .activate = on_promote },
    { .name = "delete-branch", .activate = on_delete },
    { .name = "turn", .activate = on_turn, .parameter_type = "s" },
  };
  WzBoardView *board = wz_window_get_board (window);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_object (wz_window_get_game (window), "changed", G_CALLBACK (update), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "decorate", G_CALLBACK (decorate), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "point-chosen", G_CALLBACK (follow_known_move), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_settings_get ("editor"), "changed::show-next",
                           G_CALLBACK (gtk_widget_queue_draw), board, G_CONNECT_SWAPPED);
  update (window);
}
