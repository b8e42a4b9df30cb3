#include "ui/wz-notice.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

struct _WzNotice
{
  GtkBox parent_instance;

  GtkWidget *label;
};

G_DEFINE_FINAL_TYPE (WzNotice, wz_notice, GTK_TYPE_BOX)

static void
wz_notice_class_init (WzNoticeClass *klass)
{
}

static void
wz_notice_init (WzNotice *self)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *close = wz_icon_button_new ("window-close-symbolic", _ ("Dismiss"), NULL);

  self->label = wz_wrapping_label_new (NULL, NULL);
  gtk_label_set_max_width_chars (GTK_LABEL (self->label), 1);
  gtk_widget_set_valign (close, GTK_ALIGN_START);
  g_signal_connect_swapped (close, "clicked", G_CALLBACK (wz_notice_dismiss), self);
  gtk_box_append (GTK_BOX (row), self->label);
  gtk_box_append (GTK_BOX (row), close);
  gtk_box_append (GTK_BOX (self), row);
  gtk_widget_add_css_class (GTK_WIDGET (self), "notice");
}

WzNotice *
wz_notice_new (const char *text)
{
  WzNotice *self =
      g_object_new (WZ_TYPE_NOTICE, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  gtk_label_set_text (GTK_LABEL (self->label), text);
  return self;
}

const char *
wz_notice_get_text (WzNotice *self)
{
  return gtk_label_get_text (GTK_LABEL (self->label));
}

void
wz_notice_add (WzNotice *self, GtkWidget *control)
{
  gtk_box_append (GTK_BOX (self), control);
}

void
wz_notice_add_beside (WzNotice *self, GtkWidget *control)
{
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->label)), control, self->label);
}

void
wz_notice_dismiss (WzNotice *self)
{
  GtkWidget *list = gtk_widget_get_parent (GTK_WIDGET (self));

  if (list == NULL)
    return;
  gtk_box_remove (GTK_BOX (list), GTK_WIDGET (self));
  gtk_widget_set_visible (list, gtk_widget_get_first_child (list) != NULL);
}
