/* The options that set up a game. An unknown value is a G_OPTION_ERROR, and NULL changes nothing.
 */
#pragma once

#include "game/match/wz-setup.h"

gboolean wz_cli_parse_opening (const char *name, WzOpening *opening, GError **error);
gboolean wz_cli_parse_clock (const char *text, WzTimeControl *control, GError **error);
