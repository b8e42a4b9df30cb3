/* The Review page: how far the work is, the verdict that is shown, the graph and the errors. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_REVIEW_PAGE (wz_review_page_get_type ())
G_DECLARE_FINAL_TYPE (WzReviewPage, wz_review_page, WZ, REVIEW_PAGE, WzPane)
