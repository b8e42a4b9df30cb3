/* The property holds the starting colour of the player who is helped, the number of extra stones,
 * and the other kinds of help: "W2 warnings hints". */
#include "game/match/wz-handicap.h"
#include "record/wz-properties.h"

#include <glib/gi18n.h>

WzHandicap
wz_record_get_handicap (const WzRecord *record)
{
  const char *text = wz_record_get (record, WZ_ROOT, WZ_PROPERTY_HANDICAP);

  if (text == NULL || (text[0] != 'B' && text[0] != 'W'))
    return (WzHandicap){ 0 };
  return (WzHandicap){ text[0] == 'W', strstr (text, "warnings") != NULL,
                       strstr (text, "hints") != NULL,
                       CLAMP (g_ascii_digit_value (text[1]), 0, WZ_MAX_EXTRA_STONES) };
}

/* The stones stand round the centre like a windmill's sails: near enough to join the fight, with
 * no two in one line, which would be a threat already. */
void
wz_record_set_handicap (WzRecord *record, WzHandicap handicap)
{
  static const int offsets[WZ_MAX_EXTRA_STONES][2] = { { -1, 2 }, { 1, -2 }, { 2, 1 }, { -2, -1 } };
  const int size = wz_record_get_size (record);
  const WzPoint centre = wz_point_centre (size);
  g_autofree char *text =
      g_strdup_printf ("%c%d%s%s", handicap.seat == 0 ? 'B' : 'W', handicap.stones,
                       handicap.warnings ? " warnings" : "", handicap.hints ? " hints" : "");

  if (wz_handicap_is_set (handicap))
    wz_record_set (record, WZ_ROOT, WZ_PROPERTY_HANDICAP, text);
  for (int i = 0; i < MIN (handicap.stones, WZ_MAX_EXTRA_STONES); i++)
    wz_record_add (record, WZ_ROOT, handicap.seat == 0 ? "AB" : "AW",
                   wz_sgf_point_format (wz_point (wz_point_column (centre) + offsets[i][0],
                                                  wz_point_row (centre) + offsets[i][1]),
                                        size)
                       .text);
  if (handicap.stones > 0)
    wz_record_set (record, WZ_ROOT, "PL", "B");
}

char *
wz_handicap_describe (WzHandicap self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *stones =
      g_strdup_printf (ngettext ("%d extra stone", "%d extra stones", self.stones), self.stones);
  g_auto (GStrv) parts = NULL;

  if (self.warnings)
    g_strv_builder_add (builder, C_ ("handicap", "warnings"));
  if (self.hints)
    g_strv_builder_add (builder, C_ ("handicap", "hints"));
  if (self.stones > 0)
    g_strv_builder_add (builder, stones);
  parts = g_strv_builder_end (builder);
  return *parts != NULL ? g_strjoinv (C_ ("list separator", ", "), parts) : NULL;
}

WzHandicap
wz_record_get_help (const WzRecord *record, const WzPosition *position)
{
  const WzHandicap handicap = wz_record_get_handicap (record);

  return handicap.seat == wz_position_seat (position, wz_position_actor (position))
             ? handicap
             : (WzHandicap){ 0 };
}
