/* Small widgets, and ways of making them, that the window's parts share. */
#pragma once

#include <gtk/gtk.h>

/* Plain text from the left that wraps, also inside a long word. @css_class may be NULL. */
GtkWidget *wz_wrapping_label_new (const char *text, const char *css_class);

/* A button with a mnemonic label that leaves the focus on the board when it is clicked. */
GtkWidget *wz_action_button_new (const char *label, const char *detailed_action);
GtkWidget *
wz_icon_button_new (const char *icon_name, const char *tooltip, const char *detailed_action);

/* The same for a command of the workspace, such as "play-level(2)". */
GtkWidget *wz_command_button_new (const char *label, const char *command);

void wz_widget_set_class (GtkWidget *widget, const char *css_class, gboolean set);
void wz_widget_set_accessible_label (GtkWidget *widget, const char *label);

/* Appends @child and returns it. */
GtkWidget *wz_box_add (gpointer box, GtkWidget *child);

/* Sets the text of a label, which is hidden while that is NULL. */
void wz_label_show (GtkWidget *label, const char *text);

/* Takes @action. @keys are as for gtk_shortcut_trigger_parse_string(): "Return|KP_Enter". */
void wz_widget_add_shortcut (GtkWidget *widget,
                             GtkPropagationPhase phase,
                             const char *keys,
                             GtkShortcutAction *action);

/* Whether it is the person who is moving the divider, and not the window's size. */
gboolean wz_paned_is_held (GtkPaned *paned);

/* Keeps where the person puts the divider in the settings, under the static @key. */
void wz_paned_remember (GtkPaned *paned, const char *key);
