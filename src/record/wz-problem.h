/* A record as a problem. Its position is the root's set-up stones with PL, its title GN, its
 * collection's title EV and its text C; what is asked is in private properties of the root. */
#pragma once

#include "record/wz-properties.h"

typedef enum
{
  WZ_TASK_NONE, /* the record is no problem, or does not say what it asks */

  /* The side to move plays the win out. */
  WZ_TASK_WIN,
  WZ_TASK_WIN_BY_FOURS,
  WZ_TASK_WIN_BY_THREATS,
  WZ_TASK_WIN_IN_THREATS, /* with at most `limit` threats; a run of fours counts as one */
  WZ_TASK_WIN_IN_STONES,  /* with at most `limit` stones, the last of the five included */

  /* All points of some kind are to be picked, for the side to move. */
  WZ_TASK_PICK, /* those that the problem's text describes */
  WZ_TASK_PICK_OPEN_THREES,
  WZ_TASK_PICK_REVIVED_THREES, /* they make a forbidden point that of an open four */
  WZ_TASK_PICK_CLOSED_THREES,
  WZ_TASK_PICK_OPEN_FOURS,
  WZ_TASK_PICK_CLOSED_FOURS,
  WZ_TASK_PICK_FORBIDDEN,
  WZ_TASK_PICK_DOUBLE_THREES,
  WZ_TASK_PICK_DOUBLE_FOURS,
  WZ_TASK_PICK_OVERLINES,
  WZ_TASK_PICK_TRAP_DEFENCES, /* against a four whose block is forbidden */
  WZ_TASK_PICK_FOURS_THREATS, /* they threaten to win by two or more fours in a row */
  WZ_TASK_PICK_FOUR_THREE_THREATS,
  WZ_TASK_PICK_DOUBLE_FOUR_THREATS,
  WZ_TASK_PICK_FOURS_DEFENCES,
  WZ_TASK_PICK_COUNTER_FOURS, /* those defences against a win by fours that gain a four */
  WZ_TASK_PICK_DOUBLE_THREATS,
  WZ_TASK_PICK_DOUBLE_DEFENCES,
  WZ_TASK_PICK_FOUR_THREE_WINS, /* they win with a four-three on the move after */
  WZ_N_TASKS,
} WzTaskKind;

typedef struct
{
  WzTaskKind kind;
  int limit; /* 0 unless the kind has one */
} WzTask;

static inline gboolean
wz_task_is_pick (WzTask task)
{
  return task.kind >= WZ_TASK_PICK;
}

/* "fours", "stones:4", "pick-forbidden" and so on, as in files and JSON; NULL for no task. */
char *wz_task_format (WzTask task);

/* Translated, such as "Win by fours"; NULL for no task. */
char *wz_task_describe (WzTask task);

WzTask wz_record_get_task (const WzRecord *self);
void wz_record_set_task (WzRecord *self, WzTask task);

/* The points to pick, as an array of WzPoint. It is empty where the author stored none, which is
 * usual for kinds that follow from the rules. */
GArray *wz_record_get_answers (const WzRecord *self);

/* The author's grade of difficulty, from 1; 0 if there is none. */
int wz_record_get_level (const WzRecord *self);
