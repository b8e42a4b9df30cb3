#include "render/picture/wz-picture.h"
#include "base/wz-printable.h"
#include "record/wz-replay.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <pango/pangocairo.h>
#include <string.h>

/* In points. */
#define A4_WIDTH 595.0
#define A4_HEIGHT 842.0
#define PAGE_MARGIN 56.0

/* In widths of the board. */
#define LINE_HEIGHT 0.042
#define TEXT_HEIGHT 0.026

struct WzPicture
{
  WzScene scene;
  GString *caption;
  int n_lines;
};

gboolean
wz_picture_format_for_name (const char *name, WzPictureFormat *format)
{
  static const char *const extensions[] = {
    [WZ_PICTURE_PNG] = ".png", [WZ_PICTURE_SVG] = ".svg", [WZ_PICTURE_PDF] = ".pdf"
  };
  const char *dot = strrchr (name, '.');

  for (*format = WZ_PICTURE_PNG; dot != NULL && *format <= WZ_PICTURE_PDF; ++*format)
    if (g_ascii_strcasecmp (dot, extensions[*format]) == 0)
      return TRUE;
  return FALSE;
}

static void
add_line (WzPicture *self, const char *first, const char *second, const char *third)
{
  const char *const parts[] = { first, second, third };
  const gsize start = self->caption->len;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      const char *part = parts[i];

      if (part == NULL || *part == '\0')
        continue;
      if (self->caption->len > 0)
        g_string_append (self->caption, self->caption->len > start ? "  ·  " : "\n");
      g_string_append (self->caption, part);
    }
  self->n_lines += self->caption->len > start;
}

static char *
dup_detail (const WzRecord *record, const char *id)
{
  return wz_printable_name (wz_record_get (record, WZ_ROOT, id));
}

static char *
describe_player (const WzRecord *record, WzStone stone)
{
  g_autofree char *name = dup_detail (record, stone == WZ_BLACK ? "PB" : "PW");

  if (name == NULL || *name == '\0')
    return NULL;
  return g_strdup_printf (stone == WZ_BLACK ? _ ("Black: %s") : _ ("White: %s"), name);
}

/* A pass takes a number and leaves no stone to carry it. */
static char *
describe_passes (const WzRecord *record, WzNode node)
{
  g_autoptr (GArray) path = wz_record_path (record, node);
  g_autoptr (GString) numbers = g_string_new (NULL);
  guint number = 0;

  for (guint i = 0; i < path->len; i++)
    {
      const WzPoint point = wz_record_point (record, g_array_index (path, WzNode, i));

      number += point != WZ_NO_POINT;
      if (point == WZ_PASS)
        g_string_append_printf (numbers, "%s%u", numbers->len > 0 ? ", " : "", number);
    }
  /* Translators: %s is a list of move numbers */
  return numbers->len > 0 ? g_strdup_printf (_ ("Passes: %s"), numbers->str) : NULL;
}

static void
add_caption (WzPicture *self, const WzRecord *record, WzNode node)
{
  const char *const results[] = { NULL, _ ("Black wins"), _ ("White wins"), C_ ("result", "Draw") };
  g_autofree char *black = describe_player (record, WZ_BLACK);
  g_autofree char *white = describe_player (record, WZ_WHITE);
  g_autofree char *passes = describe_passes (record, node);
  g_autofree char *event = dup_detail (record, "EV");
  g_autofree char *date = dup_detail (record, "DT");

  add_line (self, black, white, results[self->scene.position.outcome.result]);
  add_line (self, event, date, passes);
}

WzPicture *
wz_picture_new (const WzRecord *record, WzNode node, gboolean numbered, WzTheme theme)
{
  WzPicture *self = g_new0 (WzPicture, 1);
  WzPosition position;

  wz_record_position (record, node, &position);
  wz_scene_init (&self->scene, &position);
  wz_scene_add_markup (&self->scene, record, node);
  self->scene.theme = theme;
  self->scene.numbers = numbered;
  self->caption = g_string_new (NULL);
  if (numbered)
    add_caption (self, record, node);
  return self;
}

void
wz_picture_free (WzPicture *self)
{
  wz_scene_clear (&self->scene);
  g_string_free (self->caption, TRUE);
  g_free (self);
}

const char *
wz_picture_get_caption (const WzPicture *self)
{
  return self->caption->str;
}

static int
height_for (const WzPicture *self, int width)
{
  return width + (self->n_lines > 0 ? (int) (width * LINE_HEIGHT * (self->n_lines + 0.6)) : 0);
}

static void
draw (const WzPicture *self, cairo_t *cr, int width)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");
  g_auto (GStrv) lines = g_strsplit (self->caption->str, "\n", -1);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, 0, 0, width, height_for (self, width));
  cairo_fill (cr);
  wz_render_scene (cr, &self->scene, width);
  pango_font_description_set_absolute_size (font, width * TEXT_HEIGHT * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  cairo_set_source_rgb (cr, 0, 0, 0);
  for (int i = 0; lines[i] != NULL; i++)
    {
      pango_layout_set_text (layout, lines[i], -1);
      cairo_move_to (cr, 0,
                     width * (1 + LINE_HEIGHT * (i + 1.05)) -
                         (double) pango_layout_get_baseline (layout) / PANGO_SCALE);
      pango_cairo_show_layout (cr, layout);
    }
}

/* The renderer thinks in whole pixels, so it draws at its usual size and the page scales that. */
void
wz_picture_draw_page (const WzPicture *self, cairo_t *cr, double width, double height)
{
  const double scale =
      MIN (width / WZ_PICTURE_DEFAULT_WIDTH, height / height_for (self, WZ_PICTURE_DEFAULT_WIDTH));

  cairo_save (cr);
  cairo_translate (cr, (width - scale * WZ_PICTURE_DEFAULT_WIDTH) / 2, 0);
  cairo_scale (cr, scale, scale);
  draw (self, cr, WZ_PICTURE_DEFAULT_WIDTH);
  cairo_restore (cr);
}

static cairo_status_t
collect (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (WzPictureFormat format, int width, int height, GByteArray *bytes)
{
  cairo_surface_t *surface;

  if (format == WZ_PICTURE_PNG)
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  if (format == WZ_PICTURE_PDF)
    return cairo_pdf_surface_create_for_stream (collect, bytes, A4_WIDTH, A4_HEIGHT);
  surface = cairo_svg_surface_create_for_stream (collect, bytes, width, height);
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  return surface;
}

GBytes *
wz_picture_export (const WzPicture *self, WzPictureFormat format, int width, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface = create_surface (format, width, height_for (self, width), bytes);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  if (format == WZ_PICTURE_PDF)
    {
      cairo_translate (cr, PAGE_MARGIN, PAGE_MARGIN);
      wz_picture_draw_page (self, cr, A4_WIDTH - 2 * PAGE_MARGIN, A4_HEIGHT - 2 * PAGE_MARGIN);
    }
  else
    draw (self, cr, width);
  status = cairo_status (cr);
  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS && format == WZ_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream (surface, collect, bytes);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not draw the picture: %s"),
               cairo_status_to_string (status));
  return NULL;
}
