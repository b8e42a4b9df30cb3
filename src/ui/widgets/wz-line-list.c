#include "ui/widgets/wz-line-list.h"

#include "study/analysis/wz-line-item.h"

struct _WzLineList
{
  AdwBin parent_instance;

  const char *action; /* interned */

  GtkWidget *list;
  GtkSingleSelection *selection;
};

enum
{
  PROP_MODEL = 1,
  PROP_LABEL,
  PROP_ACTION,
};

static guint pointed_signal;

G_DEFINE_FINAL_TYPE (WzLineList, wz_line_list, ADW_TYPE_BIN)

/* A list that activates on one click selects whichever row is pointed at. */
static void
on_selected (WzLineList *self, GParamSpec *spec, GtkSingleSelection *selection)
{
  g_signal_emit (self, pointed_signal, 0, gtk_single_selection_get_selected (selection));
}

static void
unselect (WzLineList *self)
{
  gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
}

static void
on_activate (WzLineList *self, guint position)
{
  unselect (self);
  gtk_widget_activate_action (GTK_WIDGET (self), self->action, "u", position);
}

/* After the first click of a double click, the row is about another position. */
static void
on_pressed (WzLineList *self, int n_presses, double x, double y, GtkGesture *click)
{
  if (n_presses > 1)
    gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
wz_line_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WzLineList *self = WZ_LINE_LIST (object);

  if (id == PROP_MODEL)
    gtk_single_selection_set_model (self->selection, g_value_get_object (value));
  else if (id == PROP_ACTION)
    self->action = g_intern_string (g_value_get_string (value));
  else
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    g_value_get_string (value), -1);
}

static void
wz_line_list_class_init (WzLineListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = wz_line_list_set_property;
  g_object_class_install_property (
      object_class, PROP_MODEL,
      g_param_spec_object ("model", NULL, NULL, G_TYPE_LIST_MODEL, flags));
  g_object_class_install_property (object_class, PROP_LABEL,
                                   g_param_spec_string ("label", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_ACTION,
                                   g_param_spec_string ("action", NULL, NULL, NULL, flags));
  pointed_signal = g_signal_new ("pointed", WZ_TYPE_LINE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  g_type_ensure (WZ_TYPE_LINE_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/widgets/wz-line-list.ui");
  gtk_widget_class_bind_template_child (widget_class, WzLineList, list);
  gtk_widget_class_bind_template_child (widget_class, WzLineList, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, unselect);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
}

static void
wz_line_list_init (WzLineList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
