/* The comment on the position that a "game" shows. It takes the focus for its text, which can be
 * changed while it is "editable". */
#pragma once

#include "game/wz-game.h"

#include <adwaita.h>

#define WZ_TYPE_COMMENT_PANE (wz_comment_pane_get_type ())
G_DECLARE_FINAL_TYPE (WzCommentPane, wz_comment_pane, WZ, COMMENT_PANE, GtkBox)

GtkWidget *wz_comment_pane_new (WzGame *game);
