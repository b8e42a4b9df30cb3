/* One game's window. It only assembles: this header is what the features in wz-features.h build on.
 *
 * A feature that is a GObject hands itself to wz_window_keep() and connects its signals with
 * g_signal_connect_object(). It is disposed of as the window closes, while the widgets still exist.
 */
#pragma once

#include "game/storage/wz-autosave.h"
#include "ui/wz-application.h"
#include "ui/wz-board-view.h"
#include "ui/wz-notice.h"
#include "ui/wz-status-bar.h"

#define WZ_TYPE_WINDOW (wz_window_get_type ())
G_DECLARE_FINAL_TYPE (WzWindow, wz_window, WZ, WINDOW, GtkApplicationWindow)

typedef void (*WzWindowFunc) (WzWindow *window, gpointer data);

/* With a new game as the New Game dialog last set it up; not yet shown. */
WzWindow *wz_window_new (WzApplication *application);

WzMatch *wz_window_get_match (WzWindow *self);
WzGame *wz_window_get_game (WzWindow *self);
WzDocument *wz_window_get_document (WzWindow *self);
WzAutosave *wz_window_get_autosave (WzWindow *self);
WzBoardView *wz_window_get_board (WzWindow *self);
WzStatusBar *wz_window_get_status_bar (WzWindow *self);

/* Takes the reference. */
void wz_window_keep (WzWindow *self, gpointer feature);

/* @name is without "win.". */
void wz_window_set_action_enabled (WzWindow *self, const char *name, gboolean enabled);

/* A passing message in the bar above the board, which a screen reader speaks too. */
void wz_window_say (WzWindow *self, const char *text);
void wz_window_refuse (WzWindow *self, const char *reason);

/* A message that stays. It replaces one with the same text. */
void wz_window_add_notice (WzWindow *self, WzNotice *notice);

/* The same, until another game is loaded. */
void wz_window_add_game_notice (WzWindow *self, WzNotice *notice);

/* A page beside the move list. It is hidden, as are the tabs, until it is shown, which also brings
 * it to the front. */
void wz_window_add_page (WzWindow *self, GtkWidget *page, const char *title);
void wz_window_show_page (WzWindow *self, GtkWidget *page, gboolean shown);

/* One more button after New, Open and Save, or after the stepping buttons. */
void wz_window_add_tool_button (WzWindow *self, GtkWidget *button);
void wz_window_add_step_button (WzWindow *self, GtkWidget *button);

/* FALSE while a game is on the clock, unless the person has allowed help there. The signal
 * "help-changed" follows each change. */
gboolean wz_window_may_help (WzWindow *self);

/* The same for something that was asked for: a no comes with its reason. */
gboolean wz_window_ask_help (WzWindow *self);

/* What a person does: played, or refused with the reason. */
void wz_window_play (WzWindow *self, WzAction action);

/* Emits "flush", on which a feature puts work that so far is only on the board into the game. Call
 * it before the game is saved, copied or exported. */
void wz_window_flush (WzWindow *self);

/* Calls @function, at once or later, unless there are unsaved changes and the person neither
 * saves nor discards them. @destroy (may be NULL) frees @data in either case. */
void wz_window_confirm_discard (WzWindow *self,
                                WzWindowFunc function,
                                gpointer data,
                                GDestroyNotify destroy);

/* No file, no move and nothing to redo. */
gboolean wz_window_is_blank (WzWindow *self);
void wz_window_open (WzWindow *self, GFile *file);

/* Takes what has been read or pasted, and shows it once the person has agreed to all it means. */
void wz_window_show_source (WzWindow *self, WzSource *source);

/* Closes without asking, and forgets the autosave. */
void wz_window_close_now (WzWindow *self);
