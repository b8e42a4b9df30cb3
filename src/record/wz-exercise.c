#include "record/wz-exercise.h"
#include "base/wz-printable.h"
#include "record/wz-replay.h"

#include <glib/gi18n.h>

static WzNode
find_question (const WzRecord *record)
{
  WzNode set_up = WZ_NO_NODE;
  WzNode node = WZ_ROOT;
  WzPosition position;

  for (; node != WZ_NO_NODE && wz_record_stone (record, node) == WZ_EMPTY;
       node = wz_record_first_child (record, node))
    if (wz_record_is_setup (record, node))
      set_up = node;
  if (set_up != WZ_NO_NODE)
    return set_up;
  for (node = wz_record_get_current (record); node != WZ_ROOT;
       node = wz_record_parent (record, node))
    {
      wz_record_position (record, node, &position);
      if (!position.broken && position.outcome.end != WZ_END_FIVE &&
          position.outcome.end != WZ_END_FORBIDDEN)
        break;
    }
  return node;
}

static char *
find_title (const WzRecord *record, WzNode node)
{
  g_autofree char *black = wz_printable_name (wz_record_get_player (record, WZ_BLACK));
  g_autofree char *white = wz_printable_name (wz_record_get_player (record, WZ_WHITE));
  const char *title = wz_record_get (record, WZ_ROOT, "GN");

  if (title == NULL && black != NULL && white != NULL)
    return g_strdup_printf ("%s – %s", black, white);
  return wz_printable_name (title != NULL ? title : wz_record_get (record, node, "N"));
}

static void
read_line (WzExercise *self)
{
  const WzRecord *record = self->record;
  WzPosition position = self->position;

  for (WzNode node = wz_record_first_child (record, self->node);
       node != WZ_NO_NODE && !wz_record_is_setup (record, node);
       node = wz_record_first_child (record, node))
    {
      const WzPoint point = wz_record_point (record, node);

      if (point == WZ_NO_POINT)
        continue;
      /* A set-up often leaves it to the first move to say whose turn it is. */
      if (self->answer->len == 0)
        self->position.to_move = position.to_move = wz_record_stone (record, node);
      if (wz_record_stone (record, node) != position.to_move ||
          (point != WZ_PASS && !wz_board_is_free (&position.board, point)))
        return;
      wz_position_replay (&position, position.to_move, point);
      g_array_append_val (self->answer, point);
    }
}

WzExercise *
wz_exercise_new (const WzRecord *record)
{
  WzExercise *self = g_new0 (WzExercise, 1);

  self->record = wz_record_copy (record);
  self->node = find_question (record);
  self->task = wz_record_get_task (record);
  self->title = find_title (record, self->node);
  self->answer = wz_task_is_pick (self->task) ? wz_record_get_answers (record)
                                              : g_array_new (FALSE, FALSE, sizeof (WzPoint));
  wz_record_position (record, self->node, &self->position);
  wz_position_reopen (&self->position);
  if (!wz_task_is_pick (self->task))
    read_line (self);
  return self;
}

void
wz_exercise_free (WzExercise *self)
{
  wz_record_free (self->record);
  g_array_unref (self->answer);
  g_free (self->title);
  g_free (self);
}

char *
wz_exercise_describe (const WzExercise *self)
{
  const char *side = self->position.to_move == WZ_BLACK ? C_ ("worksheet", "Black to move")
                                                        : C_ ("worksheet", "White to move");
  const char *text = wz_record_get (self->record, self->node, "C");
  g_autofree char *task = self->task.kind == WZ_TASK_PICK && text != NULL
                              ? g_strdup (text)
                              : wz_task_describe (self->task);

  return g_strjoin (" · ", side, task, NULL);
}
