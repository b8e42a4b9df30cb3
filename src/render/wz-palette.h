/* The colours of the board and the stones in each style and theme. */
#pragma once

#include "render/wz-scene.h"

typedef struct
{
  guint32 shine;
  guint32 body;
  guint32 edge;
} WzStoneColours;

typedef struct
{
  guint32 top; /* the board, shaded from top to bottom */
  guint32 middle;
  guint32 bottom;
  guint32 grain; /* 0 for none */
  guint32 ink;
  double rim_alpha;
  double coordinates_alpha;
  gboolean flat; /* stones are discs of their body colour, outlined in their edge colour */
  WzStoneColours black;
  WzStoneColours white;
} WzPalette;

/* High contrast looks the same in every style. */
const WzPalette *wz_palette_get (WzTheme theme, WzBoardStyle style);
