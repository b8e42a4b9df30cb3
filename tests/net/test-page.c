/* Whole games in real browsers. */
#include "wz-browser.h"
#include "wz-net-test.h"

#define MARKUP "<img src=x>&lt;]\\"

static void
assert_value (WzTab *tab, const char *expression, const char *expected)
{
  g_autofree char *value = wz_tab_evaluate (tab, "%s", expression);

  g_assert_cmpstr (value, ==, expected);
}

static void
choose (WzTab *tab, const char *name, const char *value)
{
  wz_tab_wait_for (tab, "#create-button", "");
  g_free (wz_tab_evaluate (
      tab,
      "(e => { e.value = '%s'; e.dispatchEvent(new Event('change', {bubbles: true})); })"
      "(document.querySelector('#create [name=%s]'))",
      value, name));
}

/* From the front page, through Swap2, a take-back, chat and a reload, to a win and a rematch. */
static void
test_two_pages (void)
{
  g_auto (WzTestHost) club = { 0 };
  g_autofree char *front =
      (wz_test_host_start (&club, WZ_CLUB_OPTIONS), wz_link_format (club.url, NULL));
  g_autoptr (WzTab) ann = wz_tab_new (front, "en-GB", FALSE, 390, 750);
  g_autoptr (WzTab) ming = NULL;
  g_autoptr (WzCollection) games = NULL;
  g_autofree char *picture = NULL;
  g_autofree char *link = NULL;
  g_autofree char *moves = NULL;
  const WzRecord *record;

  choose (ann, "opening", "swap2");
  choose (ann, "clock", "600+10");
  wz_tab_tap (ann, "#create [name=name]");
  wz_tab_type (ann, "Ann");
  wz_tab_look (ann, "front-en");
  wz_tab_tap (ann, "#create-button");
  wz_tab_wait_for (ann, "#invite-code path", "");
  picture = wz_tab_screenshot (ann, "invite-en");
  link = wz_test_decode_picture (picture);
  assert_value (ann, "document.querySelector('#invite-link').value", link);

  ming = wz_tab_new (link, "zh-CN", TRUE, 320, 600);
  wz_tab_wait_for (ming, "#join-title", "邀请你");
  wz_tab_look (ming, "join-zh_CN");
  wz_tab_join (ming, MARKUP);
  wz_tab_wait_for (ann, "#players", MARKUP);
  wz_tab_play (ann, "h8 a1 i8");
  wz_tab_wait_for (ming, "[name=extend]", "");
  wz_tab_look (ming, "choose-zh_CN");
  wz_tab_tap (ming, "[name=extend]");
  wz_tab_play (ming, "a3 j8");
  wz_tab_tap (ann, "[name=swap]");
  wz_tab_wait_for (ann, "#status", "you have White now");
  wz_tab_play (ann, "o15");
  wz_tab_tap (ann, "[name=take-back]:enabled");
  wz_tab_wait_for (ming, "#question", "请求悔棋");
  wz_tab_look (ming, "asked-zh_CN");
  wz_tab_tap (ming, "[name=accept]");
  wz_tab_wait_for (ann, "[aria-label=\"o15, empty\"]", "");
  wz_tab_tap (ann, "[data-point=a5]");
  wz_tab_look (ann, "aim-en");
  wz_tab_tap (ann, "[name=play]");

  wz_tab_tap (ann, "#chat [name=nice]");
  wz_tab_wait_for (ming, "#chat-lines", "好棋");
  wz_tab_tap (ming, "#chat-text");
  wz_tab_type (ming, MARKUP);
  wz_tab_tap (ming, "#chat-send");
  wz_tab_wait_for (ann, "#chat-lines", MARKUP);
  assert_value (ann, "document.querySelectorAll('#game img').length", "0");

  wz_tab_reload (ming);
  wz_tab_play (ming, "k8");
  wz_tab_play (ann, "g8");
  wz_tab_play (ming, "l8");
  wz_tab_wait_for (ming, "#status", "你赢了");
  wz_tab_wait_for (ann, "#status", "Five in a row. " MARKUP " wins");
  wz_tab_look (ann, "lost-en");
  games = wz_tab_download (ming);
  record = wz_collection_game (games, 0);
  moves = wz_test_moves (record, wz_record_line_end (record, WZ_ROOT));
  g_assert_cmpstr (moves, ==, "h8 a1 i8 a3 j8 a5 k8 g8 l8");
  g_assert_cmpstr (wz_record_get_player (record, WZ_BLACK), ==, MARKUP);

  wz_tab_tap (ann, "[name=rematch]");
  wz_tab_tap (ming, "[name=accept]");
  wz_tab_wait_for (ann, "#status", MARKUP ": place stone 1");
  assert_value (
      ann,
      "performance.getEntries().filter(e => e.name.includes(':') && !e.name.startsWith(location.origin)).length",
      "0");
  assert_value (
      ming,
      "performance.getEntries().reduce((sum, e) => sum + (e.decodedBodySize || 0), 0) < 150000",
      "true");
}

static void
reply (WzGuest *guest, const char *point)
{
  wz_test_wait_until (wz_guest_is_my_turn (guest) && !wz_guest_is_busy (guest));
  g_assert_true (wz_guest_act (guest, wz_action_move (wz_test_point (point)), NULL));
}

static char *
invite (WzGuest *guest)
{
  wz_test_guest_wait (guest);
  return wz_link_format (wz_guest_get_url (guest), &wz_guest_get_addressee (guest)->invitation);
}

/* By keyboard, with a host that goes away and comes back, and a watcher on a wide screen. */
static void
test_foul (void)
{
  static const char *const moves[][2] = {
    { "g8", "a1" }, { "i8", "a3" }, { "h7", "a5" }, { "h9", "a7" }
  };
  g_auto (WzTestHost) club = { 0 };
  g_autoptr (WzGuest) white =
      (wz_test_host_start (&club, WZ_CLUB_OPTIONS),
       wz_guest_new_inviting (club.url,
                              WZ_TEST_TERMS (.rule = WZ_RULE_RENJU, .fouls_lose = TRUE,
                                             .begins = WZ_BEGINS_INVITED, .listed = TRUE),
                              "美玲"));
  g_autofree char *link = invite (white);
  g_autofree char *front = wz_link_format (club.url, NULL);
  g_autoptr (WzTab) black = wz_tab_new (link, "zh-HK", FALSE, 360, 700);
  g_autoptr (WzTab) watcher = NULL;

  wz_tab_join (black, "志豪");
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      wz_tab_wait_for (black, "#status", "輪到你了");
      for (const char *key = moves[i][0]; *key != '\0'; key++)
        wz_tab_press (black, (char[]){ *key, '\0' });
      wz_tab_press (black, "Enter");
      reply (white, moves[i][1]);
      wz_tab_wait_for (black, "#spoken", moves[i][1]);
    }
  watcher = wz_tab_new (front, "en", TRUE, 1000, 660);
  wz_tab_tap (watcher, "#watch-list a");
  wz_tab_wait_for (watcher, "#status", "志豪 to move");
  wz_tab_wait_for (watcher, "[aria-label=\"h8, forbidden: Double three\"]", "");

  g_clear_object (&club.host);
  wz_tab_wait_for (black, "#status.offline", "");
  wz_tab_tap (black, "[data-point=h8]");
  wz_tab_look (black, "offline-zh_TW");
  wz_tab_tap (black, "[name=play]");
  wz_test_host_start (&club, WZ_CLUB_OPTIONS);
  wz_tab_wait_for (watcher, "#status", "Black played a forbidden move: Double three. 美玲 wins");
  wz_tab_wait_for (black, "#status", "禁手");
  wz_tab_look (watcher, "watcher-en");
  wz_tab_look (black, "foul-zh_TW");
}

/* The invitation leads back to the seat in another browser, where the flag then falls. */
static void
test_flag (void)
{
  g_auto (WzTestHost) club = { 0 };
  g_autoptr (WzGuest) black =
      (wz_test_host_start (&club, WZ_CLUB_OPTIONS),
       wz_guest_new_inviting (
           club.url,
           WZ_TEST_TERMS (.time = { WZ_CLOCK_SUDDEN_DEATH, 1500, 0 }, .opening = WZ_OPENING_PRO),
           NULL));
  g_autofree char *link = invite (black);
  g_autoptr (WzTab) white = wz_tab_new (link, "en", TRUE, 390, 750);

  wz_tab_join (white, "Bo");
  wz_tab_wait_for (white, "#status", "Your friend: place the first stone");
  wz_tab_look (white, "opening-en");
  g_clear_pointer (&white, wz_tab_free);
  white = wz_tab_new (link, "de", FALSE, 320, 568);
  wz_tab_wait_for (white, "#join-button", "Continue the Game");
  wz_tab_tap (white, "#join-button");
  wz_tab_wait_for (white, "#players", "Bo");
  reply (black, "h8");
  wz_tab_wait_for (white, "#status", "Your time ran out");
  wz_tab_wait_for (white, ".clock", "0:00");
  wz_tab_look (white, "flag-en");
}

/* Each kind of step that an opening has, on a large board and the narrowest screen. */
static void
test_fifth_moves (void)
{
  g_auto (WzTestHost) club = { 0 };
  g_autofree char *front =
      (wz_test_host_start (&club, WZ_CLUB_OPTIONS), wz_link_format (club.url, NULL));
  g_autoptr (WzTab) black = wz_tab_new (front, "en", FALSE, 320, 568);
  g_autoptr (WzTab) white = NULL;
  g_autofree char *link = NULL;

  choose (black, "rule", "renju");
  choose (black, "opening", "soosyrv-8");
  choose (black, "size", "21");
  wz_tab_tap (black, "#create-button");
  wz_tab_wait_for (black, "#invite-link", "#");
  link = wz_tab_evaluate (black, "document.querySelector('#invite-link').value");
  white = wz_tab_new (link, "en", TRUE, 667, 340);
  wz_tab_join (white, "");
  wz_tab_tap (black, "#points.active [data-point=a1]");
  wz_tab_wait_for (black, "#toast", "on the centre point");
  wz_tab_play (black, "k11 k12 k13");
  wz_tab_tap (white, "[name=keep]");
  wz_tab_play (white, "k10");
  wz_tab_wait_for (white, "[name=\"8\"]", "");
  wz_tab_look (white, "declare-en");
  wz_tab_tap (white, "[name=\"2\"]");
  wz_tab_tap (black, "[name=keep]");
  wz_tab_play (black, "j11");
  wz_tab_tap (black, "#points.active [data-point=l11]");
  wz_tab_wait_for (black, "#toast", "same shape");
  wz_tab_look (black, "offer-en");
  wz_tab_play (black, "m13");
  wz_tab_wait_for (white, "#status", "pick");
  wz_tab_look (white, "pick-en");
  wz_tab_play (white, "m13");
  wz_tab_wait_for (black, "[aria-label=\"m13, black stone, move 5\"]", "");
  wz_tab_wait_for (black, "[aria-label=\"j11, empty\"]", "");
}

/* The front page starts it, and leads back to it. */
static void
test_computer (void)
{
  g_auto (WzTestHost) club = { 0 };
  g_autofree char *front =
      (wz_test_host_start (&club, WZ_CLUB_OPTIONS), wz_link_format (club.url, NULL));
  g_autoptr (WzTab) tab = wz_tab_new (front, "en", FALSE, 390, 750);

  choose (tab, "level", "1");
  choose (tab, "size", "5");
  wz_tab_tap (tab, "#create-button");
  wz_tab_play (tab, "c3");
  wz_tab_wait_for (tab, "#spoken", "White plays");
  g_free (wz_tab_evaluate (tab, "history.back()"));
  wz_tab_wait_for (tab, "#own-list", "Computer (level 1)");
  wz_tab_tap (tab, "#own-list a");
  wz_tab_tap (tab, "[name=resign]");
  wz_tab_look (tab, "resign-en");
  wz_tab_tap (tab, "[name=confirm]");
  wz_tab_wait_for (tab, "#status", "You resigned");
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/page/two-pages", test_two_pages);
  g_test_add_func ("/page/foul", test_foul);
  g_test_add_func ("/page/flag", test_flag);
  g_test_add_func ("/page/fifth-moves", test_fifth_moves);
  g_test_add_func ("/page/computer", test_computer);
  status = g_test_run ();
  wz_browser_quit ();
  return status;
}
