/* The widgets for the pages of Study, and for the panels of modes, by their names. */
#pragma once

#include "workspace/wz-workspace.h"

#include <gtk/gtk.h>

/* Shows the page called @name in @stack, and builds it first if it is not there. */
void wz_pages_show (GtkStack *stack, const char *name, WzWorkspace *workspace);

/* Lets the page that is shown take the focus. */
void wz_pages_focus (GtkStack *stack);
