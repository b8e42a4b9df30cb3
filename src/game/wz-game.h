/* The one source of truth: a record, the node shown, and a history of reversible edits.
 *
 * Properties: "can-undo", "can-redo", "modified", "to-move" (a WzStone), "result" (a WzResult).
 * Signals, in the order of emission:
 *   "loaded"          another record has taken the place of the last
 *   "edited" (kind)   an edit was made, undone or redone; kind is a WzEditKind
 *   "changed"         after either of those, and whenever another node is shown */
#pragma once

#include "game/wz-history.h"
#include "record/wz-replay.h"

#include <glib-object.h>

#define WZ_TYPE_GAME (wz_game_get_type ())
G_DECLARE_FINAL_TYPE (WzGame, wz_game, WZ, GAME, GObject)

/* An empty freestyle game of the default size. */
WzGame *wz_game_new (void);

/* Takes @record, shows its current node and starts a new history. With @unsaved it counts as
 * modified from the start. */
void wz_game_load (WzGame *self, WzRecord *record, gboolean unsaved);

/* Whether "loaded" is being emitted, so that some listeners still hold nodes of the last record. */
gboolean wz_game_is_loading (WzGame *self);

/* While "loaded" is emitted: adds a property to the root as if it had been there all along. */
void wz_game_stamp (WzGame *self, const char *id, const char *value);

const WzRecord *wz_game_get_record (WzGame *self);
WzNode wz_game_get_current (WzGame *self);
const WzPosition *wz_game_get_position (WzGame *self);

/* The nodes from the root through the current one to a leaf, by the branches last visited. */
const GArray *wz_game_get_line (WzGame *self);
guint wz_game_get_depth (WzGame *self);
gboolean wz_game_is_at_end (WzGame *self);

/* How the main line ends, by the board or else by the record. */
WzOutcome wz_game_get_main_outcome (WzGame *self);

/* The root's @black_id or @white_id, such as PB or PW, for whoever holds @stone in the position
 * shown. The root describes the main line, where a swap may have gone the other way. */
const char *
wz_game_get_side_value (WzGame *self, WzStone stone, const char *black_id, const char *white_id);

/* The colour which that player has on the main line. */
WzStone wz_game_get_main_side (WzGame *self, WzStone stone);

/* Moving about is no edit. Steps follow wz_game_get_line() and stop at its ends. */
void wz_game_go_to (WzGame *self, WzNode node);
void wz_game_step (WzGame *self, int steps);

/* Carries out an action that the rules allow, or a forbidden move. A move that the record already
 * holds there is followed; any other starts a branch. People's moves go through WzMatch. */
void wz_game_play (WzGame *self, WzAction action);

/* Ends the game at the node shown: by resignation, on time, by agreement or by forfeit. */
void wz_game_finish (WzGame *self, WzOutcome outcome);

/* Each call below is one edit. Between a begin and its end, which may nest, they and the two
 * above make one edit together, and the signals come once, at the end. */
void wz_game_begin_edit (WzGame *self);
void wz_game_end_edit (WzGame *self);

/* Begins an edit as though @node were shown. That holds until "edited" has been emitted; then the
 * node shown now is shown again. */
void wz_game_begin_edit_at (WzGame *self, WzNode node);

/* Begins an edit that takes the place of the last one, which is reversed and forgotten. */
void wz_game_begin_amendment (WzGame *self);

/* A new last child of @parent; WZ_EMPTY and WZ_NO_POINT make a node that is no move. */
WzNode wz_game_add_node (WzGame *self, WzNode parent, WzStone stone, WzPoint point);

/* Adds the nodes of wz_branch_pack() after the child @after of @parent, or first with WZ_NO_NODE.
 */
void wz_game_graft (WzGame *self, WzNode parent, WzNode after, const char *packed);
void wz_game_set_value (WzGame *self, WzNode node, const char *id, const char *value);
void wz_game_set_values (WzGame *self, WzNode node, const char *const *pairs);
void wz_game_delete_branch (WzGame *self, WzNode node);

/* Makes the line through @node the main line. */
void wz_game_promote (WzGame *self, WzNode node);
void wz_game_transform (WzGame *self, WzSymmetry symmetry);

/* Beyond the start of the history, Undo takes the record's moves back one by one. It removes only
 * the last move of a record without branches, and not one with a comment or marks: anywhere else
 * it steps back, and Redo steps forward again. */
gboolean wz_game_can_undo (WzGame *self);
gboolean wz_game_can_redo (WzGame *self);
WzEditKind wz_game_undo_kind (WzGame *self);
WzEditKind wz_game_redo_kind (WzGame *self);
void wz_game_undo (WzGame *self);
void wz_game_redo (WzGame *self);

/* Whether Undo would reverse an edit, and not take back a move from before the history. */
gboolean wz_game_has_edits (WzGame *self);

/* Nothing but play has changed the record since it was loaded, and it was not loaded unsaved. */
gboolean wz_game_is_only_played (WzGame *self);

/* A save takes time: note the state when it starts, and mark that state as saved when it ends. */
gboolean wz_game_is_modified (WzGame *self);
guint32 wz_game_get_state (WzGame *self);
void wz_game_mark_saved (WzGame *self, guint32 state);

/* No state of the history is the saved one any more. */
void wz_game_mark_unsaved (WzGame *self);

/* For the autosave. A checkpoint is a dump of the record; the state, which is small, holds all
 * that has happened since. Both are floating. Restoring takes the checkpoint, undumped, and fails
 * if the two do not fit. */
GVariant *wz_game_checkpoint (WzGame *self);
GVariant *wz_game_dump_state (WzGame *self);
gboolean wz_game_restore (WzGame *self, WzRecord *checkpoint, GVariant *state);
