/* Some games of an index as a GListModel of WzGameItem. An item is made when it is first asked
 * for, so a hundred thousand games cost little. */
#pragma once

#include "study/explorer/wz-game-item.h"

#define WZ_TYPE_GAME_LIST (wz_game_list_get_type ())
G_DECLARE_FINAL_TYPE (WzGameList, wz_game_list, WZ, GAME_LIST, GObject)

WzGameList *wz_game_list_new (void);

/* Keeps a reference to both. @hits holds WzHit; NULL for both empties the list. */
void wz_game_list_set (WzGameList *self, WzIndex *index, GArray *hits);

/* The game of the index whose item is "current"; G_MAXUINT for none. */
void wz_game_list_set_current (WzGameList *self, guint game);
