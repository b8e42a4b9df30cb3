/* Keyboard shortcuts: one list sets the accelerators and fills the shortcuts window. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  WZ_SHORTCUTS_GAME,
  WZ_SHORTCUTS_BOARD,
  WZ_SHORTCUTS_BROWSING,
  WZ_SHORTCUTS_STUDY,
  WZ_SHORTCUTS_GENERAL,
  WZ_N_SHORTCUT_GROUPS,
} WzShortcutGroup;

void wz_shortcuts_startup (void);

/* @keys are accelerators with spaces between them. With a NULL @action they are only listed. The
 * strings must be static; @title is translated already. Plain letters belong to the board. */
void
wz_shortcuts_add (WzShortcutGroup group, const char *title, const char *action, const char *keys);

/* While a text field has the focus, Copy, Paste, Undo and the like are left to it. */
void wz_shortcuts_spare_text_fields (GtkWindow *window);

GtkWindow *wz_shortcuts_window_new (void);
