#include "ui/pages/review/wz-review-graph.h"

#include "study/review/wz-review-summary.h"

/* Leaves room for the marks at the edges. */
#define INSET 6.0

/* A click this many pixels from an error means that error. */
#define SNAP 4.0

struct _WzReviewGraph
{
  GtkDrawingArea parent_instance;

  WzReview *review;
  int current;
};

G_DEFINE_FINAL_TYPE (WzReviewGraph, wz_review_graph, GTK_TYPE_DRAWING_AREA)

static guint chosen_signal;

static int
count (WzReviewGraph *self)
{
  return self->review != NULL ? wz_review_get_n_moves (self->review) : 0;
}

static double
spacing (WzReviewGraph *self)
{
  return (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * INSET) / MAX (count (self) - 1, 1);
}

static double
x_of (WzReviewGraph *self, int index)
{
  return INSET + index * spacing (self);
}

static double
y_of (WzReviewGraph *self, int index)
{
  const int height = gtk_widget_get_height (GTK_WIDGET (self));

  return INSET +
         (height - 2 * INSET) *
             (1 - wz_reviewed_move_chance (wz_review_get_move (self->review, index), WZ_BLACK));
}

/* Black's share is dark and lies below the curve. It is grey from the last judged move on. */
static void
draw_areas (WzReviewGraph *self, cairo_t *cr, int width, int height)
{
  int n = count (self);
  double end;

  while (n > 0 && !wz_review_get_move (self->review, n - 1)->judged)
    n--;
  cairo_set_source_rgb (cr, 0.6, 0.6, 0.6);
  cairo_paint (cr);
  if (n == 0)
    return;
  end = n == count (self) ? width : x_of (self, n - 1);
  cairo_set_source_rgb (cr, 0.96, 0.96, 0.96);
  cairo_rectangle (cr, 0, 0, end, height);
  cairo_fill (cr);
  cairo_move_to (cr, 0, height);
  cairo_line_to (cr, 0,
                 wz_review_get_move (self->review, 0)->judged ? y_of (self, 0) : height / 2.0);
  for (int i = 0; i < n; i++)
    if (wz_review_get_move (self->review, i)->judged)
      cairo_line_to (cr, x_of (self, i), y_of (self, i));
  cairo_line_to (cr, end, y_of (self, n - 1));
  cairo_line_to (cr, end, height);
  cairo_set_source_rgb (cr, 0.32, 0.32, 0.32);
  cairo_fill (cr);
}

/* On a patch of its own colour, so that it can be read wherever the curve runs. */
static void
draw_side (GtkWidget *widget, cairo_t *cr, WzStone side)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, wz_stone_label (side));
  const double paper = side == WZ_WHITE;
  int width;
  int height;
  int y;

  pango_layout_get_pixel_size (layout, &width, &height);
  y = side == WZ_WHITE ? 0 : gtk_widget_get_height (widget) - height;
  cairo_set_source_rgb (cr, paper, paper, paper);
  cairo_rectangle (cr, 0, y, width + INSET, height);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 1 - paper, 1 - paper, 1 - paper);
  cairo_move_to (cr, INSET / 2, y);
  pango_cairo_show_layout (cr, layout);
}

/* The graver the error, the larger its mark; the gravest are triangles. */
static void
draw_error (cairo_t *cr, double x, double y, WzVerdict verdict)
{
  cairo_new_path (cr);
  if (verdict >= WZ_VERDICT_BLUNDER)
    {
      cairo_move_to (cr, x, y - INSET);
      cairo_line_to (cr, x + INSET, y + INSET - 1);
      cairo_line_to (cr, x - INSET, y + INSET - 1);
      cairo_close_path (cr);
      cairo_set_source_rgb (cr, 0.97, 0.89, 0.36);
    }
  else
    {
      cairo_arc (cr, x, y, verdict == WZ_VERDICT_MISTAKE ? 4 : 2.5, 0, 2 * G_PI);
      cairo_set_source_rgb (cr, 1, 0.64, 0.28);
    }
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_stroke (cr);
}

static gboolean
is_error (WzReviewGraph *self, int index)
{
  return wz_reviewed_move_is_error (wz_review_get_move (self->review, index));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  WzReviewGraph *self = WZ_REVIEW_GRAPH (area);

  draw_areas (self, cr, width, height);
  draw_side (GTK_WIDGET (self), cr, WZ_WHITE);
  draw_side (GTK_WIDGET (self), cr, WZ_BLACK);
  cairo_set_line_width (cr, 1);
  cairo_set_source_rgb (cr, 0.55, 0.55, 0.55);
  cairo_rectangle (cr, 0.5, 0.5, width - 1, height - 1);
  cairo_move_to (cr, 0, floor (height / 2.0) + 0.5);
  cairo_rel_line_to (cr, width, 0);
  cairo_stroke (cr);
  if (self->current != WZ_NO_INDEX)
    {
      cairo_set_source_rgb (cr, 0.21, 0.52, 0.89);
      cairo_rectangle (cr, round (x_of (self, self->current)) - 1, 0, 2, height);
      cairo_fill (cr);
    }
  for (int i = 0; i < count (self); i++)
    if (is_error (self, i))
      draw_error (cr, x_of (self, i), y_of (self, i),
                  wz_review_get_move (self->review, i)->judgement.verdict);
}

static int
index_at (WzReviewGraph *self, double x, double snap)
{
  const int nearest = (int) lround ((x - INSET) / spacing (self));
  int found = CLAMP (nearest, 0, count (self) - 1);

  for (int i = 0; i < count (self); i++)
    if (is_error (self, i) && fabs (x_of (self, i) - x) < snap)
      {
        snap = fabs (x_of (self, i) - x);
        found = i;
      }
  return found;
}

static void
choose (WzReviewGraph *self, int index)
{
  if (index >= 0 && index < count (self))
    g_signal_emit (self, chosen_signal, 0, index);
}

static void
on_drag_begin (WzReviewGraph *self, double x)
{
  choose (self, index_at (self, x, SNAP));
}

static void
on_drag_update (WzReviewGraph *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x;

  if (fabs (dx) > SNAP && gtk_gesture_drag_get_start_point (drag, &x, NULL))
    choose (self, index_at (self, x + dx, 0));
}

static gboolean
on_key (WzReviewGraph *self, guint keyval)
{
  if (keyval != GDK_KEY_Left && keyval != GDK_KEY_Right)
    return GDK_EVENT_PROPAGATE;
  choose (self, self->current + (keyval == GDK_KEY_Left ? -1 : 1));
  return GDK_EVENT_STOP;
}

static char *
describe (WzReviewGraph *self, int index)
{
  const WzReviewedMove *move = wz_review_get_move (self->review, index);
  g_autofree char *title = wz_reviewed_move_describe (move);
  g_autofree char *balance = move->judged ? wz_reviewed_move_describe_chances (move) : NULL;

  return g_strjoin ("\n", title, balance, NULL);
}

static gboolean
wz_review_graph_query_tooltip (GtkWidget *widget,
                               int x,
                               int y,
                               gboolean keyboard,
                               GtkTooltip *tooltip)
{
  WzReviewGraph *self = WZ_REVIEW_GRAPH (widget);
  g_autofree char *text =
      count (self) > 0 && !keyboard ? describe (self, index_at (self, x, SNAP)) : NULL;

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

void
wz_review_graph_show (WzReviewGraph *self, WzReview *review, int current)
{
  g_autofree char *text = NULL;

  g_set_object (&self->review, review);
  self->current = current;
  text = current != WZ_NO_INDEX ? describe (self, current) : g_strdup ("");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) count (self),
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, current + 1.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
wz_review_graph_dispose (GObject *object)
{
  g_clear_object (&WZ_REVIEW_GRAPH (object)->review);
  G_OBJECT_CLASS (wz_review_graph_parent_class)->dispose (object);
}

static void
wz_review_graph_class_init (WzReviewGraphClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_review_graph_dispose;
  GTK_WIDGET_CLASS (klass)->query_tooltip = wz_review_graph_query_tooltip;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_SLIDER);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/org/wuzi/Wuzi/pages/review/wz-review-graph.ui");
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_drag_begin);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_drag_update);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_key);
  chosen_signal = g_signal_new ("chosen", WZ_TYPE_REVIEW_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
wz_review_graph_init (WzReviewGraph *self)
{
  self->current = WZ_NO_INDEX;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
