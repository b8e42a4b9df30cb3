/* The player whose answers come from a window or a terminal. */
#pragma once

#include "game/match/wz-player.h"

#define WZ_TYPE_PERSON (wz_person_get_type ())
G_DECLARE_FINAL_TYPE (WzPerson, wz_person, WZ, PERSON, GObject)

WzPerson *wz_person_new (void);

/* Answers the open question before it returns, so that the next click or key already finds the
 * next position. */
void wz_person_answer (WzPerson *self, WzAction action);
