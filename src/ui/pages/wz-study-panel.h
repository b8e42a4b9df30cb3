/* The side panel for studying. With room for two columns, the tree and the comment stand beside the
 * page in front; otherwise they are the first of the pages. A page is built when first shown. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_STUDY_PANEL (wz_study_panel_get_type ())
G_DECLARE_FINAL_TYPE (WzStudyPanel, wz_study_panel, WZ, STUDY_PANEL, WzPane)

void wz_study_panel_set_wide (WzStudyPanel *self, gboolean wide);
void wz_study_panel_focus_page (WzStudyPanel *self);
void wz_study_panel_focus_comment (WzStudyPanel *self);
void wz_study_panel_search_comments (WzStudyPanel *self);
