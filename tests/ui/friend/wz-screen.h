/* Reads the display as a phone's camera would. */
#pragma once

/* What the QR code on the display says, as soon as there is one. */
char *wz_screen_scan (void);
