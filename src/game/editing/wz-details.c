#include "game/editing/wz-details.h"
#include "game/editing/wz-comment.h"

#include <glib/gi18n.h>
#include <string.h>

/* An entry is slow with more. A longer text stays whole in the record unless it is changed. */
#define MAX_CHARACTERS 1000

static const char *const ids[WZ_N_WRITTEN_DETAILS] = { "PB", "PW", "EV", "RO", "DT", "PC" };

static char *
shown (const char *text)
{
  return wz_comment_shorten (text != NULL ? text : "", MAX_CHARACTERS);
}

/* RenjuNet writes a sign for each chance to swap. Other text stays as it is. */
static char *
describe_swaps (const char *signs)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;

  if (signs == NULL || signs[strspn (signs, "+R-")] != '\0' || strlen (signs) > MAX_CHARACTERS)
    return shown (signs);
  for (; *signs != '\0'; signs++)
    g_strv_builder_add (builder,
                        *signs == '-' ? C_ ("swap", "not swapped") : C_ ("swap", "swapped"));
  words = g_strv_builder_end (builder);
  return g_strjoinv (C_ ("list separator", ", "), words);
}

static void
read_recorded (WzDetails *self, const WzRecord *record)
{
  static const char offers[] = "5A: ";
  const char *rule = wz_record_get (record, WZ_ROOT, "RU");
  const char *note = wz_record_get (record, WZ_ROOT, "GC");
  const gboolean plain = rule == NULL || rule[strspn (rule, "0123456789")] == '\0' ||
                         g_ascii_strcasecmp (rule, wz_rule_id (self->rule)) == 0;
  const gboolean offered = note != NULL && g_str_has_prefix (note, offers);

  self->texts[WZ_DETAIL_RECORDED_RULE] = shown (plain ? NULL : rule);
  self->texts[WZ_DETAIL_SWAPS] = describe_swaps (wz_record_get (record, WZ_ROOT, "SW"));
  self->texts[WZ_DETAIL_OFFERS] = shown (offered ? note + strlen (offers) : NULL);
}

void
wz_details_init (WzDetails *self, const WzRecord *record)
{
  WzPosition end;

  wz_record_start (record, &end);
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_first_child (record, node))
    wz_record_advance (record, node, &end);
  self->result_fixed = wz_position_is_over (&end);
  self->result = self->result_fixed
                     ? end.outcome.result
                     : wz_outcome_parse (wz_record_get (record, WZ_ROOT, "RE")).result;
  self->rule = end.rule;
  for (WzDetail detail = 0; detail < WZ_N_WRITTEN_DETAILS; detail++)
    self->texts[detail] = shown (wz_record_get (record, WZ_ROOT, ids[detail]));
  read_recorded (self, record);
}

void
wz_details_clear (WzDetails *self)
{
  for (WzDetail detail = 0; detail < WZ_N_DETAILS; detail++)
    g_clear_pointer (&self->texts[detail], g_free);
}

void
wz_details_apply (const WzDetails *self, const WzDetails *before, WzGame *game)
{
  wz_game_begin_edit (game);
  for (WzDetail detail = 0; detail < WZ_N_WRITTEN_DETAILS; detail++)
    if (!g_str_equal (self->texts[detail], before->texts[detail]))
      wz_game_set_value (game, WZ_ROOT, ids[detail],
                         *self->texts[detail] != '\0' ? self->texts[detail] : NULL);
  if (self->result != before->result)
    wz_game_set_value (game, WZ_ROOT, "RE",
                       wz_outcome_format ((WzOutcome){ self->result, WZ_END_UNKNOWN }));
  if (self->rule != before->rule)
    wz_game_set_value (game, WZ_ROOT, "RU", wz_rule_id (self->rule));
  wz_game_end_edit (game);
}
