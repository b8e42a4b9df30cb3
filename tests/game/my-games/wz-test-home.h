/* One running copy of the program, as far as My Games is concerned. Its match has no computers, so
 * a test moves for them. */
#pragma once

#include "game/helpers.h"
#include "game/my-games/wz-keeper.h"
#include "game/my-games/wz-kept-list.h"
#include "game/my-games/wz-standing.h"

#define BLACK_WINS "h8 a1 i8 a2 j8 a3 k8 a4 l8"
#define WHITE_WINS "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8"

typedef struct
{
  WzMyGames *games;
  WzPeople *people;
  WzMatch *match;
  WzDocument *document;
  WzKeeper *keeper;
} Home;

Home *home_new (void);
void home_free (Home *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Home, home_free)

/* Starts a game of @black against @white, which is a name or a player id, and plays @moves. */
void home_play (Home *self, const char *black, const char *white, const char *moves);

/* Compares "title: outcome" of each game that passes @filter, joined by "; ". */
void home_assert_games (Home *self, WzKeptFilter filter, const char *expected);
WzStanding home_standing (Home *self, gint64 person);

void add_keeper_tests (void);
void add_people_tests (void);
