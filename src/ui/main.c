#include "base/wz-language.h"
#include "base/wz-paths.h"
#include "base/wz-settings.h"
#include "ui/wz-application.h"

#include <errno.h>
#include <glib/gi18n.h>
#ifdef G_OS_UNIX
#include <unistd.h>
#endif

/* The language cannot change safely beside running threads, so the program starts anew, and finds
 * its games in the autosave. */
static int
restart (const char *language)
{
  g_autofree char *folder = wz_paths_program_dir ();
  g_autofree char *program = g_build_filename (folder != NULL ? folder : ".", "wuzi", NULL);
  g_auto (GStrv) environment = wz_language_original_environment ();
  const char *const argv[] = { program, "--restarted", *language != '\0' ? "--language" : NULL,
                               language, NULL };

#ifdef G_OS_UNIX
  execve (program, (char *const *) argv, environment);
#else
  if (g_spawn_async (NULL, (char **) argv, environment, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL))
    return 0;
#endif
  g_printerr (_ ("Wuzi could not start again: %s\n"), g_strerror (errno));
  return 1;
}

static int
warn_if_running (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version") &&
      g_application_register (application, NULL, NULL) && g_application_get_is_remote (application))
    g_printerr ("%s\n",
                _ ("Wuzi was running already and keeps its language; change it in the View menu."));
  return -1;
}

int
main (int argc, char **argv)
{
  const char *option = wz_language_take_option (&argc, argv);
  g_autofree char *saved = NULL;
  g_autofree char *next_language = NULL;
  g_autoptr (GError) error = NULL;
  WzApplication *application;
  GSettings *settings;
  int status;

  g_set_prgname ("wuzi");
  settings = wz_settings_get (NULL);
  saved = settings != NULL ? g_settings_get_string (settings, "language") : NULL;
  wz_language_init (option != NULL ? option : saved);
  gtk_disable_setlocale ();
  if (!wz_language_check (option, &error))
    {
      g_printerr ("%s\n", error->message);
      return 2;
    }
  if (settings == NULL)
    {
      g_printerr (
          "%s\n",
          _ ("Wuzi’s settings schema is missing. Run glib-compile-schemas on the folder where it was installed."));
      return 1;
    }

  application = wz_application_new (option != NULL ? wz_language_get () : saved);
  if (option != NULL)
    g_signal_connect (application, "handle-local-options", G_CALLBACK (warn_if_running), NULL);
  status = g_application_run (G_APPLICATION (application), argc, argv);
  next_language = g_strdup (wz_application_get_restart_language (application));
  g_object_unref (application);
  return next_language != NULL ? restart (next_language) : status;
}
