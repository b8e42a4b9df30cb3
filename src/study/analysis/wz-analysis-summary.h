/* An analysis as people read it, for a page to bind to.
 *
 * Properties, all to read: "lines" (a list of WzLineItem); "has-chance"; "black-chance" (from 0 to
 * 1) and the texts "black-share", "white-share" and "certainty", which all keep their values while
 * the next are awaited; and the texts "advice", "steering", "heading" and "state", maybe empty. */
#pragma once

#include "study/analysis/wz-analysis.h"

#define WZ_TYPE_ANALYSIS_SUMMARY (wz_analysis_summary_get_type ())
G_DECLARE_FINAL_TYPE (WzAnalysisSummary, wz_analysis_summary, WZ, ANALYSIS_SUMMARY, GObject)

WzAnalysisSummary *wz_analysis_summary_new (void);

/* @analysis may be NULL. */
void wz_analysis_summary_update (WzAnalysisSummary *self, WzAnalysis *analysis);
