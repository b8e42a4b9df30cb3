/* All that a window does, without a toolkit: a document, its match, and exactly one mode, which
 * owns the board. Widgets show what it says and send it commands.
 *
 * Signals:
 *   "changed"                 the mode, the prompt, the scene, a page or a command's state may have
 *   "redraw"                  only the scene has
 *   "mode-changed"            a mode other than a resting one has been entered or left
 *   "stone-landed" (audible)  the last stone of the scene has just been played
 *   "announce" (text)         for a screen reader
 *   "report" (text, command)  something has been done; the command, or NULL, takes it back
 *   "page-asked" (name)       the person has asked for that page, which may take the focus
 *   "request::NAME" (target)  the command NAME, which only a window can carry out, is to run
 *   "confirm-discard" (closure) -> handled   see wz_workspace_confirm_discard() */
#pragma once

#include "game/storage/wz-document.h"
#include "render/wz-scene.h"
#include "workspace/wz-notice.h"
#include "workspace/wz-prompt.h"

typedef struct _WzMode WzMode; // NOLINT(bugprone-reserved-identifier): GObject's name for it

#define WZ_TYPE_WORKSPACE (wz_workspace_get_type ())
G_DECLARE_FINAL_TYPE (WzWorkspace, wz_workspace, WZ, WORKSPACE, GObject)

/* With an empty game. Disposing of it ends all its work. */
WzWorkspace *wz_workspace_new (void);

WzDocument *wz_workspace_get_document (WzWorkspace *self);
WzMatch *wz_workspace_get_match (WzWorkspace *self);
WzGame *wz_workspace_get_game (WzWorkspace *self);

/* The object of @type that a feature's `attach` has made. */
gpointer wz_workspace_get_state (WzWorkspace *self, GType type);

/* Call after changing anything that the prompt, the scene or a command's state depends on. The
 * game, the match, the document and the settings need no such call. */
void wz_workspace_update (WzWorkspace *self);
void wz_workspace_redraw (WzWorkspace *self);

/* ---- Modes ---- */

WzMode *wz_workspace_get_mode (WzWorkspace *self);

/* Takes @mode, and leaves the present one first. */
void wz_workspace_enter_mode (WzWorkspace *self, WzMode *mode);

/* Both go back to a resting mode. The first also shows the node at which the mode began. */
void wz_workspace_leave_mode (WzWorkspace *self);
void wz_workspace_leave_mode_here (WzWorkspace *self);

/* Whether the mode is one that nobody entered on purpose, such as playing or looking back. */
gboolean wz_workspace_is_resting (WzWorkspace *self);

/* ---- The board ---- */

/* The position on the board: the game's, unless the mode shows one of its own. */
const WzPosition *wz_workspace_get_position (WzWorkspace *self);

/* Initialises @scene with that position and all its marks. */
void wz_workspace_build_scene (WzWorkspace *self, WzScene *scene);

/* A click, a tap or a typed point. With @scripted, nothing is asked first. */
void wz_workspace_choose (WzWorkspace *self, WzPoint point, gboolean scripted);

/* What a person does in the position shown: played, or refused with the reason. */
void wz_workspace_play (WzWorkspace *self, WzAction action);

/* A right click or Shift+Enter. Returns whether it meant anything. */
gboolean wz_workspace_choose_other (WzWorkspace *self, WzPoint point);

/* Returns FALSE if the mode has no use for it. */
gboolean wz_workspace_escape (WzWorkspace *self);

/* The stone that choosing @point would place, or WZ_EMPTY. */
WzStone wz_workspace_get_ghost (WzWorkspace *self, WzPoint point);

/* For a mode that shows a position of its own: a stone has been put there. */
void wz_workspace_land_stone (WzWorkspace *self, gboolean audible);

/* ---- Commands ---- */

/* An action for each command of the table, without "win.". */
GActionGroup *wz_workspace_get_actions (WzWorkspace *self);

/* @command is a name, perhaps with a target: "play::h8". A disabled command does nothing. */
void wz_workspace_run (WzWorkspace *self, const char *command);
gboolean wz_workspace_can_run (WzWorkspace *self, const char *name);

/* Whether Undo (@step -1) or Redo (1) is about a move. Chinese has another word for other edits. */
gboolean wz_workspace_undoes_move (WzWorkspace *self, int step);

/* Calls @function, at once or later, unless there is unsaved work and the person neither saves nor
 * discards it. @destroy (may be NULL) frees @data in either case. */
typedef void (*WzWorkspaceFunc) (WzWorkspace *workspace, gpointer data);
void wz_workspace_confirm_discard (WzWorkspace *self,
                                   WzWorkspaceFunc function,
                                   gpointer data,
                                   GClosureNotify destroy);

/* For the handler of "confirm-discard", once it has a yes. */
void wz_workspace_go_ahead (WzWorkspace *self, GClosure *closure);

/* FALSE while a game is on the clock, unless the person has allowed help there, and while one with
 * a person elsewhere is going, unless both have agreed. The second says why not. */
gboolean wz_workspace_may_help (WzWorkspace *self);
gboolean wz_workspace_ask_help (WzWorkspace *self);
void wz_workspace_set_help_agreed (WzWorkspace *self, gboolean agreed);

/* ---- Words ---- */

/* The mode's prompt, or a passing message with the mode's buttons. */
const WzPrompt *wz_workspace_get_prompt (WzWorkspace *self);

/* Passing messages about the board. They last a few seconds, or until the position or the mode
 * changes; NULL ends one. A screen reader speaks them. */
void wz_workspace_say (WzWorkspace *self, const char *text);
void wz_workspace_refuse (WzWorkspace *self, const char *reason);

/* The same with only what is shown, or only what is spoken. */
void wz_workspace_show_message (WzWorkspace *self, const char *text, gboolean warning);
void wz_workspace_announce (WzWorkspace *self, const char *text);

/* That something has been done, as a toast. @undo is a static command that reverses it, or NULL. */
void wz_workspace_report (WzWorkspace *self, const char *text, const char *undo);

/* A list of WzNotice. Adding takes @notice, and replaces one with the same text. */
GListModel *wz_workspace_get_notices (WzWorkspace *self);
void wz_workspace_add_notice (WzWorkspace *self, WzNotice *notice);
void wz_workspace_remove_notice (WzWorkspace *self, WzNotice *notice);

/* ---- The side panel ---- */

#define WZ_PAGE_RECORD "record"

/* The arrangement: Play, or Study with the tree, the comment and one page in front. */
gboolean wz_workspace_is_studying (WzWorkspace *self);
void wz_workspace_set_studying (WzWorkspace *self, gboolean studying);
const char *wz_workspace_get_page (WzWorkspace *self);

/* Whether the page called @name can be seen. */
gboolean wz_workspace_shows_page (WzWorkspace *self, const char *name);

/* Brings a page to the front of Study. The second lets it take the focus too. */
void wz_workspace_show_page (WzWorkspace *self, const char *name);
void wz_workspace_focus_page (WzWorkspace *self, const char *name);

/* If that page is in front, the record takes its place. */
void wz_workspace_hide_page (WzWorkspace *self, const char *name);
