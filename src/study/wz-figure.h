/* The threes and fours that the coach names, found on the board by the rules alone. */
#pragma once

#include "rules/wz-position.h"

#define WZ_MAX_FIGURE (WZ_N_DIRECTIONS * WZ_MAX_SIZE)

/* Stones that belong together; those of one line are in its order. */
typedef struct
{
  int n_stones;
  WzPoint stones[WZ_MAX_FIGURE];
} WzFigure;

/* The most that a move makes, in rising order. */
typedef enum
{
  WZ_MADE_NOTHING,
  WZ_MADE_THREE,
  WZ_MADE_DOUBLE_THREE,
  WZ_MADE_FOUR,
  WZ_MADE_FOUR_THREE,
  WZ_MADE_DOUBLE_FOUR,
  WZ_MADE_OPEN_FOUR,
  WZ_MADE_FIVE,
} WzMade;

/* What the side to move makes on the free @point. @figure includes that point. */
WzMade wz_figure_made (const WzPosition *position, WzPoint point, WzFigure *figure);

/* A four of @stone. Returns the point that makes it five, or WZ_NO_POINT. */
WzPoint wz_figure_find_four (const WzPosition *position, WzStone stone, WzFigure *figure);

/* An open three of @stone: one that a legal move makes an open four. */
gboolean wz_figure_find_three (const WzPosition *position, WzStone stone, WzFigure *figure);

/* The legal moves that leave the opponent no four or, if it has none, no open three. @points needs
 * room for 2 × WZ_MAX_SIZE. Returns how many there are, or -1 if there is nothing to block. */
int wz_figure_list_blocks (const WzPosition *position, WzPoint *points);

/* Whether the side to move may play on @point, whatever the opening asks for. */
gboolean wz_figure_may_play (const WzPosition *position, WzPoint point);
