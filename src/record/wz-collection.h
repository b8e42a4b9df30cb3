/* The games of one file, with what the reader found out about it. */
#pragma once

#include "record/wz-record.h"

typedef struct WzFormat WzFormat;

typedef struct
{
  GPtrArray *games;       /* of WzRecord, owned; a reader never returns it empty */
  const WzFormat *format; /* NULL unless it was read */
  char *encoding;         /* the text's encoding, or NULL where it does not arise */
  gboolean encoding_guessed;
  GError *damage;   /* why the file could be read only in part, or NULL */
  GPtrArray *notes; /* of translated sentences on what was ambiguous, owned */
} WzCollection;

/* Reference counted, so that a worker can hold it. Do not change one that is shared. */
WzCollection *wz_collection_new (void);
WzCollection *wz_collection_ref (WzCollection *self);
void wz_collection_unref (WzCollection *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzCollection, wz_collection_unref)

static inline WzRecord *
wz_collection_game (const WzCollection *self, guint index)
{
  return g_ptr_array_index (self->games, index);
}
