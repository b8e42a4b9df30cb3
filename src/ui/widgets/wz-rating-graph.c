#include "ui/widgets/wz-rating-graph.h"

#include "game/my-games/wz-standing.h"

#include <glib/gi18n.h>

/* Rating points above and below the curve, so that a level is in sight on either side. */
#define HEADROOM 160
#define INSET 8
#define MOST_DOTS 40

struct _WzRatingGraph
{
  GtkDrawingArea parent_instance;

  GArray *points;
};

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  GdkRGBA colour;
  double left;
  double right;
  double bottom;
  double least;
  double most;
} Plot;

G_DEFINE_FINAL_TYPE (WzRatingGraph, wz_rating_graph, GTK_TYPE_DRAWING_AREA)

static void
set_ink (const Plot *plot, double alpha)
{
  cairo_set_source_rgba (plot->cr, plot->colour.red, plot->colour.green, plot->colour.blue, alpha);
}

static double
y_of (const Plot *plot, double rating)
{
  return INSET + (plot->bottom - INSET) * (plot->most - rating) / (plot->most - plot->least);
}

/* Takes @text. The anchor is at @share of its width, and half its height. Returns the width. */
static int
write_text (const Plot *plot, char *text, double x, double y, double share)
{
  int width;
  int height;

  pango_layout_set_text (plot->layout, text, -1);
  pango_layout_get_pixel_size (plot->layout, &width, &height);
  set_ink (plot, 0.75);
  cairo_move_to (plot->cr, x - share * width, y - height / 2.0);
  pango_cairo_show_layout (plot->cr, plot->layout);
  cairo_new_path (plot->cr);
  g_free (text);
  return width;
}

static void
draw_levels (Plot *plot, int line_height)
{
  double last_label = G_MAXDOUBLE;

  for (int level = WZ_MIN_LEVEL; level <= WZ_MAX_LEVEL; level++)
    {
      const double y = (int) y_of (plot, wz_level_rating (level)) + 0.5;
      int width;

      if (y < INSET || y > plot->bottom || y > last_label - line_height)
        continue;
      last_label = y;
      width =
          write_text (plot, g_strdup_printf (_ ("Level %s"), wz_level_shown_name (level)), 0, y, 0);
      plot->left = MAX (plot->left, width + 2 * INSET);
      set_ink (plot, 0.15);
      cairo_rectangle (plot->cr, width + INSET, y - 0.5, plot->right - width - INSET, 1);
      cairo_fill (plot->cr);
    }
}

static char *
format_day (const WzRatingPoint *point)
{
  g_autoptr (GDateTime) time =
      g_date_time_new_from_unix_local (CLAMP (point->time, 0, G_MAXUINT32));

  return g_date_time_format (time, "%F");
}

static void
draw_curve (const Plot *plot, const WzRatingPoint *points, guint n_points)
{
  const double step = (plot->right - plot->left) / MAX (n_points - 1, 1);
  const double start = plot->right - step * (n_points - 1);

  for (guint i = 0; i < n_points; i++)
    cairo_line_to (plot->cr, start + step * i, y_of (plot, points[i].value));
  set_ink (plot, 1);
  cairo_set_line_join (plot->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (plot->cr, 2.5);
  cairo_stroke_preserve (plot->cr);
  cairo_line_to (plot->cr, plot->right, plot->bottom);
  cairo_line_to (plot->cr, start, plot->bottom);
  set_ink (plot, 0.12);
  cairo_fill (plot->cr);
  set_ink (plot, 1);
  for (guint i = n_points > MOST_DOTS ? n_points - 1 : 0; i < n_points; i++)
    {
      cairo_arc (plot->cr, start + step * i, y_of (plot, points[i].value),
                 i == n_points - 1 ? 5 : 3, 0, 2 * G_PI);
      cairo_fill (plot->cr);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GArray *array = WZ_RATING_GRAPH (area)->points;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), "0");
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (area));
  Plot plot = {
    cr, layout, .left = INSET, .right = width - INSET, .least = G_MAXDOUBLE, .most = -G_MAXDOUBLE
  };
  const WzRatingPoint *points;
  int line_height;

  if (array->len == 0)
    return;
  points = &g_array_index (array, WzRatingPoint, 0);
  pango_layout_get_pixel_size (layout, NULL, &line_height);
  plot.bottom = height - line_height - INSET;
  for (guint i = 0; i < array->len; i++)
    {
      plot.least = MIN (plot.least, points[i].value - HEADROOM);
      plot.most = MAX (plot.most, points[i].value + HEADROOM);
    }
  gtk_style_context_get_color (style, &plot.colour);
  draw_levels (&plot, line_height);
  if (array->len > 1)
    write_text (&plot, format_day (&points[0]), plot.left, height - line_height / 2.0, 0);
  write_text (&plot, format_day (&points[array->len - 1]), plot.right, height - line_height / 2.0,
              1);
  gtk_style_context_lookup_color (style, "accent_color", &plot.colour);
  draw_curve (&plot, points, array->len);
}

void
wz_rating_graph_set_points (WzRatingGraph *self, GArray *points)
{
  g_array_unref (self->points);
  self->points = points;
  gtk_widget_set_visible (GTK_WIDGET (self), points->len > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
wz_rating_graph_finalize (GObject *object)
{
  g_array_unref (WZ_RATING_GRAPH (object)->points);
  G_OBJECT_CLASS (wz_rating_graph_parent_class)->finalize (object);
}

static void
wz_rating_graph_class_init (WzRatingGraphClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_rating_graph_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
wz_rating_graph_init (WzRatingGraph *self)
{
  self->points = g_array_new (FALSE, FALSE, sizeof (WzRatingPoint));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
