/* Everyone who can be the computer: the levels, as "level:3" or "level:1d", and the engines that
 * the person has added, "engine:NAME". It emits "changed" when those engines or the limits change,
 * and the players that it has made follow. For a match:
 *
 *   wz_match_set_factory (match, wz_players_make, g_object_ref (players), g_object_unref); */
#pragma once

#include "game/players/wz-external.h"

typedef struct
{
  const char *name;
  const char *path;
  const char *arguments; /* quoted as for a shell, though none is run */
  WzEngineResources resources;
} WzEngineEntry;

#define WZ_TYPE_PLAYERS (wz_players_get_type ())
G_DECLARE_FINAL_TYPE (WzPlayers, wz_players, WZ, PLAYERS, GObject)

/* It knows no engines before wz_players_load(), and still works if that fails. */
WzPlayers *wz_players_new (void);
gboolean wz_players_load (WzPlayers *self, GError **error);

/* A WzPlayerFactory; @players is a WzPlayers. Each call makes a new player. */
WzPlayer *wz_players_make (const char *id, gpointer players, GError **error);

/* The levels, then the engines. */
GStrv wz_players_list_ids (WzPlayers *self);

WzEngineLog *wz_players_get_log (WzPlayers *self);
void wz_players_set_limits (WzPlayers *self, WzLimits limits);

/* An entry is valid until the next change. */
guint wz_players_get_n_engines (WzPlayers *self);
const WzEngineEntry *wz_players_get_engine (WzPlayers *self, guint index);
const WzEngineEntry *wz_players_find_engine (WzPlayers *self, const char *name);

/* Puts @entry in the place of the engine called @old_name, and saves the list. With a NULL
 * @old_name it adds one, and with a NULL @entry it removes one. On FALSE nothing has changed. */
gboolean wz_players_set_engine (WzPlayers *self,
                                const char *old_name,
                                const WzEngineEntry *entry,
                                GError **error);

/* A name for the program at @path that no engine has yet: "Rapfi" for pbrain-rapfi. */
char *wz_players_suggest_name (WzPlayers *self, const char *path);

char *wz_player_id_for_level (int level);
char *wz_player_id_for_engine (const char *name);

/* The level of "level:3", or 0; the name in "engine:NAME", or NULL. @id may be NULL. */
int wz_player_id_get_level (const char *id);
const char *wz_player_id_get_engine (const char *id);

/* For a list to choose from: "Level 3 · Easy", or the engine's name. */
char *wz_player_id_describe (const char *id);
