/* A workspace's game with a friend elsewhere. The window is always a guest, of its own host or of
 * another, and its match mirrors the host's.
 *
 * Loading another game ends the meeting but keeps the seat, and loading its game again, from My
 * Games or after a restart, returns to it.
 *
 * Signals: "said" (WzChatLine *), and "invited" and "ended", after which the chat starts anew. */
#pragma once

#include "net/guest/wz-guest.h"
#include "workspace/wz-workspace.h"

#define WZ_TYPE_MEETING (wz_meeting_get_type ())
G_DECLARE_FINAL_TYPE (WzMeeting, wz_meeting, WZ, MEETING, GObject)

WzMeeting *wz_meeting_new (WzWorkspace *workspace);
WzMeeting *wz_workspace_get_meeting (WzWorkspace *workspace);

/* Whether there is a meeting, or a return to one is about to begin. */
gboolean wz_meeting_is_on (WzMeeting *self);

/* NULL while there is no meeting. */
WzGuest *wz_meeting_get_guest (WzMeeting *self);

/* NULL also while it is still connecting. */
const WzState *wz_meeting_get_state (WzMeeting *self);

gboolean wz_meeting_is_hosted_here (WzMeeting *self);

/* The game that inviting would start, and the person's name in it. The plan shares its settings
 * with New Game, and takes only the rule, opening, size and clock from @rules. */
WzTerms wz_meeting_plan (void);
void wz_meeting_set_plan (const WzSetup *rules, WzBegins begins);
char *wz_meeting_dup_own_name (WzMeeting *self);

/* Neither asks about unsaved work. What goes wrong, now or later, becomes a notice. */
void wz_meeting_invite (WzMeeting *self);
void wz_meeting_join (WzMeeting *self, const char *link);

/* Whether @link leads to the seat that this meeting has. */
gboolean wz_meeting_has_link (WzMeeting *self, const char *link);

/* Leaves the game on the board as one between two people here. Only wz_meeting_undo_leave() and
 * the link itself lead back. */
void wz_meeting_leave (WzMeeting *self);
gboolean wz_meeting_can_undo_leave (WzMeeting *self);
void wz_meeting_undo_leave (WzMeeting *self);

/* For a window that is being closed on purpose: as if another game were loaded. */
void wz_meeting_adjourn (WzMeeting *self);

/* Whether the last run ended during a meeting that no workspace has returned to yet; and returning
 * to one. */
gboolean wz_meeting_was_interrupted (void);
void wz_meeting_resume (WzMeeting *self);
