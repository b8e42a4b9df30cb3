#include "render/wz-palette.h"

#define SLATE                                                                                      \
  {                                                                                                \
    0x787a82, 0x303338, 0x050508                                                                   \
  }
#define SHELL                                                                                      \
  {                                                                                                \
    0xffffff, 0xf2f2ed, 0xb8b8b3                                                                   \
  }
#define DARK_JADE                                                                                  \
  {                                                                                                \
    0x5f9683, 0x14382e, 0x020c09                                                                   \
  }
#define PALE_JADE                                                                                  \
  {                                                                                                \
    0xffffff, 0xfbf8e6, 0xc4c3a0                                                                   \
  }
#define INK                                                                                        \
  {                                                                                                \
    0x23272f, 0x23272f, 0x23272f                                                                   \
  }
#define CHALK                                                                                      \
  {                                                                                                \
    0xffffff, 0xffffff, 0x23272f                                                                   \
  }

static const WzPalette palettes[][WZ_THEME_DARK + 1] = {
  [WZ_STYLE_WOOD] = {
    { 0xf0cf92, 0xe6bf7a, 0xdbae64, 0x9a6420, 0x43300f, 0.3, 0.8, FALSE, SLATE, SHELL },
    { 0xad8850, 0xa07b44, 0x906c38, 0x4d3010, 0x21160a, 0.3, 1, FALSE, SLATE, SHELL },
  },
  [WZ_STYLE_JADE] = {
    { 0xb9dcc4, 0xa5d0b5, 0x92c2a6, 0, 0x21483a, 0.4, 0.9, FALSE, DARK_JADE, PALE_JADE },
    { 0x729c88, 0x66907c, 0x5c8571, 0, 0x0a1c15, 0.4, 1, FALSE, DARK_JADE, PALE_JADE },
  },
  [WZ_STYLE_PAPER] = {
    { 0xf1ead8, 0xf1ead8, 0xf1ead8, 0, 0x4f6488, 0.4, 1, TRUE, INK, CHALK },
    { 0x9299a6, 0x9299a6, 0x9299a6, 0, 0x1c2433, 0.4, 1, TRUE, INK, CHALK },
  },
};

static const WzPalette contrast = {
  0xffffff, 0xffffff, 0xffffff, 0, 0, 1, 1, TRUE, { 0, 0, 0 }, { 0xffffff, 0xffffff, 0 }
};

const WzPalette *
wz_palette_get (WzTheme theme, WzBoardStyle style)
{
  return theme == WZ_THEME_CONTRAST ? &contrast : &palettes[style][theme];
}
