/* Plays a game knowing only what AT-SPI says about the widget that has the focus. */
#include "ui/program.h"

#include <atspi/atspi.h>

/* The library declares no clean-up functions of its own. */
typedef AtspiAccessible Accessible;
typedef AtspiStateSet States;
typedef AtspiEventListener Listener;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Accessible, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (States, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Listener, g_object_unref)

static GString *heard;

static void
on_event (AtspiEvent *event, void *data)
{
  g_autoptr (States) states = atspi_accessible_get_state_set (event->source);

  if (G_VALUE_HOLDS_STRING (&event->any_data) &&
      atspi_state_set_contains (states, ATSPI_STATE_FOCUSED))
    g_string_append_printf (heard, "%s\n", g_value_get_string (&event->any_data));
  g_boxed_free (ATSPI_TYPE_EVENT, event);
}

static gboolean
is_chinese (void)
{
  return g_strcmp0 (g_getenv ("WUZI_TEST_LANGUAGE"), "zh_CN") == 0;
}

static void
press_and_hear (const char *keys, const char *english, const char *chinese)
{
  g_autofree char *line = g_strconcat ("key ", keys, NULL);
  g_auto (GStrv) arguments = g_strsplit (line, " ", -1);

  g_string_truncate (heard, 0);
  g_assert_true (program_xdotool ((const char *const *) arguments));
  wait_until (strstr (heard->str, is_chinese () ? chinese : english) != NULL);
}

static gboolean
is_on_the_bus (void)
{
  g_autoptr (Accessible) desktop = atspi_get_desktop (0);

  atspi_accessible_clear_cache (desktop);
  return atspi_accessible_get_child_count (desktop, NULL) > 0;
}

/* Also makes GTK publish every widget, as a screen reader's first look does. */
static void
check_buttons_have_names (AtspiAccessible *accessible, int *n_buttons)
{
  if (atspi_accessible_get_role (accessible, NULL) == ATSPI_ROLE_PUSH_BUTTON)
    {
      g_autofree char *name = atspi_accessible_get_name (accessible, NULL);

      g_assert_cmpstr (name, !=, "");
      ++*n_buttons;
    }
  for (int i = 0; i < atspi_accessible_get_child_count (accessible, NULL); i++)
    {
      g_autoptr (Accessible) child = atspi_accessible_get_child_at_index (accessible, i, NULL);

      if (child != NULL)
        check_buttons_have_names (child, n_buttons);
    }
}

static void
test_whole_game (void)
{
  g_autoptr (Listener) listener = atspi_event_listener_new (on_event, NULL, NULL);
  g_autoptr (Accessible) desktop = atspi_get_desktop (0);
  GSubprocess *program;
  int n_buttons = 0;

  g_assert_true (
      atspi_event_listener_register (listener, "object:property-change:accessible-name", NULL));
  program =
      program_start ((const char *const[]){ "--language", is_chinese () ? "zh_CN" : "en", NULL });
  wait_until (is_on_the_bus ());
  g_assert_true (program_xdotool ((const char *const[]){ "search", "--onlyvisible", "--name", "–",
                                                         "windowfocus", "--sync", NULL }));
  check_buttons_have_names (desktop, &n_buttons);
  g_assert_cmpint (n_buttons, >=, 9);

  press_and_hear ("Up", "h9, empty", "h9，空位");
  press_and_hear ("Return", "Black plays h9. White to move", "黑方下在 h9。轮到白方");
  press_and_hear ("Return", "There is already a stone there", "该位置已有棋子");
  press_and_hear ("Left Right", "h9, black stone, move 1", "h9，黑棋，第 1 手");
  press_and_hear ("a 1 Return i 9 Return a 2 Return j 9 Return a 3 Return k 9 Return a 4 Return",
                  "White plays a4", "白方下在 a4");
  press_and_hear ("l 9 Return", "Black plays l9. Five in a row. Black wins", "黑方获胜");
  program_stop (program, SIGTERM);
}

int
main (int argc, char **argv)
{
  g_unsetenv ("GTK_A11Y");
  g_test_init (&argc, &argv, NULL);
  /* The library warns about interfaces that GTK 4 does not have. */
  g_log_set_always_fatal (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL);
  heard = g_string_new (NULL);
  g_assert_cmpint (atspi_init (), ==, 0);
  g_test_add_func ("/screen-reader/whole-game", test_whole_game);
  return g_test_run ();
}
