/* Live analysis of the position on the board: its commands and its marks. */
#pragma once

#include "study/analysis/wz-analysis-summary.h"
#include "workspace/wz-workspace.h"

#define WZ_PAGE_ANALYSIS "analysis"

#define WZ_TYPE_LIVE_ANALYSIS (wz_live_analysis_get_type ())
G_DECLARE_FINAL_TYPE (WzLiveAnalysis, wz_live_analysis, WZ, LIVE_ANALYSIS, GObject)

WzLiveAnalysis *wz_live_analysis_for (WzWorkspace *workspace);

/* NULL while it is off. */
WzAnalysis *wz_live_analysis_get_analysis (WzLiveAnalysis *self);

/* For the page; it is there while the analysis is off too. */
WzAnalysisSummary *wz_live_analysis_get_summary (WzLiveAnalysis *self);

/* Shows that line on the board in place of the marks; G_MAXUINT shows none. */
void wz_live_analysis_preview (WzLiveAnalysis *self, guint index);

/* Its overlay: the lines of the studied position. */
void wz_live_analysis_mark (WzWorkspace *workspace, WzScene *scene);
