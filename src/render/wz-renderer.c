#include "render/wz-renderer.h"
#include "render/wz-paint.h"

#include <math.h>
#include <string.h>

/* What stands on a point. */
typedef struct
{
  guint16 stone;
  guint16 number;
} Face;

struct WzRenderer
{
  WzGeometry geometry;
  const WzPalette *palette;
  gboolean coordinates;
  cairo_surface_t *wood; /* NULL until the first stone */
  cairo_surface_t *image;
  cairo_surface_t *sprites[WZ_WHITE + 1];
  Face faces[WZ_N_POINTS];
};

static void
find_faces (const WzScene *scene, Face faces[WZ_N_POINTS])
{
  const WzPosition *position = &scene->position;

  for (int point = 0; point < WZ_N_POINTS; point++)
    faces[point] =
        (Face){ position->board.cells[point], scene->numbers ? position->numbers[point] : 0 };
  if (scene->landing < 1 && position->last_move >= 0)
    faces[position->last_move] = (Face){ WZ_EMPTY, 0 };
  for (guint i = 0; i < scene->marks->len; i++)
    {
      const WzMark *mark = &g_array_index (scene->marks, WzMark, i);

      if (mark->kind == WZ_MARK_LABEL)
        faces[mark->point].number = 0;
    }
}

void
wz_render_scene (cairo_t *cr, const WzScene *scene, int side)
{
  const WzBoard *board = &scene->position.board;
  const WzGeometry geometry = wz_geometry (board->size, side, scene->coordinates);
  Face faces[WZ_N_POINTS];

  find_faces (scene, faces);
  cairo_save (cr);
  wz_paint_board (cr, &geometry, scene);
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    {
      if (faces[point].stone != WZ_EMPTY)
        wz_paint_stone (cr, wz_palette_get (scene->theme, scene->style), faces[point].stone,
                        wz_geometry_x (&geometry, point), wz_geometry_y (&geometry, point),
                        geometry.cell);
      if (faces[point].number > 0)
        wz_paint_number (cr, &geometry, point, faces[point].stone, faces[point].number);
    }
  wz_paint_marks (cr, &geometry, scene);
  cairo_restore (cr);
}

void
wz_render_stone (cairo_t *cr, WzTheme theme, WzBoardStyle style, WzStone stone, double side)
{
  const double corner = side / 5;

  /* In a dark window, a black stone looks black only on a piece of the board. */
  if (theme == WZ_THEME_DARK)
    {
      for (int i = 0; i < 4; i++)
        cairo_arc (cr, i == 0 || i == 3 ? side - corner : corner, i < 2 ? side - corner : corner,
                   corner, i * G_PI_2, (i + 1) * G_PI_2);
      wz_paint_colour (cr, wz_palette_get (theme, style)->top, 1);
      cairo_fill (cr);
    }
  wz_paint_stone (cr, wz_palette_get (theme, style), stone, side / 2, side / 2, side * 0.82);
}

WzRenderer *
wz_renderer_new (void)
{
  return g_new0 (WzRenderer, 1);
}

static void
forget (WzRenderer *self)
{
  cairo_surface_destroy (self->wood);
  cairo_surface_destroy (self->image);
  cairo_surface_destroy (self->sprites[WZ_BLACK]);
  cairo_surface_destroy (self->sprites[WZ_WHITE]);
  *self = (WzRenderer){ 0 };
}

void
wz_renderer_free (WzRenderer *self)
{
  forget (self);
  g_free (self);
}

/* From a point's lines to the edge of the square that holds its stone and shadow. */
static int
reach (const WzRenderer *self)
{
  return (int) ceil (self->geometry.cell * 0.62);
}

static cairo_rectangle_int_t
stone_box (const WzRenderer *self, WzPoint point)
{
  const int side = 2 * reach (self) + self->geometry.line;

  return (cairo_rectangle_int_t){
    (int) lround (wz_geometry_x (&self->geometry, point) - side / 2.0),
    (int) lround (wz_geometry_y (&self->geometry, point) - side / 2.0), side, side
  };
}

static cairo_surface_t *
make_wood (const WzRenderer *self, const WzScene *scene)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->geometry.side, self->geometry.side);
  cairo_t *cr = cairo_create (surface);

  wz_paint_board (cr, &self->geometry, scene);
  cairo_destroy (cr);
  return surface;
}

static cairo_surface_t *
make_sprite (const WzRenderer *self, WzStone stone)
{
  const int side = stone_box (self, 0).width;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (surface);

  wz_paint_stone (cr, self->palette, stone, side / 2.0, side / 2.0, self->geometry.cell);
  cairo_destroy (cr);
  return surface;
}

static void
prepare (WzRenderer *self, const WzScene *scene, int side)
{
  const WzPalette *palette = wz_palette_get (scene->theme, scene->style);
  const int size = scene->position.board.size;

  if (self->image != NULL && self->geometry.side == side && self->geometry.size == size &&
      self->palette == palette && self->coordinates == scene->coordinates)
    return;
  forget (self);
  self->geometry = wz_geometry (size, side, scene->coordinates);
  self->palette = palette;
  self->coordinates = scene->coordinates;
  self->image = make_wood (self, scene);
  self->sprites[WZ_BLACK] = make_sprite (self, WZ_BLACK);
  self->sprites[WZ_WHITE] = make_sprite (self, WZ_WHITE);
}

/* Until the first stone, the image is the bare wood, so an empty board needs only one. */
static void
keep_wood (WzRenderer *self)
{
  cairo_t *cr;

  if (self->wood != NULL)
    return;
  self->wood =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->geometry.side, self->geometry.side);
  cr = cairo_create (self->wood);
  cairo_set_source_surface (cr, self->image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
}

static void
repaint (WzRenderer *self, const WzBoard *board, const cairo_region_t *stale)
{
  cairo_t *cr = cairo_create (self->image);
  cairo_rectangle_int_t box;

  keep_wood (self);
  for (int i = 0; i < cairo_region_num_rectangles (stale); i++)
    {
      cairo_region_get_rectangle (stale, i, &box);
      cairo_rectangle (cr, box.x, box.y, box.width, box.height);
    }
  cairo_clip (cr);
  cairo_set_source_surface (cr, self->wood, 0, 0);
  cairo_paint (cr);
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    {
      const Face face = self->faces[point];

      box = stone_box (self, point);
      if (face.stone == WZ_EMPTY ||
          cairo_region_contains_rectangle (stale, &box) == CAIRO_REGION_OVERLAP_OUT)
        continue;
      cairo_set_source_surface (cr, self->sprites[face.stone], box.x, box.y);
      cairo_paint (cr);
      if (face.number > 0)
        wz_paint_number (cr, &self->geometry, point, face.stone, face.number);
    }
  cairo_destroy (cr);
}

static void
update (WzRenderer *self, const WzScene *scene)
{
  cairo_region_t *stale = cairo_region_create ();
  Face faces[WZ_N_POINTS];

  find_faces (scene, faces);
  for (int point = 0; point < WZ_N_POINTS; point++)
    if (faces[point].stone != self->faces[point].stone ||
        faces[point].number != self->faces[point].number)
      {
        const cairo_rectangle_int_t box = stone_box (self, point);

        cairo_region_union_rectangle (stale, &box);
      }
  memcpy (self->faces, faces, sizeof faces);
  if (!cairo_region_is_empty (stale))
    repaint (self, &scene->position.board, stale);
  cairo_region_destroy (stale);
}

void
wz_renderer_draw (WzRenderer *self, cairo_t *cr, const WzScene *scene, int side)
{
  prepare (self, scene, side);
  update (self, scene);
  cairo_save (cr);
  cairo_set_source_surface (cr, self->image, 0, 0);
  cairo_rectangle (cr, 0, 0, side, side);
  cairo_fill (cr);
  cairo_restore (cr);
  wz_paint_marks (cr, &self->geometry, scene);
}
