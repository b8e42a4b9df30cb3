/* Chooses the language and sets gettext up, also where no Chinese locale has been generated. */
#pragma once

#include <glib.h>

/* Call first in main(), before any thread exists. A NULL or empty @language follows the system. */
void wz_language_init (const char *language);

/* The language in use: "en", "zh_CN" or "zh_TW". */
const char *wz_language_get (void);

/* The environment without what wz_language_init() put there, for the programs that Wuzi starts. */
GStrv wz_language_original_environment (void);

/* Removes --language from the arguments and returns its value, or NULL. GOption would be too
 * late, as it already speaks to the user. */
const char *wz_language_take_option (int *argc, char **argv);

/* After wz_language_init(): whether the option's value, if there was one, is known. */
gboolean wz_language_check (const char *language, GError **error);
