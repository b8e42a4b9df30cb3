/* A short list of WzRemark, each a wrapped sentence that can be pointed at and chosen.
 *
 * Signals:
 *   "pointed" (int)  the row under the pointer or with the focus, or WZ_NO_REMARK
 *   "chosen" (int)   a row was clicked, or Enter pressed on it */
#pragma once

#include <adwaita.h>

#define WZ_TYPE_REMARK_LIST (wz_remark_list_get_type ())
G_DECLARE_FINAL_TYPE (WzRemarkList, wz_remark_list, WZ, REMARK_LIST, AdwBin)

void wz_remark_list_set_model (WzRemarkList *self, GListModel *remarks);
