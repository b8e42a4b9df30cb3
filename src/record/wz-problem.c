#include "record/wz-problem.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_NUMBER 999

static const struct
{
  const char *id;
  const char *label;
} tasks[WZ_N_TASKS] = {
  [WZ_TASK_WIN] = { "win", N_ ("Win by any means") },
  [WZ_TASK_WIN_BY_FOURS] = { "fours", N_ ("Win by fours") },
  [WZ_TASK_WIN_BY_THREATS] = { "threats", N_ ("Win by threes and fours") },
  [WZ_TASK_WIN_IN_THREATS] = { "attacks", NULL },
  [WZ_TASK_WIN_IN_STONES] = { "stones", NULL },
  [WZ_TASK_PICK] = { "pick", N_ ("Pick the points that the text asks for") },
  [WZ_TASK_PICK_OPEN_THREES] = { "pick-open-threes",
                                 N_ ("Pick every point that makes an open three") },
  [WZ_TASK_PICK_REVIVED_THREES] = { "pick-revived-threes",
                                    N_ ("Pick every point that makes a three open by lifting a ban") },
  [WZ_TASK_PICK_CLOSED_THREES] = { "pick-closed-threes",
                                   N_ ("Pick every point that makes a closed three") },
  [WZ_TASK_PICK_OPEN_FOURS] = { "pick-open-fours",
                                N_ ("Pick every point that makes an open four") },
  [WZ_TASK_PICK_CLOSED_FOURS] = { "pick-closed-fours",
                                  N_ ("Pick every point that makes a four with one way to five") },
  [WZ_TASK_PICK_FORBIDDEN] = { "pick-forbidden", N_ ("Pick every forbidden point") },
  [WZ_TASK_PICK_DOUBLE_THREES] = { "pick-double-threes",
                                   N_ ("Pick every point that is forbidden as a double three") },
  [WZ_TASK_PICK_DOUBLE_FOURS] = { "pick-double-fours",
                                  N_ ("Pick every point that is forbidden as a double four") },
  [WZ_TASK_PICK_OVERLINES] = { "pick-overlines",
                               N_ ("Pick every point that is forbidden as an overline") },
  [WZ_TASK_PICK_TRAP_DEFENCES] = { "pick-trap-defences",
                                   N_ ("Pick every defence against being forced onto a forbidden point") },
  [WZ_TASK_PICK_FOURS_THREATS] = { "pick-fours-threats",
                                   N_ ("Pick every point that threatens a win by fours") },
  [WZ_TASK_PICK_FOUR_THREE_THREATS] = { "pick-four-three-threats",
                                        N_ ("Pick every point that threatens a four-three") },
  [WZ_TASK_PICK_DOUBLE_FOUR_THREATS] = { "pick-double-four-threats",
                                         N_ ("Pick every point that threatens a double four") },
  [WZ_TASK_PICK_FOURS_DEFENCES] = { "pick-fours-defences",
                                    N_ ("Pick every defence against the win by fours") },
  [WZ_TASK_PICK_COUNTER_FOURS] = { "pick-counter-fours",
                                   N_ ("Pick every defence that stops the win by fours with a counter-four") },
  [WZ_TASK_PICK_DOUBLE_THREATS] = { "pick-double-threats",
                                    N_ ("Pick every point that threatens two wins at once") },
  [WZ_TASK_PICK_DOUBLE_DEFENCES] = { "pick-double-defences",
                                     N_ ("Pick every point that stops both threats") },
  [WZ_TASK_PICK_FOUR_THREE_WINS] = { "pick-four-three-wins",
                                     N_ ("Pick every point that wins with a four-three on the move after") },
};

static gboolean
has_limit (WzTaskKind kind)
{
  return kind == WZ_TASK_WIN_IN_THREATS || kind == WZ_TASK_WIN_IN_STONES;
}

static int
parse_number (const char *text)
{
  guint64 number = 0;

  if (text != NULL)
    g_ascii_string_to_unsigned (text, 10, 1, MAX_NUMBER, &number, NULL);
  return (int) number;
}

char *
wz_task_format (WzTask task)
{
  return has_limit (task.kind) ? g_strdup_printf ("%s:%d", tasks[task.kind].id, task.limit)
                               : g_strdup (tasks[task.kind].id);
}

char *
wz_task_describe (WzTask task)
{
  if (task.kind == WZ_TASK_WIN_IN_THREATS)
    return g_strdup_printf (
        ngettext ("Win with %d attacking move", "Win with %d attacking moves", task.limit),
        task.limit);
  if (task.kind == WZ_TASK_WIN_IN_STONES)
    return g_strdup_printf (
        ngettext ("Make five with %d more stone", "Make five with %d more stones", task.limit),
        task.limit);
  return task.kind != WZ_TASK_NONE ? g_strdup (_ (tasks[task.kind].label)) : NULL;
}

WzTask
wz_record_get_task (const WzRecord *self)
{
  const char *text = wz_record_get (self, WZ_ROOT, WZ_PROPERTY_TASK);
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text : "", ":", 2);

  for (WzTaskKind kind = WZ_TASK_WIN; parts[0] != NULL && kind < WZ_N_TASKS; kind++)
    if (g_str_equal (parts[0], tasks[kind].id) && has_limit (kind) == (parse_number (parts[1]) > 0))
      return (WzTask){ kind, parse_number (parts[1]) };
  return (WzTask){ WZ_TASK_NONE, 0 };
}

void
wz_record_set_task (WzRecord *self, WzTask task)
{
  g_autofree char *text = wz_task_format (task);

  wz_record_set (self, WZ_ROOT, WZ_PROPERTY_TASK, text);
}

GArray *
wz_record_get_answers (const WzRecord *self)
{
  return wz_record_get_points (self, WZ_ROOT, WZ_PROPERTY_ANSWER);
}

int
wz_record_get_level (const WzRecord *self)
{
  return parse_number (wz_record_get (self, WZ_ROOT, WZ_PROPERTY_LEVEL));
}
