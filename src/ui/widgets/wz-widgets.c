#include "ui/widgets/wz-widgets.h"
#include "base/wz-settings.h"

GtkWidget *
wz_wrapping_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

static GtkWidget *
bind_button (GtkWidget *button, const char *detailed_action)
{
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  if (detailed_action != NULL)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), detailed_action);
  return button;
}

GtkWidget *
wz_action_button_new (const char *label, const char *detailed_action)
{
  return bind_button (gtk_button_new_with_mnemonic (label), detailed_action);
}

GtkWidget *
wz_command_button_new (const char *label, const char *command)
{
  g_autofree char *action = g_strconcat ("win.", command, NULL);

  return wz_action_button_new (label, action);
}

GtkWidget *
wz_icon_button_new (const char *icon_name, const char *tooltip, const char *detailed_action)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon_name);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_tooltip_text (button, tooltip);
  wz_widget_set_accessible_label (button, tooltip);
  return bind_button (button, detailed_action);
}

void
wz_widget_set_class (GtkWidget *widget, const char *css_class, gboolean set)
{
  if (set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
wz_widget_set_accessible_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

GtkWidget *
wz_box_add (gpointer box, GtkWidget *child)
{
  gtk_box_append (GTK_BOX (box), child);
  return child;
}

void
wz_label_show (GtkWidget *label, const char *text)
{
  gtk_label_set_text (GTK_LABEL (label), text != NULL ? text : "");
  gtk_widget_set_visible (label, text != NULL);
}

void
wz_widget_add_shortcut (GtkWidget *widget,
                        GtkPropagationPhase phase,
                        const char *keys,
                        GtkShortcutAction *action)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), action));
  gtk_widget_add_controller (widget, controller);
}

gboolean
wz_paned_is_held (GtkPaned *paned)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (paned));
  gboolean held = gtk_widget_is_focus (GTK_WIDGET (paned));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) each = g_list_model_get_item (controllers, i);

      held |= GTK_IS_GESTURE_DRAG (each) && gtk_gesture_is_active (GTK_GESTURE (each));
    }
  return held;
}

static void
remember_start (GtkPaned *paned, GParamSpec *spec, const char *key)
{
  if (wz_paned_is_held (paned))
    g_settings_set_int (wz_settings_get (NULL), key, gtk_paned_get_position (paned));
}

void
wz_paned_remember (GtkPaned *paned, const char *key)
{
  gtk_paned_set_position (paned, g_settings_get_int (wz_settings_get (NULL), key));
  g_signal_connect (paned, "notify::position", G_CALLBACK (remember_start), (gpointer) key);
}
