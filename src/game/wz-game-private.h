/* What wz-game.c and wz-game-edits.c share. */
#pragma once

#include "game/wz-game.h"

enum
{
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_MODIFIED,
  PROP_TO_MOVE,
  PROP_RESULT,
  N_PROPS
};

struct _WzGame
{
  GObject parent_instance;

  WzRecord *record;
  WzHistory *history;
  guint32 saved_state;
  gboolean only_played;
  guint loading;

  WzNode current;
  WzPosition position;
  GArray *line;
  guint depth;

  WzNode main_end;
  gboolean main_swapped;
  WzOutcome main_outcome;

  guint edit_nesting;
  WzEditKind edit_kind;
  WzNode edit_from;
  WzNode return_to;         /* what to show after the edit, or WZ_NO_NODE for where it ends */
  gboolean amending;        /* the edit began by reversing the last one */
  gboolean was_only_played; /* before the last edit */

  int notified[N_PROPS];
};

/* Replays the main line to set the fields `main_…`, and returns how it ends. */
WzOutcome wz_game_note_main_line (WzGame *self);

/* Sets the current node, its line and its position, and tells nobody. */
void wz_game_show_node (WzGame *self, WzNode node);

/* Emits "changed", and notifies the properties that have changed. */
void wz_game_announce (WzGame *self);

/* After an edit has been made, undone or redone: shows @shown and emits every signal. */
void wz_game_announce_edit (WzGame *self, WzEditKind kind, WzNode shown);
