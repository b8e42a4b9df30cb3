/* A filter for games as a person fills it in.
 *
 * Properties: "player", "since" and "until" (text), "colour" (a WzStone), "rule" (empty for any);
 * and to read, "since-wrong" and "until-wrong" (text that is no date, and so is not used). */
#pragma once

#include "study/explorer/wz-game-filter.h"

#define WZ_TYPE_FILTER_FORM (wz_filter_form_get_type ())
G_DECLARE_FINAL_TYPE (WzFilterForm, wz_filter_form, WZ, FILTER_FORM, GObject)

WzFilterForm *wz_filter_form_new (void);

/* Its strings last until the form changes. */
WzGameFilter wz_filter_form_get_filter (WzFilterForm *self);
void wz_filter_form_clear (WzFilterForm *self);
