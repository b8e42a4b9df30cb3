/* The windows that the program starts with. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  WZ_START_PLAIN, /* with no game left behind, the one that was last closed is shown */
  WZ_START_WITH_FILES,
  WZ_START_AGAIN, /* after a change of language, so that the games' return is no news */
} WzStartKind;

/* Opens a window for each game that an earlier run left behind, and one in any case. */
void wz_first_windows_open (GtkApplication *application, WzStartKind kind);
