#include "ui/widgets/wz-item-view.h"

struct _WzItemView
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *list;
  GtkNoSelection *selection;
};

enum
{
  PROP_MODEL = 1,
  PROP_LABEL
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (WzItemView, wz_item_view, ADW_TYPE_BIN)

static gboolean
holds_focus (GtkWidget *container)
{
  GtkRoot *root = gtk_widget_get_root (container);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, container);
}

static void
on_activate (WzItemView *self, guint position)
{
  g_autoptr (WzListItem) item = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  if (item != NULL)
    g_signal_emit (self, chosen_signal, 0, item);
}

/* The first click of a double click may have put another row under the pointer. */
static void
on_pressed (WzItemView *self, int n_presses, double x, double y, GtkGesture *click)
{
  if (n_presses > 1)
    gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

void
wz_item_view_rewind (WzItemView *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  if (g_list_model_get_n_items (G_LIST_MODEL (self->selection)) > 0)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", 0);
}

/* The row of the current item if it is in sight, or else the first that is; NULL if none is. */
static GtkWidget *
entry_row (WzItemView *self)
{
  GtkWidget *found = NULL;
  graphene_rect_t bounds;

  for (GtkWidget *row = gtk_widget_get_first_child (self->list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      GtkWidget *grid = gtk_widget_get_first_child (row);

      if (grid != NULL && gtk_widget_get_mapped (row) &&
          gtk_widget_compute_bounds (row, self->list, &bounds) && bounds.origin.y >= 0 &&
          bounds.origin.y < (float) gtk_widget_get_height (self->list) &&
          (found == NULL || gtk_widget_get_visible (gtk_grid_get_child_at (GTK_GRID (grid), 0, 0))))
        found = row;
    }
  return found;
}

/* The whole list is one tab stop; the arrow keys move within it. */
static gboolean
wz_item_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const gboolean inside = holds_focus (widget);
  GtkWidget *row = inside ? NULL : entry_row (WZ_ITEM_VIEW (widget));

  if (inside && (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return FALSE;
  return (row != NULL && gtk_widget_grab_focus (row)) ||
         GTK_WIDGET_CLASS (wz_item_view_parent_class)->focus (widget, direction);
}

static void
wz_item_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WzItemView *self = WZ_ITEM_VIEW (object);

  if (id == PROP_MODEL)
    gtk_no_selection_set_model (self->selection, g_value_get_object (value));
  else
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    g_value_get_string (value), -1);
}

static void
wz_item_view_class_init (WzItemViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = wz_item_view_set_property;
  widget_class->focus = wz_item_view_focus;
  g_object_class_install_property (
      object_class, PROP_MODEL,
      g_param_spec_object ("model", NULL, NULL, G_TYPE_LIST_MODEL, flags));
  g_object_class_install_property (object_class, PROP_LABEL,
                                   g_param_spec_string ("label", NULL, NULL, NULL, flags));
  chosen_signal = g_signal_new ("chosen", WZ_TYPE_ITEM_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, WZ_TYPE_LIST_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/widgets/wz-item-view.ui");
  gtk_widget_class_bind_template_child (widget_class, WzItemView, scroller);
  gtk_widget_class_bind_template_child (widget_class, WzItemView, list);
  gtk_widget_class_bind_template_child (widget_class, WzItemView, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
}

static void
wz_item_view_init (WzItemView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
