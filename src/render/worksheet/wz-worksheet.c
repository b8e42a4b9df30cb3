#include "render/worksheet/wz-worksheet.h"
#include "render/worksheet/wz-diagram.h"

#include <cairo-pdf.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <pango/pangocairo.h>

/* In points. */
#define A4_WIDTH 595.0
#define A4_HEIGHT 842.0
#define MARGIN 36.0
#define HEAD_HEIGHT 30.0
#define FOOT_HEIGHT 10.0
#define GAP 10.0
#define HEAD_SIZE 13.0
#define TEXT_SIZE 8.5
#define LINE_HEIGHT 11.5
#define CAPTION_HEIGHT (3 * LINE_HEIGHT + 2)

#define MAX_CHARACTERS 400

typedef struct
{
  guint columns;
  double cell_width;
  double cell_height;
  double side; /* of a board */
} Grid;

WzWorksheet *
wz_worksheet_new (const GPtrArray *games,
                  guint first,
                  guint last,
                  const char *title,
                  GError **error)
{
  WzWorksheet *self;

  if (last - first >= WZ_WORKSHEET_MAX_EXERCISES)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("A worksheet holds at most %d diagrams; choose fewer than these %u"),
                   WZ_WORKSHEET_MAX_EXERCISES, last - first + 1);
      return NULL;
    }
  self = g_new (WzWorksheet, 1);
  *self = (WzWorksheet){ g_ptr_array_new_with_free_func ((GDestroyNotify) wz_exercise_free),
                         g_strdup (title), first, WZ_WORKSHEET_MIN_PER_PAGE, FALSE };
  for (guint number = first; number <= last; number++)
    g_ptr_array_add (self->exercises, wz_exercise_new (games->pdata[number - 1]));
  return self;
}

void
wz_worksheet_free (WzWorksheet *self)
{
  g_ptr_array_unref (self->exercises);
  g_free (self->title);
  g_free (self);
}

const char *
wz_worksheet_suggest_title (const WzRecord *game)
{
  const char *event = wz_record_get (game, WZ_ROOT, "EV");

  return event != NULL && strnlen (event, MAX_CHARACTERS) < MAX_CHARACTERS ? event
                                                                           : _ ("Worksheet");
}

guint
wz_worksheet_count_pages_for (guint n_exercises, guint per_page, gboolean answers)
{
  return (n_exercises + per_page - 1) / per_page * (answers ? 2 : 1);
}

guint
wz_worksheet_count_pages (const WzWorksheet *self)
{
  return wz_worksheet_count_pages_for (self->exercises->len, self->per_page, self->answers);
}

/* The number of columns that gives the largest boards. */
static Grid
choose_grid (guint count, double width, double height)
{
  Grid best = { 0 };

  for (guint columns = 1; columns <= count; columns++)
    {
      const guint rows = (count + columns - 1) / columns;
      Grid grid = { columns, (width + GAP) / columns, height / rows, 0 };

      grid.side = MIN (grid.cell_width - GAP, grid.cell_height - CAPTION_HEIGHT - GAP / 2);
      if (columns == 1 || grid.side > best.side)
        best = grid;
    }
  return best;
}

typedef struct
{
  double size;
  PangoWeight weight;
  PangoAlignment alignment;
  int max_lines;
} Style;

/* Without line breaks and changes of direction, which would disturb what stands around it. */
static char *
plain_text (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (int i = 0; i < MAX_CHARACTERS && *text != '\0'; i++, text = g_utf8_next_char (text))
    {
      const gunichar character = g_utf8_get_char (text);

      if (g_unichar_isspace (character))
        g_string_append_c (plain, ' ');
      else if (g_unichar_isprint (character))
        g_string_append_unichar (plain, character);
    }
  return g_string_free (plain, FALSE);
}

/* Line by line, since Chinese fonts ask for more room between lines than they need. */
static void
write_text (cairo_t *cr, const char *text, Style style, double x, double y, double width)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");
  g_autofree char *plain = plain_text (text);

  pango_font_description_set_absolute_size (font, style.size * PANGO_SCALE);
  pango_font_description_set_weight (font, style.weight);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_width (layout, (int) (width * PANGO_SCALE));
  pango_layout_set_height (layout, -style.max_lines);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text (layout, plain, -1);
  cairo_set_source_rgb (cr, 0, 0, 0);
  for (int i = 0; i < pango_layout_get_line_count (layout); i++)
    {
      PangoLayoutLine *line = pango_layout_get_line_readonly (layout, i);
      PangoRectangle extents;

      pango_layout_line_get_pixel_extents (line, NULL, &extents);
      cairo_move_to (cr, x + (width - extents.width) * style.alignment / PANGO_ALIGN_RIGHT,
                     y + style.size + i * LINE_HEIGHT);
      pango_cairo_show_layout_line (cr, line);
    }
  cairo_new_path (cr);
}

static char *
describe_answer (const WzExercise *exercise)
{
  GString *text = g_string_new (NULL);

  if (exercise->answer->len == 0)
    g_string_append (text, _ ("No answer is stored, and none was found"));
  for (guint i = 0; i < exercise->answer->len; i++)
    {
      const WzPoint point = g_array_index (exercise->answer, WzPoint, i);

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                              point == WZ_PASS ? C_ ("move", "Pass") : wz_point_name (point));
    }
  return g_string_free (text, FALSE);
}

static void
draw_exercise (const WzWorksheet *self,
               guint index,
               gboolean answered,
               cairo_t *cr,
               const Grid *grid)
{
  const WzExercise *exercise = self->exercises->pdata[index];
  const double left = (grid->cell_width - GAP - grid->side) / 2;
  g_autofree char *title = g_strdup_printf ("%u.  %s", self->first_number + index,
                                            exercise->title != NULL ? exercise->title : "");
  g_autofree char *text = answered ? describe_answer (exercise) : wz_exercise_describe (exercise);

  write_text (cr, title, (Style){ TEXT_SIZE, PANGO_WEIGHT_BOLD, PANGO_ALIGN_LEFT, 1 }, left, 0,
              grid->side);
  write_text (cr, text, (Style){ TEXT_SIZE, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_LEFT, 2 }, left,
              LINE_HEIGHT + 1 + grid->side, grid->side);
  cairo_translate (cr, left, LINE_HEIGHT + 1);
  wz_diagram_draw (cr, exercise, answered, grid->side);
}

static void
draw_head (const WzWorksheet *self, gboolean answered, cairo_t *cr, double width)
{
  const char *corner =
      answered ? C_ ("worksheet", "Answers") : C_ ("worksheet", "Name: ____________________");

  write_text (cr, self->title, (Style){ HEAD_SIZE, PANGO_WEIGHT_BOLD, PANGO_ALIGN_LEFT, 1 }, 0, 0,
              width * 0.66);
  write_text (cr, corner,
              (Style){ HEAD_SIZE * 0.8, answered ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL,
                       PANGO_ALIGN_RIGHT, 1 },
              width * 0.66, HEAD_SIZE * 0.2, width * 0.34);
}

void
wz_worksheet_draw_page (const WzWorksheet *self,
                        guint page,
                        cairo_t *cr,
                        double width,
                        double height)
{
  const guint n_pages = wz_worksheet_count_pages_for (self->exercises->len, self->per_page, FALSE);
  const gboolean answered = page >= n_pages;
  const guint first = page % n_pages * self->per_page;
  const Grid grid = choose_grid (self->per_page, width, height - HEAD_HEIGHT - FOOT_HEIGHT);
  g_autofree char *number = g_strdup_printf ("%u / %u", page % n_pages + 1, n_pages);

  draw_head (self, answered, cr, width);
  for (guint i = 0; i < self->per_page && first + i < self->exercises->len; i++)
    {
      const guint row = i / grid.columns;

      cairo_save (cr);
      cairo_translate (cr, i % grid.columns * grid.cell_width,
                       HEAD_HEIGHT + row * grid.cell_height);
      draw_exercise (self, first + i, answered, cr, &grid);
      cairo_restore (cr);
    }
  write_text (cr, number, (Style){ TEXT_SIZE, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_CENTER, 1 }, 0,
              height - FOOT_HEIGHT, width);
}

static cairo_status_t
collect (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
wz_worksheet_export_pdf (const WzWorksheet *self, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (collect, bytes, A4_WIDTH, A4_HEIGHT);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_translate (cr, MARGIN, MARGIN);
  for (guint page = 0; page < wz_worksheet_count_pages (self); page++)
    {
      wz_worksheet_draw_page (self, page, cr, A4_WIDTH - 2 * MARGIN, A4_HEIGHT - 2 * MARGIN);
      cairo_show_page (cr);
    }
  cairo_surface_finish (surface);
  status = cairo_status (cr) != CAIRO_STATUS_SUCCESS ? cairo_status (cr)
                                                     : cairo_surface_status (surface);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not draw the picture: %s"),
               cairo_status_to_string (status));
  return NULL;
}
