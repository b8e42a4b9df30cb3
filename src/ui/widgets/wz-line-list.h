/* A scrolling list for a "model" of WzLineItem, with a "label" for screen readers. A click or Enter
 * activates its "action" with the row's number.
 *
 * Signals: "pointed" (guint), the row under the pointer or the keyboard, or G_MAXUINT for none. */
#pragma once

#include <adwaita.h>

#define WZ_TYPE_LINE_LIST (wz_line_list_get_type ())
G_DECLARE_FINAL_TYPE (WzLineList, wz_line_list, WZ, LINE_LIST, AdwBin)
