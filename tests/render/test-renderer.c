#include "render/wz-renderer.h"
#include "support/wz-test.h"

#define SIDE 480

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

static cairo_surface_t *
draw (WzRenderer *renderer, const WzScene *scene)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);

  wz_renderer_draw (renderer, cr, scene, SIDE);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static int
grey (cairo_surface_t *surface, int x, int y)
{
  const guint32 pixel = ((const guint32 *) cairo_image_surface_get_data (surface))[y * SIDE + x];

  return (int) (((pixel >> 16 & 0xff) * 30 + (pixel >> 8 & 0xff) * 59 + (pixel & 0xff) * 11) / 100);
}

static int
count_differences (cairo_surface_t *a, cairo_surface_t *b, int threshold)
{
  int count = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    count += ABS (grey (a, i % SIDE, i / SIDE) - grey (b, i % SIDE, i / SIDE)) > threshold;
  return count;
}

static void
test_geometry (void)
{
  for (int size = WZ_MIN_SIZE; size <= WZ_MAX_SIZE; size++)
    for (int side = 280; side < 3000; side += 137)
      {
        const WzGeometry geometry = wz_geometry (size, side, side % 2);

        for (int i = 0; i < size; i++)
          {
            const WzPoint point = wz_point (i, size - 1 - i / 2);
            const double slip = 0.45 * geometry.cell;

            g_assert_cmpint (wz_geometry_point_at (&geometry,
                                                   wz_geometry_x (&geometry, point) + slip,
                                                   wz_geometry_y (&geometry, point) - slip),
                             ==, point);
          }
        g_assert_cmpint (wz_geometry_point_at (&geometry, 0, 0), ==, WZ_NO_POINT);
      }
}

static void
test_crisp_lines (void)
{
  const WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, "");
  const WzGeometry geometry = wz_geometry (15, SIDE, TRUE);
  g_autoptr (WzRenderer) renderer = wz_renderer_new ();
  g_autoptr (cairo_surface_t) image = NULL;
  g_auto (WzScene) scene = { 0 };

  wz_scene_init (&scene, &position);
  scene.theme = WZ_THEME_CONTRAST;
  image = draw (renderer, &scene);
  for (int x = 0; x <= 14 * geometry.cell; x++)
    g_assert_cmpint (grey (image, geometry.origin + x, geometry.origin + geometry.cell / 2), ==,
                     x % geometry.cell < geometry.line ? 0 : 255);
}

static void
test_cache_leaves_no_trace (void)
{
  static const char *const games[] = { "h8 h9 i9 g7 a1", "h8 h9", "h9 h8 i9 o15", "" };
  g_autoptr (WzRenderer) warm = wz_renderer_new ();

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (games); i++)
    {
      const WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, games[i / 2]);
      g_autoptr (WzRenderer) cold = wz_renderer_new ();
      g_autoptr (cairo_surface_t) expected = NULL;
      g_autoptr (cairo_surface_t) image = NULL;
      g_auto (WzScene) scene = { 0 };

      wz_scene_init (&scene, &position);
      scene.numbers = i % 3 == 0;
      expected = draw (cold, &scene);
      image = draw (warm, &scene);
      g_assert_cmpint (count_differences (expected, image, 0), ==, 0);
    }
}

/* At move 80, each sign differs plainly in greyscale from its absence and from the others. */
static void
check_signs (WzTheme theme, gboolean numbers, int n_moves)
{
  static const WzMarkKind kinds[] = { WZ_MARK_BEST, WZ_MARK_FORBIDDEN, WZ_MARK_CANDIDATE };
  g_autoptr (WzRenderer) renderer = wz_renderer_new ();
  cairo_surface_t *images[G_N_ELEMENTS (kinds) + 2];
  WzPosition position = wz_test_position (WZ_RULE_CARO, "");

  for (int i = 0; i < n_moves; i++)
    wz_position_replay (&position, position.to_move, wz_point (2 + i % 10, 2 + i / 10 + i / 20));
  for (gsize i = 0; i < G_N_ELEMENTS (images); i++)
    {
      g_auto (WzScene) scene = { 0 };

      wz_scene_init (&scene, &position);
      scene.theme = theme;
      scene.numbers = numbers;
      if (i < G_N_ELEMENTS (kinds))
        wz_scene_add (&scene, kinds[i], wz_test_point ("h5"), WZ_BLACK, NULL);
      if (i == G_N_ELEMENTS (kinds))
        scene.position.last_move = WZ_NO_POINT;
      images[i] = draw (renderer, &scene);
      for (gsize k = 0; k < i; k++)
        g_assert_cmpint (count_differences (images[i], images[k], 60), >, 30);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (images); i++)
    cairo_surface_destroy (images[i]);
}

static void
test_greyscale (void)
{
  for (WzTheme theme = WZ_THEME_LIGHT; theme <= WZ_THEME_CONTRAST; theme++)
    for (int variant = 0; variant < 4; variant++)
      check_signs (theme, variant % 2, 79 + variant / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/renderer/geometry", test_geometry);
  g_test_add_func ("/renderer/crisp-lines", test_crisp_lines);
  g_test_add_func ("/renderer/cache", test_cache_leaves_no_trace);
  g_test_add_func ("/renderer/greyscale", test_greyscale);
  return g_test_run ();
}
