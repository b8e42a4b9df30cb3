/* People's text where it must not disturb what stands around it. */
#pragma once

#include <glib.h>

/* Valid UTF-8 with a space for each control character and line separator other than "\n", and
 * without the characters that override or embed a writing direction. */
char *wz_printable_lines (const char *text);

/* The same on one line. Text from right to left is isolated, so its neighbours keep their order. */
char *wz_printable_line (const char *text);

/* The same for a name or a title, which is cut after 200 characters: no more can be seen, and
 * laying out megabytes would take seconds. NULL gives NULL. */
char *wz_printable_name (const char *text);
