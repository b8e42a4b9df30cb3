/* A Gomocup engine that plays the first free point, and has the fault that its argument names.
 * With a second argument N, the fault shows only in its Nth game. */
#include "rules/wz-gomocup.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define SLOW_START_MS 700
#define SLOW_EXIT_MS 400

static const char *fault;
static gint64 faulty_game;
static int n_games;
static int size;
static gboolean taken[WZ_MAX_SIZE][WZ_MAX_SIZE];
static gint64 last[3];
static gboolean instant;
static int n_to_drop;

static gboolean
has (const char *name)
{
  return g_str_equal (fault, name) && (faulty_game == 0 || faulty_game == n_games);
}

static void
hang (void)
{
  fflush (stdout);
  for (;;)
    g_usleep (G_USEC_PER_SEC);
}

static void
misbehave (void)
{
  if (has ("crash"))
    raise (SIGKILL);
  if (has ("slow-exit"))
    {
      close (STDOUT_FILENO);
      g_usleep (SLOW_EXIT_MS * G_TIME_SPAN_MILLISECOND);
    }
  if (has ("exit") || has ("slow-exit"))
    {
      fputs ("weights are missing\n", stderr);
      exit (3);
    }
  if (has ("mute"))
    close (STDOUT_FILENO);
  /* The child is what a wrapper script would leave behind. */
  if (has ("fork") && fork () == 0)
    printf ("MESSAGE child %d\n", (int) getpid ());
  if (has ("hang") || has ("mute") || has ("fork") || (has ("deaf") && !instant))
    hang ();
  while (has ("flood"))
    printf ("MESSAGE %090d\n", 0);
  while (has ("endless-line"))
    printf ("%0900d", 0);
  for (; has ("stream"); g_usleep (G_TIME_SPAN_MILLISECOND))
    {
      for (int i = 0; i < 10; i++)
        puts ("MESSAGE still thinking");
      fflush (stdout);
    }
  for (int i = 0; has ("chatter") && i < 10000; i++)
    printf ("MESSAGE line %d\n", i);
}

static void
move (void)
{
  int point = 0;

  misbehave ();
  n_to_drop = has ("drops") ? 2 : 0;
  while (taken[point / size][point % size])
    point++;
  taken[point / size][point % size] = TRUE;
  if (has ("error"))
    puts ("ERROR <b>out of %s ideas</b>");
  else if (has ("outside"))
    puts ("40,2");
  else if (has ("suggests"))
    printf ("SUGGEST %d,%d\n", point % size, point / size);
  else if (has ("taken"))
    printf ("%d,%d\n", (int) last[0], (int) last[1]);
  else
    printf ("MESSAGE pid %d\n%d,%d\n", (int) getpid (), point % size, point / size);
}

/* Returns whether @line belongs to a SWAP2BOARD, which only one kind of it knows. */
static gboolean
handle_swap2 (const char *line)
{
  static int n_stones = -1;

  if (n_stones < 0 && !g_str_equal (line, "SWAP2BOARD"))
    return FALSE;
  if (!has ("swap2"))
    puts ("UNKNOWN command");
  else if (g_str_equal (line, "DONE"))
    puts (n_stones == 0 ? "0,0 1,0 2,0" : "3,0 4,0");
  n_stones = g_str_equal (line, "DONE") ? -1 : n_stones + 1;
  fflush (stdout);
  return TRUE;
}

static void
end (void)
{
  if (has ("stay"))
    hang ();
  if (has ("saves"))
    {
      g_usleep (SLOW_EXIT_MS * G_TIME_SPAN_MILLISECOND);
      g_file_set_contents_full ("saved", "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    }
}

static void
handle (const char *line)
{
  const char *start = wz_gomocup_after_word (line, "START");
  const char *turn = wz_gomocup_after_word (line, "TURN");

  if (n_to_drop > 0)
    {
      n_to_drop--;
      return;
    }
  if (g_str_equal (line, "ABOUT"))
    puts (has ("drops") ? "name=\"Fake\"" : "ERROR what is that");
  if (start != NULL)
    {
      size = (int) g_ascii_strtoll (start, NULL, 10);
      n_games++;
      memset (taken, 0, sizeof taken);
      if (has ("slow"))
        g_usleep (SLOW_START_MS * G_TIME_SPAN_MILLISECOND);
      if (has ("silent"))
        hang ();
      puts ("OK\r");
    }
  if (g_str_has_prefix (line, "INFO timeout_turn"))
    instant = g_str_equal (line, "INFO timeout_turn 0");
  if (turn != NULL || g_ascii_isdigit (*line))
    {
      wz_gomocup_parse_numbers (turn != NULL ? turn : line, last, 3);
      taken[last[1]][last[0]] = TRUE;
    }
  if (turn != NULL || g_str_equal (line, "BEGIN") || g_str_equal (line, "DONE"))
    move ();
  if (g_str_equal (line, "YXSTOP"))
    puts ("ERROR what is that");
  if (g_str_has_prefix (line, "PLAY "))
    puts (line + strlen ("PLAY "));
  if (g_str_equal (line, "END"))
    end ();
  fflush (stdout);
}

int
main (int argc, char **argv)
{
  WzLineBuffer buffer = { 0 };

  fault = argc > 1 ? argv[1] : "none";
  faulty_game = argc > 2 ? g_ascii_strtoll (argv[2], NULL, 10) : 0;
  for (int byte; (byte = getchar ()) != EOF;)
    {
      const char *line = wz_line_buffer_add (&buffer, (char) byte);

      if (line != NULL && !handle_swap2 (line))
        handle (line);
    }
  return 0;
}
