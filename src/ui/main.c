#include "base/wz-language.h"
#include "base/wz-paths.h"
#include "base/wz-settings.h"
#include "ui/wz-application.h"

#include <errno.h>
#include <glib/gi18n.h>
#ifdef G_OS_UNIX
#include <unistd.h>
#endif

/* The language is in the environment, which must not change once threads run. So to change it the
 * program starts anew, with @arguments, and finds its games in the autosave. */
static int
restart (const char *language, const char *const *arguments)
{
  g_autofree char *folder = wz_paths_program_dir ();
  g_autofree char *program = g_build_filename (folder != NULL ? folder : ".", "wuzi", NULL);
  g_auto (GStrv) environment = wz_language_original_environment ();
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) argv = NULL;

  g_strv_builder_add_many (builder, program, *language != '\0' ? "--language" : NULL, language,
                           NULL);
  g_strv_builder_addv (builder, (const char **) arguments);
  argv = g_strv_builder_end (builder);
#ifdef G_OS_UNIX
  execve (program, argv, environment);
#else
  if (g_spawn_async (NULL, argv, environment, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL))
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

/* The board is drawn with Cairo in any case, and setting up GL and its shaders would double the
 * time to launch. Whoever names a renderer gets it. No thread may run yet. */
static void
do_without_gl (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL)
    return;
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  if (gtk_get_minor_version () >= 16)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

int
main (int argc, char **argv)
{
  const char *option = wz_language_take_option (&argc, argv);
  g_autofree char *peeked = wz_settings_peek_language ();
  g_autofree char *saved = NULL;
  g_autofree char *next_language = NULL;
  g_autoptr (GError) error = NULL;
  WzApplication *application;
  GSettings *settings;
  const char *language;
  int status;

  do_without_gl ();
  g_set_prgname ("wuzi");
  wz_language_init (option != NULL ? option : peeked);
  settings = wz_settings_get (NULL);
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

  /* A backend that GSETTINGS_BACKEND names can be asked only now. */
  saved = g_settings_get_string (settings, "language");
  if (option == NULL && *saved != '\0' && !g_str_equal (saved, wz_language_get ()) &&
      *peeked == '\0' && wz_language_check (saved, NULL))
    return restart (saved, (const char *const *) argv + 1);

  language = *peeked != '\0' ? peeked : saved;
  application = wz_application_new (option != NULL ? wz_language_get () : language);
  if (option != NULL)
    g_signal_connect (application, "handle-local-options", G_CALLBACK (warn_if_running), NULL);
  status = g_application_run (G_APPLICATION (application), argc, argv);
  next_language = g_strdup (wz_application_get_restart_language (application));
  g_object_unref (application);
  return next_language != NULL
             ? restart (next_language, (const char *const[]){ "--restarted", NULL })
             : status;
}
