/* Live analysis of one position after another, in rounds that grow longer until it is stopped or
 * the position is proved. What it finds goes into the book, and what it shows is read from there,
 * so it begins with all that is known already.
 *
 * Signals:
 *   "changed"         the appraisal, the position or whether it runs has changed
 *   "failed" (error)  an added engine gave no answer, and the analysis has stopped */
#pragma once

#include "game/players/wz-external.h"
#include "study/analysis/wz-appraisal.h"

#define WZ_TYPE_ANALYSIS (wz_analysis_get_type ())
G_DECLARE_FINAL_TYPE (WzAnalysis, wz_analysis, WZ, ANALYSIS, GObject)

/* With four lines, on the spare processors. */
WzAnalysis *wz_analysis_new (WzBook *book);

/* Lets @engine stand in, or with NULL the built-in one again. Its results go into the book too,
 * but only its own are shown. */
void wz_analysis_set_engine (WzAnalysis *self, WzExternal *engine);

/* NULL stops all work. Another position has no forced or excluded moves. */
void wz_analysis_set_position (WzAnalysis *self, const WzPosition *position);
const WzPosition *wz_analysis_get_position (WzAnalysis *self);

void wz_analysis_set_steering (WzAnalysis *self, const WzSteering *steering);
const WzSteering *wz_analysis_get_steering (WzAnalysis *self);

/* A paused analysis still shows what the book has for each position. */
void wz_analysis_set_paused (WzAnalysis *self, gboolean paused);
gboolean wz_analysis_is_running (WzAnalysis *self);

/* Reads the book again, after something else has added to it. */
void wz_analysis_refresh (WzAnalysis *self);

const WzAppraisal *wz_analysis_get_appraisal (WzAnalysis *self);

/* With the heat map on, every move that has a value, as WzBookMoves; else none. */
const GArray *wz_analysis_get_heat (WzAnalysis *self);

/* An added engine that gives no chances has one line without a value. This is what it said of that
 * line; NULL otherwise. */
const WzEngineReport *wz_analysis_get_claim (WzAnalysis *self);
