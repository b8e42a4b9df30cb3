#include "ui/pages/wz-tree-view.h"
#include "game/editing/wz-comment.h"
#include "game/wz-narrate.h"
#include "ui/pages/wz-tree-painter.h"

#include <glib/gi18n.h>

#define TOOLTIP_CHARACTERS 200

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
  PROP_GAME,
};

/* It scrolls itself, since a tree can be far larger than a widget may be. */
struct _WzTreeView
{
  GtkDrawingArea parent_instance;

  WzGame *game;
  WzTreeLayout layout;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
};

static guint node_chosen_signal;

G_DEFINE_FINAL_TYPE_WITH_CODE (WzTreeView,
                               wz_tree_view,
                               GTK_TYPE_DRAWING_AREA,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static double
offset (WzTreeView *self, GtkOrientation orientation)
{
  return self->adjustments[orientation] != NULL
             ? gtk_adjustment_get_value (self->adjustments[orientation])
             : 0;
}

/* Keeps the cell at @index in sight, with its neighbours if there is room. */
static void
fit (GtkAdjustment *adjustment, guint index, guint count, double cell, double page)
{
  const double margin = CLAMP ((page - cell) / 2, 0, 1.5 * cell);
  double value;

  if (adjustment == NULL || page <= 0)
    return;
  value = MAX (MIN (gtk_adjustment_get_value (adjustment), index * cell - margin),
               (index + 1) * cell + margin - page);
  gtk_adjustment_configure (adjustment, value, 0, MAX (count * cell, page), cell, page, page);
}

static void
scroll_to_current (WzTreeView *self)
{
  const WzTreeCell *cell =
      self->layout.cells != NULL
          ? wz_tree_layout_find (&self->layout, wz_game_get_current (self->game))
          : NULL;

  if (cell == NULL)
    return;
  fit (self->adjustments[GTK_ORIENTATION_HORIZONTAL], cell->column, self->layout.n_columns,
       WZ_TREE_CELL_WIDTH, gtk_widget_get_width (GTK_WIDGET (self)) - WZ_TREE_GUTTER);
  fit (self->adjustments[GTK_ORIENTATION_VERTICAL], cell->row, self->layout.n_rows,
       WZ_TREE_CELL_HEIGHT, gtk_widget_get_height (GTK_WIDGET (self)));
}

static char *
describe (const WzRecord *record, WzNode node)
{
  g_autofree char *move = NULL;
  WzPosition position;

  if (node == WZ_ROOT)
    return g_strdup (_ ("Start"));
  if (wz_record_stone (record, node) == WZ_EMPTY)
    move = wz_narrate_marker (record, node);
  wz_record_position (record, node, &position);
  if (wz_record_stone (record, node) != WZ_EMPTY)
    move = wz_narrate_last_move (&position);
  if (move != NULL && position.broken)
    return wz_narrate_join (move, _ ("This line holds a move on a taken point"));
  return g_strdup (move != NULL ? move : "…");
}

static void
update (WzTreeView *self)
{
  g_autofree char *description = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      wz_tree_layout_clear (&self->layout);
      return;
    }
  wz_tree_layout_update (&self->layout, wz_game_get_record (self->game),
                         wz_game_get_line (self->game));
  description = describe (wz_game_get_record (self->game), wz_game_get_current (self->game));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                  -1);
  scroll_to_current (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  WzTreeView *self = WZ_TREE_VIEW (area);

  if (self->layout.cells != NULL)
    wz_tree_paint (GTK_WIDGET (self), cr, self->game, &self->layout,
                   offset (self, GTK_ORIENTATION_HORIZONTAL),
                   offset (self, GTK_ORIENTATION_VERTICAL));
}

static const WzTreeCell *
cell_at (WzTreeView *self, double x, double y)
{
  if (self->layout.cells == NULL || x < WZ_TREE_GUTTER || y < 0)
    return NULL;
  return wz_tree_layout_at (
      &self->layout, (guint) ((y + offset (self, GTK_ORIENTATION_VERTICAL)) / WZ_TREE_CELL_HEIGHT),
      (guint) ((x - WZ_TREE_GUTTER + offset (self, GTK_ORIENTATION_HORIZONTAL)) /
               WZ_TREE_CELL_WIDTH));
}

static void
on_released (WzTreeView *self, int n_presses, double x, double y)
{
  const WzTreeCell *cell = cell_at (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  /* The first click of a double click may have scrolled another node under the pointer. */
  if (cell != NULL && n_presses == 1)
    g_signal_emit (self, node_chosen_signal, 0, cell->node);
}

static gboolean
wz_tree_view_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  WzTreeView *self = WZ_TREE_VIEW (widget);
  const WzRecord *record = wz_game_get_record (self->game);
  const WzTreeCell *under = keyboard ? NULL : cell_at (self, x, y);
  /* GTK can ask while a change is being announced, before the layout has followed it. */
  const WzTreeCell *cell = under != NULL && under->node < wz_record_get_n_nodes (record) &&
                                   wz_record_is_attached (record, under->node)
                               ? under
                               : NULL;
  const char *comment = cell != NULL ? wz_record_get (record, cell->node, "C") : NULL;
  g_autofree char *move = cell != NULL ? describe (record, cell->node) : NULL;
  g_autofree char *start =
      comment != NULL ? wz_comment_shorten (comment, TOOLTIP_CHARACTERS) : NULL;
  g_autofree char *text = g_strjoin ("\n", move, start, NULL);

  gtk_tooltip_set_text (tooltip, text);
  return cell != NULL;
}

static void
set_adjustment (WzTreeView *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (g_set_object (&self->adjustments[orientation], adjustment) && adjustment != NULL)
    g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                             G_CONNECT_SWAPPED);
}

static void
wz_tree_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (WZ_TREE_VIEW (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
  else if (id == PROP_GAME &&
           g_set_object (&WZ_TREE_VIEW (object)->game, g_value_get_object (value)))
    g_signal_connect_object (g_value_get_object (value), "changed", G_CALLBACK (update), object,
                             G_CONNECT_SWAPPED);
}

static void
wz_tree_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, WZ_TREE_VIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else if (id == PROP_GAME)
    g_value_set_object (value, WZ_TREE_VIEW (object)->game);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
wz_tree_view_finalize (GObject *object)
{
  WzTreeView *self = WZ_TREE_VIEW (object);

  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_clear_object (&self->game);
  wz_tree_layout_clear (&self->layout);
  G_OBJECT_CLASS (wz_tree_view_parent_class)->finalize (object);
}

/* A key whose action is disabled must not move the focus away. */
static gboolean
on_key (GtkWidget *widget, GVariant *action, gpointer data)
{
  gtk_widget_activate_action (widget, g_variant_get_string (action, NULL), NULL);
  return GDK_EVENT_STOP;
}

static void
wz_tree_view_class_init (WzTreeViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = wz_tree_view_set_property;
  object_class->get_property = wz_tree_view_get_property;
  object_class->finalize = wz_tree_view_finalize;
  widget_class->query_tooltip = wz_tree_view_query_tooltip;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_object_class_install_property (
      object_class, PROP_GAME,
      g_param_spec_object ("game", NULL, NULL, WZ_TYPE_GAME,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  node_chosen_signal = g_signal_new ("node-chosen", WZ_TYPE_TREE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, on_key, "s", "win.go-back");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, on_key, "s", "win.go-forward");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, on_key, "s", "win.previous-branch");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, on_key, "s", "win.next-branch");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, on_key, "s", "win.delete-branch");
}

static void
wz_tree_view_init (WzTreeView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_object_set (self, "focusable", TRUE, "has-tooltip", TRUE, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "tree-view");
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("The game’s tree. Up and Down step through it, and Left and Right change the branch."),
      -1);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect (self, "resize", G_CALLBACK (scroll_to_current), NULL);
}
