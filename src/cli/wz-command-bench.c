#include "cli/wz-cli.h"
#include "cli/wz-commands.h"
#include "engine/wz-engine.h"

#include <glib/gi18n.h>

int
wz_command_bench (int argc, char **argv)
{
  int n_threads = 1;
  gboolean as_json = FALSE;
  const GOptionEntry entries[] = {
    { "threads", 0, 0, G_OPTION_ARG_INT, &n_threads, N_ ("How many threads search"), "N" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Write JSON, for programs"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  WzBenchResult result;
  long long speed;

  if (!wz_cli_parse (&argc, &argv, NULL, _ ("Measure the engine’s speed"), entries, NULL))
    return WZ_EXIT_USAGE;
  if (argc > 1)
    return wz_cli_misuse (_ ("Unexpected argument “%s”"), argv[1]);
  if (!wz_cli_check_range ("--threads", n_threads, 1, WZ_ENGINE_MAX_THREADS, &error))
    return wz_cli_refuse (error);

  wz_cli_progress (_ ("Thinking…"));
  result = wz_engine_bench (n_threads);
  wz_cli_progress (NULL);
  speed = (long long) (result.nodes * G_USEC_PER_SEC / MAX (result.time_us, 1));
  if (as_json)
    {
      JsonBuilder *json = wz_cli_json_begin ();

      wz_cli_json_int (json, "nodes", (gint64) result.nodes);
      wz_cli_json_int (json, "nps", speed);
      wz_cli_json_int (json, "time", result.time_us / G_TIME_SPAN_MILLISECOND);
      wz_cli_json_int (json, "threads", n_threads);
      wz_cli_json_print (json);
    }
  else
    g_print (_ ("Nodes: %lld\nTime: %lld ms\nNodes per second: %lld\n"), (long long) result.nodes,
             (long long) (result.time_us / G_TIME_SPAN_MILLISECOND), speed);
  return WZ_EXIT_OK;
}
