/* The real `wuzi` as a process of its own, worked from outside through D-Bus and xdotool. */
#pragma once

#include "support/wz-test.h"

#include <gtk/gtk.h>

/* Runs the main loop until @condition holds, and fails if that takes a minute. */
#define wait_until(condition)                                                                      \
  for (const gint64 start = g_get_monotonic_time (); !(condition);)                                \
  spin (start, #condition)
void spin (gint64 start, const char *condition);

/* @arguments ends with NULL. The first returns once the first window exists, and the second once
 * the X server shows it. */
GSubprocess *program_spawn (const char *const *arguments);
GSubprocess *program_start (const char *const *arguments);
void program_wait_for_window (int number);

/* Sends @signal and waits for the end. */
void program_stop (GSubprocess *program, int signal);

/* An action of the window with this number, from 1, or with 0 of the application. @text may be
 * NULL. */
void program_activate (int window, const char *action, const char *text);
gboolean program_can (int window, const char *action);

/* The moves that a window shows, by way of Copy. */
char *program_moves (int window);

/* Runs xdotool with @arguments, which end with NULL; whether it succeeded. */
gboolean program_xdotool (const char *const *arguments);
gboolean program_has_title (const char *pattern);

/* Removes what Wuzi has stored in the test's home. */
void program_forget (void);
