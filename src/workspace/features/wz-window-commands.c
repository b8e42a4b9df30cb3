/* The commands that only a window or the application can carry out, and the keys of the board. */
#include "workspace/wz-feature.h"

#define KEYS(group, keys, title) .shortcut = { WZ_SHORTCUTS_##group, keys, title, NULL }

static const WzCommand commands[] = {
  { "new-game", KEYS (GAME, "<Control>n", N_ ("New Game")) },
  { "open", KEYS (GAME, "<Control>o", N_ ("Open")) },
  { "open-uri", .parameter = "s" },
  { "reopen-as", .parameter = "s" },
  { "save", KEYS (GAME, "<Control>s", N_ ("Save")) },
  { "save-as", KEYS (GAME, "<Control><Shift>s", N_ ("Save As")) },
  { "copy", KEYS (GAME, "<Control>c", N_ ("Copy the game")) },
  { "paste", KEYS (GAME, "<Control>v", N_ ("Paste a game")) },
  { "export-picture", .parameter = "b" },
  { "export-record", .kind = 0 },
  { "export-for-renlib", .kind = 0 },
  { "copy-picture", .parameter = "b",
    .shortcut = { WZ_SHORTCUTS_GENERAL, "<Control><Shift>c", N_ ("Copy the position as a picture"),
                  "false" } },
  { "print", .parameter = "b",
    .shortcut = { WZ_SHORTCUTS_GENERAL, "<Control>p", N_ ("Print the numbered game"), "true" } },
  { "details", WZ_COMMAND_EDITS, KEYS (STUDY, "<Control>i", N_ ("Game Details")) },
  { "engine-log", .kind = 0 },

  { NULL, KEYS (BOARD, "Left Right Up Down", N_ ("Move the cursor")) },
  { NULL, KEYS (BOARD, "Return space", N_ ("Place a stone")) },
  { NULL, KEYS (BOARD, "Return", N_ ("Play the point that you typed, such as h8")) },
  { NULL, KEYS (BOARD, "Escape", N_ ("Hide the cursor, or go back to the game")) },
  { "app.show-numbers", KEYS (BOARD, "<Control>1", N_ ("Show move numbers")) },
  { "switch-focus", KEYS (BOARD, "F6", N_ ("Go between the board and the side page")) },

  { "app.new-window", KEYS (GENERAL, "<Control><Shift>n", N_ ("New window")) },
  { "app.preferences", KEYS (GENERAL, "<Control>comma", N_ ("Preferences")) },
  { "app.how-to-play", KEYS (GENERAL, "F1", N_ ("How to Play")) },
  { "app.shortcuts", KEYS (GENERAL, "<Control>question", N_ ("Keyboard Shortcuts")) },
  { "fullscreen", KEYS (GENERAL, "F11", N_ ("Fullscreen")) },
  { "close", KEYS (GENERAL, "<Control>w", N_ ("Close the window")) },
  { "app.quit", KEYS (GENERAL, "<Control>q", N_ ("Quit")) },
  { 0 },
};

const WzWorkspaceFeature wz_window_commands_feature = { .commands = commands };
