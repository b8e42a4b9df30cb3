/* A card in the side panel with a text, perhaps some controls, and a button that dismisses it.
 * It stays until then, and neither covers the board nor moves it. */
#pragma once

#include <gtk/gtk.h>

#define WZ_TYPE_NOTICE (wz_notice_get_type ())
G_DECLARE_FINAL_TYPE (WzNotice, wz_notice, WZ, NOTICE, GtkBox)

WzNotice *wz_notice_new (const char *text);
const char *wz_notice_get_text (WzNotice *self);

/* Below the text, one under the other; or between the text and the button. */
void wz_notice_add (WzNotice *self, GtkWidget *control);
void wz_notice_add_beside (WzNotice *self, GtkWidget *control);

/* Removes and so frees the notice; whoever keeps a pointer should make it a weak one. */
void wz_notice_dismiss (WzNotice *self);
