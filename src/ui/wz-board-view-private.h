/* What wz-board-view.c, which draws, and wz-board-input.c share. */
#pragma once

#include "render/wz-renderer.h"
#include "ui/wz-board-view.h"

#include <adwaita.h>

struct _WzBoardView
{
  GtkDrawingArea parent_instance;

  WzMatch *match;
  WzRenderer *renderer;
  AdwAnimation *animation;
  double landing;

  gboolean tool;
  WzStone tool_ghost;
  gboolean browsing;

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
  return wz_game_get_position (wz_match_get_game (self->match));
}

WzPoint wz_board_view_point_at (WzBoardView *self, double x, double y);
void wz_board_input_attach (WzBoardView *self);
