/* Writing a file so that it is always the old one or the new one, whole. */
#pragma once

#include <gio/gio.h>

/* Follows a symbolic link and keeps the file's permissions. Unlike g_file_replace(), it never
 * falls back to writing in place, and it leaves a read-only file alone. Blocks, and the program
 * does not end meanwhile, so no temporary file is left. */
gboolean wz_save_bytes (GFile *file, GBytes *bytes, GError **error);
