/* A match whose computers come from a WzPlayers, for the tests of this folder. */
#pragma once

#include "game/match/wz-match.h"
#include "game/players/wz-players.h"
#include "support/wz-test.h"

/* Longer than any test may take. */
#define WZ_TEST_FOREVER_MS 3600000

typedef struct
{
  WzPlayers *players;
  WzMatch *match;
  GError *failure; /* the latest */
} WzTestMatch;

void wz_test_match_set_up (WzTestMatch *self, gconstpointer data);
void wz_test_match_tear_down (WzTestMatch *self, gconstpointer data);
#define WZ_TEST_ADD_MATCH(path, data, test)                                                        \
  g_test_add (path, WzTestMatch, data, wz_test_match_set_up, test, wz_test_match_tear_down)

const WzPosition *wz_test_match_position (WzTestMatch *self);
void wz_test_match_play (WzTestMatch *self, const char *point);

/* Until no computer thinks any more. */
void wz_test_match_wait (WzTestMatch *self);
