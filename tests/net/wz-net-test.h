/* What the tests of playing over a network share. Everything listens on 127.0.0.1 alone. */
#pragma once

#include "net/guest/wz-guest.h"
#include "net/host/wz-host.h"
#include "net/transport/wz-socket.h"
#include "support/wz-test.h"

#define WZ_TEST_TERMS(...) (&(const WzTerms){ .size = 15, __VA_ARGS__ })

/* A host in this process, with its games in the test's folder. */
typedef struct
{
  WzHost *host;
  GUri *url;
} WzTestHost;

/* On the port that it had before, if it had one. */
void wz_test_host_start (WzTestHost *self, WzHostOptions options);
void wz_test_host_clear (WzTestHost *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WzTestHost, wz_test_host_clear)

/* Two guests, by chair. */
typedef struct
{
  WzGuest *guests[2];
} WzTestPair;

/* Returns when both are seated. */
WzTestPair wz_test_pair (GUri *url, const WzTerms *terms);
void wz_test_pair_clear (WzTestPair *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WzTestPair, wz_test_pair_clear)

/* Waits until both are connected and answered and see each other, and checks that they agree. */
const WzState *wz_test_pair_settle (WzTestPair *self);

/* Each word is acted by whoever's turn it is. */
const WzState *wz_test_pair_play (WzTestPair *self, const char *words);

const WzState *wz_test_guest_wait (WzGuest *guest);
char *wz_test_state_words (const WzState *state);

/* A legal action by chance, near the stones that there are. */
WzAction wz_test_random_action (const WzPosition *position, GRand *rand);

/* A connection that sends whatever it is told to. Single quotes stand for double ones. */
typedef struct WzTestClient WzTestClient;

/* With @key, which may be empty for the front page, it says hello. */
WzTestClient *wz_test_client_new (GUri *url, const char *key);
void wz_test_client_free (WzTestClient *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzTestClient, wz_test_client_free)
void wz_test_client_send (WzTestClient *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The next message of that type, valid until the next call; NULL once the host has closed. */
JsonObject *wz_test_client_expect (WzTestClient *self, const char *type);

/* The code of the next refusal. */
const char *wz_test_client_refusal (WzTestClient *self);

/* A program of the build folder, whose output gathers while the main loop runs. */
typedef struct
{
  GSubprocess *process;
  GString *output;
  gboolean ended;
} WzTestProgram;

WzTestProgram *wz_test_program_start (const char *const *argv);
#define WZ_TEST_START_CLI(...)                                                                     \
  wz_test_program_start ((const char *const[]){ "wuzi-cli", __VA_ARGS__, NULL })
void wz_test_program_type (WzTestProgram *self, const char *text);
void wz_test_program_wait_for (WzTestProgram *self, const char *text);
char *wz_test_program_first_line (WzTestProgram *self);

/* Ends its input, and returns its exit status. */
int wz_test_program_finish (WzTestProgram *self);

/* Kills it, if it still runs. */
void wz_test_program_free (WzTestProgram *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzTestProgram, wz_test_program_free)

/* `wuzi-cli serve` in the test's folder; on the port of @url if that is set, which it sets. */
WzTestProgram *wz_test_serve (GUri **url);

/* A child set-up function, so that a test which fails leaves nothing running. */
void wz_test_die_with_parent (gpointer data);

/* Lets the main loop run, for where the passing of time is what is tested. */
void wz_test_let_pass (guint milliseconds);
