#include "base/wz-language.h"
#include "cli/wz-cli.h"
#include "cli/wz-commands.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const struct
{
  const char *name;
  int (*run) (int argc, char **argv);
  const char *summary;
} commands[] = {
  { "play", wz_command_play, N_ ("Play a game in the terminal") },
  { "serve", wz_command_serve, N_ ("Run a server on which people play in their browsers") },
  { "info", wz_command_info, N_ ("Describe and draw a game") },
  { "convert", wz_command_convert, N_ ("Write a game in another format, or as a picture") },
  { "best", wz_command_best, N_ ("Choose a move") },
  { "solve", wz_command_solve, N_ ("Prove a forced win for the side to move") },
  { "review", wz_command_review, N_ ("Judge every move of a game") },
  { "find", wz_command_find, N_ ("Find the games that reach a position") },
  { "history", wz_command_history, N_ ("List or export My Games, newest first") },
  { "fifths", wz_command_fifths, N_ ("List the best fifth moves after four stones") },
  { "book", wz_command_book, N_ ("Import, export, show or grow the book of analysis") },
  { "merge", wz_command_merge, N_ ("Merge libraries") },
  { "worksheet", wz_command_worksheet, N_ ("Draw diagrams for pupils, as PDF") },
  { "match", wz_command_match, N_ ("Play engines against each other") },
  { "bench", wz_command_bench, N_ ("Measure the engine’s speed") },
};

static void
print_help (void (*print) (const char *format, ...))
{
  print ("%s\n\n", _ ("Usage: wuzi-cli [--language en|zh_CN|zh_TW] COMMAND [OPTION…]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    print ("  %-11s%s\n", commands[i].name, _ (commands[i].summary));
  print ("\n%s\n", _ ("“wuzi-cli COMMAND --help” describes a command."));
}

static int
check_output (int status)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return status;
  wz_cli_warn (_ ("The output could not be written"));
  return WZ_EXIT_REFUSED;
}

int
main (int argc, char **argv)
{
  const char *language = wz_language_take_option (&argc, argv);
  g_autoptr (GError) error = NULL;
  const char *name = argv[1];

  g_set_prgname ("wuzi-cli");
  wz_language_init (language);
  if (!wz_language_check (language, &error))
    return wz_cli_misuse ("%s", error->message);
  if (argc < 2)
    {
      print_help (g_printerr);
      return WZ_EXIT_USAGE;
    }
  if (g_str_equal (name, "--version"))
    {
      g_print ("wuzi-cli %s\n", WZ_VERSION);
      return WZ_EXIT_OK;
    }
  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, name))
    {
      print_help (g_print);
      return WZ_EXIT_OK;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      {
        g_autofree char *program = g_strconcat ("wuzi-cli ", name, NULL);

        g_set_prgname (program);
        return check_output (commands[i].run (argc - 1, argv + 1));
      }
  return wz_cli_misuse (_ ("There is no command “%s”"), name);
}
