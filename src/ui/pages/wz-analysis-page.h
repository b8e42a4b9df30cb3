/* The page of live analysis: the balance, advice on the opening, and the lines. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_ANALYSIS_PAGE (wz_analysis_page_get_type ())
G_DECLARE_FINAL_TYPE (WzAnalysisPage, wz_analysis_page, WZ, ANALYSIS_PAGE, WzPane)
