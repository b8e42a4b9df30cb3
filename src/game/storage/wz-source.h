/* A file that has been read, and not yet shown. */
#pragma once

#include "record/formats/wz-formats.h"

typedef struct
{
  GFile *file; /* NULL for pasted text */
  char *etag;
  WzCollection *collection;
  gboolean encoding_picked;
} WzSource;

/* For games that have just been read from @file by other means. */
WzSource *wz_source_new (GFile *file, WzCollection *collection);
void wz_source_free (WzSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzSource, wz_source_free)

WzSource *wz_source_read (GFile *file, const WzReadOptions *options, GError **error);

/* @options->progress is called in the reading thread; the strings are copied. */
void wz_source_read_async (GFile *file,
                           const WzReadOptions *options,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
WzSource *wz_source_read_finish (GAsyncResult *result, GError **error);

/* A text that changes when @file does; NULL if it is not there. */
char *wz_source_query_etag (GFile *file);
