/* Light, dark and high contrast, and the fonts for Chinese. */
#pragma once

#include "render/wz-scene.h"

#include <gtk/gtk.h>

void wz_style_startup (void);

WzTheme wz_style_get_theme (void);

/* Redraws @widget whenever the theme changes. */
void wz_style_watch (GtkWidget *widget);
