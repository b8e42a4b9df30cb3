#include "ui/wz-widgets.h"
#include "render/wz-renderer.h"
#include "ui/wz-style.h"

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
wz_icon_button_new (const char *icon_name, const char *tooltip, const char *detailed_action)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon_name);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_tooltip_text (button, tooltip);
  wz_widget_set_accessible_label (button, tooltip);
  return bind_button (button, detailed_action);
}

static void
draw_stone (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer stone)
{
  const WzTheme theme = wz_style_get_theme ();

  /* A black stone needs some wood under it to show in a dark window. */
  if (theme == WZ_THEME_DARK)
    {
      cairo_set_source_rgb (cr, 0.63, 0.48, 0.27);
      cairo_arc (cr, width / 2.0, height / 2.0, width / 2.0, 0, 2 * G_PI);
      cairo_fill (cr);
    }
  wz_render_stone (cr, theme, (WzStone) GPOINTER_TO_INT (stone), width);
}

GtkWidget *
wz_stone_icon_new (WzStone stone, int size)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height",
                                  size, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_stone, GINT_TO_POINTER (stone),
                                  NULL);
  wz_style_watch (area);
  return area;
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
