#include "study/analysis/wz-branch.h"

WzNode
wz_branch_add (WzGame *game, WzNode parent, WzStone stone, const WzPoint *line, int n_line)
{
  WzNode first = parent;
  WzNode node = parent;

  wz_game_begin_edit (game);
  for (int i = 0; i < n_line; i++, stone = wz_stone_other (stone))
    {
      const WzNode known = wz_record_find_child (wz_game_get_record (game), node, stone, line[i]);

      node = known != WZ_NO_NODE ? known : wz_game_add_node (game, node, stone, line[i]);
      if (i == 0)
        first = node;
    }
  wz_game_end_edit (game);
  return first;
}
