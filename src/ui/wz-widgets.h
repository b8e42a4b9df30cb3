/* Small widgets, and ways of making them, that the window's parts share. */
#pragma once

#include "rules/wz-board.h"

#include <gtk/gtk.h>

/* Plain text from the left that wraps, also inside a long word. @css_class may be NULL. */
GtkWidget *wz_wrapping_label_new (const char *text, const char *css_class);

/* A button with a mnemonic label that leaves the focus on the board when it is clicked. */
GtkWidget *wz_action_button_new (const char *label, const char *detailed_action);
GtkWidget *
wz_icon_button_new (const char *icon_name, const char *tooltip, const char *detailed_action);

/* A stone as the board draws it; decoration, which screen readers pass over. */
GtkWidget *wz_stone_icon_new (WzStone stone, int size);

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
