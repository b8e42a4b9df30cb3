/* The Open Recent menu, and the folder that file dialogs start in. */
#pragma once

#include <gio/gio.h>

/* Keeps @menu filled with the recent files. */
void wz_recent_startup (GMenu *menu);

void wz_recent_add (GFile *file);
void wz_recent_remove (GFile *file);
