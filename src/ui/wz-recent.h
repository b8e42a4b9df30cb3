/* The Open Recent menu, and the folder that file dialogs start in. */
#pragma once

#include <gio/gio.h>

void wz_recent_startup (void);
void wz_recent_add (GFile *file);
void wz_recent_remove (GFile *file);

/* NULL if there is none, or if it is gone. */
GFile *wz_recent_dup_folder (void);
