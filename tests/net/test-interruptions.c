/* Connections that are cut and servers that are killed: no confirmed move is lost, none is played
 * twice, and the boards agree. With "-m slow" there are 100 kills. */
#include "wz-net-test.h"

#include <glib-unix.h>

#define N_GAMES 3

/* Passes bytes between guests and a host until it is told to cut. */
typedef struct
{
  GSocketService *service;
  GUri *url;
  guint16 host_port;
  GPtrArray *ends;
  int n_until_cut; /* pieces of data; negative for never */
} Proxy;

typedef struct
{
  Proxy *proxy;
  GSocketConnection *from;
  GSocketConnection *to;
  guint watch;
} End;

static void
end_free (End *end)
{
  g_source_remove (end->watch);
  g_object_unref (end->from);
  g_object_unref (end->to);
  g_free (end);
}

static gboolean
on_data (int descriptor, GIOCondition condition, gpointer data)
{
  const End *end = data;
  char buffer[16384];
  const gssize length = read (descriptor, buffer, sizeof buffer);

  if (length <= 0 || end->proxy->n_until_cut-- == 0)
    g_ptr_array_set_size (end->proxy->ends, 0);
  else
    g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (end->to)), buffer,
                               length, NULL, NULL, NULL);
  return G_SOURCE_CONTINUE;
}

static void
add_end (Proxy *self, GSocketConnection *from, GSocketConnection *to)
{
  End *end = g_new (End, 1);

  *end = (End){ self, g_object_ref (from), g_object_ref (to),
                g_unix_fd_add (g_socket_get_fd (g_socket_connection_get_socket (from)),
                               G_IO_IN | G_IO_HUP, on_data, end) };
  g_ptr_array_add (self->ends, end);
}

static gboolean
on_incoming (Proxy *self, GSocketConnection *guest)
{
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, NULL);
  g_autoptr (GSocketConnection) host =
      g_socket_client_connect_to_host (client, "127.0.0.1", self->host_port, NULL, NULL);

  add_end (self, guest, host);
  add_end (self, host, guest);
  return TRUE;
}

static void
proxy_start (Proxy *self, GUri *host)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;

  *self = (Proxy){ .service = g_socket_service_new (),
                   .host_port = g_uri_get_port (host),
                   .n_until_cut = -1,
                   .ends = g_ptr_array_new_with_free_func ((GDestroyNotify) end_free) };
  g_assert_true (g_socket_listener_add_address (G_SOCKET_LISTENER (self->service), address,
                                                G_SOCKET_TYPE_STREAM, 0, NULL, &bound, NULL));
  self->url =
      wz_link_url_for ("127.0.0.1", g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)));
  g_signal_connect_swapped (self->service, "incoming", G_CALLBACK (on_incoming), self);
}

static void
proxy_clear (Proxy *self)
{
  g_socket_service_stop (self->service);
  g_socket_listener_close (G_SOCKET_LISTENER (self->service));
  g_object_unref (self->service);
  g_ptr_array_unref (self->ends);
  g_uri_unref (self->url);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Proxy, proxy_clear)

static void
take_step (WzTestPair *pair, const char *step)
{
  if (g_str_equal (step, "undo?"))
    g_assert_true (wz_guest_offer (pair->guests[1], WZ_OFFER_TAKE_BACK, NULL));
  else if (g_str_equal (step, "yes"))
    g_assert_true (wz_guest_answer (pair->guests[0], TRUE, NULL));
  else
    wz_test_pair_play (pair, step);
  wz_test_pair_settle (pair);
}

/* Each step is three pieces of data: the request, and the state for either player. The cut takes
 * the place of one of them. */
static void
test_cuts (void)
{
  g_auto (GStrv) steps = g_strsplit ("h8 a1 i8 swap a3 o1 undo? yes j8 a5 k8 a7 l8", " ", -1);
  g_auto (WzTestHost) club = { 0 };
  g_auto (Proxy) proxy;

  wz_test_host_start (&club, WZ_CLUB_OPTIONS);
  proxy_start (&proxy, club.url);
  for (int piece = 0; piece < 3; piece++)
    {
      g_auto (WzTestPair) pair =
          wz_test_pair (proxy.url, WZ_TEST_TERMS (.opening = WZ_OPENING_SWAP2));
      g_autofree char *words = NULL;

      for (char **step = steps; *step != NULL; step++)
        {
          proxy.n_until_cut = piece;
          take_step (&pair, *step);
          g_assert_cmpint (proxy.n_until_cut, <, 0);
        }
      words = wz_test_state_words (wz_test_pair_settle (&pair));
      g_assert_cmpstr (words, ==, "h8 a1 i8 swap a3 j8 a5 k8 a7 l8");
      g_assert_cmpint (wz_test_pair_settle (&pair)->position.outcome.end, ==, WZ_END_FIVE);
      wz_test_pair_clear (&pair);
      wz_test_wait_until (proxy.ends->len == 0);
    }
}

/* Two players who move as fast as the server lets them. */
typedef struct
{
  WzTestPair pair;
  GRand *rand;
  gboolean playing;
  GHashTable *seen; /* the actions, by revision */
  gint64 latest[2];
  gint64 game;
  char *confirmed; /* the longest line of that game which anyone was told */
} Race;

static void
check_and_move (WzGuest *guest, Race *self)
{
  const WzState *state = wz_guest_get_state (guest);
  const int chair = wz_guest_get_addressee (guest)->chair;
  g_autofree char *words = wz_test_state_words (state);
  const char *seen = g_hash_table_lookup (self->seen, &state->revision);

  g_assert_cmpint (state->revision, >=, self->latest[chair]);
  self->latest[chair] = state->revision;
  if (seen != NULL)
    g_assert_cmpstr (words, ==, seen);
  else
    {
      g_assert_true (state->game > self->game || g_str_has_prefix (words, self->confirmed));
      g_hash_table_insert (self->seen, g_memdup2 (&state->revision, sizeof state->revision),
                           self->confirmed = g_strdup (words));
      self->game = state->game;
    }
  if (!self->playing || wz_guest_is_busy (guest) ||
      wz_guest_get_status (guest) != WZ_GUEST_CONNECTED)
    return;
  if (wz_guest_is_my_turn (guest))
    g_assert_true (
        wz_guest_act (guest, wz_test_random_action (&state->position, self->rand), NULL));
  else if ((state->chairs[chair].can_offer & (1U << WZ_OFFER_REMATCH)) != 0)
    g_assert_true (wz_guest_offer (guest, WZ_OFFER_REMATCH, NULL));
}

static void
test_kills (void)
{
  const int n_kills = g_test_slow () ? 100 : 8;
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);
  g_autoptr (GUri) url = NULL;
  g_autoptr (WzTestProgram) server = wz_test_serve (&url);
  Race races[N_GAMES];
  gint64 n_changes = 0;

  for (int i = 0; i < N_GAMES; i++)
    {
      races[i] = (Race){
        .pair = wz_test_pair (url, WZ_TEST_TERMS (.opening = WZ_OPENING_TARAGUCHI - 2 * i,
                                                  .time = { WZ_CLOCK_INCREMENT, 600000, 1000 })),
        .rand = rand,
        .playing = TRUE,
        .seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free)
      };
      for (int chair = 0; chair < 2; chair++)
        {
          g_signal_connect (races[i].pair.guests[chair], "changed", G_CALLBACK (check_and_move),
                            &races[i]);
          check_and_move (races[i].pair.guests[chair], &races[i]);
        }
    }
  for (int kill = 0; kill < n_kills; kill++)
    {
      const gint64 revision = races[0].latest[0] + g_rand_int_range (rand, 2, 20);

      wz_test_wait_until (races[0].latest[0] >= revision);
      g_main_context_iteration (NULL, FALSE);
      g_usleep (g_rand_int_range (rand, 0, 2000));
      g_clear_pointer (&server, wz_test_program_free);
      server = wz_test_serve (&url);
    }
  for (int i = 0; i < N_GAMES; i++)
    {
      races[i].playing = FALSE;
      n_changes += wz_test_pair_settle (&races[i].pair)->revision;
      wz_test_pair_clear (&races[i].pair);
      g_hash_table_unref (races[i].seen);
    }
  g_test_message ("%d kills among %" G_GINT64_FORMAT " confirmed changes", n_kills, n_changes);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/interruptions/cuts", test_cuts);
  g_test_add_func ("/interruptions/kills", test_kills);
  return g_test_run ();
}
