/* Runs a WzGame: asks the player whose turn it is, judges the answer and keeps the clocks. The
 * record says who plays and with what time. A computer moves only where play is going on, not in
 * a position that is merely being looked at; there a person may move for either side.
 *
 * Signals:
 *   "changed"          after the game's own, and when the players, the pause or the score change
 *   "tick"             a clock shows another second
 *   "low-time" (stone) a running clock has just become low
 *   "played" (stone)   the holder of that colour has acted; not for undo, redo or stepping
 *   "finished"         play has just ended the game
 *   "failed" (error)   a computer could not be made or gave no legal answer; play is paused */
#pragma once

#include "game/match/wz-player.h"
#include "game/match/wz-setup.h"
#include "game/wz-game.h"

#define WZ_MATCH_ERROR (wz_match_error_quark ())
GQuark wz_match_error_quark (void);

typedef enum
{
  WZ_MATCH_ERROR_NOT_YOUR_TURN,
  WZ_MATCH_ERROR_DECLINED,
  WZ_MATCH_ERROR_ILLEGAL_ANSWER,
} WzMatchError;

#define WZ_TYPE_MATCH (wz_match_get_type ())
G_DECLARE_FINAL_TYPE (WzMatch, wz_match, WZ, MATCH, GObject)

/* With a game of its own. It uses the thread-default main context of the caller. */
WzMatch *wz_match_new (void);
WzGame *wz_match_get_game (WzMatch *self);

/* Without a factory, people hold both colours whatever the record says. */
void wz_match_set_factory (WzMatch *self,
                           WzPlayerFactory factory,
                           gpointer user_data,
                           GDestroyNotify destroy);

/* Replaces g_get_monotonic_time(). Call wz_match_tick() after moving such a time on. */
void wz_match_set_time_source (WzMatch *self, gint64 (*source) (void));
void wz_match_tick (WzMatch *self);

/* The least time, in milliseconds, before a computer's answer is shown. It costs no clock time. */
void wz_match_set_reply_delay (WzMatch *self, guint delay);

/* Whether a forbidden move loses. By default it is refused. */
void wz_match_set_fouls_lose (WzMatch *self, gboolean lose);

void wz_match_start (WzMatch *self, const WzSetup *setup);

/* The same again, begun by the other player. The score of the sitting goes on. */
void wz_match_rematch (WzMatch *self);

/* The points of whoever holds @stone, a draw counting half, and whether earlier games gave any. */
double wz_match_get_score (WzMatch *self, WzStone stone);
gboolean wz_match_has_score (WzMatch *self);

/* For the autosave: the points from earlier games, as a floating "(dd)", and back. */
GVariant *wz_match_dump_score (WzMatch *self);
void wz_match_restore_score (WzMatch *self, double first, double second);

/* For whoever holds @stone in the position shown. The computer is NULL for a person; the name is
 * NULL if neither the record nor the player has one. */
WzPlayer *wz_match_get_computer (WzMatch *self, WzStone stone);
const char *wz_match_get_player_id (WzMatch *self, WzStone stone);
const char *wz_match_get_name (WzMatch *self, WzStone stone);
gboolean wz_match_is_thinking (WzMatch *self);

/* As wz_match_get_name(), but a nameless person who plays a computer is "You". */
const char *wz_match_get_shown_name (WzMatch *self, WzStone stone);

/* Whose turn it is or who has won, with whatever else the players should know now. */
char *wz_match_describe (WzMatch *self);

/* Gives @stone to a computer, or to a person if @id is NULL, and plays on from the position shown.
 * It is one edit. */
void wz_match_set_player_id (WzMatch *self, WzStone stone, const char *id);

/* What a person does. A refusal changes nothing; wz_match_check() only judges. */
gboolean wz_match_check (WzMatch *self, WzAction action, GError **error);
gboolean wz_match_play (WzMatch *self, WzAction action, GError **error);

/* Who would resign or offer a draw: the person, against a computer; else the side to act. */
WzStone wz_match_get_person_side (WzMatch *self);
gboolean wz_match_resign (WzMatch *self, GError **error);

/* A computer may decline; between people, call it once both agree. */
gboolean wz_match_agree_draw (WzMatch *self, GError **error);

/* Against a computer, these pass over its replies. Between two computers they pause play. */
gboolean wz_match_can_undo (WzMatch *self);
void wz_match_undo (WzMatch *self);
void wz_match_redo (WzMatch *self);

/* Makes a thinking computer answer, or a waiting one play on from the position shown. */
void wz_match_move_now (WzMatch *self);

/* A pause stops the clocks and the computers. A person's move ends it. A game with a clock opens
 * paused, and no clock runs before the first move. */
gboolean wz_match_is_paused (WzMatch *self);
void wz_match_set_paused (WzMatch *self, gboolean paused);

WzTimeControl wz_match_get_time_control (WzMatch *self);
gint64 wz_match_get_time_left (WzMatch *self, WzStone stone);
gboolean wz_match_is_time_low (WzMatch *self, WzStone stone);

/* Whether a game with a clock is under way, paused or not, whichever position is shown. Once the
 * main line has a result, its variations are untimed. A set-up position is not under way
 * until its first move. */
gboolean wz_match_is_on_the_clock (WzMatch *self);

/* The clocks as text, NULL without a clock, and back: the value of WZ_PROPERTY_LEFT. */
char *wz_match_dump_clocks (WzMatch *self);
void wz_match_restore_clocks (WzMatch *self, const char *text);

/* A copy of the record to save, with the node shown and the clocks. */
WzRecord *wz_match_snapshot (WzMatch *self);
