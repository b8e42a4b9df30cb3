/* Helpers for the formats that people type, paste and mail. All text is valid UTF-8. */
#pragma once

#include <glib.h>

/* The ASCII that a full-width or typographic character stands for, 0 for an invisible one, or else
 * the character itself. */
gunichar wz_text_fold_char (gunichar c);

/* Folds every character. Line numbers stay the same. */
char *wz_text_fold (const char *text);

/* Patterns ignore case, work on bytes, and ^ and $ match at every line. */
GRegex *wz_text_regex (const char *pattern);
gboolean wz_text_matches (const char *text, const char *pattern);

/* The first group of the first match, or NULL. */
char *wz_text_find (const char *text, const char *pattern);

/* Reads up to @most integers between blanks, commas or semicolons. Returns how many, or -1 if the
 * line holds more or anything else. */
int wz_text_read_numbers (const char *line, gint64 *numbers, int most);

/* The start of some text, short enough to quote in a message. */
char *wz_text_excerpt (const char *text, gsize length);

/* The text without the "> " that mail and forums put before quoted lines; NULL unless most lines
 * have it. The bytes may be in any encoding that leaves ASCII alone. */
GBytes *wz_text_unquote (const char *data, gsize length);

typedef struct
{
  const char *rest;
  GString *line; /* without blanks at either end */
  guint number;  /* from 1 */
} WzLines;

void wz_lines_init (WzLines *self, const char *text);
gboolean wz_lines_next (WzLines *self);
void wz_lines_clear (WzLines *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WzLines, wz_lines_clear)
