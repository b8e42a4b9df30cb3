/* New games as the settings describe them. The New Game dialog only changes those settings. */
#pragma once

#include "workspace/wz-workspace.h"

/* The strings of the result are kept in @strings, which frees them with g_free(). */
WzSetup wz_new_game_recall (GPtrArray *strings);
void wz_new_game_remember (const WzSetup *setup);

/* The player id of the level that suits the current person. */
char *wz_new_game_dup_matched_id (WzWorkspace *workspace);

/* Starts that game for the current person, with the lot drawn and the level matched if the settings
 * say so. It does not ask about unsaved changes. */
void wz_new_game_start (WzWorkspace *workspace);

/* The offer of a first game, unless the person has had it. */
void wz_new_game_welcome (WzWorkspace *workspace);
