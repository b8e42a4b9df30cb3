#include "ui/program.h"

#define PATIENCE ((gint64) 60 * G_USEC_PER_SEC)
#define NOTHING_COPIED "nothing yet"

void
spin (gint64 start, const char *condition)
{
  if (g_get_monotonic_time () - start > PATIENCE)
    g_error ("gave up waiting for %s", condition);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (10000);
}

static GVariant *
ask (int window, const char *method, GVariant *parameters)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autofree char *path = window > 0 ? g_strdup_printf ("/org/wuzi/Wuzi/window/%d", window)
                                     : g_strdup ("/org/wuzi/Wuzi");

  return g_dbus_connection_call_sync (bus, WZ_APP_ID, path, "org.gtk.Actions", method, parameters,
                                      NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL);
}

static gboolean
call (int window, const char *method, GVariant *parameters)
{
  g_autoptr (GVariant) reply = ask (window, method, parameters);

  return reply != NULL;
}

void
program_wait_for_window (int number)
{
  wait_until (call (number, "Describe", g_variant_new ("(s)", "undo")));
}

gboolean
program_can (int window, const char *action)
{
  g_autoptr (GVariant) reply = ask (window, "Describe", g_variant_new ("(s)", action));
  gboolean enabled = FALSE;

  if (reply != NULL)
    g_variant_get (reply, "((bgav))", &enabled, NULL, NULL);
  return enabled;
}

GSubprocess *
program_spawn (const char *const *arguments)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) argv = NULL;
  GSubprocess *program;

  g_strv_builder_add (builder, g_test_get_filename (G_TEST_BUILT, "wuzi", NULL));
  g_strv_builder_addv (builder, (const char **) arguments);
  argv = g_strv_builder_end (builder);
  program = g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_NONE, NULL);
  g_assert_nonnull (program);
  program_wait_for_window (1);
  return program;
}

GSubprocess *
program_start (const char *const *arguments)
{
  GSubprocess *program = program_spawn (arguments);

  wait_until (program_has_title ("–"));
  return program;
}

void
program_stop (GSubprocess *program, int signal)
{
  g_subprocess_send_signal (program, signal);
  g_assert_true (g_subprocess_wait (program, NULL, NULL));
  if (signal != SIGKILL)
    g_assert_true (g_subprocess_get_successful (program));
  g_object_unref (program);
  wait_until (!call (0, "List", NULL));
}

void
program_activate (int window, const char *action, const char *text)
{
  GVariant *parameter = text != NULL ? g_variant_new_variant (g_variant_new_string (text)) : NULL;

  g_assert_true (
      call (window, "Activate",
            g_variant_new ("(s@ava{sv})", action,
                           g_variant_new_array (G_VARIANT_TYPE_VARIANT, &parameter, text != NULL),
                           NULL)));
}

static void
keep_text (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  char *read = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  *(char **) text = read != NULL ? read : g_strdup (NOTHING_COPIED);
}

static gboolean
try_copy (int window, char **text)
{
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());

  g_clear_pointer (text, g_free);
  if (gdk_clipboard_is_local (clipboard))
    {
      program_activate (window, "copy", NULL);
      return FALSE;
    }
  gdk_clipboard_read_text_async (clipboard, NULL, keep_text, text);
  wait_until (*text != NULL);
  return !g_str_equal (*text, NOTHING_COPIED);
}

char *
program_moves (int window)
{
  g_autofree char *text = NULL;

  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), NOTHING_COPIED);
  gdk_display_sync (gdk_display_get_default ());
  wait_until (try_copy (window, &text));
  /* A board of an unusual size is named on a line of its own. */
  return g_strdup (strchr (text, '\n') != NULL ? strchr (text, '\n') + 1 : text);
}

gboolean
program_xdotool (const char *const *arguments)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GSubprocess) process = NULL;
  g_auto (GStrv) argv = NULL;

  g_strv_builder_add (builder, "xdotool");
  g_strv_builder_addv (builder, (const char **) arguments);
  argv = g_strv_builder_end (builder);
  process = g_subprocess_newv (
      (const char *const *) argv,
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);
  return g_subprocess_wait_check (process, NULL, NULL);
}

gboolean
program_has_title (const char *pattern)
{
  return program_xdotool (
      (const char *const[]){ "search", "--onlyvisible", "--name", pattern, NULL });
}

void
program_forget (void)
{
  g_autofree char *state = g_build_filename (g_get_user_state_dir (), "wuzi", NULL);
  g_autofree char *config = g_build_filename (g_get_user_config_dir (), "wuzi", NULL);

  wz_test_remove_tree (state);
  wz_test_remove_tree (config);
}
