/* The database of kept games and of the people who played them. A WzKeeper puts a match's games
 * in, and a WzKeptList finds them. It emits "changed" when a game is stored, deleted or restored.
 */
#pragma once

#include "game/my-games/wz-kept-record.h"
#include "game/my-games/wz-people.h"

/* A game's row, as its writer last saw it. All zero for a game that has none yet. */
typedef struct
{
  gint64 id;
  gint64 revision;
  gint64 time;  /* in microseconds since 1970 */
  gint64 owner; /* who plays against a computer, if no name says so; WZ_NOBODY for the current
                   person */
} WzGameRow;

#define WZ_TYPE_MY_GAMES (wz_my_games_get_type ())
G_DECLARE_FINAL_TYPE (WzMyGames, wz_my_games, WZ, MY_GAMES, GObject)

/* Opens games.db in the data folder. */
WzMyGames *wz_my_games_open (GError **error);

/* For when that fails: it works alike, and forgets everything at the end. */
WzMyGames *wz_my_games_new_temporary (void);
gboolean wz_my_games_is_temporary (WzMyGames *self);

/* A sentence about damage or old results that could not be read, once. Otherwise NULL. */
char *wz_my_games_take_notice (WzMyGames *self);

WzPeople *wz_my_games_get_people (WzMyGames *self);
WzDatabase *wz_my_games_get_database (WzMyGames *self);

/* Writes @record to @row, and updates that. If someone else has written or deleted that row
 * meanwhile it makes another, so that neither version is lost. */
gboolean
wz_my_games_store (WzMyGames *self, WzGameRow *row, const WzRecord *record, GError **error);

/* @row may be NULL. */
WzRecord *wz_my_games_load (WzMyGames *self, gint64 id, WzGameRow *row, GError **error);

/* The row of which @record is the same or a later state, or else all zero. */
WzGameRow wz_my_games_find_row (WzMyGames *self, const WzRecord *record);

/* The person who holds @stone on the main line of a game with this @owner, or WZ_NOBODY. */
gint64
wz_my_games_get_holder (WzMyGames *self, const WzRecord *record, WzStone stone, gint64 owner);

/* A deleted game can be restored until the database is closed. Results stay as they are. */
gboolean wz_my_games_delete (WzMyGames *self, gint64 id, GError **error);
gboolean wz_my_games_restore (WzMyGames *self, gint64 id, GError **error);

/* The games with these gint64 @ids as one SGF file. Fails if there are none, or one is unreadable.
 */
GBytes *wz_my_games_export (WzMyGames *self, const GArray *ids, GError **error);
