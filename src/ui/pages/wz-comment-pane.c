#include "ui/pages/wz-comment-pane.h"
#include "game/editing/wz-comment.h"

#define EXCERPT_CHARACTERS 2000

struct _WzCommentPane
{
  GtkBox parent_instance;

  WzComment *comment;
  gboolean editable;
  gboolean filling;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkWidget *placeholder;
  GtkWidget *too_long;
  GtkWidget *delete;
};

enum
{
  PROP_GAME = 1,
  PROP_EDITABLE
};

G_DEFINE_FINAL_TYPE (WzCommentPane, wz_comment_pane, GTK_TYPE_BOX)

static char *
dup_typed (WzCommentPane *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

static void
fill (WzCommentPane *self)
{
  const char *text = wz_comment_get_text (self->comment);
  const gboolean fits = wz_comment_fits (text);
  g_autofree char *shown = fits ? g_strdup (text) : wz_comment_shorten (text, EXCERPT_CHARACTERS);
  g_autofree char *old = dup_typed (self);

  self->filling = TRUE;
  if (!g_str_equal (shown, old))
    gtk_text_buffer_set_text (self->buffer, shown, -1);
  self->filling = FALSE;
  gtk_text_view_set_editable (self->view, fits && self->editable);
  gtk_widget_set_sensitive (self->delete, self->editable);
  gtk_widget_set_visible (self->too_long, !fits);
}

static void
on_typed (WzCommentPane *self)
{
  g_autofree char *text = dup_typed (self);

  gtk_widget_set_visible (self->placeholder, *text == '\0');
  if (!self->filling)
    wz_comment_type (self->comment, text);
}

static gboolean
fill_later (gpointer self)
{
  fill (self);
  return G_SOURCE_REMOVE;
}

/* A paste that the box could not lay out goes straight to the record. */
static void
on_inserting (WzCommentPane *self, const GtkTextIter *at, const char *text, int length)
{
  g_autofree char *old =
      self->filling || length < WZ_COMMENT_MAX_PARAGRAPH ? NULL : dup_typed (self);
  g_autoptr (GString) whole = g_string_new (old);

  if (old == NULL)
    return;
  g_string_insert_len (whole, g_utf8_offset_to_pointer (old, gtk_text_iter_get_offset (at)) - old,
                       text, length);
  if (wz_comment_fits (whole->str))
    return;
  g_signal_stop_emission_by_name (self->buffer, "insert-text");
  wz_comment_type (self->comment, whole->str);
  gtk_text_view_set_editable (self->view, FALSE);
  /* The buffer must not change under whoever is inserting. */
  g_idle_add_full (G_PRIORITY_HIGH, fill_later, g_object_ref (self), g_object_unref);
}

static void
on_focus (WzCommentPane *self, GParamSpec *spec, GtkEventControllerFocus *focus)
{
  wz_comment_set_held (self->comment, gtk_event_controller_focus_contains_focus (focus));
}

static void
on_copy (WzCommentPane *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          wz_comment_get_text (self->comment));
}

static void
on_delete (WzCommentPane *self)
{
  wz_comment_type (self->comment, "");
  fill (self);
}

static gboolean
wz_comment_pane_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (WZ_COMMENT_PANE (widget)->view));
}

static void
wz_comment_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WzCommentPane *self = WZ_COMMENT_PANE (object);

  if (id == PROP_GAME)
    {
      self->comment = wz_comment_new (g_value_get_object (value));
      g_signal_connect_object (self->comment, "replaced", G_CALLBACK (fill), self,
                               G_CONNECT_SWAPPED);
    }
  else if (self->editable != g_value_get_boolean (value))
    self->editable = !self->editable;
  else
    return;
  fill (self);
}

static void
wz_comment_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, WZ_COMMENT_PANE (object)->editable);
}

static void
wz_comment_pane_finalize (GObject *object)
{
  g_clear_object (&WZ_COMMENT_PANE (object)->comment);
  G_OBJECT_CLASS (wz_comment_pane_parent_class)->finalize (object);
}

static void
wz_comment_pane_class_init (WzCommentPaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = wz_comment_pane_set_property;
  object_class->get_property = wz_comment_pane_get_property;
  object_class->finalize = wz_comment_pane_finalize;
  widget_class->grab_focus = wz_comment_pane_grab_focus;
  g_object_class_install_property (
      object_class, PROP_GAME,
      g_param_spec_object ("game", NULL, NULL, WZ_TYPE_GAME,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_EDITABLE,
      g_param_spec_boolean ("editable", NULL, NULL, TRUE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/wz-comment-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, WzCommentPane, view);
  gtk_widget_class_bind_template_child (widget_class, WzCommentPane, buffer);
  gtk_widget_class_bind_template_child (widget_class, WzCommentPane, placeholder);
  gtk_widget_class_bind_template_child (widget_class, WzCommentPane, too_long);
  gtk_widget_class_bind_template_child (widget_class, WzCommentPane, delete);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_inserting);
  gtk_widget_class_bind_template_callback (widget_class, on_focus);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
}

static void
wz_comment_pane_init (WzCommentPane *self)
{
  self->editable = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
wz_comment_pane_new (WzGame *game)
{
  return g_object_new (WZ_TYPE_COMMENT_PANE, "game", game, NULL);
}
