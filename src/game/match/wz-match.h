/* Runs a WzGame: asks the player whose turn it is, judges the answer and keeps the clocks. The
 * record says who plays and with what time. Play goes on in the live position, whichever one is
 * shown: looking back stops no clock and no computer.
 *
 * Signals:
 *   "changed"          after the game's own, and when the players, the pause, the offer or the
 * score change "tick"             a clock shows another second "low-time" (stone) a running clock
 * has just become low "played" (stone)   the holder of that colour has acted; not for undo, redo or
 * stepping "declined" (offer) a WzOffer was answered with no "finished"         play has just ended
 * the game "failed" (error)   a computer could not be made or gave no legal answer; play is paused
 */
#pragma once

#include "game/match/wz-person.h"
#include "game/match/wz-setup.h"
#include "game/wz-game.h"

#define WZ_MATCH_ERROR (wz_match_error_quark ())
GQuark wz_match_error_quark (void);

typedef enum
{
  WZ_MATCH_ERROR_NOT_YOUR_TURN,
  WZ_MATCH_ERROR_DECLINED,
  WZ_MATCH_ERROR_ILLEGAL_ANSWER,
  WZ_MATCH_ERROR_NO_OFFER, /* such an offer cannot be made now, or there is none to answer */
} WzMatchError;

typedef enum
{
  WZ_OFFER_NONE,
  WZ_OFFER_DRAW,
  WZ_OFFER_TAKE_BACK, /* of the maker's last move, and any reply to it */
  WZ_OFFER_REMATCH,
} WzOffer;

#define WZ_TYPE_MATCH (wz_match_get_type ())
G_DECLARE_FINAL_TYPE (WzMatch, wz_match, WZ, MATCH, GObject)

/* With a game of its own. It uses the thread-default main context of the caller. */
WzMatch *wz_match_new (void);
WzGame *wz_match_get_game (WzMatch *self);

/* Where play is going on, or has ended. It follows each move, undo and redo. */
WzNode wz_match_get_live (WzMatch *self);
const WzPosition *wz_match_get_live_position (WzMatch *self);
gboolean wz_match_shows_live (WzMatch *self);
void wz_match_show_live (WzMatch *self);

/* Makes the position shown the live one, and ends a pause. */
void wz_match_play_from_here (WzMatch *self);

/* Whether anyone is to act in the live position; and whether the main line is decided. */
gboolean wz_match_is_going (WzMatch *self);
gboolean wz_match_has_result (WzMatch *self);

/* FALSE with a person elsewhere: that game is not ours alone, and only play may change it. */
gboolean wz_match_can_edit (WzMatch *self);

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

/* How the present game was set up. The strings last until its record changes. */
WzSetup wz_match_get_setup (WzMatch *self);

/* The same again, begun by the other player. The score of the series goes on, and the
 * people stay the same objects. */
void wz_match_rematch (WzMatch *self);

/* The points of whoever holds @stone, a draw counting half, and whether earlier games gave any. */
double wz_match_get_score (WzMatch *self, WzStone stone);
gboolean wz_match_has_score (WzMatch *self);

/* For the autosave: the points from earlier games, as a floating "(dd)", and back. */
GVariant *wz_match_dump_score (WzMatch *self);
void wz_match_restore_score (WzMatch *self, double first, double second);

/* For whoever holds @stone in the position shown. The computer is NULL for a person; the name is
 * NULL if neither the record nor the player has one. */
WzPlayer *wz_match_get_player (WzMatch *self, WzStone stone);
WzPlayer *wz_match_get_computer (WzMatch *self, WzStone stone);
const char *wz_match_get_player_id (WzMatch *self, WzStone stone);
const char *wz_match_get_name (WzMatch *self, WzStone stone);
gboolean wz_match_is_thinking (WzMatch *self);

int wz_match_count_players (WzMatch *self, WzPlayerKind kind);

/* Puts @person in the place of the one in @seat, which is 0 for the player who began. Loading or
 * starting another game gives the seats back to people here. */
void wz_match_seat_person (WzMatch *self, int seat, WzPerson *person);

/* As wz_match_get_name(), but a nameless person who is the only one here is "You". */
const char *wz_match_get_shown_name (WzMatch *self, WzStone stone);

/* Whose turn it is or who has won, with whatever else the players should know now. */
char *wz_match_describe (WzMatch *self);

/* Whether the game has ended, whichever position is shown: in the live position, or else in the
 * main line. If so, @end (may be NULL) is that last position. */
gboolean wz_match_find_end (WzMatch *self, WzPosition *end);

/* Who has won there and how; NULL if the game has not ended. */
char *wz_match_describe_result (WzMatch *self);

/* The pending offer, as a question for a person here who has to answer it; NULL if there is none.
 */
char *wz_match_describe_offer (WzMatch *self);

/* Gives @stone to a computer, or to a person if @id is NULL, and plays on from the position shown.
 * It is one edit. */
void wz_match_set_player_id (WzMatch *self, WzStone stone, const char *id);

/* What a person here does in the position shown. If that is not the live one it becomes so, and
 * they may move for either side. A refusal changes nothing; wz_match_check() only judges. */
gboolean wz_match_check (WzMatch *self, WzAction action, GError **error);
gboolean wz_match_play (WzMatch *self, WzAction action, GError **error);

/* What any player does, in the live position. Only a move has to wait for their turn. */
gboolean wz_match_play_by (WzMatch *self, WzPlayer *player, WzAction action, GError **error);
gboolean wz_match_resign_by (WzMatch *self, WzPlayer *player, GError **error);

/* There is one offer at a time. It is pending until the other player answers, or makes the same
 * offer, which accepts it, or moves, which declines it. A computer answers at once, and its no is
 * WZ_MATCH_ERROR_DECLINED. @maker may be NULL. */
gboolean wz_match_can_offer (WzMatch *self, WzPlayer *player, WzOffer offer);
gboolean wz_match_offer (WzMatch *self, WzPlayer *player, WzOffer offer, GError **error);
gboolean wz_match_answer (WzMatch *self, WzPlayer *player, gboolean accept, GError **error);
WzOffer wz_match_get_offer (WzMatch *self, WzPlayer **maker);
WzPlayer *wz_match_get_opponent (WzMatch *self, WzPlayer *player);

/* Who resigns or offers at this window or terminal: the only person here, or else the player who
 * is to act. Their colour is that in the position shown. */
WzPlayer *wz_match_get_person (WzMatch *self);
WzStone wz_match_get_person_side (WzMatch *self);
gboolean wz_match_resign (WzMatch *self, GError **error);

/* That person offers a draw, and another person here accepts it. */
gboolean wz_match_agree_draw (WzMatch *self, GError **error);

/* A host that judges the game in this match's place. What people here do goes to it, and changes
 * nothing until whoever listens to it calls wz_match_play_by(), wz_match_set_offer() and so on. */
typedef struct
{
  gboolean (*check) (gpointer host, WzAction action, GError **error);
  gboolean (*play) (gpointer host, WzAction action, GError **error);
  gboolean (*resign) (gpointer host, GError **error);
  gboolean (*can_offer) (gpointer host, WzOffer offer);
  gboolean (*offer) (gpointer host, WzOffer offer, GError **error);
  gboolean (*answer) (gpointer host, gboolean accept, GError **error);
} WzReferee;

/* Until it is set to NULL, or another game is loaded. */
void wz_match_set_referee (WzMatch *self, const WzReferee *referee, gpointer host);
void wz_match_set_offer (WzMatch *self, WzPlayer *maker, WzOffer offer);

/* Ends a game that is going by a decision from outside, such as a host's. */
void wz_match_finish (WzMatch *self, WzOutcome outcome);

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

/* Stops the clocks and the computers, unseen, until as many releases have followed. */
void wz_match_hold (WzMatch *self);
void wz_match_release (WzMatch *self);

WzTimeControl wz_match_get_time_control (WzMatch *self);
gint64 wz_match_get_time_left (WzMatch *self, WzStone stone);
gboolean wz_match_is_time_low (WzMatch *self, WzStone stone);

/* For a clock that is kept elsewhere too: in milliseconds. A match that does not judge time lets a
 * clock stand at zero. */
gint64 wz_match_get_time_left_of (WzMatch *self, WzPlayer *player);
void wz_match_set_time_left_of (WzMatch *self, WzPlayer *player, gint64 time);
void wz_match_set_judges_time (WzMatch *self, gboolean judges);

/* Whether a game with a clock is under way, paused or not, whichever position is shown. Once the
 * main line has a result, its variations are untimed. A set-up position is not under way
 * until its first move. */
gboolean wz_match_is_on_the_clock (WzMatch *self);

/* The clocks as text, NULL without a clock, and back: the value of WZ_PROPERTY_LEFT. */
char *wz_match_dump_clocks (WzMatch *self);
void wz_match_restore_clocks (WzMatch *self, const char *text);

/* A copy of the record to save, with the node shown and the clocks. */
WzRecord *wz_match_snapshot (WzMatch *self);
