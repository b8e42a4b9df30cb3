/* SGF as RenLib can read it. Its reader skips everything in a variation's brackets, stops at a node
 * that does not begin with a move, knows a pass only as "tt", takes the colours to alternate, and
 * ends a node at any semicolon and a value at any "]", escaped or not. */
#include "record/formats/wz-format-private.h"

#define MOVES_PER_LINE 12

static const char *const details[] = { "PB", "PW", "BR", "WR", "BT", "WT", "EV", "DT", "GN",
                                       "PC", "RO", "GC", "ON", "SO", "US", "AN", "CP", "RU" };

static void
write_detail (GString *out, const char *id, const char *value)
{
  static const char unreadable[] = ";[]\\";
  static const char readable[] = ",()/";

  if (value == NULL)
    return;
  g_string_append_printf (out, "%s[", id);
  for (const char *c = value; *c != '\0'; c++)
    {
      const char *found = strchr (unreadable, *c);

      g_string_append_c (out, found != NULL ? readable[found - unreadable] : *c);
    }
  g_string_append_c (out, ']');
}

static gboolean
write_for_renlib (GString *out, const WzRecord *game, gboolean one_of_many, GError **error)
{
  g_autoptr (GArray) line = wz_format_spell_main_line (game, error);
  WzPosition end;

  if (line == NULL)
    return FALSE;
  wz_record_position (game, wz_record_line_end (game, WZ_ROOT), &end);
  g_string_append (out, "(;FF[4]GM[4]CA[UTF-8]SZ[15]");
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    write_detail (out, details[i], wz_record_get (game, WZ_ROOT, details[i]));
  write_detail (out, "RE", wz_outcome_format (end.outcome));
  for (guint i = 0; i < line->len; i++)
    {
      const WzPoint point = g_array_index (line, WzSpeltMove, i).point;

      g_string_append_printf (out, "%s;%c[%s]", i % MOVES_PER_LINE == 0 ? "\r\n" : "", "BW"[i % 2],
                              point == WZ_PASS ? "tt"
                                               : wz_sgf_point_format (point, WZ_DEFAULT_SIZE).text);
    }
  g_string_append (out, ")\r\n");
  return TRUE;
}

const WzFormat wz_format_sgf_renlib = {
  .id = "sgf-renlib",
  .label = N_ ("SGF for RenLib"),
  .keeps = WZ_HOLDS_PASSES | WZ_HOLDS_PLAYERS | WZ_HOLDS_RESULT | WZ_HOLDS_ENDING |
           WZ_HOLDS_TIMEOUT | WZ_HOLDS_RULE | WZ_HOLDS_DETAILS,
  .write = write_for_renlib,
};
