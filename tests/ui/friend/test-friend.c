/* The window, by mouse, against a friend: one in Chromium at a phone's size, and a scripted one. */
#include "workspace/meeting/wz-meeting.h"
#include "wz-browser.h"
#include "wz-net-test.h"
#include "wz-screen.h"
#include "wz-ui-test.h"

#define MARKUP "<b>Bo</b> &amp;"

static WzGuest *
guest_of (WzWindow *window)
{
  return wz_meeting_get_guest (wz_workspace_get_meeting (wz_window_get_workspace (window)));
}

static void
wait_for_label (gpointer root, const char *part)
{
  wz_ui_wait_until (wz_ui_find_label (root, part) != NULL);
}

/* Returns the link, as read from the QR code on the display. */
static char *
invite (WzWindow *window)
{
  char *link;

  wz_ui_activate (window, "win.invite");
  wz_ui_settle (wz_ui_wait_for_dialog ());
  wz_ui_type ("Ann");
  wz_ui_press ("Return");
  link = wz_screen_scan ();
  g_assert_nonnull (wz_ui_find_label (wz_ui_dialog (), link));
  return link;
}

static void
wait_for_friend (WzWindow *window)
{
  wz_ui_wait_until (wz_ui_dialog () == NULL);
  wz_ui_focus (GTK_WINDOW (window));
}

static WzTab *
invite_phone (WzWindow *window, const char *language)
{
  g_autofree char *link = invite (window);
  WzTab *phone = wz_tab_new (link, language, FALSE, 390, 750);

  wz_tab_wait_for (phone, "#join-title", "Ann");
  wz_tab_join (phone, MARKUP);
  wait_for_friend (window);
  return phone;
}

static void
click (WzWindow *window, const char *points)
{
  g_auto (GStrv) list = g_strsplit (points, " ", -1);

  for (char **point = list; *point != NULL; point++)
    {
      wz_ui_wait_until (wz_guest_is_my_turn (guest_of (window)) &&
                        !wz_guest_is_busy (guest_of (window)));
      wz_ui_click_point (window, *point, 1);
    }
}

static void
test_swap2 (WzWindow *window)
{
  g_autoptr (WzTab) phone = NULL;
  g_autoptr (WzCollection) games = NULL;

  g_settings_set_string (wz_settings_get (NULL), "opening", "swap2");
  phone = invite_phone (window, "zh-CN");
  click (window, "h8 a1 i8");
  wz_tab_tap (phone, "[name=extend]");
  wz_tab_play (phone, "a3 j8");
  wz_ui_click_label (window, "Take _Black");
  wz_tab_play (phone, "o15");
  wz_tab_tap (phone, "[name=take-back]:enabled");
  wait_for_label (window, MARKUP " asks to take a move back");
  wz_ui_click_label (window, "_Accept");
  wz_tab_play (phone, "a5");
  wz_tab_tap (phone, "#chat [name=luck]");
  wait_for_label (window, "Good luck!");
  click (window, "k8");
  wz_tab_play (phone, "g8");
  click (window, "l8");
  wait_for_label (window, "You win!");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 a1 i8 a3 j8 a5 k8 g8 l8");
  wz_tab_wait_for (phone, "#headline", "Ann");
  /* An answer to this shows that the record, which was asked for before, has come. */
  wz_tab_tap (phone, "#chat [name=thanks]");
  wz_tab_wait_for (phone, "#chat-lines", "谢谢");

  /* The game can be downloaded after the host has gone. */
  wz_ui_click_label (window, "_Leave");
  wz_tab_wait_for (phone, "#question-text:not(:empty)", "");
  wz_tab_look (phone, "closed-zh_CN");
  games = wz_tab_download (phone);
  g_assert_cmpuint (wz_record_count_moves (wz_collection_game (games, 0)), ==, 9);
}

static void
test_foul (WzWindow *window)
{
  g_autoptr (WzTab) phone = NULL;

  g_settings_set_string (wz_settings_get (NULL), "rule", "renju");
  g_settings_set_string (wz_settings_get (NULL), "colour", "white");
  g_settings_set_boolean (wz_settings_get (NULL), "fouls-lose", TRUE);
  phone = invite_phone (window, "en");
  for (const char *const *pair =
           (const char *const[]){ "g8", "a1", "i8", "a3", "h7", "a5", "h9", "a7", NULL };
       *pair != NULL; pair += 2)
    {
      wz_tab_play (phone, pair[0]);
      click (window, pair[1]);
    }
  wz_tab_play (phone, "h8");
  wz_tab_wait_for (phone, "#status", "forbidden move: Double three. Ann wins");
  wait_for_label (window, "You win!");
}

static void
test_flag (WzWindow *window)
{
  g_autoptr (WzTab) phone = NULL;

  g_settings_set_string (wz_settings_get (NULL), "clock", "1/move");
  g_settings_set_string (wz_settings_get (NULL), "colour", "white");
  phone = invite_phone (window, "en");
  wz_tab_play (phone, "h8");
  wait_for_label (window, "Your time ran out");
  wz_tab_wait_for (phone, "#status", "Ann ran out of time. You win!");
  wz_tab_look (phone, "won-en");
}

static void
note_line (char **heard, const WzChatLine *line)
{
  g_free (*heard);
  *heard = g_strdup (line->text);
}

static void
test_inviting (WzWindow *window)
{
  g_autofree char *link = invite (window);
  g_autofree char *second = NULL;
  g_autofree char *heard = NULL;
  WzKey key;
  g_autoptr (GUri) url = wz_link_parse (link, &key, NULL);
  g_autoptr (WzGuest) friend = NULL;

  wz_ui_click_label (wz_ui_dialog (), "The link _does not open?");
  wait_for_label (wz_ui_dialog (), "firewall");
  friend = wz_guest_new_joining (url, &key, MARKUP);
  g_signal_connect_swapped (friend, "said", G_CALLBACK (note_line), &heard);
  wait_for_friend (window);
  wait_for_label (window, MARKUP);
  wz_test_guest_wait (friend);
  g_assert_true (wz_guest_say (friend, 0, "<i>hi</i>", NULL));
  wait_for_label (window, "<i>hi</i>");

  /* A line of chat that looks like a point is no move. */
  wz_ui_click (wz_ui_find_widget (wz_ui_find_widget (window, g_type_from_name ("WzChatPane")),
                                  GTK_TYPE_ENTRY));
  wz_ui_type ("h8");
  wz_ui_press ("Return");
  wz_ui_wait_until (g_strcmp0 (heard, "h8") == 0);
  g_assert_cmpstr (wz_ui_moves (window), ==, "");

  wz_ui_activate (window, "win.ask-free-seat");
  wz_ui_click_label (wz_ui_wait_for_dialog (), "_Free the Seat");
  second = wz_screen_scan ();
  g_assert_cmpstr (second, !=, link);
  wz_ui_wait_until (wz_guest_get_error (friend) != NULL);
  g_assert_null (wz_ui_find_label (window, "<i>hi</i>"));
}

static void
test_joining (WzWindow *window)
{
  g_auto (WzTestHost) club = { 0 };
  g_autoptr (WzGuest) friend = NULL;
  g_autofree char *link = NULL;

  wz_test_host_start (&club, WZ_CLUB_OPTIONS);
  friend = wz_guest_new_inviting (club.url, WZ_TEST_TERMS (.begins = WZ_BEGINS_INVITED), "Bo");
  wz_test_guest_wait (friend);
  link = wz_link_format (club.url, &wz_guest_get_addressee (friend)->invitation);
  link[strlen (link) - 1] = '\0';
  wz_ui_activate (window, "win.join");
  wz_ui_settle (wz_ui_wait_for_dialog ());
  wz_ui_type (link);
  wz_ui_press ("Return");
  wait_for_label (wz_ui_dialog (), "The link is not complete");
  wz_ui_type (wz_guest_get_addressee (friend)->invitation.text + WZ_KEY_LENGTH - 1);
  wz_ui_press ("Return");
  wait_for_friend (window);
  click (window, "h8");
  wz_ui_wait_until (wz_guest_is_my_turn (friend));
}

int
main (int argc, char **argv)
{
  int status;

  wz_ui_test_init (&argc, &argv);
  wz_ui_test_add ("/dialogs/inviting", test_inviting);
  wz_ui_test_add ("/dialogs/joining", test_joining);
  wz_ui_test_add ("/phone/swap2", test_swap2);
  wz_ui_test_add ("/phone/foul", test_foul);
  wz_ui_test_add ("/phone/flag", test_flag);
  status = wz_ui_test_run ();
  wz_browser_quit ();
  return status;
}
