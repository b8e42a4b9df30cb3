/* Small versioned key files in the person's data folder. */
#pragma once

#include <glib.h>

/* Never NULL: a missing file gives an empty one. So does a file that cannot be used, with @error
 * set too; a damaged one has then been set aside. @is_valid judges the content. */
GKeyFile *wz_store_load (const char *name, gboolean (*is_valid) (GKeyFile *file), GError **error);

/* Replaces the file atomically, unless it is one that this version cannot read. */
gboolean wz_store_save (const char *name,
                        GKeyFile *file,
                        gboolean (*is_valid) (GKeyFile *file),
                        GError **error);
