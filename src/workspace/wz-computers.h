/* The levels and added engines that all workspaces share, with the limits from the settings. */
#pragma once

#include "game/players/wz-players.h"

WzPlayers *wz_computers_get (void);

/* What went wrong with the list of engines, once; or NULL. */
char *wz_computers_take_complaint (void);

/* Replaces an added engine, or with a NULL @entry removes it. A new game that it was to play
 * follows its name, or goes to a person. */
gboolean
wz_computers_change_engine (const char *old_name, const WzEngineEntry *entry, GError **error);
