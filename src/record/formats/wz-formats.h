/* Reading and writing games: one table of formats behind one set of calls. All of them block, and
 * may be called from any thread. Errors are translated and name the file, the place and the cause.
 */
#pragma once

#include "record/wz-collection.h"

#include <gio/gio.h>

typedef struct
{
  const char *encoding; /* what the person picked, or NULL to find out */
  const char *name;     /* the file's name, for messages and as a hint; may be NULL */
  int size;             /* for formats that do not state one, or 0 */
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

GBytes *
wz_format_write (const WzFormat *self, const WzRecord *const *games, guint n_games, GError **error);

/* The encodings that a person can pick from, ending in NULL. */
const char *const *wz_formats_list_encodings (void);
