/* The menu bar, which all windows share. */
#pragma once

#include <gtk/gtk.h>

/* A section of menus.ui by its id; borrowed. */
GMenu *wz_menus_get (const char *id);

/* The menus are empty until they are filled, which can wait for the first frame. */
void wz_menus_install (GtkApplication *application);
void wz_menus_fill (GtkApplication *application);

/* Chinese has one word for taking back a move and another for undoing any other edit. */
void wz_menus_name_history (gboolean undo_is_move, gboolean redo_is_move);

/* For a window that has its menu bar. GTK takes an open menu's pointer grab for the pointer
 * entering its title; with the pointer on another title, the two menus would open in turn for ever.
 */
void wz_menus_steady (GtkWidget *window);
