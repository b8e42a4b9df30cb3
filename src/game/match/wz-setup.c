#include "game/match/wz-setup.h"
#include "record/wz-properties.h"

#include <glib/gi18n.h>

gboolean
wz_setup_check (const WzSetup *self, GError **error)
{
  if (self->size >= wz_opening_min_size (self->opening))
    return TRUE;
  /* Translators: %s is an opening rule such as "Long Pro" */
  g_set_error (error, WZ_RULES_ERROR, WZ_RULES_ERROR_AREA,
               _ ("“%s” needs a board of at least %d lines"), wz_opening_label (self->opening),
               wz_opening_min_size (self->opening));
  return FALSE;
}

void
wz_setup_change_sides (WzSetup *self)
{
  const WzSetup old = *self;

  for (int seat = 0; seat < 2; seat++)
    {
      self->names[seat] = old.names[1 - seat];
      self->players[seat] = old.players[1 - seat];
    }
  self->handicap.seat = 1 - old.handicap.seat;
}

static void
set_text (WzRecord *record, const char *id, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);

  if (*g_strstrip (valid) != '\0')
    wz_record_set (record, WZ_ROOT, id, valid);
}

WzRecord *
wz_setup_create_record (const WzSetup *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *control = wz_time_control_format (self->time);
  WzRecord *record = wz_record_new (self->size);

  wz_record_set_rule (record, self->rule);
  set_text (record, "DT", date);
  set_text (record, "PB", self->names[0]);
  set_text (record, "PW", self->names[1]);
  set_text (record, WZ_PROPERTY_BLACK, self->players[0]);
  set_text (record, WZ_PROPERTY_WHITE, self->players[1]);
  wz_record_set_handicap (record, self->handicap);
  if (self->opening != WZ_OPENING_FREE && self->handicap.stones == 0)
    set_text (record, WZ_PROPERTY_OPENING, wz_opening_id (self->opening));
  if (self->time.kind != WZ_CLOCK_NONE)
    set_text (record, WZ_PROPERTY_CLOCK, control);
  return record;
}
