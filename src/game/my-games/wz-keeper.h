/* Keeps a document's games in My Games as they are played, and counts their results. A game that
 * was opened from a file is kept only once it has been played to its end against a level.
 *
 * Signals:
 *   "failed" (error)  storing has begun to go wrong; it is tried again with each edit
 *   "counted"         a result has just been counted */
#pragma once

#include "game/my-games/wz-my-games.h"
#include "game/storage/wz-document.h"

/* What the end of the present game did to a person's standing. */
typedef struct
{
  gint64 person; /* WZ_NOBODY unless it was counted since the game was loaded */
  int level;
  double change; /* of the rating */
} WzCountedResult;

#define WZ_TYPE_KEEPER (wz_keeper_get_type ())
G_DECLARE_FINAL_TYPE (WzKeeper, wz_keeper, WZ, KEEPER, GObject)

WzKeeper *wz_keeper_new (WzMyGames *games, WzDocument *document);
WzMyGames *wz_keeper_get_games (WzKeeper *self);

/* The present game's id in My Games, or 0. */
gint64 wz_keeper_get_id (WzKeeper *self);
WzCountedResult wz_keeper_get_counted (WzKeeper *self);

/* Call before leaving a game. Stores what is not stored yet, and returns FALSE if work would still
 * be lost: edits to a file, or a game that could not be stored. */
gboolean wz_keeper_secure (WzKeeper *self);

/* Shows a kept game, in which play can go on. */
gboolean wz_keeper_open (WzKeeper *self, gint64 id, GError **error);

/* Notes the game and the series score for the next start, unless the game has a file. */
gboolean wz_keeper_suspend (WzKeeper *self, GError **error);

/* Shows that game, if there is one. Only one running copy gets it. */
gboolean wz_keeper_resume (WzKeeper *self, GError **error);
