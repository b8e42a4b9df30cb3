/* One game of My Games, as a list shows it. It does not change.
 *
 * Properties, all translated text: "title" (the players), "outcome" and "details" (the date, the
 * rule and the number of moves). */
#pragma once

#include "game/my-games/wz-my-games.h"

#define WZ_TYPE_KEPT_GAME (wz_kept_game_get_type ())
G_DECLARE_FINAL_TYPE (WzKeptGame, wz_kept_game, WZ, KEPT_GAME, GObject)

/* A game that cannot be read is an empty one with an error. */
WzKeptGame *wz_kept_game_new (WzMyGames *games, gint64 id);
const GError *wz_kept_game_get_error (WzKeptGame *self);

gint64 wz_kept_game_get_id (WzKeptGame *self);
const WzRecord *wz_kept_game_get_record (WzKeptGame *self);

/* When it was last played, in local time. */
GDateTime *wz_kept_game_get_time (WzKeptGame *self);

/* At the end of the main line. */
void wz_kept_game_get_position (WzKeptGame *self, WzPosition *position);

/* The player's name, or else the level, "Me" or the colour. */
char *wz_kept_game_dup_player (WzKeptGame *self, WzStone stone);
char *wz_kept_game_dup_title (WzKeptGame *self);
char *wz_kept_game_dup_outcome (WzKeptGame *self);
