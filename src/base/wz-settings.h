/* The settings. They are kept in a key file of Wuzi's own, which needs no session bus, unless
 * GSETTINGS_BACKEND names a backend. */
#pragma once

#include <gio/gio.h>

/* The settings of the schema org.wuzi.Wuzi.@child, or with NULL the main ones; borrowed, and the
 * same object each time. NULL only if the schemas are not installed. */
GSettings *wz_settings_get (const char *child);

/* A message, once, if the settings file was damaged and has been set aside; else NULL. */
char *wz_settings_take_complaint (void);

/* Whether a change outlasts the program. */
gboolean wz_settings_are_kept (void);

/* The language in the key file, or "". Unlike wz_settings_get() it starts no thread, so it can come
 * before wz_language_init(). */
char *wz_settings_peek_language (void);
