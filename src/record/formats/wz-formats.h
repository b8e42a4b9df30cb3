/* Reading and writing games: one table of formats behind one set of calls. All of them block, and
 * may be called from any thread. Errors are translated and name the file, the place and the cause.
 */
#pragma once

#include "record/wz-collection.h"

#include <gio/gio.h>

#define WZ_FORMAT_ERROR (wz_format_error_quark ())
GQuark wz_format_error_quark (void);

typedef enum
{
  WZ_FORMAT_ERROR_UNKNOWN,     /* no game was found */
  WZ_FORMAT_ERROR_OTHER_GAME,  /* Go, chess and so on */
  WZ_FORMAT_ERROR_UNSUPPORTED, /* recognised, but beyond Wuzi or beyond the format */
  WZ_FORMAT_ERROR_DAMAGED,
  WZ_FORMAT_ERROR_LIMIT,
} WzFormatError;

/* A file past one of these is refused. The size counts after unpacking. */
#define WZ_MAX_FILE_SIZE ((gsize) 256 * 1000 * 1000)
#define WZ_MAX_FILE_NODES 50000000U
#define WZ_MAX_FILE_GAMES 2000000U
#define WZ_MAX_DEPTH 10000U
#define WZ_MAX_VALUES 5000U /* in one node, its move included */

/* The milliseconds spent on a move, as Piskvork records them. */
#define WZ_PROPERTY_SPENT "WZM"

typedef struct
{
  const char *encoding;   /* what the person picked, or NULL to find out */
  const char *name;       /* the file's name, for messages and as a hint; may be NULL */
  int size;               /* for formats that do not state one, or 0 */
  const WzFormat *format; /* the only one to try; NULL for all */
  GCancellable *cancellable;
  void (*progress) (double fraction, gpointer user_data);
  gpointer user_data;
} WzReadOptions;

/* The content decides the format. @options may be NULL. A file that can be read only in part
 * gives that part, with `damage` set: callers must not pass over it in silence. */
WzCollection *wz_formats_read (GBytes *bytes, const WzReadOptions *options, GError **error);
WzCollection *wz_formats_read_file (GFile *file, const WzReadOptions *options, GError **error);

/* For text that is already decoded, as from the clipboard: a declared charset is ignored. */
WzCollection *wz_formats_read_text (const char *text, const WzReadOptions *options, GError **error);

/* One game from nothing but moves, as on a command line: a stray word, or a point that is taken or
 * off the board, is an error that names the move. No moves give an empty game. @size may be 0. */
WzCollection *wz_formats_read_moves (const char *text, int size, GError **error);

/* "sgf", "psq", "lib", "moves" and so on. */
const char *wz_format_get_id (const WzFormat *self);
const char *wz_format_get_label (const WzFormat *self);
gboolean wz_format_can_write (const WzFormat *self);
const WzFormat *wz_format_by_id (const char *id);

/* The format that the extension of @name stands for, or NULL. */
const WzFormat *wz_format_for_name (const char *name);

/* The extensions of all readable formats, without dots. */
GStrv wz_formats_list_extensions (void);

/* Translated phrases for what writing @games in this format would drop; empty if nothing. */
GStrv wz_format_list_losses (const WzFormat *self, const WzRecord *const *games, guint n_games);

/* Fails with WZ_FORMAT_ERROR_LIMIT rather than give a file that Wuzi would refuse. */
GBytes *
wz_format_write (const WzFormat *self, const WzRecord *const *games, guint n_games, GError **error);

/* The moves that bring about @node in a format whose colours only alternate: its set-up stones and
 * its move, with passes between as needed. Appends WzPoints, and updates @to_move. */
gboolean wz_format_spell_node (const WzRecord *game,
                               WzNode node,
                               WzStone *to_move,
                               GArray *moves,
                               GError **error);

/* The encodings that a person can pick from, ending in NULL. */
const char *const *wz_formats_list_encodings (void);
