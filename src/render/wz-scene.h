/* Everything that a picture of the board shows. It knows nothing of pixels. */
#pragma once

#include "record/wz-record.h"

typedef enum
{
  WZ_THEME_LIGHT,
  WZ_THEME_DARK,
  WZ_THEME_CONTRAST, /* black on white, which also suits paper */
} WzTheme;

typedef enum
{
  WZ_STYLE_WOOD,
  WZ_STYLE_JADE,
  WZ_STYLE_PAPER,
  WZ_N_STYLES,
} WzBoardStyle;

/* Each kind has its own shape, so that none depends on colour. */
typedef enum
{
  WZ_MARK_FORBIDDEN, /* a red cross */
  WZ_MARK_GHOST,     /* a see-through stone, with text if there is any */
  WZ_MARK_OFFER,     /* a ghost in a dashed ring */
  WZ_MARK_NEXT,      /* a small stone: a known next move; or, with text, a lettered one */
  WZ_MARK_HIGHLIGHT, /* a bright ring around a point or stone that a sentence is about */
  WZ_MARK_BEST,      /* a dark disc with a double rim: a hint or the best move; text, or a star */
  WZ_MARK_CANDIDATE, /* a pale disc, with text */
  WZ_MARK_DEFENCE,   /* a diamond */
  WZ_MARK_WARNING,   /* a warning triangle: a threat, a mistake, a move on a taken point */
  WZ_MARK_HEAT,      /* a tinted square that grows with its heat, with text */
  WZ_MARK_TAG,       /* small text beside the point, clear of any other mark on it */
  WZ_MARK_CURSOR,    /* four corners */
  WZ_MARK_LABEL,     /* text; this and the rest are a record's own marks */
  WZ_MARK_TRIANGLE,
  WZ_MARK_SQUARE,
  WZ_MARK_CIRCLE,
  WZ_MARK_CROSS,
} WzMarkKind;

typedef struct
{
  WzMarkKind kind;
  WzPoint point;
  WzStone stone;
  char text[24];
  double heat; /* from 0 to 1 */
} WzMark;

typedef struct
{
  WzPosition position; /* gives the stones, the last move, the winning line, offers and area */
  WzTheme theme;
  WzBoardStyle style;
  gboolean coordinates;
  gboolean numbers;
  double landing;     /* below 1 while the last stone is still coming down */
  double celebration; /* below 1 while the winning line is still lighting up */
  GArray *marks;      /* of WzMark, drawn in order */
} WzScene;

/* Light wood, with coordinates and no marks. */
void wz_scene_init (WzScene *self, const WzPosition *position);
void wz_scene_clear (WzScene *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WzScene, wz_scene_clear)

/* Ignores a point off the board, so a pass needs no test. @text may be NULL, and is cut short. */
void wz_scene_add (WzScene *self, WzMarkKind kind, WzPoint point, WzStone stone, const char *text);

/* @heat is brought into the range from 0 to 1. */
void wz_scene_add_heat (WzScene *self, WzPoint point, double heat, const char *text);

/* Black's forbidden points in an unfinished Renju game, whoever is to move. */
void wz_scene_add_forbidden (WzScene *self);

/* The labels and marks of @node. */
void wz_scene_add_markup (WzScene *self, const WzRecord *record, WzNode node);
