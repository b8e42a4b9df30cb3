#include "ui/coach/wz-rows.h"

#include "ui/coach/wz-coach-marks.h"
#include "ui/wz-widgets.h"

struct _WzRows
{
  GtkBox parent_instance;

  int pointed;
};

G_DEFINE_FINAL_TYPE (WzRows, wz_rows, GTK_TYPE_BOX)

enum
{
  POINTED,
  ACTIVATED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static GtkWidget *
row_at (WzRows *self, int index)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (int i = 0; i < index && row != NULL; i++)
    row = gtk_widget_get_next_sibling (row);
  return row;
}

static int
find_row (WzRows *self, GtkStateFlags state)
{
  GtkWidget *row;

  for (int i = 0; (row = row_at (self, i)) != NULL; i++)
    if (gtk_widget_get_mapped (row) && (gtk_widget_get_state_flags (row) & state) != 0)
      return i;
  return -1;
}

static void
update_pointed (WzRows *self)
{
  const int hovered = find_row (self, GTK_STATE_FLAG_PRELIGHT);
  const int pointed = hovered >= 0 ? hovered : find_row (self, GTK_STATE_FLAG_FOCUSED);

  if (pointed == self->pointed)
    return;
  self->pointed = pointed;
  g_signal_emit (self, signals[POINTED], 0);
}

int
wz_rows_get_pointed (WzRows *self)
{
  return self->pointed;
}

static void
on_clicked (WzRows *self, GtkWidget *row)
{
  int index = 0;

  while (row_at (self, index) != row)
    index++;
  g_signal_emit (self, signals[ACTIVATED], 0, index);
}

static GtkWidget *
add_row (WzRows *self)
{
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row =
      wz_box_add (self, g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "child", lines, NULL));

  wz_box_add (lines, wz_wrapping_label_new (NULL, NULL));
  gtk_widget_add_css_class (
      wz_box_add (lines, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize",
                                       PANGO_ELLIPSIZE_END, NULL)),
      "dim-label");
  g_signal_connect_object (row, "state-flags-changed", G_CALLBACK (update_pointed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "unmap", G_CALLBACK (update_pointed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (row, "clicked", G_CALLBACK (on_clicked), self, G_CONNECT_SWAPPED);
  return row;
}

void
wz_rows_set (WzRows *self, int index, const char *text, const char *detail)
{
  GtkWidget *row = row_at (self, index) != NULL ? row_at (self, index) : add_row (self);
  GtkWidget *lines = gtk_button_get_child (GTK_BUTTON (row));
  g_autofree char *spoken = g_strjoin ("\n", text, detail, NULL);

  wz_label_show (gtk_widget_get_first_child (lines), text);
  wz_label_show (gtk_widget_get_last_child (lines), detail);
  wz_widget_set_accessible_label (row, spoken);
  gtk_widget_show (row);
}

void
wz_rows_truncate (WzRows *self, int n_rows)
{
  for (GtkWidget *row = row_at (self, n_rows); row != NULL; row = gtk_widget_get_next_sibling (row))
    gtk_widget_hide (row);
}

void
wz_rows_set_reasons (WzRows *self, const WzReason *reasons, int n_reasons, WzStone reader)
{
  for (int i = 0; i < n_reasons; i++)
    {
      g_autofree char *sentence = wz_reason_to_text (&reasons[i], reader);

      wz_rows_set (self, i, sentence, NULL);
    }
  wz_rows_truncate (self, n_reasons);
}

static void
wz_rows_class_init (WzRowsClass *klass)
{
  signals[POINTED] = g_signal_new ("pointed", WZ_TYPE_ROWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
  signals[ACTIVATED] = g_signal_new ("activated", WZ_TYPE_ROWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
wz_rows_init (WzRows *self)
{
  self->pointed = -1;
  gtk_widget_add_css_class (GTK_WIDGET (self), "rows");
}

WzRows *
wz_rows_new (void)
{
  return g_object_new (WZ_TYPE_ROWS, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
}
