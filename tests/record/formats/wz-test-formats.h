/* Helpers for the tests of the formats. */
#pragma once

#include "record/formats/wz-formats.h"
#include "record/wz-replay.h"
#include "support/wz-test.h"

/* A string literal with any NULs in it, as data and length. */
#define BYTES(literal) literal, sizeof (literal) - 1

WzCollection *wz_test_try_read (const char *data, gsize length, const char *name, GError **error);

/* Reads what must be whole. */
WzCollection *wz_test_read (const char *data, gsize length);

/* "h8 i9 pass" */
char *wz_test_main_line (const WzRecord *game);

/* What reading gave, in a line: "sgf 15: h8 i9 | 15: h8", then " ! damage" and " ? note" if there
 * are any; or "refused: message". */
char *wz_test_outline (const char *data, gsize length, const char *name);

/* The whole tree as text, with each node's properties in a fixed order. */
char *wz_test_describe (const WzRecord *game);

GBytes *wz_test_write (const char *format, const WzRecord *game);
