#include "ui/friend/wz-chat-pane.h"

#include "net/protocol/wz-phrases.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/meeting/wz-meeting.h"

#include <glib/gi18n.h>

#define MOST_LINES 100

struct _WzChatPane
{
  WzPane parent_instance;

  guint n_lines;

  GtkWidget *scroller;
  GtkBox *lines;
  GtkWidget *entry;
  GtkWidget *phrases;
  GtkWidget *watchers;
};

G_DEFINE_FINAL_TYPE (WzChatPane, wz_chat_pane, WZ_TYPE_PANE)

static void
keep_lines (WzChatPane *self, guint most)
{
  for (; self->n_lines > most; self->n_lines--)
    gtk_box_remove (self->lines, gtk_widget_get_first_child (GTK_WIDGET (self->lines)));
  gtk_widget_set_visible (self->scroller, self->n_lines > 0);
}

static void
on_said (WzChatPane *self, const WzChatLine *line)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", line->text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, "halign",
                                   line->own ? GTK_ALIGN_END : GTK_ALIGN_START, NULL);

  wz_widget_set_class (label, "own", line->own);
  gtk_box_append (self->lines, label);
  self->n_lines++;
  keep_lines (self, MOST_LINES);
}

static void
clear_lines (WzChatPane *self)
{
  keep_lines (self, 0);
}

static void
scroll_to_end (GtkAdjustment *adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
}

static void
on_activate (WzChatPane *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));

  if (text[strspn (text, " ")] != '\0')
    gtk_widget_activate_action (GTK_WIDGET (self), "win.say", "s", text);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
}

static void
update (WzPane *pane, WzWorkspace *workspace)
{
  WzChatPane *self = WZ_CHAT_PANE (pane);
  const WzState *state = wz_meeting_get_state (wz_workspace_get_meeting (workspace));
  const gboolean playing = wz_workspace_can_run (workspace, "say");
  const int n_watchers = state != NULL ? state->n_watchers : 0;
  g_autofree char *watchers =
      n_watchers > 0
          ? g_strdup_printf (ngettext ("%d watching", "%d watching", n_watchers), n_watchers)
          : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), state != NULL);
  gtk_widget_set_visible (self->entry, playing);
  gtk_widget_set_visible (self->phrases, playing);
  wz_label_show (self->watchers, watchers);
}

static void
attach (WzPane *self, WzWorkspace *workspace)
{
  WzMeeting *meeting = wz_workspace_get_meeting (workspace);

  g_signal_connect_object (meeting, "said", G_CALLBACK (on_said), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (meeting, "invited", G_CALLBACK (clear_lines), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (meeting, "ended", G_CALLBACK (clear_lines), self, G_CONNECT_SWAPPED);
}

/* Only when it is asked for, since most windows never chat. */
static void
build_phrases (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  menu = g_menu_new ();
  for (int phrase = 1; phrase <= WZ_N_PHRASES; phrase++)
    {
      g_autofree char *action = g_strconcat ("win.say-phrase::", wz_phrase_id (phrase), NULL);

      g_menu_append (menu, wz_phrase_label (phrase), action);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
wz_chat_pane_class_init (WzChatPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->attach = attach;
  WZ_PANE_CLASS (klass)->update = update;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/friend/wz-chat-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, WzChatPane, scroller);
  gtk_widget_class_bind_template_child (widget_class, WzChatPane, lines);
  gtk_widget_class_bind_template_child (widget_class, WzChatPane, entry);
  gtk_widget_class_bind_template_child (widget_class, WzChatPane, phrases);
  gtk_widget_class_bind_template_child (widget_class, WzChatPane, watchers);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
wz_chat_pane_init (WzChatPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->phrases), build_phrases, NULL,
                                         NULL);
  g_signal_connect (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)),
                    "changed", G_CALLBACK (scroll_to_end), NULL);
}
