/* The Preferences window, with the page on playing. */
#pragma once

#include <adwaita.h>

GtkWindow *wz_preferences_new (void);
void wz_preferences_add_page (GtkWindow *preferences, AdwPreferencesPage *page);
