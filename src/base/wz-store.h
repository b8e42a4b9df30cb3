/* Small versioned key files in the person's data folder. */
#pragma once

#include <glib.h>

/* Always sets @file. A missing file gives an empty one, and so does a file that cannot be used,
 * with FALSE; a damaged one has then been set aside. @is_valid judges the content. */
gboolean wz_store_load (const char *name,
                        GKeyFile **file,
                        gboolean (*is_valid) (GKeyFile *file),
                        GError **error);

/* Replaces the file atomically, unless it is one that this version cannot read. */
gboolean wz_store_save (const char *name,
                        GKeyFile *file,
                        gboolean (*is_valid) (GKeyFile *file),
                        GError **error);
