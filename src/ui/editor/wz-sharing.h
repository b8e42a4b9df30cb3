/* Sending a game out of the window: to a picture, a printer, or another program's format. The
 * actions ask where; these do the rest. */
#pragma once

#include "ui/wz-window.h"

/* The position shown, or the numbered game up to it, in the format that the extension names. */
void wz_sharing_export_picture (WzWindow *window, GFile *file, gboolean numbered);

/* Unlike Save, it may drop what the format cannot hold, once the person has agreed. */
void wz_sharing_export_record (WzWindow *window, GFile *file);

GtkPrintOperation *wz_sharing_new_print (WzWindow *window, gboolean numbered);
