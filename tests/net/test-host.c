/* Games on a host, as guests play them. */
#include "net/guest/wz-mirror.h"
#include "net/guest/wz-news.h"
#include "net/host/wz-room-store.h"
#include "wz-net-test.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

typedef struct
{
  WzTestHost club;
  WzTestPair pair;
} Table;

static Table
table_new (const WzTerms *terms)
{
  Table self = { 0 };

  wz_test_host_start (&self.club, WZ_CLUB_OPTIONS);
  self.pair = wz_test_pair (self.club.url, terms);
  return self;
}

static void
table_clear (Table *self)
{
  wz_test_pair_clear (&self->pair);
  wz_test_host_clear (&self->club);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, table_clear)

static const WzState *
restart (Table *self)
{
  g_clear_object (&self->club.host);
  for (int chair = 0; chair < 2; chair++)
    wz_test_wait_until (wz_guest_get_status (self->pair.guests[chair]) != WZ_GUEST_CONNECTED);
  wz_test_host_start (&self->club, WZ_CLUB_OPTIONS);
  return wz_test_pair_settle (&self->pair);
}

static void
assert_words (const WzState *state, const char *expected)
{
  g_autofree char *words = wz_test_state_words (state);

  g_assert_cmpstr (words, ==, expected);
}

static const WzState *
ask (Table *self, int chair, WzOffer offer, gboolean yes)
{
  g_assert_true (wz_guest_offer (self->pair.guests[chair], offer, NULL));
  wz_test_pair_settle (&self->pair);
  g_assert_true (wz_guest_answer (self->pair.guests[1 - chair], yes, NULL));
  return wz_test_pair_settle (&self->pair);
}

static void
assert_mirrored (WzMatch *match, const WzState *state)
{
  const WzPosition *live = wz_match_get_live_position (match);
  const WzRecord *record = wz_game_get_record (wz_match_get_game (match));

  g_assert_cmpmem (live->board.cells, WZ_N_POINTS, state->position.board.cells, WZ_N_POINTS);
  g_assert_cmpint (live->step, ==, state->position.step);
  g_assert_cmpint (live->outcome.result, ==, state->position.outcome.result);
  g_assert_cmpuint (wz_record_line_end (record, WZ_ROOT), ==, wz_match_get_live (match));
  g_assert_cmpstr (wz_record_get_player (record, wz_state_stone_of (state, 1)), ==, "小明");
}

/* Each opening under some rule and size, with take-backs and restarts of the host at any step. */
static void
test_openings (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);

  for (WzOpening opening = 0; opening < WZ_N_OPENINGS; opening++)
    {
      const WzTerms terms = { .size = MAX (wz_opening_min_size (opening),
                                           WZ_MAX_SIZE - 2 * (int) opening),
                              .rule = opening % WZ_N_RULES,
                              .opening = opening,
                              .begins = opening % 2,
                              .time = { WZ_CLOCK_INCREMENT, 600000, 1000 } };
      g_auto (Table) table = table_new (&terms);
      g_autoptr (WzMatch) match = wz_match_new ();
      g_autoptr (WzMirror) mirror = wz_mirror_new (table.pair.guests[0], match);
      const WzState *state = wz_test_pair_settle (&table.pair);

      for (int i = 1; i <= 24 && wz_state_turn (state) != WZ_NO_CHAIR; i++)
        {
          const int chair = wz_state_turn (state);
          const guint n_before = state->actions->len;
          g_autofree char *word =
              wz_action_to_word (wz_test_random_action (&state->position, rand));

          state = wz_test_pair_play (&table.pair, word);
          if (i % 3 == 0)
            {
              if (i <= 9)
                restart (&table);
              state = ask (&table, chair, WZ_OFFER_TAKE_BACK, TRUE);
              g_assert_cmpuint (state->actions->len, ==, n_before);
              g_assert_cmpint (wz_state_turn (state), ==, chair);
            }
          assert_mirrored (match, state);
        }
      g_assert_true (wz_guest_resign (table.pair.guests[1], NULL));
      wz_test_pair_settle (&table.pair);
      state = restart (&table);
      g_assert_cmpint (state->position.outcome.result, ==, wz_state_stone_of (state, 0));
      g_assert_cmpint (state->position.outcome.end, ==, WZ_END_RESIGNATION);
      assert_mirrored (match, state);
    }
}

static void
test_offers (void)
{
  g_auto (Table) table = table_new (WZ_TEST_TERMS ());
  g_autoptr (WzMatch) match = wz_match_new ();
  g_autoptr (WzMirror) mirror = wz_mirror_new (table.pair.guests[1], match);
  g_autofree char *news = NULL;
  const WzState *state;

  wz_test_pair_play (&table.pair, "h8 a1 i8 a2");
  state = ask (&table, 0, WZ_OFFER_TAKE_BACK, FALSE);
  assert_words (state, "h8 a1 i8 a2");
  news = wz_news_offer (table.pair.guests[0]);
  g_assert_cmpstr (news, ==, "小明 declines the take-back");
  g_assert_cmpuint (state->chairs[0].can_offer, ==, 1U << WZ_OFFER_DRAW);

  wz_test_pair_play (&table.pair, "j8 a3");
  assert_words (ask (&table, 0, WZ_OFFER_TAKE_BACK, TRUE), "h8 a1 i8 a2");

  g_assert_true (wz_guest_offer (table.pair.guests[1], WZ_OFFER_DRAW, NULL));
  wz_test_pair_settle (&table.pair);
  g_assert_cmpint (restart (&table)->offer.kind, ==, WZ_OFFER_DRAW);
  g_assert_false (wz_guest_answer (table.pair.guests[1], TRUE, NULL));
  g_assert_true (wz_guest_answer (table.pair.guests[0], TRUE, NULL));
  g_assert_cmpint (wz_test_pair_settle (&table.pair)->position.outcome.result, ==, WZ_RESULT_DRAW);

  g_assert_cmpint (wz_state_turn (ask (&table, 0, WZ_OFFER_REMATCH, TRUE)), ==, 1);
  wz_test_pair_play (&table.pair, "h8 a1 i8 a2 j8 a3 k8 a4 l8");
  state = restart (&table);
  g_assert_cmpint (state->game, ==, 2);
  g_assert_cmpfloat (state->chairs[0].score, ==, 0.5);
  g_assert_cmpfloat (state->chairs[1].score, ==, 1.5);
  g_assert_cmpfloat (wz_match_get_score (match, WZ_BLACK), ==, 1.5);
  assert_mirrored (match, state);
}

static void
test_coach (void)
{
  g_auto (Table) table = table_new (WZ_TEST_TERMS ());
  const WzChair *chairs = wz_test_pair_settle (&table.pair)->chairs;

  g_assert_false (chairs[0].coach || chairs[1].coach);
  wz_guest_agree_to_coach (table.pair.guests[0], TRUE, NULL);
  wz_test_wait_until (chairs[0].coach);
  g_assert_false (chairs[1].coach);
  wz_guest_agree_to_coach (table.pair.guests[1], TRUE, NULL);
  wz_test_wait_until (chairs[1].coach);
  wz_guest_agree_to_coach (table.pair.guests[1], FALSE, NULL);
  wz_test_wait_until (!chairs[1].coach);
  g_assert_false (chairs[0].coach);
}

static void
assert_fails (GUri *url, const WzKey *key, WzRefusal refusal)
{
  g_autoptr (WzGuest) guest = wz_guest_new_joining (url, key, "Eve");

  wz_test_wait_until (wz_guest_get_status (guest) != WZ_GUEST_CONNECTING);
  g_assert_error (wz_guest_get_error (guest), WZ_REFUSAL_ERROR, (int) refusal);
}

static void
test_seats (void)
{
  g_auto (Table) table = table_new (WZ_TEST_TERMS ());
  WzGuest **guests = table.pair.guests;
  const WzKey invitation = wz_guest_get_addressee (guests[0])->invitation;
  const WzKey seat = wz_guest_get_addressee (guests[1])->seat;
  const WzState *state = wz_test_pair_play (&table.pair, "h8");

  g_assert_cmpstr (wz_guest_get_addressee (guests[1])->invitation.text, ==, "");
  assert_fails (table.club.url, &invitation, WZ_REFUSAL_SEAT_TAKEN);

  /* Once its holder has gone, the invitation leads to the same seat. */
  g_clear_object (&guests[1]);
  wz_test_wait_until (!state->chairs[1].present);
  guests[1] = wz_guest_new_joining (table.club.url, &invitation, NULL);
  g_assert_cmpstr (wz_test_pair_play (&table.pair, "i9")->chairs[1].name, ==, "小明");

  wz_guest_free_seat (guests[0], NULL);
  wz_test_wait_until (wz_guest_get_error (guests[1]) != NULL && wz_state_is_waiting (state));
  assert_fails (table.club.url, &invitation, WZ_REFUSAL_UNKNOWN_KEY);
  assert_fails (table.club.url, &seat, WZ_REFUSAL_UNKNOWN_KEY);
  g_clear_object (&guests[1]);
  guests[1] =
      wz_guest_new_joining (table.club.url, &wz_guest_get_addressee (guests[0])->invitation, "Cy");
  assert_words (wz_test_pair_play (&table.pair, "g7 f6"), "h8 i9 g7 f6");
  g_assert_cmpstr (restart (&table)->chairs[1].name, ==, "Cy");
}

/* The time that was used stays used, and the time while the host is down costs nobody. */
static void
test_clock_outlives_host (void)
{
  g_auto (Table) table = table_new (WZ_TEST_TERMS (.time = { WZ_CLOCK_SUDDEN_DEATH, 600000, 0 }));
  const WzKey seat = wz_guest_get_addressee (table.pair.guests[1])->seat;
  const WzState *state = wz_test_pair_play (&table.pair, "h8");
  gint64 left;

  wz_test_let_pass (WZ_MAX_LAG + 100);
  g_clear_object (&table.pair.guests[1]);
  wz_test_host_start (&table.club, WZ_CLUB_OPTIONS);
  wz_test_wait_until (!state->running);
  left = state->chairs[1].time;
  g_assert_cmpint (left, <=, 600000 - 50);
  g_assert_cmpint (state->chairs[0].time, ==, 600000);
  wz_test_let_pass (100);
  wz_guest_say (table.pair.guests[0], 1, NULL, NULL);
  g_assert_cmpint (wz_test_guest_wait (table.pair.guests[0])->chairs[1].time, ==, left);
  table.pair.guests[1] = wz_guest_new_joining (table.club.url, &seat, NULL);
  g_assert_true (wz_test_pair_settle (&table.pair)->running);
}

static void
test_lag (void)
{
  g_autoptr (WzRoom) room =
      wz_room_new (WZ_TEST_TERMS (.time = { WZ_CLOCK_SUDDEN_DEATH, 50, 0 }), "");
  g_auto (WzState) state = { 0 };
  gint64 start;

  wz_room_join (room, "");
  wz_room_set_lag (room, 1, 60000);
  start = g_get_monotonic_time ();
  g_assert_cmpint (
      wz_room_obey (room, 0, &(WzRequest){ .kind = WZ_REQUEST_ACT, .action = wz_action_move (0) }),
      ==, WZ_REFUSAL_NONE);
  wz_test_wait_until (!wz_room_is_clock_running (room));
  g_assert_cmpint ((g_get_monotonic_time () - start) / 1000, >=, WZ_MAX_LAG);
  g_assert_cmpint ((g_get_monotonic_time () - start) / 1000, <, 60000);
  wz_room_get_state (room, &state);
  g_assert_cmpint (state.position.outcome.end, ==, WZ_END_TIME);
}

static void
test_computer (void)
{
  g_auto (WzTestHost) club = { 0 };
  WzHostOptions options = WZ_CLUB_OPTIONS;
  g_autoptr (WzGuest) guest = NULL;
  g_autoptr (WzGuest) second = NULL;
  const WzState *state;

  options.max_computers = 1;
  wz_test_host_start (&club, options);
  guest = wz_guest_new_inviting (club.url, WZ_TEST_TERMS (.level = 2, .begins = WZ_BEGINS_INVITED),
                                 NULL);
  state = wz_test_guest_wait (guest);
  g_assert_cmpstr (wz_guest_get_addressee (guest)->invitation.text, ==, "");
  second = wz_guest_new_inviting (club.url, WZ_TEST_TERMS (.level = 2), NULL);
  wz_test_wait_until (wz_guest_is_my_turn (guest) && wz_guest_get_error (second) != NULL);
  g_assert_error (wz_guest_get_error (second), WZ_REFUSAL_ERROR, WZ_REFUSAL_COMPUTER_BUSY);
  g_assert_true (wz_guest_act (guest, wz_action_move (0), NULL));
  wz_test_guest_wait (guest);
  wz_test_host_start (&club, options);
  wz_test_wait_until (state->actions->len == 3);
  wz_guest_offer (guest, WZ_OFFER_TAKE_BACK, NULL);
  wz_test_wait_until (state->actions->len == 1);
}

static void
note_error (GError **noted, const GError *error)
{
  g_clear_error (noted);
  *noted = g_error_copy (error);
}

/* A limit on the size of files stands in for a full disk. */
static void
test_full_disk (void)
{
  g_auto (Table) table = table_new (WZ_TEST_TERMS ());
  g_autoptr (GError) error = NULL;
  struct rlimit limit;

  g_signal_connect_swapped (table.pair.guests[0], "refused", G_CALLBACK (note_error), &error);
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1, limit.rlim_max });
  wz_guest_act (table.pair.guests[0], wz_action_move (wz_test_point ("h8")), NULL);
  wz_test_wait_until (error != NULL || !wz_guest_is_busy (table.pair.guests[0]));
  setrlimit (RLIMIT_FSIZE, &limit);
  g_assert_error (error, WZ_REFUSAL_ERROR, WZ_REFUSAL_STORAGE);
  for (int chair = 0; chair < 2; chair++)
    assert_words (wz_guest_get_state (table.pair.guests[chair]), "");
  assert_words (wz_test_pair_settle (&table.pair), "h8");
  assert_words (restart (&table), "h8");
}

static void
test_store (void)
{
  g_auto (Table) table = table_new (WZ_TEST_TERMS ());
  g_autofree char *path = wz_test_put ("games.db", NULL);
  g_autoptr (WzDatabase) store = NULL;
  const gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  const gint64 day = (gint64) 24 * 3600;
  GStatBuf status;
  WzKey key;

  g_assert_true (wz_host_add_game (table.club.host, WZ_TEST_TERMS (), "", &key, NULL));
  g_clear_object (&table.club.host);
  g_assert_cmpint (g_stat (path, &status), ==, 0);
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
  store = wz_room_store_open (wz_test_folder (), NULL);
  g_assert_cmpint (wz_room_store_count (store), ==, 2);
  wz_room_store_expire (store, now + (WZ_DAYS_KEPT_UNJOINED + 1) * day);
  g_assert_cmpint (wz_room_store_count (store), ==, 1);
  wz_room_store_expire (store, now + (WZ_DAYS_KEPT + 1) * day);
  g_assert_cmpint (wz_room_store_count (store), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/host/openings", test_openings);
  g_test_add_func ("/host/offers", test_offers);
  g_test_add_func ("/host/coach", test_coach);
  g_test_add_func ("/host/seats", test_seats);
  g_test_add_func ("/host/clock-outlives-host", test_clock_outlives_host);
  g_test_add_func ("/host/lag", test_lag);
  g_test_add_func ("/host/computer", test_computer);
  g_test_add_func ("/host/full-disk", test_full_disk);
  g_test_add_func ("/host/store", test_store);
  return g_test_run ();
}
