/* pbrain-wuzi. One thread reads ahead, so that a search can be stopped; the other answers. */
#include "brain/wz-brain.h"
#include "rules/wz-gomocup.h"

#include <stdio.h>

typedef struct
{
  WzBrain *brain;
  GAsyncQueue *lines;
} Input;

static void
write_line (const char *line, gpointer user_data)
{
  puts (line);
  fflush (stdout);
}

static gboolean
pass_on (Input *input, const char *line)
{
  const gboolean last = wz_brain_preview (input->brain, line);

  g_async_queue_push (input->lines, g_strdup (line));
  if (last)
    wz_brain_wind_down (input->brain);
  return last;
}

static gpointer
read_lines (gpointer data)
{
  WzLineBuffer buffer = { 0 };
  int byte;

  do
    {
      const char *line;

      byte = getchar ();
      line = wz_line_buffer_add (&buffer, byte != EOF ? (char) byte : '\n');
      if (line != NULL && pass_on (data, line))
        return NULL;
    }
  while (byte != EOF);
  pass_on (data, "END");
  return NULL;
}

int
main (int argc, char **argv)
{
  g_autoptr (WzBrain) brain = wz_brain_new (write_line, NULL);
  g_autoptr (GAsyncQueue) lines = g_async_queue_new_full (g_free);
  Input input = { brain, lines };
  GThread *reader;

  /* Managers pass arguments of their own, so the rest are ignored. */
  if (argc == 2 && g_str_equal (argv[1], "--version"))
    return puts ("pbrain-wuzi " WZ_VERSION) < 0;
  if (argc == 2 && g_str_equal (argv[1], "--help"))
    return puts (
               "Usage: pbrain-wuzi\n\nWuzi's engine behind the Gomocup protocol, on standard input and output.\nTry START 15, then BEGIN or TURN 7,7, and END.") <
           0;

  reader = g_thread_new ("wz-input", read_lines, &input);
  for (gboolean more = TRUE; more;)
    {
      g_autofree char *line = g_async_queue_pop (lines);

      more = wz_brain_handle (brain, line);
    }
  g_thread_join (reader);
  return 0;
}
