/* What is remembered about libraries outside their files: where each was left, and how well each
 * person knows the positions that they have drilled. */
#pragma once

#include "record/wz-record.h"
#include "rules/wz-position-key.h"

#include <gio/gio.h>

typedef struct WzLibraryStore WzLibraryStore;

/* A NULL @path keeps nothing. */
WzLibraryStore *wz_library_store_open (const char *path, GError **error);
void wz_library_store_free (WzLibraryStore *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzLibraryStore, wz_library_store_free)

/* The user's own. */
char *wz_library_store_default_path (void);

/* See wz_database_take_notice(). */
char *wz_library_store_take_notice (WzLibraryStore *self);

/* A place is kept as the moves that lead to it, so it outlasts changes to the file. */
char *wz_library_place_format (const WzRecord *record, WzNode node);
gboolean
wz_library_store_set_place (WzLibraryStore *self, GFile *file, const char *place, GError **error);

/* As far along those moves as @record still goes; WZ_NO_NODE if @file has no place. */
WzNode wz_library_store_get_place (WzLibraryStore *self, GFile *file, const WzRecord *record);

/* One person and one position. Times are seconds since 1970, and all is 0 for one never drilled. */
typedef struct
{
  int streak; /* right answers in a row, given when it was due */
  gint64 due;
  gint64 seen; /* rises with each answer, even within a second */
} WzCard;

WzCard wz_library_store_get_card (WzLibraryStore *self, gint64 person, const WzPositionKey *key);

/* A wrong answer makes the position due at once; each right one puts it off for longer. */
gboolean wz_library_store_grade (WzLibraryStore *self,
                                 gint64 person,
                                 const WzPositionKey *key,
                                 gboolean right,
                                 gint64 now,
                                 GError **error);

/* The keys (GBytes) of the positions that are due, the weakest first. */
GPtrArray *wz_library_store_list_due (WzLibraryStore *self, gint64 person, gint64 now);
