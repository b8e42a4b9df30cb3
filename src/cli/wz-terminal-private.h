/* What the wz-terminal-*.c files share. */
#pragma once

#include "cli/wz-terminal-game.h"

typedef struct
{
  WzDocument *document;
  WzMatch *match;
  WzGame *game;
  WzGuest *guest; /* NULL unless the game is on a host */
  WzLabels labels;
  gboolean stale; /* the board has changed since it was drawn */
  gboolean readable;
  gboolean quit;
  gboolean repeated; /* the line is the same as the one before */
  char *last_line;
} WzTerminal;

void wz_terminal_say (const char *text);
void wz_terminal_draw (WzTerminal *self);

/* Whose turn it is and, with @asking, what can be typed in an opening. */
void wz_terminal_say_turn (WzTerminal *self, gboolean asking);

/* wz_terminal_obey(), which prints a refusal and notes the line. */
void wz_terminal_take (WzTerminal *self, const char *line);

typedef enum
{
  WZ_LINE_NEEDS_NOTHING,
  WZ_LINE_NEEDS_OPPONENT,
  WZ_LINE_NEEDS_TURN,
} WzLineNeed;

/* What a line has to wait for in a game on a host. */
WzLineNeed wz_terminal_line_needs (const WzTerminal *self, const char *line);

/* Carries out a typed line. Returns FALSE with the reason, after which the same player is asked
 * again. */
gboolean wz_terminal_obey (WzTerminal *self, const char *line, GError **error);
