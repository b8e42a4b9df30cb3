/* Any input to pbrain-wuzi gets whole, printable answers, and leaves it able to play. */
#include "brain/wz-brain.h"
#include "fuzz/wz-fuzz.h"
#include "rules/wz-gomocup.h"

static void
check_line (const char *line, gpointer last)
{
  g_assert_true (*line != '\0');
  for (const char *each = line; *each != '\0'; each++)
    g_assert_true (g_ascii_isprint (*each));
  g_string_assign (last, line);
}

/* The input may ask for hours and gigabytes, which are no faults, so each line is followed by
 * tighter limits. */
static gboolean
handle (WzBrain *brain, const char *line)
{
  const gboolean more = wz_brain_handle (brain, line);

  wz_brain_handle (brain, "INFO max_node 30");
  wz_brain_handle (brain, "INFO max_memory 20000000");
  wz_brain_handle (brain, "INFO hash_size 64");
  return more;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GString) last = g_string_new (NULL);
  g_autoptr (WzBrain) brain = wz_brain_new (check_line, last);
  WzLineBuffer buffer = { 0 };
  gint64 move[2];

  for (size_t i = 0; i < size; i++)
    {
      const char *line = wz_line_buffer_add (&buffer, (char) data[i]);

      if (line != NULL && !handle (brain, line))
        return 0;
    }
  handle (brain, "START 5");
  g_assert_cmpstr (last->str, ==, "OK");
  handle (brain, "BEGIN");
  g_assert_cmpint (wz_gomocup_parse_numbers (last->str, move, 2), ==, 2);
  g_assert_cmpint (wz_gomocup_point (move[0], move[1], 5), >=, 0);
  return 0;
}
