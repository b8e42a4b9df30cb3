/* The games of the open file, to search, sort and open. It takes the focus for its entry. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_GAMES_PAGE (wz_games_page_get_type ())
G_DECLARE_FINAL_TYPE (WzGamesPage, wz_games_page, WZ, GAMES_PAGE, WzPane)
