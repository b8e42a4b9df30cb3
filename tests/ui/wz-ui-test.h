/* Runs the real application inside the test, and works it with real X events from xdotool. */
#pragma once

#include "ui/board/wz-board-view.h"
#include "ui/wz-application.h"
#include "ui/wz-window.h"
#include "workspace/modes/wz-playing-mode.h"
#include "workspace/wz-workspace-test.h"

/* In place of g_test_init() and g_test_run(). WUZI_TEST_LANGUAGE picks the language. */
void wz_ui_test_init (int *argc, char ***argv);
int wz_ui_test_run (void);

/* The test gets a new, focused window with default settings; all windows are closed after it. */
void wz_ui_test_add (const char *path, void (*test) (WzWindow *window));

/* Not yet shown. */
WzWindow *wz_ui_new_window (void);

/* The parts of a window. */
WzDocument *wz_ui_document (WzWindow *window);
WzMatch *wz_ui_match (WzWindow *window);
WzGame *wz_ui_game (WzWindow *window);
WzBoardView *wz_ui_board (WzWindow *window);
GtkWidget *wz_ui_prompt_bar (WzWindow *window);

/* Runs the main loop until @condition holds, and fails if that takes a minute. */
#define wz_ui_wait_until(condition)                                                                \
  for (const gint64 wz_start = g_get_monotonic_time (); !(condition);)                             \
  wz_ui_spin (wz_start, #condition, G_STRLOC)
void wz_ui_spin (gint64 start, const char *condition, const char *place);

/* Runs the main loop for that long. */
void wz_ui_pause (guint milliseconds);

/* Returns once the X events sent so far have been handled. */
void wz_ui_drain (void);

/* Each returns once its events have been handled. Keys go to the topmost dialog, or else to the
 * window that was focused last. @keys are xdotool's, with spaces between: "ctrl+z Return". */
void wz_ui_press (const char *keys);
void wz_ui_type (const char *text);
void wz_ui_click (GtkWidget *widget);
void wz_ui_click_point (WzWindow *window, const char *point, int n_clicks);
void wz_ui_hover_point (WzWindow *window, const char *point);
void wz_ui_wheel (GtkWidget *widget, int steps);

/* It is 0 otherwise, since a test clicks faster than any hand. */
void wz_ui_set_double_click_time (int milliseconds);

/* Clicks each point of "h8 i9 …". */
void wz_ui_click_moves (WzWindow *window, const char *moves);

void wz_ui_focus (GtkWindow *window);
void wz_ui_close_windows (void);

/* Waits for one more frame, after which every widget is where it will be. */
void wz_ui_settle (gpointer widget);

/* A detailed action such as "win.undo" or "win.play::h8", without any event. */
void wz_ui_activate (WzWindow *window, const char *action);
gboolean wz_ui_is_enabled (WzWindow *window, const char *name);

/* The topmost open dialog, or NULL; and the same once there is one. */
GtkWindow *wz_ui_dialog (void);
GtkWindow *wz_ui_wait_for_dialog (void);

/* A visible label below @root whose text holds @part; NULL if there is none. */
GtkWidget *wz_ui_find_label (gpointer root, const char *part);

/* The first visible widget of @type below @root, or NULL. */
GtkWidget *wz_ui_find_widget (gpointer root, GType type);

/* Waits for a visible label that reads just @label (which may have a mnemonic), and clicks it. */
void wz_ui_click_label (gpointer root, const char *label);

/* Answers the file dialog that is about to open. */
void wz_ui_choose_file (const char *path);

/* The prompt; and the text of the last toast in any window, or "". */
const char *wz_ui_status (WzWindow *window);
const char *wz_ui_toast (void);

/* The moves up to the position shown: "h8 i9". Valid until the next call. */
const char *wz_ui_moves (WzWindow *window);

/* Where the board has a mark of @kind, from a1 on: "h8 i9".
 * Valid until the next call. */
const char *wz_ui_marks (WzWindow *window, WzMarkKind kind);

/* A path in the test's own temporary home. */
char *wz_ui_path (const char *name);

/* Waits until the file has text in it, which must begin with @prefix. */
void wz_ui_wait_for_file (const char *path, const char *prefix);

/* The detailed actions of all menu items, but for those named in @left_out. */
GPtrArray *wz_ui_list_menu_actions (const char *const *left_out);
