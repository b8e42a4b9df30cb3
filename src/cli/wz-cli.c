#include "cli/wz-cli.h"
#include "base/wz-printable.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdio.h>

#define STANDARD_ERROR 2

gboolean
wz_cli_parse (int *argc,
              char ***argv,
              const char *parameters,
              const char *summary,
              const GOptionEntry *entries,
              GOptionGroup *group)
{
  g_autoptr (GOptionContext) context = g_option_context_new (parameters);
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, summary);
  if (group != NULL)
    g_option_context_set_main_group (context, group);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, argc, argv, &error))
    {
      wz_cli_misuse ("%s", error->message);
      return FALSE;
    }
  /* GOption leaves the "--" in place if what follows looks like an option. */
  for (int i = 1; i < *argc; i++)
    if (g_str_equal ((*argv)[i], "--"))
      {
        memmove (*argv + i, *argv + i + 1, (*argc - i) * sizeof **argv);
        --*argc;
        break;
      }
  return TRUE;
}

char *
wz_cli_printable (const char *text)
{
  return wz_printable_lines (text);
}

void
wz_cli_warn (const char *message)
{
  g_autofree char *plain = wz_cli_printable (message);

  wz_cli_progress (NULL);
  g_printerr ("wuzi-cli: %s\n", plain);
}

void
wz_cli_warn_of_losses (GStrv losses)
{
  g_autofree char *list = g_strjoinv (C_ ("list separator", "; "), losses);
  g_autofree char *warning = g_strdup_printf (
      _ ("Left out, since the format cannot hold it: %s. SGF keeps everything."), list);

  if (*losses != NULL)
    wz_cli_warn (warning);
}

int
wz_cli_misuse (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  wz_cli_warn (message);
  g_printerr (_ ("Try “%s --help”.\n"), g_get_prgname ());
  return WZ_EXIT_USAGE;
}

int
wz_cli_refuse (const GError *error)
{
  if (error->domain == G_OPTION_ERROR)
    return wz_cli_misuse ("%s", error->message);
  wz_cli_warn (error->message);
  return WZ_EXIT_REFUSED;
}

gboolean
wz_cli_check_range (const char *option, gint64 value, gint64 least, gint64 most, GError **error)
{
  if (value >= least && value <= most)
    return TRUE;
  /* Translators: %s is an option such as --size */
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("%s must be from %lld to %lld"),
               option, (long long) least, (long long) most);
  return FALSE;
}

gboolean
wz_cli_check_optional (const char *option, gint64 value, gint64 least, gint64 most, GError **error)
{
  return value == WZ_CLI_UNSET || wz_cli_check_range (option, value, least, most, error);
}

JsonBuilder *
wz_cli_json_begin (void)
{
  return json_builder_begin_object (json_builder_new ());
}

void
wz_cli_json_print (JsonBuilder *json)
{
  g_autoptr (JsonNode) root = json_builder_get_root (json_builder_end_object (json));
  g_autofree char *text = json_to_string (root, FALSE);

  wz_cli_progress (NULL);
  /* JSON is UTF-8 whatever the locale, so not g_print(). */
  puts (text);
  g_object_unref (json);
}

void
wz_cli_json_string (JsonBuilder *json, const char *name, const char *value)
{
  json_builder_set_member_name (json, name);
  if (value != NULL)
    json_builder_add_string_value (json, value);
  else
    json_builder_add_null_value (json);
}

void
wz_cli_json_int (JsonBuilder *json, const char *name, gint64 value)
{
  json_builder_add_int_value (json_builder_set_member_name (json, name), value);
}

void
wz_cli_json_double (JsonBuilder *json, const char *name, double value)
{
  json_builder_add_double_value (json_builder_set_member_name (json, name), value);
}

void
wz_cli_json_points (JsonBuilder *json, const char *name, const WzPoint *points, guint n_points)
{
  json_builder_begin_array (json_builder_set_member_name (json, name));
  for (guint i = 0; i < n_points; i++)
    json_builder_add_string_value (json, wz_point_name (points[i]));
  json_builder_end_array (json);
}

void
wz_cli_progress (const char *text)
{
  static gboolean showing;

  if ((text != NULL || showing) && g_log_writer_supports_color (STANDARD_ERROR))
    g_printerr ("\r%s\033[K", text != NULL ? text : "");
  showing = text != NULL;
}

static char *
identify (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

gboolean
wz_cli_is_same_file (const char *a, const char *b)
{
  g_autofree char *first = identify (a);
  g_autofree char *second = identify (b);

  return first != NULL && g_strcmp0 (first, second) == 0;
}
