/* The Preferences window, with the page on playing. */
#pragma once

#include <adwaita.h>

GtkWindow *wz_preferences_new (void);

/* A row with a switch that is bound to a setting. @subtitle may be NULL. */
GtkWidget *wz_preferences_switch_row_new (GSettings *settings,
                                          const char *key,
                                          const char *title,
                                          const char *subtitle);
