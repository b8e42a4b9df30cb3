/* What wz-terminal-game.c and wz-terminal-commands.c share. */
#pragma once

#include "cli/wz-terminal-game.h"

typedef struct
{
  WzDocument *document;
  WzMatch *match;
  WzGame *game;
  WzLabels labels;
  gboolean stale; /* the board has changed since it was drawn */
  gboolean readable;
  gboolean quit;
  gboolean repeated; /* the line is the same as the one before */
  char *last_line;
} WzTerminal;

void wz_terminal_say (const char *text);

/* Carries out a typed line. Returns FALSE with the reason, after which the same player is asked
 * again. */
gboolean wz_terminal_obey (WzTerminal *self, const char *line, GError **error);
