/* Open, Open Recent and dropped files. A file is read aside, so a failure leaves the game alone. */
#pragma once

#include "ui/wz-window.h"

#define WZ_TYPE_LOADING (wz_loading_get_type ())
G_DECLARE_FINAL_TYPE (WzLoading, wz_loading, WZ, LOADING, GObject)

WzLoading *wz_loading_new (WzWindow *window);
gboolean wz_loading_is_busy (WzLoading *self);
void wz_loading_open (WzLoading *self, GFile *file);

/* Takes @source. */
void wz_loading_show (WzLoading *self, WzSource *source);
