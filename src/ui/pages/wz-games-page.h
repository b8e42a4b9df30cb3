/* The games of a file, to "search", sort and open. It takes the focus for its entry.
 *
 * Signals: "game-chosen" asks for wz_game_search_open_chosen() once the game shown is saved or
 * discarded; "left" says that Escape was pressed in the entry. */
#pragma once

#include "study/explorer/wz-game-search.h"

#include <adwaita.h>

#define WZ_TYPE_GAMES_PAGE (wz_games_page_get_type ())
G_DECLARE_FINAL_TYPE (WzGamesPage, wz_games_page, WZ, GAMES_PAGE, GtkBox)

GtkWidget *wz_games_page_new (WzGameSearch *search);
