/* Searches the comments of a game's record, in a thread, and again after each edit.
 *
 * Properties: "text" asks; "hits" (a list of WzNodeItem, in the tree's order) and "summary" answer.
 */
#pragma once

#include "game/wz-game.h"
#include "study/explorer/wz-node-item.h"

#define WZ_TYPE_COMMENT_SEARCH (wz_comment_search_get_type ())
G_DECLARE_FINAL_TYPE (WzCommentSearch, wz_comment_search, WZ, COMMENT_SEARCH, GObject)

WzCommentSearch *wz_comment_search_new (WzGame *game);
