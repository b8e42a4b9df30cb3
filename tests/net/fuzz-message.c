/* Each line of the input is a message. A room gets it as a request from either chair, and a guest
 * as a state. Whatever the room then says must be readable, and what it stores must come back. */
#include "../fuzz/wz-fuzz.h"
#include "net/host/wz-room.h"

static void
read_as_state (const char *text, gsize length, gboolean sound)
{
  g_autoptr (JsonObject) message = wz_message_parse (text, length);
  g_auto (WzState) state = { 0 };
  WzAddressee addressee;

  g_assert_true ((message != NULL && wz_state_read (&state, &addressee, message)) || !sound);
}

static void
check_room (WzRoom *room)
{
  g_autofree char *details = wz_room_dump_details (room);
  g_autofree char *record = wz_room_dump_record (room);
  g_autoptr (WzRoom) restored = wz_room_restore (details, record);
  g_auto (WzState) before = { 0 };
  g_auto (WzState) after = { 0 };
  g_autoptr (JsonObject) message = NULL;
  g_autofree char *text = NULL;

  wz_room_get_state (room, &before);
  wz_room_get_state (restored, &after);
  g_assert_cmpuint (before.actions->len, ==, after.actions->len);
  g_assert_cmpint (before.position.outcome.result, ==, after.position.outcome.result);
  g_assert_cmpstr (before.chairs[1].name, ==, after.chairs[1].name);
  message = wz_state_write (&before);
  text = wz_message_format (message);
  read_as_state (text, strlen (text), TRUE);
}

static void
obey (WzRoom *room, WzRequest *request)
{
  g_auto (WzState) state = { 0 };

  wz_room_get_state (room, &state);
  request->revision = state.revision;
  if (request->kind == WZ_REQUEST_JOIN)
    wz_room_join (room, request->text);
  else if (request->kind >= WZ_REQUEST_ACT &&
           wz_room_obey (room, request->id & 1, request) != WZ_REFUSAL_NONE)
    wz_room_obey (room, 1 - (request->id & 1), request);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (WzRoom) room = NULL;

  for (gsize start = 0, length; start < size; start += length + 1)
    {
      const char *line = (const char *) data + start;
      const char *end = memchr (line, '\n', size - start);
      WzRequest request;

      length = end != NULL ? (gsize) (end - line) : size - start;
      read_as_state (line, length, FALSE);
      if (wz_request_parse (&request, line, length) != WZ_REFUSAL_NONE)
        continue;
      request.terms.level = 0;
      if (room != NULL)
        obey (room, &request);
      else if (request.kind == WZ_REQUEST_CREATE)
        room = wz_room_new (&request.terms, request.text);
    }
  if (room != NULL)
    check_room (room);
  return 0;
}
