/* A QR code: black on white with its margin, in whole pixels, whatever the theme. */
#pragma once

#include <gtk/gtk.h>

#define WZ_TYPE_QR_CODE (wz_qr_code_get_type ())
G_DECLARE_FINAL_TYPE (WzQrCode, wz_qr_code, WZ, QR_CODE, GtkWidget)

void wz_qr_code_set_text (WzQrCode *self, const char *text);
