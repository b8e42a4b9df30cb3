/* Light, dark and high contrast, the board's style, the text size, and the fonts for Chinese. */
#pragma once

#include "render/wz-scene.h"

#include <gtk/gtk.h>

void wz_style_startup (void);

WzTheme wz_style_get_theme (void);
WzBoardStyle wz_style_get_board (void);

/* Redraws @widget whenever the theme changes. */
void wz_style_watch (GtkWidget *widget);
