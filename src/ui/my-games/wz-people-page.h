/* The players, and the current one's rating and results. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_PEOPLE_PAGE (wz_people_page_get_type ())
G_DECLARE_FINAL_TYPE (WzPeoplePage, wz_people_page, WZ, PEOPLE_PAGE, WzPane)
