/* Sentences about a game, shared by the window, the screen reader and the terminal. */
#pragma once

#include "record/wz-replay.h"

/* "Black wins" or "Draw"; NULL while the game goes on. */
const char *wz_narrate_result (WzOutcome outcome);

/* How the game ended, such as "White resigned"; NULL if that is not known. */
char *wz_narrate_end (const WzPosition *position);

/* "Black to move", or what the opening asks for, or the result with its reason. @name is that of
 * the player who acts, or NULL. */
char *wz_narrate_turn (const WzPosition *position, const char *name);

/* Why the last move did not win although it made five or more; NULL if it did not. */
const char *wz_narrate_near_win (const WzPosition *position);

/* What the third choice of the present step is called; NULL if there is none. */
const char *wz_narrate_extension (const WzPosition *position);

/* A few words for a node that is no move, such as "No swap"; NULL if it only holds a comment. */
char *wz_narrate_marker (const WzRecord *record, WzNode node);

/* "Renju · Soosyrv-8 · Kagetsu opening" */
char *wz_narrate_rules (const WzPosition *position);

const char *wz_narrate_low_time (WzStone stone);

/* What is on a point, such as "h8, black stone, move 1". */
char *wz_narrate_point (const WzPosition *position, WzPoint point);

/* "Black plays h8"; NULL before the first move. */
char *wz_narrate_last_move (const WzPosition *position);

/* A sentence that says what is wrong with a forbidden move of this kind. */
const char *wz_narrate_forbidden (WzForbidden kind);

/* Two sentences, which have no full stops of their own, as one text. Either may be NULL. */
char *wz_narrate_join (const char *first, const char *second);
