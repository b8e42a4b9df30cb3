/* The actions, shortcuts and settings of release 1.0.0, which scripts and habits rely on. These
 * lists only ever grow. */
#include "base/wz-settings.h"
#include "ui/wz-ui-test.h"

/* A name, and the types of its parameter and its state. */
static const char *const actions[][3] = {
  { "app.about", "", "" },
  { "app.autoplay-interval", "i", "i" },
  { "app.how-to-play", "", "" },
  { "app.language", "s", "s" },
  { "app.new-window", "", "" },
  { "app.preferences", "", "" },
  { "app.quit", "", "" },
  { "app.shortcuts", "", "" },
  { "app.show-coordinates", "", "b" },
  { "app.show-forbidden", "", "b" },
  { "app.show-next", "", "b" },
  { "app.show-numbers", "", "b" },
  { "app.sound", "", "b" },
  { "app.tap-twice", "", "b" },
  { "app.theme", "s", "s" },
  { "app.warn-threats", "", "b" },
  { "win.analysis", "", "b" },
  { "win.autoplay", "", "b" },
  { "win.branches", "", "b" },
  { "win.clear-board", "", "" },
  { "win.close", "", "" },
  { "win.close-review", "", "" },
  { "win.collect-puzzles", "", "" },
  { "win.comment", "", "" },
  { "win.computer-black", "", "b" },
  { "win.computer-white", "", "b" },
  { "win.copy", "", "" },
  { "win.copy-picture", "b", "" },
  { "win.declare", "i", "" },
  { "win.delete-branch", "", "" },
  { "win.details", "", "" },
  { "win.draw", "", "" },
  { "win.end-detour", "", "" },
  { "win.engine-log", "", "" },
  { "win.explore-folder", "s", "" },
  { "win.explorer", "", "b" },
  { "win.export-picture", "b", "" },
  { "win.export-record", "", "" },
  { "win.extend", "", "" },
  { "win.find-win", "", "" },
  { "win.fullscreen", "", "" },
  { "win.games", "", "" },
  { "win.go-back", "", "" },
  { "win.go-first", "", "" },
  { "win.go-forward", "", "" },
  { "win.go-last", "", "" },
  { "win.hint", "", "" },
  { "win.mark", "", "" },
  { "win.mode-redo", "", "" },
  { "win.mode-undo", "", "" },
  { "win.move-now", "", "" },
  { "win.new-game", "", "" },
  { "win.next-branch", "", "" },
  { "win.next-mistake", "", "" },
  { "win.open", "", "" },
  { "win.open-uri", "s", "" },
  { "win.own-puzzles", "", "" },
  { "win.pass", "", "" },
  { "win.paste", "", "" },
  { "win.pause", "", "b" },
  { "win.place-other", "i", "" },
  { "win.play", "s", "" },
  { "win.play-level", "i", "" },
  { "win.previous-branch", "", "" },
  { "win.previous-mistake", "", "" },
  { "win.print", "b", "" },
  { "win.promote", "", "" },
  { "win.puzzles", "", "" },
  { "win.redo", "", "" },
  { "win.rematch", "", "" },
  { "win.resign", "", "" },
  { "win.results", "", "" },
  { "win.resume", "", "" },
  { "win.review", "", "" },
  { "win.save", "", "" },
  { "win.save-as", "", "" },
  { "win.save-review", "", "" },
  { "win.set-up", "", "" },
  { "win.show-defences", "", "" },
  { "win.stop-review", "", "" },
  { "win.switch-focus", "", "" },
  { "win.take-colour", "s", "" },
  { "win.tool", "s", "s" },
  { "win.tool-cancel", "", "" },
  { "win.tool-done", "", "" },
  { "win.try-again", "", "" },
  { "win.turn", "s", "" },
  { "win.undo", "", "" },
};

static const char *const shortcuts[][2] = {
  { "app.how-to-play", "F1" },
  { "app.new-window", "<Shift><Control>n" },
  { "app.preferences", "<Control>comma" },
  { "app.quit", "<Control>q" },
  { "app.shortcuts", "<Control>question" },
  { "app.show-numbers", "<Control>1" },
  { "win.analysis", "<Shift><Control>a" },
  { "win.autoplay", "F5" },
  { "win.branches", "<Control>b" },
  { "win.close", "<Control>w" },
  { "win.comment", "<Control>k" },
  { "win.copy", "<Control>c" },
  { "win.copy-picture(false)", "<Shift><Control>c" },
  { "win.details", "<Control>i" },
  { "win.explorer", "<Control>e" },
  { "win.find-win", "<Control>f" },
  { "win.fullscreen", "F11" },
  { "win.games", "<Control>g" },
  { "win.go-back", "<Alt>Left Page_Up" },
  { "win.go-first", "Home" },
  { "win.go-forward", "<Alt>Right Page_Down" },
  { "win.go-last", "End" },
  { "win.hint", "<Control>h" },
  { "win.mark", "<Control>l" },
  { "win.move-now", "<Control>m" },
  { "win.new-game", "<Control>n" },
  { "win.next-branch", "<Alt>Down" },
  { "win.next-mistake", "<Control>Page_Down" },
  { "win.open", "<Control>o" },
  { "win.paste", "<Control>v" },
  { "win.pause", "<Control>period Pause" },
  { "win.previous-branch", "<Alt>Up" },
  { "win.previous-mistake", "<Control>Page_Up" },
  { "win.print(true)", "<Control>p" },
  { "win.puzzles", "<Control>u" },
  { "win.redo", "<Shift><Control>z <Control>y" },
  { "win.review", "<Control>r" },
  { "win.save", "<Control>s" },
  { "win.save-as", "<Shift><Control>s" },
  { "win.set-up", "<Control>t" },
  { "win.show-defences", "<Control>d" },
  { "win.switch-focus", "F6" },
  { "win.undo", "<Control>z" },
};

/* A schema, a key and its type. */
static const char *const settings[][3] = {
  { NULL, "language", "s" },
  { NULL, "theme", "s" },
  { NULL, "show-coordinates", "b" },
  { NULL, "show-numbers", "b" },
  { NULL, "show-forbidden", "b" },
  { NULL, "sound", "b" },
  { NULL, "tap-twice", "b" },
  { NULL, "fouls-lose", "b" },
  { NULL, "help-on-clock", "b" },
  { NULL, "window-size", "(ii)" },
  { NULL, "window-maximized", "b" },
  { NULL, "recent-files", "as" },
  { NULL, "last-folder", "s" },
  { NULL, "size", "i" },
  { NULL, "rule", "s" },
  { NULL, "opening", "s" },
  { NULL, "clock", "s" },
  { NULL, "black-name", "s" },
  { NULL, "white-name", "s" },
  { NULL, "black-player", "s" },
  { NULL, "white-player", "s" },
  { "editor", "show-next", "b" },
  { "editor", "autoplay-interval", "i" },
  { "editor", "explorer-folder", "s" },
  { "opponent", "offer-first-game", "b" },
  { "opponent", "warn-threats", "b" },
  { "opponent", "thinking-time", "d" },
  { "opponent", "threads", "i" },
};

static void
assert_type (const char *name, const GVariantType *type, const char *expected)
{
  g_autofree char *text = type != NULL ? g_variant_type_dup_string (type) : g_strdup ("");

  if (!g_str_equal (text, expected))
    g_test_fail_printf ("%s has the type “%s” for “%s”", name, text, expected);
}

static void
test_actions (WzWindow *window)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      const char *name = actions[i][0];
      GActionMap *map = g_str_has_prefix (name, "app.")
                            ? G_ACTION_MAP (g_application_get_default ())
                            : G_ACTION_MAP (window);
      GAction *action = g_action_map_lookup_action (map, strchr (name, '.') + 1);

      if (action == NULL)
        g_error ("The action %s is gone", name);
      assert_type (name, g_action_get_parameter_type (action), actions[i][1]);
      if (*actions[i][2] != '\0')
        assert_type (name, g_action_get_state_type (action), actions[i][2]);
    }
}

static void
test_shortcuts (WzWindow *window)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      g_auto (GStrv) keys = g_strsplit (shortcuts[i][1], " ", -1);

      for (char **key = keys; *key != NULL; key++)
        {
          g_auto (GStrv) bound = gtk_application_get_actions_for_accel (
              gtk_window_get_application (GTK_WINDOW (window)), *key);

          g_assert_cmpstrv (bound, ((const char *const[]){ shortcuts[i][0], NULL }));
        }
    }
}

static void
test_settings (WzWindow *window)
{
  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autoptr (GVariant) value =
          g_settings_get_value (wz_settings_get (settings[i][0]), settings[i][1]);

      assert_type (settings[i][1], g_variant_get_type (value), settings[i][2]);
    }
}

int
main (int argc, char **argv)
{
  wz_ui_test_init (&argc, &argv);
  wz_ui_test_add ("/released/actions", test_actions);
  wz_ui_test_add ("/released/shortcuts", test_shortcuts);
  wz_ui_test_add ("/released/settings", test_settings);
  return wz_ui_test_run ();
}
