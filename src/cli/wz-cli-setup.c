#include "cli/wz-cli-setup.h"

#include <glib/gi18n.h>

gboolean
wz_cli_parse_opening (const char *name, WzOpening *opening, GError **error)
{
  g_autoptr (GString) known = g_string_new (wz_opening_id (WZ_OPENING_FREE));

  if (name == NULL || wz_opening_from_id (name, opening))
    return TRUE;
  for (WzOpening each = 1; each < WZ_N_OPENINGS; each++)
    g_string_append_printf (known, ", %s", wz_opening_id (each));
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("Unknown opening rule “%s”: use one of %s"), name, known->str);
  return FALSE;
}

gboolean
wz_cli_parse_clock (const char *text, WzTimeControl *control, GError **error)
{
  if (text == NULL || wz_time_control_parse (text, control))
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("Unknown clock “%s”: give seconds, as in 600, 300+5 or 30/move"), text);
  return FALSE;
}
