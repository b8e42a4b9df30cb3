/* What wz-board-view.c, which draws, and wz-board-input.c share. */
#pragma once

#include "render/wz-renderer.h"
#include "ui/board/wz-board-view.h"

#include <adwaita.h>

struct _WzBoardView
{
  GtkDrawingArea parent_instance;

  WzWorkspace *workspace;
  WzRenderer *renderer;
  AdwAnimation *animation;
  double elapsed; /* milliseconds since the last stone was played, while it is animated */

  WzPoint hover;
  WzPoint armed;   /* tapped once, when it takes two taps */
  WzPoint clicked; /* placed by the last click, so that a double click places one stone */
  guint32 clicked_at;
  double clicked_x;
  double clicked_y;
  WzPoint cursor;
  gboolean cursor_shown;
  char typed[4];
  double scrolled;
};

static inline const WzPosition *
wz_board_view_position (WzBoardView *self)
{
  return wz_workspace_get_position (self->workspace);
}

WzPoint wz_board_view_point_at (WzBoardView *self, double x, double y);
void wz_board_input_attach (WzBoardView *self);
