/* The table of commands gives the accelerators and fills the shortcuts window. */
#pragma once

#include <gtk/gtk.h>

void wz_shortcuts_install (GtkApplication *application);

/* While a text field has the focus, Copy, Paste, Undo and the like are left to it. */
void wz_shortcuts_spare_text_fields (GtkWindow *window);

GtkWindow *wz_shortcuts_window_new (void);
