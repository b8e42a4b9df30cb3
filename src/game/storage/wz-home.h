/* Where a game lives: its file, and its place among that file's games. */
#pragma once

#include "record/formats/wz-formats.h"

#define WZ_DOCUMENT_ERROR (wz_document_error_quark ())
GQuark wz_document_error_quark (void);

typedef enum
{
  WZ_DOCUMENT_ERROR_WOULD_DROP, /* the format cannot hold all of the game */
  WZ_DOCUMENT_ERROR_CHANGED,    /* someone else has written the file since it was read */
} WzDocumentError;

typedef struct
{
  GFile *file;
  char *etag;
  char *encoding;
  const WzFormat *format;
  WzCollection *collection; /* NULL for one game, and after a recovery */
  guint n_games;
  guint index;
  guint64 digest;   /* of the game as the file has it, or 0 if that is not known */
  gboolean as_read; /* the games came from the file, and not from a save to it */
} WzHome;

void wz_home_clear (WzHome *self);
WzHome wz_home_copy (const WzHome *self);

/* Notes that @record is the game as the file has it. */
void wz_home_note_game (WzHome *self, const WzRecord *record);

/* Takes @record and writes the file with it in its place; see wz_document_save_async(). Blocks. */
gboolean wz_home_write (WzHome *self, WzRecord *record, gboolean overwrite, GError **error);

/* As entries of the autosave's dictionary. Without sound entries, the home has no file. */
void wz_home_dump (const WzHome *self, GVariantDict *state);
WzHome wz_home_restore (GVariantDict *state);
