/* Save and Save As, and the question before unsaved changes are dropped. */
#pragma once

#include "ui/wz-window.h"

#define WZ_TYPE_SAVING (wz_saving_get_type ())
G_DECLARE_FINAL_TYPE (WzSaving, wz_saving, WZ, SAVING, GObject)

WzSaving *wz_saving_new (WzWindow *window);

/* See wz_window_confirm_discard(). A second call takes the place of one that still waits. */
void wz_saving_confirm_discard (WzSaving *self,
                                WzWindowFunc function,
                                gpointer data,
                                GDestroyNotify destroy);
