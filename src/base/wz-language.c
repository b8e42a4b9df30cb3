#include "base/wz-language.h"
#include "base/wz-paths.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

static const char *current = "en";
static char *original_variable;

/* "en", "zh_CN" or "zh_TW" for a locale name such as "zh-Hant" or "en_GB.UTF-8"; NULL for a
 * language that Wuzi does not speak. */
static const char *
match_language (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_auto (GStrv) parts = g_strsplit_set (lower, "_-.@", -1);
  const char *const *words = (const char *const *) parts;

  if (g_strcmp0 (parts[0], "en") == 0)
    return "en";
  if (g_strcmp0 (parts[0], "zh") != 0)
    return NULL;
  if (g_strv_contains (words, "hans"))
    return "zh_CN";
  if (g_strv_contains (words, "hant") || g_strv_contains (words, "tw") ||
      g_strv_contains (words, "hk") || g_strv_contains (words, "mo"))
    return "zh_TW";
  return "zh_CN";
}

/* g_get_language_names() reads the environment and does not care which locales exist. */
static const char *
system_language (void)
{
  for (const char *const *name = g_get_language_names (); *name != NULL; name++)
    {
      const char *match = match_language (*name);

      if (match != NULL)
        return match;
    }
  return "en";
}

static gboolean
is_plain_c (int category)
{
  const char *name = setlocale (category, NULL);

  return g_strcmp0 (name, "C") == 0 || g_strcmp0 (name, "POSIX") == 0;
}

void
wz_language_init (const char *language)
{
  g_autofree char *catalogues = wz_paths_shipped ("po", "locale");
  const char *chosen = language != NULL ? match_language (language) : NULL;

  current = chosen != NULL ? chosen : system_language ();
  g_free (original_variable);
  original_variable = g_strdup (g_getenv ("LANGUAGE"));
  g_setenv ("LANGUAGE", current, TRUE);

  setlocale (LC_ALL, "");
  if (is_plain_c (LC_CTYPE))
    setlocale (LC_CTYPE, "C.UTF-8");
  if (is_plain_c (LC_MESSAGES))
    setlocale (LC_MESSAGES, "C.UTF-8");
  /* From 2.39 glibc ignores LANGUAGE under a locale whose name begins with "C.". The slash loads
   * the same data under another name; where it fails, the locale stays as it is. */
  if (g_str_has_prefix (setlocale (LC_MESSAGES, NULL), "C."))
    setlocale (LC_MESSAGES, "/C.utf8");

  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

const char *
wz_language_get (void)
{
  return current;
}

GStrv
wz_language_original_environment (void)
{
  if (original_variable == NULL)
    return g_environ_unsetenv (g_get_environ (), "LANGUAGE");
  return g_environ_setenv (g_get_environ (), "LANGUAGE", original_variable, TRUE);
}

const char *
wz_language_take_option (int *argc, char **argv)
{
  const char *language = NULL;
  gboolean in_options = TRUE;
  int kept = 1;

  for (int i = 1; i < *argc; i++)
    {
      in_options = in_options && !g_str_equal (argv[i], "--");
      if (in_options && g_str_equal (argv[i], "--language"))
        language = i + 1 < *argc ? argv[++i] : "";
      else if (in_options && g_str_has_prefix (argv[i], "--language="))
        language = strchr (argv[i], '=') + 1;
      else
        argv[kept++] = argv[i];
    }
  argv[kept] = NULL;
  *argc = kept;
  return language;
}

gboolean
wz_language_check (const char *language, GError **error)
{
  if (language == NULL || match_language (language) != NULL)
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("Unknown language “%s”: use en, zh_CN or zh_TW"), language);
  return FALSE;
}
