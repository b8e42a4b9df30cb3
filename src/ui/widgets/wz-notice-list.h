/* The workspace's notices, one above the other. It is hidden while there are none. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_NOTICE_LIST (wz_notice_list_get_type ())
G_DECLARE_FINAL_TYPE (WzNoticeList, wz_notice_list, WZ, NOTICE_LIST, WzPane)
