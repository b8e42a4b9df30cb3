/* The parts of the SGF format: its scanner, its writer and telling other games from Gomoku. */
#pragma once

#include "record/formats/wz-format-private.h"

#define WZ_SGF_VERSION 1

/* SGF is scanned as bytes, since each game of a file can have its own encoding. */
typedef struct
{
  const char *at;
  const char *end;
  WzByteScheme scheme;
} WzSgfScanner;

/* The next character that is not a blank, folded to ASCII if it is full-width; -1 at the end. */
int wz_sgf_peek (WzSgfScanner *self);
void wz_sgf_skip (WzSgfScanner *self);

/* Reads a property's name, if one followed by "[" comes next. @id may be NULL. */
gboolean wz_sgf_scan_id (WzSgfScanner *self, GString *id);

/* Reads a value from its "[", and appends its bytes to @value (may be NULL) without the escapes.
 * FALSE if it is never closed. */
gboolean wz_sgf_scan_value (WzSgfScanner *self, GString *value);

/* Moves on to the "(" of the next game, and sets @id to its first property's name. */
gboolean wz_sgf_find_game (WzSgfScanner *self, GString *id);

/* Moves past the ")" that closes the open tree. FALSE if there is none. */
gboolean wz_sgf_skip_tree (WzSgfScanner *self);

/* The first thing that looks like ";B[hh]" in these bytes, or NULL. */
const char *wz_sgf_find_move (const char *at, const char *end);

/* What CA declares in these bytes, from wz_encoding_lookup(), or NULL. */
const char *wz_sgf_find_charset (const char *at, const char *end);
gboolean wz_sgf_has_game (const char *data, gsize length);

/* The translated name of the game that a root's GM, EV and SO stand for, or NULL if it can be
 * Gomoku. Each may be NULL. */
char *wz_sgf_other_game (const char *kind, const char *event, const char *source);

/* Go editors are used for Gomoku too, so GM[1] says nothing and the moves must decide. */
gboolean wz_sgf_is_go (const WzRecord *game);
gboolean wz_sgf_has_go_details (const WzRecord *game);

/* The writer repeats Wuzi's time control as TM and OT, for other programs. This takes such a copy
 * out again, since it would not follow a change of the clock. */
void wz_sgf_drop_own_times (WzRecord *game);

gboolean wz_sgf_write (GString *out, const WzRecord *game, gboolean one_of_many, GError **error);
