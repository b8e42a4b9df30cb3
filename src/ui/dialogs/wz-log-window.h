/* A window that shows the exchange with external engines as it goes on. */
#pragma once

#include <gtk/gtk.h>

/* It stays open beside the game, so it is not modal, and @parent has only one. */
void wz_log_window_present (GtkWindow *parent);
