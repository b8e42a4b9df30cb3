/* A row of the table of commands, which gives the actions, their shortcuts and their state. */
#pragma once

#include "workspace/wz-workspace.h"

/* What a command does. Each mode says which of these it allows, and which end it. */
typedef enum
{
  WZ_COMMAND_NEUTRAL = 0,      /* applies in every mode, and ends none */
  WZ_COMMAND_PLAYS = 1 << 0,   /* takes part in the game, or is about the next move */
  WZ_COMMAND_BROWSES = 1 << 1, /* shows another node */
  WZ_COMMAND_EDITS = 1 << 2,   /* changes the record otherwise; never with a person elsewhere */
  WZ_COMMAND_HELPS = 1 << 3,   /* is refused, with the reason, unless wz_workspace_may_help() */
  WZ_COMMAND_ANY = (1 << 4) - 1,
} WzCommandKind;

typedef enum
{
  WZ_SHORTCUTS_GAME,
  WZ_SHORTCUTS_BOARD,
  WZ_SHORTCUTS_BROWSING,
  WZ_SHORTCUTS_STUDY,
  WZ_SHORTCUTS_GENERAL,
  WZ_N_SHORTCUT_GROUPS,
} WzShortcutGroup;

typedef struct
{
  WzShortcutGroup group;
  const char *keys;   /* accelerators with spaces between them; plain letters belong to the board */
  const char *title;  /* marked with N_ () */
  const char *target; /* as text, for a command that has a parameter */
} WzShortcut;

/* A table ends with an empty row. A row without a name only lists keys, and one whose name starts
 * with "app." gives keys to an action of the application. */
typedef struct
{
  const char *name;
  WzCommandKind kind;

  /* Without it, the workspace emits "request::NAME". With a state, @value is the one asked for. */
  void (*run) (WzWorkspace *workspace, GVariant *value);

  /* The rest are optional. */
  gboolean (*can) (WzWorkspace *workspace);
  GType (*mode) (void);                       /* the only mode in which it applies */
  const char *parameter;                      /* a GVariant type */
  gboolean (*is_on) (WzWorkspace *workspace); /* makes it a toggle */
  const char *(*get_choice) (
      WzWorkspace *workspace); /* or one of several, with the parameter "s" */
  WzShortcut shortcut;
} WzCommand;
