#include "support/wz-test.h"

#include <string.h>

WzPoint
wz_test_point (const char *name)
{
  WzPoint point = WZ_PASS;

  if (!g_str_equal (name, "pass"))
    g_assert_true (wz_point_parse (name, WZ_MAX_SIZE, &point));
  return point;
}

GArray *
wz_test_points (const char *names)
{
  g_autoptr (GRegex) regex = g_regex_new ("pass|[a-z][0-9]+", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GArray *points = g_array_new (FALSE, FALSE, sizeof (WzPoint));

  for (g_regex_match (regex, names, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 0);
      const WzPoint point = wz_test_point (name);

      g_array_append_val (points, point);
    }
  return points;
}

void
wz_test_play (WzPosition *position, const char *moves)
{
  g_autoptr (GArray) points = wz_test_points (moves);

  for (guint i = 0; i < points->len; i++)
    {
      const WzAction action = wz_position_action_at (position, g_array_index (points, WzPoint, i));
      g_autoptr (GError) error = NULL;

      wz_position_check (position, action, &error);
      if (!g_error_matches (error, WZ_RULES_ERROR, WZ_RULES_ERROR_FORBIDDEN))
        g_assert_no_error (error);
      wz_position_apply (position, action);
    }
}

WzPosition
wz_test_position (WzRule rule, const char *moves)
{
  WzPosition position;

  wz_position_init (&position, WZ_DEFAULT_SIZE, rule, WZ_OPENING_FREE);
  wz_test_play (&position, moves);
  return position;
}

char *
wz_test_shared_data (const char *name)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "..", "..", "shared", "data", name, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);
  g_test_skip_printf ("../shared/data/%s is not there", name);
  return NULL;
}

static char *
text_of (GBytes *bytes)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  return length > 0 ? g_strndup (data, length) : g_strdup ("");
}

WzTestRun *
wz_test_run (const char *const *argv, const char *const *environment, const char *input)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_auto (GStrv) command = g_strdupv ((GStrv) argv);
  g_autoptr (GBytes) in = g_bytes_new (input, input != NULL ? strlen (input) : 0);
  g_autoptr (GBytes) out = NULL;
  g_autoptr (GBytes) err = NULL;
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  WzTestRun *run = g_new0 (WzTestRun, 1);

  for (; environment != NULL && *environment != NULL; environment++)
    {
      g_auto (GStrv) entry = g_strsplit (*environment, "=", 2);

      if (entry[1] != NULL)
        g_subprocess_launcher_setenv (launcher, entry[0], entry[1], TRUE);
      else
        g_subprocess_launcher_unsetenv (launcher, entry[0]);
    }
  g_free (command[0]);
  command[0] = g_test_build_filename (G_TEST_BUILT, argv[0], NULL);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) command, &error);
  g_assert_no_error (error);
  g_subprocess_communicate (process, in, NULL, &out, &err, &error);
  g_assert_no_error (error);
  run->out = text_of (out);
  run->err = text_of (err);
  if (!g_subprocess_get_if_exited (process))
    g_error ("%s crashed: %s", argv[0], run->err);
  run->status = g_subprocess_get_exit_status (process);
  return run;
}

JsonObject *
wz_test_run_json (const WzTestRun *run)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = NULL;

  if (run->status != 0)
    g_error ("exit status %d: %s", run->status, run->err);
  root = json_from_string (run->out, &error);
  g_assert_no_error (error);
  return json_node_dup_object (root);
}

void
wz_test_run_free (WzTestRun *run)
{
  g_free (run->out);
  g_free (run->err);
  g_free (run);
}

void
wz_test_check_contains (const char *text, const char *part, const char *file, int line)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("%s:%d: “%s” is not in “%s”", file, line, part, text != NULL ? text : "(nothing)");
}

char *
wz_test_moves (const WzRecord *record, WzNode node)
{
  g_autoptr (GArray) path = wz_record_path (record, node);
  GString *moves = g_string_new (NULL);

  for (guint i = 0; i < path->len; i++)
    {
      const WzPoint point = wz_record_point (record, g_array_index (path, WzNode, i));

      if (point != WZ_NO_POINT)
        g_string_append_printf (moves, moves->len > 0 ? " %s" : "%s", wz_point_name (point));
    }
  return g_string_free (moves, FALSE);
}
