#include "ui/widgets/wz-notice-list.h"

#include "ui/widgets/wz-widgets.h"

#define WZ_TYPE_NOTICE_ROW (wz_notice_row_get_type ())
G_DECLARE_FINAL_TYPE (WzNoticeRow, wz_notice_row, WZ, NOTICE_ROW, GtkBox)

struct _WzNoticeRow
{
  GtkBox parent_instance;

  WzWorkspace *workspace;
  WzNotice *notice; /* the row goes when the list lets go of it */

  GtkLabel *label;
  GtkDropDown *choices;
  GtkWidget *expander;
  GtkLabel *details;
};

struct _WzNoticeList
{
  WzPane parent_instance;
};

G_DEFINE_FINAL_TYPE (WzNoticeRow, wz_notice_row, GTK_TYPE_BOX)
G_DEFINE_FINAL_TYPE (WzNoticeList, wz_notice_list, WZ_TYPE_PANE)

static void
on_dismiss (WzNoticeRow *self)
{
  wz_workspace_remove_notice (self->workspace, self->notice);
}

static void
on_chosen (WzNoticeRow *self)
{
  g_action_group_activate_action (
      wz_workspace_get_actions (self->workspace), self->notice->choice_command,
      g_variant_new_string (self->notice->choices[gtk_drop_down_get_selected (self->choices)]));
}

static void
wz_notice_row_class_init (WzNoticeRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/widgets/wz-notice-row.ui");
  gtk_widget_class_bind_template_child (widget_class, WzNoticeRow, label);
  gtk_widget_class_bind_template_child (widget_class, WzNoticeRow, choices);
  gtk_widget_class_bind_template_child (widget_class, WzNoticeRow, expander);
  gtk_widget_class_bind_template_child (widget_class, WzNoticeRow, details);
  gtk_widget_class_bind_template_callback (widget_class, on_dismiss);
}

static void
wz_notice_row_init (WzNoticeRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_choices (WzNoticeRow *self)
{
  g_autoptr (GtkStringList) choices =
      gtk_string_list_new ((const char *const *) self->notice->choices);

  g_object_set (self->choices, "model", choices, "selected", self->notice->chosen, "visible", TRUE,
                NULL);
  wz_widget_set_accessible_label (GTK_WIDGET (self->choices), self->notice->text);
  g_signal_connect_object (self->choices, "notify::selected", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);
}

static GtkWidget *
row_new (gpointer item, gpointer workspace)
{
  WzNoticeRow *self = g_object_new (WZ_TYPE_NOTICE_ROW, NULL);
  WzNotice *notice = item;

  self->workspace = workspace;
  self->notice = notice;
  gtk_label_set_text (self->label, notice->text);
  gtk_label_set_text (self->details, notice->details != NULL ? notice->details : "");
  gtk_widget_set_visible (self->expander, notice->details != NULL);
  if (notice->choices != NULL)
    show_choices (self);
  for (guint i = 0; i < notice->buttons->len; i++)
    {
      const WzNoticeButton *each = &g_array_index (notice->buttons, WzNoticeButton, i);
      GtkWidget *button = wz_box_add (self, wz_command_button_new (each->label, each->command));

      gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), TRUE);
      wz_widget_set_class (button, "suggested-action", i == 0 && notice->buttons->len > 1);
    }
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "focusable", FALSE, "child",
                       self, NULL);
}

static void
on_items_changed (GtkWidget *self, guint position, guint removed, guint added, GListModel *notices)
{
  gtk_widget_set_visible (self, g_list_model_get_n_items (notices) > 0);
}

static void
attach (WzPane *self, WzWorkspace *workspace)
{
  GListModel *notices = wz_workspace_get_notices (workspace);
  GtkWidget *list = wz_box_add (self, g_object_new (GTK_TYPE_LIST_BOX, "selection-mode",
                                                    GTK_SELECTION_NONE, "hexpand", TRUE, NULL));

  gtk_widget_add_css_class (list, "notices");
  gtk_list_box_bind_model (GTK_LIST_BOX (list), notices, row_new, workspace, NULL);
  g_signal_connect_object (notices, "items-changed", G_CALLBACK (on_items_changed), self,
                           G_CONNECT_SWAPPED);
  on_items_changed (GTK_WIDGET (self), 0, 0, 0, notices);
}

static void
wz_notice_list_class_init (WzNoticeListClass *klass)
{
  WZ_PANE_CLASS (klass)->attach = attach;
}

static void
wz_notice_list_init (WzNoticeList *self)
{
}
