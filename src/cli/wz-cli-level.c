#include "cli/wz-cli-level.h"

#include <glib/gi18n.h>

gboolean
wz_cli_parse_level (const char *option, const char *name, int *level, GError **error)
{
  if (name != NULL)
    *level = wz_level_parse (name);
  if (*level == 0)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("%s must be from 1 to 10, or from 1d to 5d"), option);
  return *level != 0;
}
