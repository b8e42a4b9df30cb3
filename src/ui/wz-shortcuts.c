#include "ui/wz-shortcuts.h"
#include "ui/dialogs/wz-dialogs.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/wz-feature.h"

void
wz_shortcuts_install (GtkApplication *application)
{
  const GPtrArray *commands = wz_features_list_commands ();

  for (guint i = 0; i < commands->len; i++)
    {
      const WzCommand *command = commands->pdata[i];
      const char *target = command->shortcut.target;
      g_autofree char *action = NULL;
      g_auto (GStrv) keys = NULL;

      if (command->name == NULL || command->shortcut.keys == NULL)
        continue;
      action = g_strconcat (g_str_has_prefix (command->name, "app.") ? "" : "win.", command->name,
                            target != NULL ? "(" : NULL, target, ")", NULL);
      keys = g_strsplit (command->shortcut.keys, " ", -1);
      gtk_application_set_accels_for_action (application, action, (const char *const *) keys);
    }
}

static gboolean
is_editing_key (guint keyval, GdkModifierType state)
{
  if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    return TRUE;
  keyval = gdk_keyval_to_lower (keyval);
  return (state & GDK_CONTROL_MASK) &&
         (keyval == GDK_KEY_c || keyval == GDK_KEY_v || keyval == GDK_KEY_z || keyval == GDK_KEY_y);
}

static gboolean
on_key (GtkEventControllerKey *keys,
        guint keyval,
        guint keycode,
        GdkModifierType state,
        GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (!(GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus)) || !is_editing_key (keyval, state))
    return GDK_EVENT_PROPAGATE;
  gtk_event_controller_key_forward (keys, focus);
  return GDK_EVENT_STOP;
}

/* Accelerators are handled on the way down to the focus; the controller added last comes first. */
void
wz_shortcuts_spare_text_fields (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key), window);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

/* An arrow key is shown as its arrow, which needs none of GTK's translations. */
static guint
key_to_show (guint key)
{
  static const guint arrows[] = { GDK_KEY_leftarrow, GDK_KEY_uparrow, GDK_KEY_rightarrow,
                                  GDK_KEY_downarrow };

  return key >= GDK_KEY_Left && key <= GDK_KEY_Down ? arrows[key - GDK_KEY_Left] : key;
}

/* "Ctrl+Shift+Z / Ctrl+Y" */
static char *
describe_keys (const char *keys)
{
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);

  for (char **each = accelerators; *each != NULL; each++)
    {
      GdkModifierType modifiers;
      guint key;

      gtk_accelerator_parse (*each, &key, &modifiers);
      g_free (*each);
      *each = gtk_accelerator_get_label (key_to_show (key), modifiers);
    }
  return g_strjoinv (" / ", accelerators);
}

static GtkWidget *
row_new (const WzShortcut *shortcut)
{
  g_autofree char *keys = describe_keys (shortcut->keys);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18));

  gtk_box_append (row, wz_wrapping_label_new (_ (shortcut->title), NULL));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", keys, "valign", GTK_ALIGN_CENTER,
                                     "css-classes", (const char *[]){ "keys", NULL }, NULL));
  return GTK_WIDGET (row);
}

static GtkWidget *
group_new (WzShortcutGroup group, const char *title)
{
  const GPtrArray *commands = wz_features_list_commands ();
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  gtk_box_append (box, wz_wrapping_label_new (title, "title-4"));
  for (guint i = 0; i < commands->len; i++)
    {
      const WzShortcut *shortcut = &((const WzCommand *) commands->pdata[i])->shortcut;

      if (shortcut->keys != NULL && shortcut->group == group)
        gtk_box_append (box, row_new (shortcut));
    }
  return GTK_WIDGET (box);
}

/* Not GtkShortcutsWindow, which is too wide for large text and is deprecated from GTK 4.18. */
GtkWindow *
wz_shortcuts_window_new (void)
{
  static const char *const titles[WZ_N_SHORTCUT_GROUPS] = { N_ ("Game"), N_ ("Board"),
                                                            N_ ("Browsing"), N_ ("Study"),
                                                            N_ ("General") };
  GtkBox *column;
  GtkWindow *window = wz_dialog_new_to_read (_ ("Keyboard Shortcuts"), &column);

  for (WzShortcutGroup group = 0; group < WZ_N_SHORTCUT_GROUPS; group++)
    gtk_box_append (column, group_new (group, _ (titles[group])));
  return window;
}
