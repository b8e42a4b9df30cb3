/* The terminal game on a host. News comes at any time, and typed lines wait for their moment. */
#include "cli/wz-terminal-private.h"
#include "game/wz-narrate.h"
#include "net/guest/wz-mirror.h"
#include "net/guest/wz-news.h"

#include <errno.h>
#include <glib-unix.h>
#include <glib/gi18n.h>

#define MAX_WAITING_LINES 4096
#define MAX_LINE_BYTES 65536

/* A script that has ended waits this long for the reply to its last move, which may end the game.
 */
#define LAST_REPLY_SECONDS 5

/* And any script gives up on a host that stays away this long. */
#define PATIENCE_SECONDS 120

typedef struct
{
  WzTerminal terminal;
  WzGuest *guest;
  gboolean interactive;

  GString *partial; /* the start of the next line */
  GQueue lines;
  guint input;
  gboolean ended;

  gint64 revision; /* as drawn */
  gboolean waiting;
  WzKey invitation;
  char *presence;
  char *offer;
  int idle_seconds; /* since the last change */
} Hosted;

static void
say_link (Hosted *self, const char *sentence, const WzKey *key)
{
  g_autofree char *link = wz_link_format (wz_guest_get_url (self->guest), key);

  g_print (sentence, link);
  g_print ("\n");
}

/* Two rows to a line, black on white whatever the terminal's colours. */
static void
print_code (const char *link)
{
  static const char *const blocks[] = { " ", "▀", "▄", "█" };
  const int margin = 4;
  g_auto (GStrv) rows = wz_link_encode (link);
  const int size = rows != NULL ? (int) g_strv_length (rows) : 0;

  for (int y = -margin; size > 0 && y < size + margin; y += 2)
    {
      g_autoptr (GString) line = g_string_new (NULL);

      for (int x = -margin; x < size + margin; x++)
        {
          const gboolean inside = x >= 0 && x < size && y >= 0 && y < size;

          g_string_append (
              line,
              blocks[inside ? (rows[y][x] == '1') + 2 * (y + 1 < size && rows[y + 1][x] == '1')
                            : 0]);
        }
      g_print ("\033[30;107m%s\033[0m\n", line->str);
    }
}

static void
say_invitation (Hosted *self)
{
  g_autofree char *link = wz_link_format (wz_guest_get_url (self->guest), &self->invitation);

  g_print ("%s\n", link);
  if (isatty (STDOUT_FILENO))
    print_code (link);
  wz_terminal_say (_ ("Send that link to your friend. It opens in any browser, and in Wuzi."));
}

static void
say_welcome (Hosted *self, const WzAddressee *addressee)
{
  g_autofree char *terms = wz_news_terms (&wz_guest_get_state (self->guest)->terms);

  wz_terminal_say (terms);
  if (addressee->role != WZ_ROLE_PLAYER)
    {
      wz_terminal_say (_ ("You are watching"));
      return;
    }
  say_link (self, _ ("For watchers: %s"), &addressee->watching);
  say_link (self, _ ("To come back to your own seat: %s"), &addressee->seat);
  wz_terminal_say (_ ("Type a point such as h8, or help for the commands."));
}

/* Takes @news, and says it if it differs from what was said last. */
static gboolean
say_news (char **said, char *news)
{
  const gboolean is_new = news != NULL && g_strcmp0 (*said, news) != 0;

  if (is_new)
    wz_terminal_say (news);
  g_free (*said);
  *said = news;
  return is_new;
}

static void
on_changed (Hosted *self)
{
  const WzState *state = wz_guest_get_state (self->guest);
  const WzAddressee *addressee = wz_guest_get_addressee (self->guest);
  const gboolean was_missing = self->presence != NULL && !self->waiting;

  self->idle_seconds = 0;
  if (state == NULL || wz_guest_get_status (self->guest) == WZ_GUEST_FAILED)
    return;
  if (wz_state_is_waiting (state) &&
      !g_str_equal (self->invitation.text, addressee->invitation.text))
    {
      self->invitation = addressee->invitation;
      say_invitation (self);
    }
  if (self->revision < 0)
    say_welcome (self, addressee);
  if (!wz_state_is_waiting (state) && (self->revision != state->revision || self->waiting))
    {
      wz_terminal_draw (&self->terminal);
      if (addressee->role == WZ_ROLE_PLAYER && !wz_position_is_over (&state->position))
        wz_terminal_say (wz_state_stone_of (state, addressee->chair) == WZ_BLACK
                             ? _ ("You have Black")
                             : _ ("You have White"));
      wz_terminal_say_turn (&self->terminal, wz_guest_is_my_turn (self->guest));
    }
  self->revision = MAX (state->revision, 0);
  self->waiting = wz_state_is_waiting (state);
  say_news (&self->presence, wz_news_presence (self->guest));
  if (was_missing && self->presence == NULL)
    wz_terminal_say (_ ("Both players are here"));
  if (say_news (&self->offer, wz_news_offer (self->guest)) && wz_news_needs_answer (self->guest))
    wz_terminal_say (_ ("Type accept or decline"));
}

static void
on_said (Hosted *self, const WzChatLine *line)
{
  g_autofree char *name = wz_news_name (wz_guest_get_state (self->guest), line->by);
  /* The mark keeps a message from passing for a line of Wuzi's own. */
  g_autofree char *text = g_strdup_printf ("> %s: %s", name, line->text);

  wz_terminal_say (text);
}

static void
on_refused (Hosted *self, const GError *error)
{
  wz_terminal_say (error->message);
}

static void
on_low_time (Hosted *self, WzStone stone)
{
  wz_terminal_say (wz_narrate_low_time (stone));
}

static gboolean
on_second (gpointer data)
{
  ((Hosted *) data)->idle_seconds++;
  return G_SOURCE_CONTINUE;
}

static gboolean
can_run (Hosted *self, const char *line)
{
  const WzState *state = wz_guest_get_state (self->guest);
  const WzLineNeed need = wz_terminal_line_needs (&self->terminal, line);

  if (need == WZ_LINE_NEEDS_NOTHING && self->interactive)
    return TRUE;
  if (state == NULL || wz_guest_is_busy (self->guest))
    return FALSE;
  /* Lines that can never run are run at once, to be refused. */
  if (need == WZ_LINE_NEEDS_NOTHING || wz_position_is_over (&state->position) ||
      wz_guest_get_addressee (self->guest)->role != WZ_ROLE_PLAYER)
    return TRUE;
  return wz_guest_get_status (self->guest) == WZ_GUEST_CONNECTED && !wz_state_is_waiting (state) &&
         (need == WZ_LINE_NEEDS_OPPONENT || wz_guest_is_my_turn (self->guest));
}

static void
end_line (Hosted *self)
{
  char *line = g_strchomp (g_utf8_make_valid (self->partial->str, (gssize) self->partial->len));

  g_string_truncate (self->partial, 0);
  g_queue_push_tail (&self->lines, line);
  if (self->interactive && !can_run (self, line))
    wz_terminal_say (_ ("That waits for your turn"));
}

static gboolean
on_readable (int descriptor, GIOCondition condition, gpointer data)
{
  Hosted *self = data;
  char buffer[4096];
  const gssize length = read (descriptor, buffer, sizeof buffer);

  for (gssize i = 0; i < length; i++)
    if (buffer[i] == '\n')
      end_line (self);
    else if (self->partial->len < MAX_LINE_BYTES)
      g_string_append_c (self->partial, buffer[i]);
  self->ended = length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN);
  if (self->ended && self->partial->len > 0)
    end_line (self);
  self->idle_seconds = 0;
  self->input = 0;
  return G_SOURCE_REMOVE;
}

/* A script's lines keep their order; a person's commands pass their waiting moves. */
static gboolean
run_a_line (Hosted *self)
{
  for (GList *link = self->lines.head; link != NULL; link = self->interactive ? link->next : NULL)
    if (can_run (self, link->data))
      {
        g_autofree char *line = link->data;

        g_queue_delete_link (&self->lines, link);
        wz_terminal_take (&self->terminal, line);
        return TRUE;
      }
  return FALSE;
}

static gboolean
is_finished (Hosted *self)
{
  const WzState *state = wz_guest_get_state (self->guest);

  if (self->terminal.quit || (self->ended && self->interactive))
    return TRUE;
  if (!self->ended || self->lines.length > 0 || state == NULL || wz_guest_is_busy (self->guest))
    return FALSE;
  if (wz_guest_get_addressee (self->guest)->role != WZ_ROLE_PLAYER)
    return wz_position_is_over (&state->position);
  return wz_state_turn (state) == WZ_NO_CHAIR || wz_guest_is_my_turn (self->guest) ||
         self->presence != NULL || self->idle_seconds >= LAST_REPLY_SECONDS;
}

static gboolean
converse (Hosted *self, GError **error)
{
  while (!is_finished (self))
    {
      if (wz_guest_get_error (self->guest) != NULL)
        {
          g_propagate_error (error, g_error_copy (wz_guest_get_error (self->guest)));
          return FALSE;
        }
      if (!self->interactive && self->idle_seconds >= PATIENCE_SECONDS &&
          wz_guest_get_status (self->guest) != WZ_GUEST_CONNECTED)
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                               _ ("The host has not come back"));
          return FALSE;
        }
      if (self->input == 0 && !self->ended && self->lines.length < MAX_WAITING_LINES)
        self->input = g_unix_fd_add (STDIN_FILENO, G_IO_IN | G_IO_HUP | G_IO_ERR | G_IO_NVAL,
                                     on_readable, self);
      if (!run_a_line (self))
        g_main_context_iteration (NULL, TRUE);
    }
  return TRUE;
}

gboolean
wz_terminal_game_run_on_host (WzDocument *document, WzGuest *guest, WzLabels labels, GError **error)
{
  WzMatch *match = wz_document_get_match (document);
  g_autoptr (WzMirror) mirror = wz_mirror_new (guest, match);
  Hosted self = {
    .terminal = { .document = document,
                  .match = match,
                  .game = wz_match_get_game (match),
                  .guest = guest,
                  .labels = labels },
    .guest = guest,
    .interactive = isatty (STDIN_FILENO),
    .partial = g_string_new (NULL),
    .revision = -1,
  };
  const guint timer = g_timeout_add_seconds (1, on_second, &self);
  gboolean reached;

  g_signal_connect_swapped (guest, "changed", G_CALLBACK (on_changed), &self);
  g_signal_connect_swapped (guest, "said", G_CALLBACK (on_said), &self);
  g_signal_connect_swapped (guest, "refused", G_CALLBACK (on_refused), &self);
  g_signal_connect_swapped (match, "low-time", G_CALLBACK (on_low_time), &self);
  reached = converse (&self, error);
  g_signal_handlers_disconnect_by_data (guest, &self);
  g_signal_handlers_disconnect_by_data (match, &self);
  g_source_remove (timer);
  g_clear_handle_id (&self.input, g_source_remove);
  g_queue_clear_full (&self.lines, g_free);
  g_string_free (self.partial, TRUE);
  g_free (self.presence);
  g_free (self.offer);
  g_free (self.terminal.last_line);
  return reached;
}
