/* A room as the two texts that are stored. */
#include "net/host/wz-room-private.h"
#include "record/formats/wz-formats.h"

char *
wz_room_dump_record (WzRoom *self)
{
  g_autoptr (WzRecord) record = wz_match_snapshot (self->match);
  const WzRecord *games[] = { record };
  g_autoptr (GBytes) bytes = NULL;

  for (int chair = 0; chair < 2; chair++)
    if (self->chairs[chair].name[0] != '\0')
      wz_record_set (record, WZ_ROOT,
                     wz_match_get_player (self->match, WZ_BLACK) == wz_room_get_player (self, chair)
                         ? "PB"
                         : "PW",
                     self->chairs[chair].name);
  bytes = wz_format_write (wz_format_by_id ("sgf"), games, 1, NULL);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

char *
wz_room_dump_details (WzRoom *self)
{
  g_autoptr (JsonObject) details = json_object_new ();
  g_autoptr (GVariant) dumped_score = g_variant_ref_sink (wz_match_dump_score (self->match));
  JsonArray *chairs = wz_message_add_array (details, "chairs");
  const WzChairOffer offer = wz_room_get_offer (self);
  double score[2];

  g_variant_get (dumped_score, "(dd)", &score[0], &score[1]);
  wz_terms_write (&self->terms, wz_message_add_object (details, "terms"));
  json_object_set_boolean_member (details, "joined", self->joined);
  json_object_set_int_member (details, "first", self->first);
  json_object_set_int_member (details, "game", self->game);
  json_object_set_int_member (details, "revision", self->revision);
  json_object_set_int_member (details, "game_revision", self->game_revision);
  json_object_set_array_member (details, "chat", json_array_ref (self->chat));
  for (int index = 0; index < 2; index++)
    {
      JsonObject *chair = json_object_new ();

      json_object_set_string_member (chair, "name", self->chairs[index].name);
      json_object_set_boolean_member (chair, "coach", self->chairs[index].coach);
      json_object_set_double_member (chair, "earlier_score", score[index ^ self->first]);
      if (offer.kind != WZ_OFFER_NONE && offer.by == index)
        json_object_set_string_member (chair, "offer", wz_offer_id (offer.kind));
      json_array_add_object_element (chairs, chair);
    }
  return wz_message_format (details);
}

static void
restore_chairs (WzRoom *self, JsonArray *chairs)
{
  double score[2] = { 0, 0 };

  for (int index = 0; index < 2; index++)
    {
      JsonObject *chair = wz_message_object_at (chairs, index);
      const WzOffer offer = wz_offer_from_id (wz_message_string (chair, "offer"));

      self->chairs[index].name = wz_message_clean (wz_message_string (chair, "name"));
      self->chairs[index].coach = wz_message_boolean (chair, "coach");
      score[index ^ self->first] = wz_message_double (chair, "earlier_score");
      if (offer != WZ_OFFER_NONE)
        wz_match_offer (self->match, wz_room_get_player (self, index), offer, NULL);
    }
  wz_match_restore_score (self->match, score[0], score[1]);
}

WzRoom *
wz_room_restore (const char *details_text, const char *record_text)
{
  const WzReadOptions options = { .format = wz_format_by_id ("sgf") };
  g_autoptr (JsonObject) details = wz_message_parse (details_text, strlen (details_text));
  g_autoptr (WzCollection) games = wz_formats_read_text (record_text, &options, NULL);
  JsonObject *written_terms = wz_message_object (details, "terms");
  JsonArray *chat = wz_message_array (details, "chat");
  WzRecord *record;
  WzTerms terms;
  WzRoom *self;

  if (games == NULL || games->damage != NULL || written_terms == NULL || chat == NULL ||
      !wz_terms_read (&terms, written_terms))
    return NULL;
  self = wz_room_alloc (&terms);
  self->joined = wz_message_boolean (details, "joined");
  self->first = wz_message_int (details, "first", 0) == 1;
  self->game = wz_message_int (details, "game", 1);
  self->revision = wz_message_int (details, "revision", 0);
  self->game_revision = wz_message_int (details, "game_revision", 0);
  json_array_unref (self->chat);
  self->chat = json_array_ref (chat);
  /* The chairs have the names, which can change when a seat is freed. */
  record = wz_record_copy (g_ptr_array_index (games->games, 0));
  wz_record_set (record, WZ_ROOT, "PB", NULL);
  wz_record_set (record, WZ_ROOT, "PW", NULL);
  wz_game_load (wz_match_get_game (self->match), record, FALSE);
  wz_match_set_paused (self->match, FALSE);
  self->resuming = wz_match_is_going (self->match);
  restore_chairs (self, wz_message_array (details, "chairs"));
  wz_room_open (self);
  return self;
}
