#include "ui/board/wz-prompt-bar.h"

#include "ui/widgets/wz-stone-icon.h"
#include "ui/widgets/wz-widgets.h"

struct _WzPromptBar
{
  WzPane parent_instance;

  GtkWidget *board;
  WzPrompt shown;       /* without its text */
  gboolean rearranged;  /* the buttons have changed since the last press */
  GtkSpinButton *count; /* while the controls are those for declaring */

  GtkBox *first_row; /* in a wide window the two rows are one */
  GtkBox *last_row;
  GtkWidget *icon;
  GtkLabel *label;
  AdwBin *controls;
  GtkBox *buttons;
};

G_DEFINE_FINAL_TYPE (WzPromptBar, wz_prompt_bar, WZ_TYPE_PANE)

void
wz_prompt_bar_set_board (WzPromptBar *self, GtkWidget *board)
{
  self->board = board;
}

static void
focus_board (WzPromptBar *self)
{
  gtk_widget_grab_focus (self->board);
}

static void
on_label_typed (WzPromptBar *self, GtkEditable *entry)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.label-text", "s",
                              gtk_editable_get_text (entry));
}

static void
on_declare (WzPromptBar *self)
{
  gtk_spin_button_update (self->count);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.declare", "i",
                              gtk_spin_button_get_value_as_int (self->count));
}

gboolean
wz_prompt_bar_offer_key (WzPromptBar *self, guint keyval)
{
  const gunichar character = gdk_keyval_to_unicode (keyval);

  if (self->count == NULL || character < '1' || character > '9')
    return FALSE;
  /* The rules refuse too many, where the box would quietly take fewer. */
  gtk_spin_button_set_range (self->count, 1, G_MAXINT8);
  gtk_widget_grab_focus (GTK_WIDGET (self->count));
  gtk_editable_set_text (GTK_EDITABLE (self->count), (const char[]){ (char) character, '\0' });
  gtk_editable_set_position (GTK_EDITABLE (self->count), -1);
  return TRUE;
}

/* The second click of a double click must not press whatever the first has put in its place. */
static void
on_pressed (WzPromptBar *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  if (n_presses > 1 && self->rearranged)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->rearranged = FALSE;
}

static void
keep_focus_out_of (WzPromptBar *self, gpointer part)
{
  if (gtk_widget_get_focus_child (part) != NULL)
    focus_board (self);
}

static GtkWidget *
load_controls (WzPromptBar *self, GtkBuilder *builder, const char *name)
{
  g_autofree char *path = g_strdup_printf ("/org/wuzi/Wuzi/board/controls/%s.ui", name);
  GtkBuilderScope *scope = gtk_builder_get_scope (builder);
  g_autoptr (GError) error = NULL;

  gtk_builder_cscope_add_callback (scope, focus_board);
  gtk_builder_cscope_add_callback (scope, on_label_typed);
  gtk_builder_cscope_add_callback (scope, on_declare);
  gtk_builder_set_current_object (builder, G_OBJECT (self));
  gtk_builder_add_from_resource (builder, path, &error);
  g_assert_no_error (error);
  self->count = GTK_SPIN_BUTTON (gtk_builder_get_object (builder, "count"));
  if (self->count != NULL)
    {
      gtk_spin_button_set_range (
          self->count, 1,
          wz_position_step (wz_workspace_get_position (wz_pane_get_workspace (self)))->count);
      g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (self->count)), "activate",
                               G_CALLBACK (on_declare), self, G_CONNECT_SWAPPED);
    }
  return GTK_WIDGET (gtk_builder_get_object (builder, "controls"));
}

/* In a narrow window, controls need a row to themselves. */
static void
place_buttons (WzPromptBar *self)
{
  g_autoptr (GtkWidget) buttons = g_object_ref (GTK_WIDGET (self->buttons));
  GtkBox *present = GTK_BOX (gtk_widget_get_parent (buttons));
  GtkBox *wanted =
      gtk_orientable_get_orientation (GTK_ORIENTABLE (self)) == GTK_ORIENTATION_VERTICAL &&
              adw_bin_get_child (self->controls) != NULL
          ? self->first_row
          : self->last_row;

  if (wanted == present)
    return;
  keep_focus_out_of (self, buttons);
  gtk_box_remove (present, buttons);
  gtk_box_append (wanted, buttons);
}

static void
show_controls (WzPromptBar *self, const char *name)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();

  keep_focus_out_of (self, self->controls);
  self->count = NULL;
  adw_bin_set_child (self->controls, name != NULL ? load_controls (self, builder, name) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->controls), name != NULL);
  place_buttons (self);
}

static gboolean
has_same_buttons (const WzPrompt *a, const WzPrompt *b)
{
  gboolean same = a->n_buttons == b->n_buttons;

  for (int i = 0; same && i < a->n_buttons; i++)
    same = a->buttons[i].label == b->buttons[i].label &&
           a->buttons[i].command == b->buttons[i].command &&
           a->buttons[i].suggested == b->buttons[i].suggested;
  return same;
}

static void
show_buttons (WzPromptBar *self, const WzPrompt *prompt)
{
  keep_focus_out_of (self, self->buttons);
  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (self->buttons))) != NULL;)
    gtk_box_remove (self->buttons, old);
  for (const WzPromptButton *each = prompt->buttons; each < prompt->buttons + prompt->n_buttons;
       each++)
    wz_widget_set_class (
        wz_box_add (self->buttons, wz_command_button_new (each->label, each->command)),
        "suggested-action", each->suggested);
}

static void
update (WzPane *pane, WzWorkspace *workspace)
{
  static const char *const tones[] = { [WZ_TONE_ASKING] = "asking",
                                       [WZ_TONE_FINISHED] = "finished",
                                       [WZ_TONE_SUCCESS] = "solved",
                                       [WZ_TONE_WARNING] = "refusing" };
  WzPromptBar *self = WZ_PROMPT_BAR (pane);
  const WzPrompt *prompt = wz_workspace_get_prompt (workspace);
  const WzPrompt before = self->shown;

  self->shown = *prompt;
  self->shown.text = NULL;
  if (g_strcmp0 (prompt->text, gtk_label_get_text (self->label)) != 0)
    {
      gtk_label_set_text (self->label, prompt->text);
      self->rearranged = TRUE;
    }
  gtk_widget_set_visible (self->icon, prompt->tone == WZ_TONE_WARNING);
  for (WzTone tone = WZ_TONE_ASKING; tone <= WZ_TONE_WARNING; tone++)
    wz_widget_set_class (GTK_WIDGET (self), tones[tone], prompt->tone == tone);
  if (g_strcmp0 (prompt->controls, before.controls) != 0)
    show_controls (self, prompt->controls);
  if (!has_same_buttons (prompt, &before))
    {
      show_buttons (self, prompt);
      self->rearranged = TRUE;
    }
}

static void
wz_prompt_bar_class_init (WzPromptBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->update = update;
  g_type_ensure (WZ_TYPE_STONE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/board/wz-prompt-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, WzPromptBar, first_row);
  gtk_widget_class_bind_template_child (widget_class, WzPromptBar, last_row);
  gtk_widget_class_bind_template_child (widget_class, WzPromptBar, icon);
  gtk_widget_class_bind_template_child (widget_class, WzPromptBar, label);
  gtk_widget_class_bind_template_child (widget_class, WzPromptBar, controls);
  gtk_widget_class_bind_template_child (widget_class, WzPromptBar, buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
}

static void
wz_prompt_bar_init (WzPromptBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::orientation", G_CALLBACK (place_buttons), NULL);
}
