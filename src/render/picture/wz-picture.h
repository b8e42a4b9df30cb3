/* A position or a numbered game as a picture to share: PNG, SVG, PDF or a printed page. */
#pragma once

#include "render/wz-renderer.h"

#define WZ_PICTURE_DEFAULT_WIDTH 1000
#define WZ_PICTURE_MIN_WIDTH 200
#define WZ_PICTURE_MAX_WIDTH 8000

typedef enum
{
  WZ_PICTURE_PNG,
  WZ_PICTURE_SVG,
  WZ_PICTURE_PDF,
} WzPictureFormat;

/* FALSE unless the extension of @name stands for a picture. */
gboolean wz_picture_format_for_name (const char *name, WzPictureFormat *format);

/* It owns all that it shows, so it can go to another thread. */
typedef struct WzPicture WzPicture;

/* With @numbered, the stones carry their move numbers and the game's details stand below. */
WzPicture *wz_picture_new (const WzRecord *record, WzNode node, gboolean numbered, WzTheme theme);
void wz_picture_free (WzPicture *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzPicture, wz_picture_free)

/* The lines below the board; empty if there are none. */
const char *wz_picture_get_caption (const WzPicture *self);

/* As large as fits, at the top and centre of a page. */
void wz_picture_draw_page (const WzPicture *self, cairo_t *cr, double width, double height);

/* @width is in pixels; a PDF is an A4 page. */
GBytes *
wz_picture_export (const WzPicture *self, WzPictureFormat format, int width, GError **error);
