/* A level of the computer as an argument. */
#pragma once

#include "engine/levels/wz-levels.h"

/* Sets a G_OPTION_ERROR about @option for an unknown @name; NULL leaves @level as it is. */
gboolean wz_cli_parse_level (const char *option, const char *name, int *level, GError **error);
