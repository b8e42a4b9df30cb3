/* The Preferences window. Its switches are tied to the application's actions for settings. */
#pragma once

#include <adwaita.h>

#define WZ_TYPE_PREFERENCES (wz_preferences_get_type ())
G_DECLARE_FINAL_TYPE (WzPreferences, wz_preferences, WZ, PREFERENCES, GtkWindow)

GtkWindow *wz_preferences_new (void);
