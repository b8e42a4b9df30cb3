/* `wuzi-cli convert`, and the pictures that it writes. */
#include "render/picture/wz-picture.h"
#include "wz-test-formats.h"

#include <string.h>

#define GAME "(;PB[<b>李 & co]PW[Bo]EV[Cup]RE[W+R];B[cc];W[mm];B[];W[cm])"

static GBytes *
load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
check_outline (const char *path, const char *expected)
{
  g_autoptr (GBytes) bytes = load (path);
  g_autofree char *outline =
      wz_test_outline (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);

  g_assert_cmpstr (outline, ==, expected);
}

static void
test_records (void)
{
  g_autofree char *in = wz_test_put ("in.sgf", "(;SZ[15];B[hh]C[x])(;SZ[15];B[aa])");
  g_autofree char *sgf = wz_test_put ("out.SGF", "");
  g_autofree char *pos = wz_test_put ("out.pos", "");
  g_autofree char *lib = wz_test_put ("out.lib", "");
  g_autoptr (WzTestRun) whole = WZ_TEST_CLI (NULL, "convert", in, sgf);
  g_autoptr (WzTestRun) lossy = WZ_TEST_CLI (NULL, "convert", in, pos);
  g_autoptr (WzTestRun) picked = WZ_TEST_CLI (NULL, "convert", in, lib, "--game", "2");
  g_autoptr (WzTestRun) onto_itself = WZ_TEST_CLI (NULL, "convert", in, in, "--game", "2");
  g_autoptr (WzTestRun) too_large =
      WZ_TEST_CLI (NULL, "convert", "--moves", "h8", "--size", "19", pos);
  g_autoptr (WzTestRun) unknown = WZ_TEST_CLI (NULL, "convert", in, "out.doc");

  g_assert_cmpstr (whole->err, ==, "");
  g_assert_cmpstr (picked->err, ==, "");
  wz_assert_contains (lossy->err, "all games but the first; comments");
  g_assert_cmpint (onto_itself->status, ==, 1);
  g_assert_cmpint (too_large->status, ==, 1);
  g_assert_cmpint (unknown->status, ==, 2);
  check_outline (in, "sgf 15: h8 | 15: a15");
  check_outline (sgf, "sgf 15: h8 | 15: a15");
  check_outline (pos, "pos 15: h8");
  check_outline (lib, "lib 15: a15");
}

/* The blue of a pixel beside the middle of a point: high on white stones, low on black ones. */
static guint
blue_at (cairo_surface_t *image, const char *name)
{
  const WzGeometry geometry =
      wz_geometry (WZ_DEFAULT_SIZE, cairo_image_surface_get_width (image), TRUE);
  const gsize x = (gsize) (wz_geometry_x (&geometry, wz_test_point (name)) + geometry.cell * 0.24);
  const gsize y = (gsize) (wz_geometry_y (&geometry, wz_test_point (name)) + geometry.cell * 0.24);

  return ((const guint32 *) (cairo_image_surface_get_data (image) +
                             y * cairo_image_surface_get_stride (image)))[x] &
         0xff;
}

static void
test_png (void)
{
  g_autofree char *path = wz_test_put ("a.png", "");
  g_autoptr (WzTestRun) run =
      WZ_TEST_CLI (GAME, "convert", "-", path, "--position", "--move", "2", "--width", "600");
  cairo_surface_t *image = cairo_image_surface_create_from_png (path);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 600);
  g_assert_cmpint (cairo_image_surface_get_height (image), ==, 600);
  g_assert_cmpuint (blue_at (image, "c13"), <, 70);
  g_assert_cmpuint (blue_at (image, "m3"), >, 180);
  g_assert_cmpuint (blue_at (image, "c3"), >, 70);
  g_assert_cmpuint (blue_at (image, "c3"), <, 180);
  cairo_surface_destroy (image);
}

static void
test_vectors (void)
{
  static const GMarkupParser nothing = { 0 };
  g_autofree char *svg_path = wz_test_put ("a.svg", "");
  g_autofree char *pdf_path = wz_test_put ("a.pdf", "");
  g_autoptr (WzTestRun) svg_run = WZ_TEST_CLI (GAME, "convert", "-", svg_path);
  /* Cairo 1.16 leaks a little as it embeds a Chinese font in a PDF. */
  g_autoptr (WzTestRun) pdf_run =
      wz_test_run ((const char *[]){ "wuzi-cli", "convert", "-", pdf_path, "--plain", NULL },
                   (const char *[]){ "LSAN_OPTIONS=detect_leaks=0", NULL }, GAME);
  g_autoptr (GBytes) svg = load (svg_path);
  g_autoptr (GBytes) pdf = load (pdf_path);
  g_autoptr (GMarkupParseContext) xml = g_markup_parse_context_new (&nothing, 0, NULL, NULL);

  g_assert_cmpint (svg_run->status + pdf_run->status, ==, 0);
  g_assert_true (g_markup_parse_context_parse (xml, g_bytes_get_data (svg, NULL),
                                               (gssize) g_bytes_get_size (svg), NULL));
  g_assert_true (g_markup_parse_context_end_parse (xml, NULL));
  g_assert_null (strstr (g_bytes_get_data (svg, NULL), "<b>"));
  g_assert_true (g_str_has_prefix (g_bytes_get_data (pdf, NULL), "%PDF-"));
}

static void
test_caption (void)
{
  g_autoptr (WzCollection) games = wz_test_read (BYTES (GAME));
  const WzRecord *game = wz_collection_game (games, 0);
  g_autoptr (WzPicture) numbered =
      wz_picture_new (game, wz_record_get_current (game), TRUE, WZ_THEME_LIGHT);
  g_autoptr (WzPicture) position =
      wz_picture_new (game, wz_record_get_current (game), FALSE, WZ_THEME_LIGHT);

  g_assert_cmpstr (wz_picture_get_caption (numbered), ==,
                   "Black: <b>李 & co  ·  White: Bo  ·  White wins\nCup  ·  Passes: 3");
  g_assert_cmpstr (wz_picture_get_caption (position), ==, "");
}

static void
test_caption_directions (void)
{
  // NOLINTNEXTLINE(misc-misleading-bidirectional): the override is what is tested
  g_autoptr (WzCollection) games = wz_test_read (BYTES ("(;PB[a\xe2\x80\xae"
                                                        "b\xe2\x80\xa8"
                                                        "c]PW[\u05d0])"));
  g_autoptr (WzPicture) picture =
      wz_picture_new (wz_collection_game (games, 0), WZ_ROOT, TRUE, WZ_THEME_LIGHT);

  g_assert_cmpstr (wz_picture_get_caption (picture), ==,
                   "Black: ab c  ·  White: \xe2\x81\xa8\u05d0\xe2\x81\xa9");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/convert/records", test_records);
  g_test_add_func ("/convert/png", test_png);
  g_test_add_func ("/convert/vectors", test_vectors);
  g_test_add_func ("/convert/caption", test_caption);
  g_test_add_func ("/convert/caption-directions", test_caption_directions);
  return g_test_run ();
}
