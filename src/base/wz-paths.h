/* Where the program's own files and the user's files are. */
#pragma once

#include <glib.h>

/* The folder of the running program, or NULL if the system does not tell. */
char *wz_paths_program_dir (void);

/* A file or folder that ships with the program: @built relative to the build folder if it is
 * there, else @installed relative to the installation's share/. */
char *wz_paths_shipped (const char *built, const char *installed);

/* For programs deeper in the build folder, such as tests. The string is not copied. */
void wz_paths_set_build_dir (const char *path);

/* @name in Wuzi's XDG state folder (autosave) or data folder (progress). Nothing is created. */
char *wz_paths_user_state (const char *name);
char *wz_paths_user_data (const char *name);

/* A free name beside @path for keeping a damaged file. */
char *wz_paths_name_aside (const char *path);

/* Renames a damaged file to such a name, so that nothing overwrites it, and returns
 * that name. */
char *wz_paths_set_aside (const char *path, GError **error);
