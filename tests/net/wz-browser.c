#include "wz-browser.h"
#include "wz-net-test.h"

#include <glib-unix.h>

#define PATIENCE_SECONDS 60
#define POLL_MS 40

struct WzTab
{
  char *context;
  char *session;
  int width;
};

static struct
{
  GSubprocess *process;
  char *profile;
  int commands;
  int answers;
  GString *received;
  guint source;
  gint64 last_id;
  JsonObject *answer;
} browser;

static void
take_message (const char *text)
{
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  JsonObject *message = json_node_get_object (root);
  const char *method = wz_message_string (message, "method");

  if (g_strcmp0 (method, "Runtime.exceptionThrown") == 0 ||
      (g_strcmp0 (method, "Log.entryAdded") == 0 &&
       strstr (text, "Content Security Policy") != NULL))
    g_error ("In the page: %s", text);
  if (wz_message_int (message, "id", 0) == browser.last_id)
    browser.answer = json_object_ref (message);
}

static gboolean
on_readable (int descriptor, GIOCondition condition, gpointer data)
{
  char buffer[65536];
  const gssize length = read (descriptor, buffer, sizeof buffer);

  g_assert_cmpint (length, >, 0);
  g_string_append_len (browser.received, buffer, length);
  while (strlen (browser.received->str) < browser.received->len)
    {
      take_message (browser.received->str);
      g_string_erase (browser.received, 0, (gssize) strlen (browser.received->str) + 1);
    }
  return G_SOURCE_CONTINUE;
}

static void
launch (void)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GError) error = NULL;
  g_autofree char *profile = NULL;
  int in[2];
  int out[2];

  g_assert_true (g_unix_open_pipe (in, FD_CLOEXEC, NULL) &&
                 g_unix_open_pipe (out, FD_CLOEXEC, NULL));
  g_subprocess_launcher_take_fd (launcher, in[0], 3);
  g_subprocess_launcher_take_fd (launcher, out[1], 4);
  g_subprocess_launcher_set_child_setup (launcher, wz_test_die_with_parent, NULL, NULL);
  browser.profile = g_dir_make_tmp ("wuzi-browser-XXXXXX", NULL);
  profile = g_strconcat ("--user-data-dir=", browser.profile, NULL);
  /* As root it does not start with its sandbox. */
  browser.process = g_subprocess_launcher_spawn (
      launcher, &error, "chromium", "--headless", "--remote-debugging-pipe", "--disable-gpu",
      "--disable-quic", "--no-first-run", "--no-startup-window", "--disable-background-networking",
      "--disable-component-update", "--disable-sync", "--password-store=basic",
      "--disable-extensions", "--disable-features=MediaRouter", "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", profile,
      geteuid () == 0 ? "--no-sandbox" : NULL, NULL);
  g_assert_no_error (error);
  browser.commands = in[1];
  browser.answers = out[0];
  browser.received = g_string_new (NULL);
  browser.source = g_unix_fd_add (browser.answers, G_IO_IN | G_IO_HUP, on_readable, NULL);
}

static char *
quote (const char *text)
{
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), text);

  return json_to_string (node, FALSE);
}

/* The result, valid until the next call; NULL if the browser refused. */
G_GNUC_PRINTF (3, 4)
static JsonObject *
call (const WzTab *tab, const char *method, const char *format, ...)
{
  g_autoptr (GString) command = g_string_new (NULL);
  va_list values;

  g_string_printf (command, "{\"id\":%" G_GINT64_FORMAT ",\"method\":\"%s\",", ++browser.last_id,
                   method);
  if (tab != NULL)
    g_string_append_printf (command, "\"sessionId\":\"%s\",", tab->session);
  g_string_append (command, "\"params\":");
  va_start (values, format);
  g_string_append_vprintf (command, format, values);
  va_end (values);
  g_string_append_c (command, '}');
  g_clear_pointer (&browser.answer, json_object_unref);
  g_assert_cmpint (write (browser.commands, command->str, command->len + 1), ==, command->len + 1);
  wz_test_wait_until (browser.answer != NULL);
  return wz_message_object (browser.answer, "result");
}

void
wz_browser_quit (void)
{
  if (browser.process == NULL)
    return;
  g_source_remove (browser.source);
  close (browser.commands);
  close (browser.answers);
  g_subprocess_wait (browser.process, NULL, NULL);
  g_clear_object (&browser.process);
  g_clear_pointer (&browser.answer, json_object_unref);
  g_string_free (browser.received, TRUE);
  wz_test_remove_tree (browser.profile);
  g_free (browser.profile);
}

WzTab *
wz_tab_new (const char *url, const char *language, gboolean dark, int width, int height)
{
  WzTab *self = g_new (WzTab, 1);
  const gboolean phone = width < height;
  g_autofree char *target = NULL;

  if (browser.process == NULL)
    launch ();
  self->width = width;
  self->context = g_strdup (
      wz_message_string (call (NULL, "Target.createBrowserContext", "{}"), "browserContextId"));
  call (NULL, "Browser.setDownloadBehavior",
        "{\"behavior\":\"allow\",\"browserContextId\":\"%s\",\"downloadPath\":\"%s\"}",
        self->context, wz_test_folder ());
  target = g_strdup (wz_message_string (
      call (NULL, "Target.createTarget", "{\"url\":\"about:blank\",\"browserContextId\":\"%s\"}",
            self->context),
      "targetId"));
  self->session = g_strdup (wz_message_string (
      call (NULL, "Target.attachToTarget", "{\"targetId\":\"%s\",\"flatten\":true}", target),
      "sessionId"));
  call (self, "Runtime.enable", "{}");
  call (self, "Log.enable", "{}");
  call (self, "Emulation.setDeviceMetricsOverride",
        "{\"width\":%d,\"height\":%d,\"deviceScaleFactor\":%d,\"mobile\":%s}", width, height,
        phone && g_getenv ("WUZI_SCREENSHOTS") != NULL ? 2 : 1, phone ? "true" : "false");
  call (self, "Emulation.setTouchEmulationEnabled", "{\"enabled\":true}");
  call (self, "Emulation.setFocusEmulationEnabled", "{\"enabled\":true}");
  call (self, "Emulation.setUserAgentOverride", "{\"userAgent\":\"\",\"acceptLanguage\":\"%s\"}",
        language);
  call (
      self, "Emulation.setEmulatedMedia",
      "{\"features\":[{\"name\":\"prefers-color-scheme\",\"value\":\"%s\"},{\"name\":\"prefers-reduced-motion\",\"value\":\"reduce\"}]}",
      dark ? "dark" : "light");
  call (self, "Page.navigate", "{\"url\":\"%s\"}", url);
  return self;
}

void
wz_tab_free (WzTab *self)
{
  call (NULL, "Target.disposeBrowserContext", "{\"browserContextId\":\"%s\"}", self->context);
  g_free (self->context);
  g_free (self->session);
  g_free (self);
}

char *
wz_tab_evaluate (WzTab *self, const char *format, ...)
{
  g_autofree char *expression = NULL;
  g_autofree char *as_text = NULL;
  g_autofree char *quoted = NULL;
  const char *value;
  va_list values;

  va_start (values, format);
  expression = g_strdup_vprintf (format, values);
  va_end (values);
  as_text = g_strdup_printf ("String(%s)", expression);
  quoted = quote (as_text);
  value = wz_message_string (
      wz_message_object (call (self, "Runtime.evaluate", "{\"expression\":%s}", quoted), "result"),
      "value");
  return g_strdup (value != NULL ? value : "");
}

void
wz_tab_wait_for (WzTab *self, const char *selector, const char *text)
{
  const gint64 deadline = g_get_monotonic_time () + (gint64) PATIENCE_SECONDS * G_USEC_PER_SEC;

  for (;; wz_test_let_pass (POLL_MS))
    {
      g_autofree char *found = wz_tab_evaluate (
          self,
          "(e => e && e.checkVisibility() ? '>' + (e.value || e.textContent) : '')(document.querySelector('%s'))",
          selector);

      if (*found != '\0' && strstr (found + 1, text) != NULL)
        return;
      if (g_get_monotonic_time () > deadline)
        g_error ("“%s” never showed “%s”. The page: %s", selector, text,
                 wz_tab_evaluate (self, "document.body.innerText"));
    }
}

void
wz_tab_tap (WzTab *self, const char *selector)
{
  g_autofree char *place = NULL;

  wz_tab_wait_for (self, selector, "");
  place = wz_tab_evaluate (
      self,
      "(e => { e.scrollIntoView({block: 'nearest'}); const r = e.getBoundingClientRect();"
      " window.tapped = 0; addEventListener('click', () => window.tapped++, {once: true});"
      " return JSON.stringify({x: r.x + r.width / 2, y: r.y + r.height / 2}); })(document.querySelector('%s'))",
      selector);
  call (self, "Input.dispatchTouchEvent", "{\"type\":\"touchStart\",\"touchPoints\":[%s]}", place);
  call (self, "Input.dispatchTouchEvent", "{\"type\":\"touchEnd\",\"touchPoints\":[]}");
  for (;; wz_test_let_pass (POLL_MS))
    {
      g_autofree char *tapped = wz_tab_evaluate (self, "window.tapped");

      if (!g_str_equal (tapped, "0"))
        break;
    }
}

void
wz_tab_play (WzTab *self, const char *points)
{
  g_auto (GStrv) list = g_strsplit (points, " ", -1);

  for (char **point = list; *point != NULL; point++)
    {
      g_autofree char *cell = g_strdup_printf ("#points.active [data-point=%s]", *point);

      wz_tab_tap (self, cell);
      wz_tab_wait_for (self, "[name=play]", "");
      wz_tab_tap (self, cell);
    }
}

void
wz_tab_type (WzTab *self, const char *text)
{
  g_autofree char *quoted = quote (text);

  call (self, "Input.insertText", "{\"text\":%s}", quoted);
}

void
wz_tab_press (WzTab *self, const char *key)
{
  call (self, "Input.dispatchKeyEvent", "{\"type\":\"rawKeyDown\",\"key\":\"%s\"}", key);
  call (self, "Input.dispatchKeyEvent", "{\"type\":\"keyUp\",\"key\":\"%s\"}", key);
}

void
wz_tab_join (WzTab *tab, const char *name)
{
  wz_tab_tap (tab, "#join [name=name]");
  wz_tab_type (tab, name);
  wz_tab_tap (tab, "#join-button");
}

WzCollection *
wz_tab_download (WzTab *tab)
{
  g_autofree char *name =
      wz_tab_evaluate (tab, "'wuzi-' + new Date().toISOString().slice(0, 10) + '.sgf'");
  g_autoptr (GFile) file = g_file_new_build_filename (wz_test_folder (), name, NULL);
  WzCollection *games;

  wz_tab_tap (tab, "[name=download]");
  while ((games = wz_formats_read_file (file, NULL, NULL)) == NULL)
    wz_test_let_pass (50);
  return games;
}

void
wz_tab_reload (WzTab *self)
{
  g_free (wz_tab_evaluate (self, "document.body.remove()"));
  call (self, "Page.reload", "{}");
}

char *
wz_tab_screenshot (WzTab *self, const char *name)
{
  const char *kept = g_getenv ("WUZI_SCREENSHOTS");
  char *path = g_strdup_printf ("%s/%s.png", kept != NULL ? kept : wz_test_folder (), name);
  gsize length;
  g_autofree guchar *png = g_base64_decode (
      wz_message_string (call (self, "Page.captureScreenshot", "{}"), "data"), &length);

  g_assert_true (g_file_set_contents (path, (const char *) png, (gssize) length, NULL));
  return path;
}

void
wz_tab_look (WzTab *self, const char *name)
{
  g_autofree char *fits =
      wz_tab_evaluate (self, "document.documentElement.scrollWidth <= %d", self->width);

  g_assert_cmpstr (fits, ==, "true");
  if (g_getenv ("WUZI_SCREENSHOTS") != NULL)
    g_free (wz_tab_screenshot (self, name));
}

char *
wz_test_decode_picture (const char *path)
{
  const char *const argv[] = { "zbarimg", "--quiet", "--raw", "--nodbus", path, NULL };
  char *text = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text,
                               NULL, NULL, NULL));
  return g_strchomp (text);
}
