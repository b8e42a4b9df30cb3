/* The levels and added engines that all workspaces share, with the limits from the settings. */
#pragma once

#include "game/players/wz-players.h"

WzPlayers *wz_computers_get (void);

/* What went wrong with the list of engines, once; or NULL. */
char *wz_computers_take_complaint (void);

/* Where New Game remembers the player @old_id, it gets @id. */
void wz_computers_replace_remembered (const char *old_id, const char *id);
