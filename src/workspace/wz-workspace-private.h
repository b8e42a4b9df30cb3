/* What the files of WzWorkspace, and wz-mode.c, share. */
#pragma once

#include "workspace/wz-feature.h"

struct _WzWorkspace
{
  GObject parent_instance;

  WzMatch *match;
  WzDocument *document;
  GPtrArray *states; /* the features' objects */
  GSimpleActionGroup *actions;
  gboolean running; /* between its construction and its disposal */
  guint frozen;     /* above 0, updates wait: a mode is being entered or left */

  WzMode *mode;
  gboolean resting;
  WzNode origin; /* where the mode began */

  /* What was last shown of the game, to tell a comment from a change of position. */
  WzNode shown_node;
  WzPosition shown_position;

  WzPrompt prompt;
  char *message;
  gboolean message_warns;
  guint message_timeout;
  GListStore *notices;

  gboolean help_agreed;
  gboolean studying;
  const char *page; /* interned */
};

void wz_mode_set_workspace (WzMode *self, WzWorkspace *workspace);

/* Enters the resting mode that fits, unless another mode is on and may stay. */
void wz_workspace_settle_mode (WzWorkspace *self);
void wz_workspace_follow_game (WzWorkspace *self);

void wz_workspace_add_actions (WzWorkspace *self);
void wz_workspace_update_actions (WzWorkspace *self);

void wz_workspace_update_prompt (WzWorkspace *self);
void wz_workspace_drop_message (WzWorkspace *self);
void wz_workspace_drop_game_notices (WzWorkspace *self);
