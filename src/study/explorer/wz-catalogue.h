/* The index of a collection or a folder, built in a thread. It emits "changed" when the index
 * comes or goes, and as the work advances. */
#pragma once

#include "game/storage/wz-document.h"
#include "study/explorer/wz-index.h"

#define WZ_TYPE_CATALOGUE (wz_catalogue_get_type ())
G_DECLARE_FINAL_TYPE (WzCatalogue, wz_catalogue, WZ, CATALOGUE, GObject)

WzCatalogue *wz_catalogue_new (void);

/* Always holds the games of the document's file. */
WzCatalogue *wz_catalogue_new_for_document (WzDocument *document);

/* NULL empties it. The same collection again changes nothing; the same folder is read anew. */
void wz_catalogue_set_collection (WzCatalogue *self, WzCollection *collection);
void wz_catalogue_set_folder (WzCatalogue *self, GFile *folder);
WzCollection *wz_catalogue_get_collection (WzCatalogue *self);
GFile *wz_catalogue_get_folder (WzCatalogue *self);

/* NULL while it is empty or busy. */
WzIndex *wz_catalogue_get_index (WzCatalogue *self);
gboolean wz_catalogue_is_busy (WzCatalogue *self);
double wz_catalogue_get_progress (WzCatalogue *self);

/* Sentences on what could not be read; NULL unless there is an index. */
const GPtrArray *wz_catalogue_get_problems (WzCatalogue *self);
