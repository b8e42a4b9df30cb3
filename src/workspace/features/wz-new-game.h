/* New games as the settings describe them. The New Game dialog only changes those settings. */
#pragma once

#include "workspace/wz-workspace.h"

/* The strings of the result are kept in @strings, which frees them with g_free(). */
WzSetup wz_new_game_recall (GPtrArray *strings);

/* Without asking about unsaved changes. */
void wz_new_game_start (WzWorkspace *workspace);

/* The offer of a first game, unless the person has had it. */
void wz_new_game_welcome (WzWorkspace *workspace);
