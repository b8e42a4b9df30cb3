/* Text in the form in which searches compare it. */
#pragma once

#include <glib.h>

/* Without case and accents, so that "soosorv" finds "Soosõrv", and with full-width letters plain.
 */
char *wz_fold (const char *text, gssize length);
