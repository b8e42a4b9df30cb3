/* A person as a player. They act through the match's functions, so this is only who they are. */
#pragma once

#include "game/match/wz-player.h"

#define WZ_TYPE_PERSON (wz_person_get_type ())
G_DECLARE_FINAL_TYPE (WzPerson, wz_person, WZ, PERSON, GObject)

/* @kind is WZ_PLAYER_HERE or WZ_PLAYER_ELSEWHERE. */
WzPerson *wz_person_new (WzPlayerKind kind);
