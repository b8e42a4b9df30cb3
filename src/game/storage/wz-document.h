/* Ties a match to its file: which file, in what format, and which of its games. Writing
 * runs in a thread. It emits "changed" when any of that changes. */
#pragma once

#include "game/match/wz-match.h"
#include "game/storage/wz-home.h"
#include "game/storage/wz-source.h"

#define WZ_TYPE_DOCUMENT (wz_document_get_type ())
G_DECLARE_FINAL_TYPE (WzDocument, wz_document, WZ, DOCUMENT, GObject)

/* Any game that reaches @match other than through the document, such as a new one, has no file. */
WzDocument *wz_document_new (WzMatch *match);
WzMatch *wz_document_get_match (WzDocument *self);

/* Shows the first game of @source, and takes it out if it is the only one. What was pasted or
 * could be read only in part becomes a new, unsaved game. */
void wz_document_open (WzDocument *self, WzSource *source);

/* No file, no move and nothing to redo. */
gboolean wz_document_is_blank (WzDocument *self);

/* The game is modified, and by more than the computer's own first moves in a new game. */
gboolean wz_document_has_unsaved_work (WzDocument *self);

/* NULL for a game that has never been saved. */
GFile *wz_document_get_file (WzDocument *self);

/* The file's name, or else the title that the game has been given, or NULL. */
char *wz_document_dup_name (WzDocument *self);
void wz_document_set_title (WzDocument *self, const char *title);

/* The games of the file as they were read or last saved; NULL if it holds only one. */
WzCollection *wz_document_get_collection (WzDocument *self);
guint wz_document_get_index (WzDocument *self);

/* Those games and their file, to open again after this one has been saved elsewhere. */
WzSource *wz_document_dup_source (WzDocument *self);

/* Shows another of those games, dropping unsaved changes. */
void wz_document_select (WzDocument *self, guint index);

/* To the document's own file it writes that file's format and keeps its other games. Any other
 * file gets this game alone, in the format that its extension names, or else SGF. Nothing is
 * written if the format would drop something, or, without @overwrite, if the file has changed.
 * In a changed file of several games, this one replaces only the game that it was opened as,
 * wherever that now is; if there is none, it is added. */
void wz_document_save_async (WzDocument *self,
                             GFile *file,
                             gboolean overwrite,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean wz_document_save_finish (WzDocument *self, GAsyncResult *result, GError **error);

/* Whether its file holds other games too, even while the collection is not at hand. */
gboolean wz_document_is_one_of_many (WzDocument *self);

/* An export has written @file. If that is the document's own, the next save does not take it for
 * someone else's change, and the game counts as unsaved, since the file may hold less. */
void wz_document_note_export (WzDocument *self, GFile *file, const WzFormat *format);

/* For the autosave: the tie to the file, as entries of a dictionary. */
void wz_document_dump (WzDocument *self, GVariantDict *state);
void wz_document_restore (WzDocument *self, GVariantDict *state);

/* Whether reading the file again would give the very record that is shown. */
gboolean wz_document_is_as_read (WzDocument *self);

/* Opens @source at the game that @state names. FALSE if the file is no longer what it was. */
gboolean wz_document_reopen (WzDocument *self, WzSource *source, GVariantDict *state);
