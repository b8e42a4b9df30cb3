/* What a host refuses, and that other games go on meanwhile; and how links are read. */
#include "net/transport/wz-addresses.h"
#include "wz-net-test.h"

#define KEY "0123456789abcdef0123456789abcdef"
#define UPGRADE                                                                                    \
  "GET /socket HTTP/1.1\r\nHost: club:1\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"   \
  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nUpgrade: "

typedef struct
{
  WzTestHost club;
  WzTestPair pair;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  wz_test_host_start (&self->club, (WzHostOptions){ TRUE, .max_games = 2, .max_connections = 20,
                                                    .max_per_address = 1 });
  self->pair = wz_test_pair (self->club.url, WZ_TEST_TERMS (.rule = WZ_RULE_RENJU));
  wz_test_pair_play (&self->pair, "g8 a1 i8 a3 h7 a5 h9 a7");
}

/* Whatever was refused has left the game as it was. */
static void
tear_down (Fixture *self, gconstpointer data)
{
  g_autofree char *words = wz_test_state_words (wz_test_pair_play (&self->pair, "o15 o14"));

  g_assert_cmpstr (words, ==, "g8 a1 i8 a3 h7 a5 h9 a7 o15 o14");
  wz_test_pair_clear (&self->pair);
  wz_test_host_clear (&self->club);
}

static void
test_roles (Fixture *self, gconstpointer data)
{
  const WzAddressee *black = wz_guest_get_addressee (self->pair.guests[0]);
  const WzAddressee *white = wz_guest_get_addressee (self->pair.guests[1]);
  const struct
  {
    const WzKey *key;
    const char *request;
    const char *code;
  } cases[] = {
    { &white->seat, "'type':'act','action':'b2','revision':8,'chair':0", "not-your-turn" },
    { &white->seat, "'type':'free'", "not-now" },
    { &white->seat, "'type':'answer','offer':'draw','yes':true,'revision':8", "not-now" },
    { &white->seat, "'type':'offer','offer':'rematch','revision':8", "not-now" },
    { &black->watching, "'type':'act','action':'b2','revision':8", "not-a-player" },
    { &black->watching, "'type':'resign','revision':8", "not-a-player" },
    { &black->watching, "'type':'say','text':'psst'", "not-a-player" },
    { &black->watching, "'type':'join'", "not-now" },
    { &black->invitation, "'type':'act','action':'b2','revision':8", "not-a-player" },
    { &black->invitation, "'type':'join'", "seat-taken" },
    { &black->seat, "'type':'act','action':'b2','revision':7", "stale" },
    { &black->seat, "'type':'act','action':'b2'", "stale" },
    { &black->seat, "'type':'act','action':'g8','revision':8", "occupied" },
    { &black->seat, "'type':'act','action':'p1','revision':8", "outside" },
    { &black->seat, "'type':'act','action':'z99','revision':8", "outside" },
    { &black->seat, "'type':'act','action':'h8','revision':8", "forbidden" },
    { &black->seat, "'type':'act','action':'swap','revision':8", "not-now" },
    { &black->seat, "'type':'create'", "not-now" },
    { &black->seat, "'type':'teleport'", "unknown-request" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (WzTestClient) client = wz_test_client_new (self->club.url, cases[i].key->text);

      wz_test_client_send (client, "{%s}", cases[i].request);
      g_assert_cmpstr (wz_test_client_refusal (client), ==, cases[i].code);
    }
}

static void
test_secrets (Fixture *self, gconstpointer data)
{
  const WzAddressee *black = wz_guest_get_addressee (self->pair.guests[0]);
  const WzAddressee *white = wz_guest_get_addressee (self->pair.guests[1]);
  g_autoptr (WzTestClient) watcher = wz_test_client_new (self->club.url, black->watching.text);
  g_autoptr (WzTestClient) stranger = wz_test_client_new (self->club.url, "");
  g_autofree char *state = wz_message_format (wz_test_client_expect (watcher, "state"));
  const char *sgf;

  wz_assert_contains (state, "\"forbidden\":{\"h8\":\"33\"}");
  g_assert_cmpuint (
      json_array_get_length (wz_message_array (wz_test_client_expect (stranger, "lobby"), "games")),
      ==, 0);
  wz_test_client_send (watcher, "{'type':'record'}");
  sgf = wz_message_string (wz_test_client_expect (watcher, "record"), "sgf");
  wz_assert_contains (sgf, "PW[小明]");
  for (const WzKey *const *key =
           (const WzKey *const[]){ &black->seat, &black->invitation, &white->seat, NULL };
       *key != NULL; key++)
    {
      g_assert_null (strstr (state, (*key)->text));
      g_assert_null (strstr (sgf, (*key)->text));
    }
}

static void
test_bad_messages (Fixture *self, gconstpointer data)
{
  g_autofree char *large = g_strnfill (200000, ' ');
  g_autofree char *deep = g_strnfill (WZ_MAX_REQUEST_BYTES - 10, '[');
  g_autofree char *nested = g_strconcat ("{'a':", deep, NULL);
  const char *const cases[][2] = {
    { "", "malformed" },
    { "[]", "malformed" },
    { "{'type':7}", "malformed" },
    { "{'type':'hello\xff'}", "malformed" },
    { "{'type':'\\ud800x'}", "malformed" },
    { "{'type':'list'}", "malformed" },
    { nested, "malformed" },
    { large, "too-large" },
    { "{'type':'hello','version':2}", "version" },
    { "{'type':'hello','version':1,'key':'" KEY "'}", "unknown-key" },
    { "{'type':'hello','version':1,'key':[]}", "unknown-key" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (WzTestClient) client = wz_test_client_new (self->club.url, NULL);

      wz_test_client_send (client, "%s", cases[i][0]);
      g_assert_cmpstr (wz_test_client_refusal (client), ==, cases[i][1]);
      g_assert_null (wz_test_client_expect (client, "state"));
    }
}

static void
test_limits (Fixture *self, gconstpointer data)
{
  g_autoptr (WzTestClient) hasty = wz_test_client_new (self->club.url, "");
  g_autoptr (WzTestClient) keen = wz_test_client_new (self->club.url, "");
  g_autoptr (WzTestClient) late = wz_test_client_new (self->club.url, "");
  g_autoptr (GPtrArray) crowd =
      g_ptr_array_new_with_free_func ((GDestroyNotify) wz_test_client_free);

  for (int i = 0; i < 1000; i++)
    wz_test_client_send (hasty, "{'type':'pong'}");
  g_assert_cmpstr (wz_test_client_refusal (hasty), ==, "too-fast");

  wz_test_client_send (keen, "{'type':'create','opening':'rif','size':9}");
  g_assert_cmpstr (wz_test_client_refusal (keen), ==, "setup");
  wz_test_client_send (keen, "{'type':'create','name':'%041d'}", 0);
  g_assert_cmpstr (wz_test_client_refusal (keen), ==, "name-too-long");
  wz_test_client_send (keen, "{'type':'create','name':' a\\u001b\\n\\u202eb\\ud83d\\ude00 '}");
  g_assert_cmpstr (
      wz_message_string (wz_message_object_at (
                             wz_message_array (wz_test_client_expect (keen, "state"), "chairs"), 0),
                         "name"),
      ==, "a  b😀");
  wz_test_client_send (keen, "{'type':'say','text':'%0201d'}", 0);
  g_assert_cmpstr (wz_test_client_refusal (keen), ==, "text-too-long");
  for (int i = 0; i < 20; i++)
    wz_test_client_send (keen, "{'type':'say','phrase':'hello'}");
  g_assert_cmpstr (wz_test_client_refusal (keen), ==, "chat-too-fast");
  wz_test_client_send (late, "{'type':'create'}");
  g_assert_cmpstr (wz_test_client_refusal (late), ==, "too-many-games");

  for (int i = 0; i < 20; i++)
    g_ptr_array_add (crowd, wz_test_client_new (self->club.url, NULL));
  g_assert_cmpstr (wz_test_client_refusal (g_ptr_array_index (crowd, 19)), ==, "full");
}

static GSocket *
connect_plainly (GUri *url)
{
  g_autoptr (GSocketAddress) address =
      g_inet_socket_address_new_from_string ("127.0.0.1", g_uri_get_port (url));
  GSocket *socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);

  g_assert_true (g_socket_connect (socket, address, NULL, NULL));
  return socket;
}

/* Sends @request as it is, and returns the answer up to @end, or until the host closes. */
static char *
exchange (GSocket *socket, const void *request, gsize length, const char *end)
{
  GString *answer = g_string_new (NULL);
  char buffer[4096];
  gssize n_read = 1;

  g_assert_cmpint (g_socket_send (socket, request, length, NULL, NULL), ==, length);
  while (n_read > 0 && (end == NULL || strstr (answer->str, end) == NULL))
    {
      while (g_socket_condition_check (socket, G_IO_IN | G_IO_HUP) == 0)
        wz_test_let_pass (1);
      n_read = g_socket_receive (socket, buffer, sizeof buffer, NULL, NULL);
      for (gssize i = 0; i < n_read; i++)
        g_string_append_c (answer, buffer[i] != '\0' ? buffer[i] : ' ');
    }
  return g_string_free (answer, FALSE);
}

static void
test_http (Fixture *self, gconstpointer data)
{
  const char *const cases[][2] = {
    { "GET /?from=chat HTTP/1.1\r\nHost: a\r\n\r\n", "</html>" },
    { "GET / HTTP/1.1\r\nHost: a\r\nRange: bytes=999999-\r\n\r\n", "frame-ancestors 'none'" },
    { "HEAD / HTTP/1.1\r\nHost: a\r\n\r\n", " 200 " },
    { "GET /../puzzles/puzzles.tsv HTTP/1.1\r\nHost: a\r\n\r\n", " 404 " },
    { "GET /games.db HTTP/1.1\r\nHost: a\r\n\r\n", " 404 " },
    { "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9999999999\r\n\r\n", " 405 " },
    { UPGRADE
      "websocket\r\nOrigin: https://CLUB:1\r\nSec-WebSocket-Extensions: permessage-deflate\r\n\r\n",
      " 101 " },
    { UPGRADE "websocket\r\nOrigin: http://club:2\r\n\r\n", " 403 " },
    { UPGRADE "websocket\r\nOrigin: null\r\n\r\n", " 403 " },
    { UPGRADE "h2c\r\nHTTP2-Settings: AAMAAABk\r\n\r\n", " 403 " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GSocket) socket = connect_plainly (self->club.url);
      g_autofree char *answer = exchange (socket, cases[i][0], strlen (cases[i][0]),
                                          g_str_equal (cases[i][1], " 101 ") ? "\r\n\r\n" : NULL);

      wz_assert_contains (answer, cases[i][1]);
      g_assert_null (strstr (answer, "deflate"));
    }
}

/* Frames of 100 bytes, each well within the limit and none the last of its message. */
static void
test_fragments (Fixture *self, gconstpointer data)
{
  const char *upgrade = UPGRADE "websocket\r\n\r\n";
  g_autoptr (GSocket) socket = connect_plainly (self->club.url);
  g_autoptr (GString) request = g_string_new (NULL);
  g_autofree char *answer = NULL;

  g_free (exchange (socket, upgrade, strlen (upgrade), "\r\n\r\n"));
  for (int i = 0; i < 50; i++)
    {
      g_string_append_c (request, i == 0 ? 1 : 0);
      g_string_append_printf (request, "%cmask%100s", 0x80 | 100, "");
    }
  answer = exchange (socket, request->str, request->len, "too-large");
  wz_assert_contains (answer, "too-large");
}

static void
assert_answer (GSocket *socket, const char *visitor, const char *message, const char *answer)
{
  g_autofree char *upgrade =
      g_strdup_printf (UPGRADE "websocket\r\nX-Forwarded-For: %s\r\n\r\n", visitor);
  g_autoptr (GString) frames = g_string_new (NULL);
  g_autofree char *got = exchange (socket, upgrade, strlen (upgrade), "\r\n\r\n");
  g_autofree char *later = NULL;

  for (const char *const *text =
           (const char *const[]){ "{\"type\":\"hello\",\"version\":1}", message, NULL };
       *text != NULL; text++)
    {
      g_string_append_len (frames,
                           (const char[]){ '\x81', (char) (0x80 | strlen (*text)), 0, 0, 0, 0 }, 6);
      g_string_append (frames, *text);
    }
  if (strstr (got, answer) == NULL)
    later = exchange (socket, frames->str, frames->len, answer);
  wz_assert_contains (later != NULL ? later : got, answer);
}

/* The limits for one address, which here are one connection and one new game, hold behind a proxy.
 * The addresses are only text in a header. */
static void
test_visitors (void)
{
  const char *create = "{\"type\":\"create\"}";
  g_auto (WzTestHost) club = { 0 };
  g_autoptr (GPtrArray) sockets = g_ptr_array_new_with_free_func (g_object_unref);

  wz_test_host_start (
      &club, (WzHostOptions){ TRUE, .max_games = 9, .max_connections = 9, .max_per_address = 1 });
  for (int i = 0; i < 4; i++)
    g_ptr_array_add (sockets, connect_plainly (club.url));
  assert_answer (sockets->pdata[0], "192.0.2.1", create, "\"state\"");
  assert_answer (sockets->pdata[1], "192.0.2.9, 192.0.2.1", NULL, "\"full\"");
  g_socket_close (sockets->pdata[0], NULL);
  g_socket_close (sockets->pdata[1], NULL);
  assert_answer (sockets->pdata[2], "192.0.2.2", create, "\"state\"");
  assert_answer (sockets->pdata[3], "192.0.2.1", create, "too-many-games");
}

static void
test_window_is_no_club (void)
{
  g_auto (WzTestHost) window = { 0 };
  g_autoptr (WzGuest) guest = NULL;

  wz_test_host_start (&window, WZ_WINDOW_OPTIONS);
  guest = wz_guest_new_inviting (window.url, WZ_TEST_TERMS (), NULL);
  wz_test_wait_until (wz_guest_get_status (guest) != WZ_GUEST_CONNECTING);
  g_assert_error (wz_guest_get_error (guest), WZ_REFUSAL_ERROR, WZ_REFUSAL_NO_CLUB);

  g_clear_object (&window.host);
  g_clear_object (&guest);
  guest = wz_guest_new_inviting (window.url, WZ_TEST_TERMS (), NULL);
  wz_test_wait_until (wz_guest_get_status (guest) != WZ_GUEST_CONNECTING);
  g_assert_error (wz_guest_get_error (guest), G_IO_ERROR, G_IO_ERROR_HOST_UNREACHABLE);
}

static void
test_links (void)
{
  const char *const cases[][2] = {
    { "http://127.0.0.1:7355/#" KEY, "http://127.0.0.1:7355/#" KEY },
    { " 127.0.0.1:7355#" KEY "\r\n", "http://127.0.0.1:7355/#" KEY },
    { "来下棋吧：HTTPS://club.example/wuzi?from=chat#" KEY "。",
      "https://club.example/wuzi/#" KEY },
    { "<http://[::1]:80/index.html#" KEY ">.", "http://[::1]:80/#" KEY },
    { "(http://club.example/#0123456789ABCDEF0123456789ABCDEF)", "http://club.example/#" KEY },
    { "http://club.example/#0123", NULL },
    { "ftp://club.example/#" KEY, NULL },
    { "game.sgf", NULL },
    { "", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      WzKey key;
      g_autoptr (GUri) url = wz_link_parse (cases[i][0], &key, NULL);
      g_autofree char *link = url != NULL ? wz_link_format (url, &key) : NULL;

      g_assert_cmpstr (link, ==, cases[i][1]);
    }
}

static void
test_address_order (void)
{
  g_assert_cmpint (wz_address_rank ("wlan0", "192.168.1.5"), <,
                   wz_address_rank ("eth0", "203.0.113.5"));
  g_assert_cmpint (wz_address_rank ("eth0", "203.0.113.5"), <,
                   wz_address_rank ("eth0", "2001:db8::5"));
  g_assert_cmpint (wz_address_rank ("eth0", "2001:db8::5"), <,
                   wz_address_rank ("docker0", "172.17.0.1"));
  g_assert_cmpint (wz_address_rank ("eth0", "fe80::1"), ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/refusals/roles", Fixture, NULL, set_up, test_roles, tear_down);
  g_test_add ("/refusals/secrets", Fixture, NULL, set_up, test_secrets, tear_down);
  g_test_add ("/refusals/bad-messages", Fixture, NULL, set_up, test_bad_messages, tear_down);
  g_test_add ("/refusals/limits", Fixture, NULL, set_up, test_limits, tear_down);
  g_test_add ("/refusals/http", Fixture, NULL, set_up, test_http, tear_down);
  g_test_add ("/refusals/fragments", Fixture, NULL, set_up, test_fragments, tear_down);
  g_test_add_func ("/refusals/visitors", test_visitors);
  g_test_add_func ("/refusals/window-is-no-club", test_window_is_no_club);
  g_test_add_func ("/refusals/links", test_links);
  g_test_add_func ("/refusals/address-order", test_address_order);
  return g_test_run ();
}
