#include "wz-net-test.h"

#include <signal.h>
#include <sys/prctl.h>

struct WzTestClient
{
  WzSocket *socket;
  gboolean open;
  GQueue messages;
  JsonObject *last;
};

void
wz_test_host_start (WzTestHost *self, WzHostOptions options)
{
  g_autoptr (GError) error = NULL;
  guint16 port = self->url != NULL ? g_uri_get_port (self->url) : 0;

  wz_test_host_clear (self);
  self->host = wz_host_new (wz_test_folder (), options, &error);
  g_assert_no_error (error);
  port = wz_host_listen (self->host, "127.0.0.1", port, &error);
  g_assert_no_error (error);
  self->url = wz_link_url_for ("127.0.0.1", port);
}

void
wz_test_host_clear (WzTestHost *self)
{
  g_clear_object (&self->host);
  g_clear_pointer (&self->url, g_uri_unref);
}

const WzState *
wz_test_guest_wait (WzGuest *guest)
{
  wz_test_wait_until (
      wz_guest_get_error (guest) != NULL ||
      (wz_guest_get_status (guest) == WZ_GUEST_CONNECTED && !wz_guest_is_busy (guest)));
  g_assert_no_error (wz_guest_get_error (guest));
  return wz_guest_get_state (guest);
}

char *
wz_test_state_words (const WzState *state)
{
  g_autoptr (JsonObject) message = wz_state_write (state);

  return g_strdup (wz_message_string (message, "actions"));
}

WzTestPair
wz_test_pair (GUri *url, const WzTerms *terms)
{
  WzTestPair self = { { wz_guest_new_inviting (url, terms, "Ann"), NULL } };

  wz_test_guest_wait (self.guests[0]);
  self.guests[1] =
      wz_guest_new_joining (url, &wz_guest_get_addressee (self.guests[0])->invitation, "小明");
  wz_test_pair_settle (&self);
  return self;
}

void
wz_test_pair_clear (WzTestPair *self)
{
  g_clear_object (&self->guests[0]);
  g_clear_object (&self->guests[1]);
}

const WzState *
wz_test_pair_settle (WzTestPair *self)
{
  for (;; g_main_context_iteration (NULL, TRUE))
    {
      const WzState *a = wz_test_guest_wait (self->guests[0]);
      const WzState *b = wz_test_guest_wait (self->guests[1]);

      if (wz_guest_get_status (self->guests[0]) == WZ_GUEST_CONNECTED &&
          a->revision == b->revision && a->offer.kind == b->offer.kind && a->chairs[1].present &&
          b->chairs[0].present)
        {
          g_assert_cmpmem (a->position.board.cells, WZ_N_POINTS, b->position.board.cells,
                           WZ_N_POINTS);
          g_assert_cmpuint (a->actions->len, ==, b->actions->len);
          return a;
        }
    }
}

const WzState *
wz_test_pair_play (WzTestPair *self, const char *words)
{
  g_auto (GStrv) list = g_strsplit (words, " ", -1);
  const WzState *state = wz_test_pair_settle (self);

  for (char **word = list; *word != NULL; word++)
    {
      const guint n_before = state->actions->len;
      g_autoptr (GError) error = NULL;
      WzAction action;

      g_assert_true (wz_action_from_word (*word, &action));
      g_assert_cmpint (wz_state_turn (state), !=, WZ_NO_CHAIR);
      wz_guest_act (self->guests[wz_state_turn (state)], wz_action_in (action, &state->position),
                    &error);
      g_assert_no_error (error);
      state = wz_test_pair_settle (self);
      g_assert_cmpuint (state->actions->len, ==, n_before + 1);
    }
  return state;
}

WzAction
wz_test_random_action (const WzPosition *position, GRand *rand)
{
  const int size = position->board.size;

  for (;;)
    {
      const WzPoint point =
          wz_point (g_rand_int_range (rand, 0, size), g_rand_int_range (rand, 0, size));
      const WzAction choice = { .kind =
                                    g_rand_int_range (rand, WZ_ACTION_SWAP, WZ_ACTION_DECLARE + 1),
                                .count = g_rand_int_range (rand, 1, 4) };

      if (wz_position_check (position, choice, NULL))
        return choice;
      if (wz_position_check (position, wz_position_action_at (position, point), NULL))
        return wz_position_action_at (position, point);
    }
}

static void
on_opened (WzSocket *socket, gpointer data)
{
  ((WzTestClient *) data)->open = TRUE;
}

static void
on_received (WzSocket *socket, const char *text, gsize length, gpointer data)
{
  JsonObject *message = wz_message_parse (text, length);

  g_assert_nonnull (message);
  g_queue_push_tail (&((WzTestClient *) data)->messages, message);
}

static void
on_closed (WzSocket *socket, const GError *error, gpointer data)
{
  g_assert_no_error (error);
  ((WzTestClient *) data)->socket = NULL;
}

WzTestClient *
wz_test_client_new (GUri *url, const char *key)
{
  static const WzSocketHandlers handlers = { on_opened, on_received, on_closed, G_MAXINT };
  WzTestClient *self = g_new0 (WzTestClient, 1);

  self->socket = wz_socket_connect (url, &handlers, self);
  wz_test_wait_until (self->open);
  if (key != NULL)
    wz_test_client_send (self,
                         *key != '\0' ? "{'type':'hello','version':1,'key':'%s'}"
                                      : "{'type':'hello','version':1}%s",
                         key);
  return self;
}

void
wz_test_client_free (WzTestClient *self)
{
  g_clear_pointer (&self->socket, wz_socket_close);
  g_clear_pointer (&self->last, json_object_unref);
  g_queue_clear_full (&self->messages, (GDestroyNotify) json_object_unref);
  g_free (self);
}

void
wz_test_client_send (WzTestClient *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list values;

  va_start (values, format);
  text = g_strdup_vprintf (format, values);
  va_end (values);
  if (self->socket != NULL)
    wz_socket_send (self->socket, g_strdelimit (text, "'", '"'));
}

JsonObject *
wz_test_client_expect (WzTestClient *self, const char *type)
{
  do
    {
      g_clear_pointer (&self->last, json_object_unref);
      wz_test_wait_until (self->messages.length > 0 || self->socket == NULL);
      self->last = g_queue_pop_head (&self->messages);
    }
  while (self->last != NULL && g_strcmp0 (wz_message_string (self->last, "type"), type) != 0);
  return self->last;
}

const char *
wz_test_client_refusal (WzTestClient *self)
{
  return wz_message_string (wz_test_client_expect (self, "refusal"), "code");
}

static void
on_output (GObject *source, GAsyncResult *result, gpointer data)
{
  WzTestProgram *self = data;
  g_autoptr (GBytes) bytes =
      result != NULL ? g_input_stream_read_bytes_finish (G_INPUT_STREAM (source), result, NULL)
                     : NULL;

  self->ended = result != NULL && (bytes == NULL || g_bytes_get_size (bytes) == 0);
  if (self->ended)
    return;
  if (bytes != NULL)
    g_string_append_len (self->output, g_bytes_get_data (bytes, NULL),
                         (gssize) g_bytes_get_size (bytes));
  g_input_stream_read_bytes_async (g_subprocess_get_stdout_pipe (self->process), 65536,
                                   G_PRIORITY_DEFAULT, NULL, on_output, self);
}

WzTestProgram *
wz_test_program_start (const char *const *argv)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_auto (GStrv) command = g_strdupv ((char **) argv);
  g_autoptr (GError) error = NULL;
  WzTestProgram *self = g_new0 (WzTestProgram, 1);

  g_free (command[0]);
  command[0] = g_path_is_absolute (argv[0]) ? g_strdup (argv[0])
                                            : g_test_build_filename (G_TEST_BUILT, argv[0], NULL);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", wz_test_folder (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_STATE_HOME", wz_test_folder (), TRUE);
  g_subprocess_launcher_set_child_setup (launcher, wz_test_die_with_parent, NULL, NULL);
  self->process = g_subprocess_launcher_spawnv (launcher, (const char *const *) command, &error);
  g_assert_no_error (error);
  self->output = g_string_new (NULL);
  on_output (NULL, NULL, self);
  return self;
}

void
wz_test_die_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

void
wz_test_program_type (WzTestProgram *self, const char *text)
{
  g_assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (self->process), text,
                                            strlen (text), NULL, NULL, NULL));
}

void
wz_test_program_wait_for (WzTestProgram *self, const char *text)
{
  wz_test_wait_until (self->ended || strstr (self->output->str, text) != NULL);
  wz_assert_contains (self->output->str, text);
}

char *
wz_test_program_first_line (WzTestProgram *self)
{
  wz_test_program_wait_for (self, "\n");
  return g_strndup (self->output->str, strcspn (self->output->str, "\n"));
}

int
wz_test_program_finish (WzTestProgram *self)
{
  g_output_stream_close (g_subprocess_get_stdin_pipe (self->process), NULL, NULL);
  wz_test_wait_until (self->ended);
  g_subprocess_wait (self->process, NULL, NULL);
  return g_subprocess_get_if_exited (self->process) ? g_subprocess_get_exit_status (self->process)
                                                    : -1;
}

void
wz_test_program_free (WzTestProgram *self)
{
  g_subprocess_force_exit (self->process);
  wz_test_program_finish (self);
  g_object_unref (self->process);
  g_string_free (self->output, TRUE);
  g_free (self);
}

WzTestProgram *
wz_test_serve (GUri **url)
{
  g_autofree char *port = g_strdup_printf ("%d", *url != NULL ? g_uri_get_port (*url) : 0);
  WzTestProgram *server = WZ_TEST_START_CLI ("serve", "--port", port, "--state", wz_test_folder ());
  g_autofree char *line = wz_test_program_first_line (server);

  wz_assert_contains (line, "http://127.0.0.1:");
  if (*url == NULL)
    *url = wz_link_parse (line, NULL, NULL);
  return server;
}

static gboolean
on_passed (gpointer data)
{
  *(gboolean *) data = TRUE;
  return G_SOURCE_REMOVE;
}

void
wz_test_let_pass (guint milliseconds)
{
  gboolean passed = FALSE;

  g_timeout_add (milliseconds, on_passed, &passed);
  wz_test_wait_until (passed);
}
