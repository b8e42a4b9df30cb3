/* A command's GAME: a file, "-" or --moves, with --rule, --size and --game. */
#pragma once

#include "cli/wz-cli.h"
#include "record/formats/wz-formats.h"
#include "record/wz-replay.h"

typedef struct
{
  char *moves;
  char *rule;
  char *encoding;
  int size;   /* WZ_CLI_UNSET if not given */
  int number; /* --game, from 1; the same */
  gboolean partial;
  gboolean json;

  /* Filled in by wz_cli_game_load(); --rule and --size apply to every game. */
  WzCollection *collection;
  WzRecord *record;    /* the picked game, owned by the collection */
  WzPosition position; /* at the end of its main line */
} WzCliGame;

#define WZ_CLI_GAME_INIT                                                                           \
  {                                                                                                \
    .size = WZ_CLI_UNSET, .number = WZ_CLI_UNSET                                                   \
  }

void wz_cli_game_clear (WzCliGame *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WzCliGame, wz_cli_game_clear)

/* The options above, for wz_cli_parse(). */
GOptionGroup *wz_cli_game_options (WzCliGame *self);

/* Takes GAME out of @argv, unless --moves was given, and reads it. Exactly @n_more arguments must
 * follow, which are then argv[1] and on; with -1, any number may. */
gboolean wz_cli_game_load (WzCliGame *self, int *argc, char **argv, int n_more, GError **error);

/* Refuses a damaged @collection without --partial, and warns of all that was in doubt. */
gboolean wz_cli_game_accept (const WzCliGame *self, const WzCollection *collection, GError **error);

/* Sets a G_OPTION_ERROR for an unknown name; NULL leaves @rule as it is. */
gboolean wz_cli_parse_rule (const char *name, WzRule *rule, GError **error);
