/* The lines and coordinates of the Gomocup protocol, for both of its ends. */
#pragma once

#include "rules/wz-point.h"

/* What is longer is cut: no line of the protocol comes near this. */
#define WZ_GOMOCUP_MAX_LINE 1000

/* The value of "INFO time_left" in a game without a clock. */
#define WZ_GOMOCUP_UNLIMITED G_MAXINT32

/* Gathers bytes into lines. Zero it to begin. */
typedef struct
{
  gsize length;
  char text[WZ_GOMOCUP_MAX_LINE + 1];
} WzLineBuffer;

/* Returns the line that @byte ends, without the space around it and valid until the next call, or
 * NULL. Blank lines are skipped. */
const char *wz_line_buffer_add (WzLineBuffer *self, char byte);

/* If @line begins with the whole word @word, in either case, returns what follows it. */
const char *wz_gomocup_after_word (const char *line, const char *word);

/* Reads "7,7" or "7, 7,1". Returns how many numbers there are, or 0 for anything else and for more
 * than @most. A number that is too large becomes the largest. */
int wz_gomocup_parse_numbers (const char *text, gint64 *numbers, int most);

/* From 0 at the top left. -1,-1 is WZ_PASS, and any other pair off the board WZ_NO_POINT. */
WzPoint wz_gomocup_point (gint64 x, gint64 y, int size);
void wz_gomocup_append_point (GString *text, WzPoint point, int size);

/* Reads "7,7 8,6". Returns how many points there are, or 0 for anything else and for more than
 * @most. */
int wz_gomocup_parse_points (const char *text, int size, WzPoint *points, int most);
