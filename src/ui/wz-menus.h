/* The menu bar, which all windows share. */
#pragma once

#include <gtk/gtk.h>

/* A section of menus.ui by its id, for a feature to add to during startup; borrowed. */
GMenu *wz_menus_get (const char *id);

/* The menus are empty until they are filled, which can wait for the first frame. */
void wz_menus_install (GtkApplication *application);
void wz_menus_fill (GtkApplication *application);

/* Chinese has one word for taking back a move and another for undoing any other edit. */
void wz_menus_name_history (gboolean undo_is_move, gboolean redo_is_move);
