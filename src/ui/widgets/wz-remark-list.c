#include "ui/widgets/wz-remark-list.h"

#include "ui/widgets/wz-widgets.h"
#include "workspace/wz-remarks.h"

struct _WzRemarkList
{
  AdwBin parent_instance;

  GtkListBox *rows;
  int pointed;
};

G_DEFINE_FINAL_TYPE (WzRemarkList, wz_remark_list, ADW_TYPE_BIN)

enum
{
  POINTED,
  CHOSEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static int
find_row (WzRemarkList *self, GtkStateFlags state)
{
  GtkWidget *row;

  for (int i = 0; (row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, i))) != NULL; i++)
    if (gtk_widget_get_mapped (row) && (gtk_widget_get_state_flags (row) & state) != 0)
      return i;
  return WZ_NO_REMARK;
}

static void
update_pointed (WzRemarkList *self)
{
  const int hovered = find_row (self, GTK_STATE_FLAG_PRELIGHT);
  const int pointed = hovered != WZ_NO_REMARK ? hovered : find_row (self, GTK_STATE_FLAG_FOCUSED);

  if (pointed == self->pointed)
    return;
  self->pointed = pointed;
  g_signal_emit (self, signals[POINTED], 0, pointed);
}

static void
on_row_activated (WzRemarkList *self, GtkListBoxRow *row)
{
  g_signal_emit (self, signals[CHOSEN], 0, gtk_list_box_row_get_index (row));
}

/* A click leaves the focus on the board, so that the line goes when the pointer does. */
static GtkWidget *
create_row (gpointer remark, gpointer self)
{
  GtkWidget *label = wz_wrapping_label_new (NULL, NULL);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "focus-on-click", FALSE, NULL);

  g_object_bind_property (remark, "text", label, "label", G_BINDING_SYNC_CREATE);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY, label,
                                  NULL, -1);
  g_signal_connect_object (row, "state-flags-changed", G_CALLBACK (update_pointed), self,
                           G_CONNECT_SWAPPED);
  return row;
}

void
wz_remark_list_set_model (WzRemarkList *self, GListModel *remarks)
{
  gtk_list_box_bind_model (self->rows, remarks, create_row, self, NULL);
  g_signal_connect_object (remarks, "items-changed", G_CALLBACK (update_pointed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
wz_remark_list_class_init (WzRemarkListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  signals[POINTED] = g_signal_new ("pointed", WZ_TYPE_REMARK_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[CHOSEN] = g_signal_new ("chosen", WZ_TYPE_REMARK_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/widgets/wz-remark-list.ui");
  gtk_widget_class_bind_template_child (widget_class, WzRemarkList, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, update_pointed);
}

static void
wz_remark_list_init (WzRemarkList *self)
{
  self->pointed = WZ_NO_REMARK;
  gtk_widget_init_template (GTK_WIDGET (self));
}
