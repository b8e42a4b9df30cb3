#include "ui/dialogs/wz-log-window.h"
#include "workspace/wz-computers.h"

/* However fast an engine writes, the text changes only this often. */
#define REFRESH_MS 250

#define WZ_TYPE_LOG_WINDOW (wz_log_window_get_type ())
G_DECLARE_FINAL_TYPE (WzLogWindow, wz_log_window, WZ, LOG_WINDOW, GtkWindow)

struct _WzLogWindow
{
  GtkWindow parent_instance;

  WzEngineLog *log;
  GtkWidget *view;
  GtkStringList *lines;
  GtkWidget *empty;
  guint64 next_line;
  guint timer;
  int jumps_left;
};

G_DEFINE_FINAL_TYPE (WzLogWindow, wz_log_window, GTK_TYPE_WINDOW)

static guint
count_lines (WzLogWindow *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->lines));
}

/* The list learns its new height only in the frame after a change, so this runs in two. */
static gboolean
jump_to_end (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  WzLogWindow *self = data;
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  return --self->jumps_left > 0;
}

static gboolean
refresh (gpointer data)
{
  WzLogWindow *self = data;
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
  const gboolean following =
      self->jumps_left > 0 ||
      gtk_adjustment_get_value (scroll) + 1.5 * gtk_adjustment_get_page_size (scroll) >=
          gtk_adjustment_get_upper (scroll);
  g_autofree char *text = wz_engine_log_read (self->log, &self->next_line);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);

  self->timer = 0;
  gtk_string_list_splice (self->lines, count_lines (self), 0, (const char *const *) lines);
  if (count_lines (self) > WZ_ENGINE_LOG_LINES)
    gtk_string_list_splice (self->lines, 0, count_lines (self) - WZ_ENGINE_LOG_LINES, NULL);
  gtk_widget_set_visible (self->empty, count_lines (self) == 0);
  if (following && self->jumps_left == 0)
    gtk_widget_add_tick_callback (self->view, jump_to_end, self, NULL);
  if (following)
    self->jumps_left = 2;
  return G_SOURCE_REMOVE;
}

static void
on_log_changed (WzLogWindow *self)
{
  if (self->timer == 0)
    self->timer = g_timeout_add (REFRESH_MS, refresh, self);
}

static void
on_clear (WzLogWindow *self)
{
  wz_engine_log_clear (self->log);
  gtk_string_list_splice (self->lines, 0, count_lines (self), NULL);
  on_log_changed (self);
}

static void
on_copy (WzLogWindow *self)
{
  guint64 first = 0;
  g_autofree char *lines = wz_engine_log_read (self->log, &first);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), lines);
}

/* GTK keeps a plain pointer to the parent, which may be freed before this window is. */
static void
wz_log_window_unrealize (GtkWidget *widget)
{
  gtk_window_set_transient_for (GTK_WINDOW (widget), NULL);
  GTK_WIDGET_CLASS (wz_log_window_parent_class)->unrealize (widget);
}

static void
wz_log_window_dispose (GObject *object)
{
  g_clear_handle_id (&WZ_LOG_WINDOW (object)->timer, g_source_remove);
  G_OBJECT_CLASS (wz_log_window_parent_class)->dispose (object);
}

static void
wz_log_window_class_init (WzLogWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wz_log_window_dispose;
  widget_class->unrealize = wz_log_window_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/dialogs/wz-log-window.ui");
  gtk_widget_class_bind_template_child (widget_class, WzLogWindow, view);
  gtk_widget_class_bind_template_child (widget_class, WzLogWindow, lines);
  gtk_widget_class_bind_template_child (widget_class, WzLogWindow, empty);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
}

static void
wz_log_window_init (WzLogWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->log = wz_players_get_log (wz_computers_get ());
  g_signal_connect_object (self->log, "changed", G_CALLBACK (on_log_changed), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
}

void
wz_log_window_present (GtkWindow *parent)
{
  GListModel *toplevels = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (toplevels); i++)
    {
      g_autoptr (GtkWindow) each = g_list_model_get_item (toplevels, i);

      if (WZ_IS_LOG_WINDOW (each) && gtk_window_get_transient_for (each) == parent)
        {
          gtk_window_present (each);
          return;
        }
    }
  gtk_window_present (g_object_new (WZ_TYPE_LOG_WINDOW, "transient-for", parent, NULL));
}
