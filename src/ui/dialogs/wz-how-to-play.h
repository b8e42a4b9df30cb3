/* The rules and the controls in short, with diagrams that the rules themselves have judged. */
#pragma once

#include <gtk/gtk.h>

GtkWindow *wz_how_to_play_new (void);
