/* The computer opponent in the window. wz-features.h has its startup and attach functions. */
#pragma once

#include "game/players/wz-players.h"
#include "ui/wz-window.h"

#define WZ_HINT_KEYS "<Control>h"

/* The levels and added engines that all windows share; borrowed. */
WzPlayers *wz_opponent_get_players (void);

/* Its parts. Each adds its own action or marks to a window. */
void wz_hint_attach (WzWindow *window);
void wz_threat_warning_attach (WzWindow *window);
void wz_log_window_attach (WzWindow *window);

/* The offer of a first game, the results, and the suggestion to step up or down. */
void wz_progress_attach (WzWindow *window);
void wz_sides_attach (WzWindow *window);

/* Keeps the game shown out of the results by level. */
void wz_progress_leave_uncounted (WzWindow *window);

AdwPreferencesPage *wz_engines_page_new (void);

/* Makes new games use the player @id wherever they used @old_id; "" is a person. */
void wz_opponent_replace_remembered (const char *old_id, const char *id);
