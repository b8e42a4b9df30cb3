/* The coach's sentences as a list for a page, and their marks on the board. */
#pragma once

#include "render/wz-scene.h"
#include "study/review/wz-review.h"

#include <gio/gio.h>

#define WZ_NO_REMARK (-1)

/* Properties: "text". */
#define WZ_TYPE_REMARK (wz_remark_get_type ())
G_DECLARE_FINAL_TYPE (WzRemark, wz_remark, WZ, REMARK, GObject)

/* Make a list of WzRemark say @texts, or @reasons. A remark that stays keeps its item, so that its
 * row keeps the focus. */
void wz_remarks_set (GListStore *remarks, const char *const *texts);
void wz_remarks_set_reasons (GListStore *remarks,
                             const WzReason *reasons,
                             int n_reasons,
                             WzStone reader);

/* Marks what @reason is about. With @whole, its line is shown too, as numbered stones. */
void wz_scene_add_reason (WzScene *scene, const WzReason *reason, gboolean whole);

/* Marks all the reasons of a judged move in that way, and the move if it is an error. */
void wz_scene_add_verdict (WzScene *scene, const WzReviewedMove *move);

void wz_scene_add_figure (WzScene *scene, const WzFigure *figure);
