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
  GtkTextView *view;
  GtkTextMark *end;
  GtkWidget *empty;
  guint64 next_line;
  guint timer;
};

G_DEFINE_FINAL_TYPE (WzLogWindow, wz_log_window, GTK_TYPE_WINDOW)

static gboolean
refresh (gpointer data)
{
  WzLogWindow *self = data;
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
  const gboolean following =
      gtk_adjustment_get_value (scroll) + 1.5 * gtk_adjustment_get_page_size (scroll) >=
      gtk_adjustment_get_upper (scroll);
  g_autofree char *lines = wz_engine_log_read (self->log, &self->next_line);
  GtkTextIter start;
  GtkTextIter end;

  self->timer = 0;
  gtk_text_buffer_get_end_iter (buffer, &end);
  gtk_text_buffer_insert (buffer, &end, lines, -1);
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_get_iter_at_line (
      buffer, &end, MAX (gtk_text_buffer_get_line_count (buffer) - 1 - WZ_ENGINE_LOG_LINES, 0));
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_widget_set_visible (self->empty, gtk_text_buffer_get_char_count (buffer) == 0);
  if (following)
    gtk_text_view_scroll_to_mark (self->view, self->end, 0, TRUE, 0, 1);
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
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), "", 0);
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
  gtk_widget_class_bind_template_child (widget_class, WzLogWindow, empty);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
}

static void
wz_log_window_init (WzLogWindow *self)
{
  GtkTextBuffer *buffer;
  GtkTextIter end;

  gtk_widget_init_template (GTK_WIDGET (self));
  buffer = gtk_text_view_get_buffer (self->view);
  gtk_text_buffer_get_end_iter (buffer, &end);
  self->end = gtk_text_buffer_create_mark (buffer, NULL, &end, FALSE);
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
