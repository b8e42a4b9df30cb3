/* The parts that the application and the window assemble and otherwise know nothing of. A startup
 * function adds menu items, shortcuts and preferences once; an attach function adds actions,
 * pages and board marks to each new window. */
#pragma once

#include "ui/wz-window.h"

void wz_opponent_startup (WzApplication *application);
void wz_opponent_attach (WzWindow *window);

void wz_editor_startup (WzApplication *application);
void wz_editor_attach (WzWindow *window);

void wz_coach_startup (WzApplication *application);
void wz_coach_attach (WzWindow *window);

/* Moves, undo, stepping and the end of the game. */
void wz_play_actions_attach (WzWindow *window);

/* Sounds, announcements and the explanation of refusals. */
void wz_play_feedback_attach (WzWindow *window);
void wz_play_feedback_refuse (WzWindow *window, WzAction action, const GError *error);

void wz_clipboard_attach (WzWindow *window);
