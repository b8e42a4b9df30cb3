/* What a guest can ask of a host, and its form in the protocol. docs/protocol.md describes it. */
#pragma once

#include "game/match/wz-match.h"
#include "net/protocol/wz-link.h"
#include "net/protocol/wz-message.h"
#include "net/protocol/wz-refusal.h"

#define WZ_PROTOCOL_VERSION 1
#define WZ_MAX_REQUEST_BYTES 4096
#define WZ_MAX_PLAYER_NAME 40
#define WZ_MAX_CHAT_LENGTH 200
#define WZ_MAX_CHAT_LINES 20

/* The two players are known by their chairs, which no swap or rematch changes. */
enum
{
  WZ_NO_CHAIR = -1,
  WZ_CHAIR_INVITING,
  WZ_CHAIR_INVITED,
};

typedef enum
{
  WZ_BEGINS_INVITING = WZ_CHAIR_INVITING,
  WZ_BEGINS_INVITED = WZ_CHAIR_INVITED,
  WZ_BEGINS_BY_LOT,
} WzBegins;

/* What whoever invites has chosen. */
typedef struct
{
  int size;
  WzRule rule;
  WzOpening opening;
  WzTimeControl time;
  gboolean fouls_lose;
  WzBegins begins;
  int level;       /* of the computer in the invited chair, or 0 for a friend */
  gboolean listed; /* on the club's front page */
} WzTerms;

/* Missing members take their defaults; FALSE for one that is wrong. */
gboolean wz_terms_read (WzTerms *self, JsonObject *message);
void wz_terms_write (const WzTerms *self, JsonObject *message);

/* Without players. */
WzSetup wz_terms_to_setup (const WzTerms *self);

typedef enum
{
  WZ_REQUEST_HELLO,
  WZ_REQUEST_PONG,
  WZ_REQUEST_LIST,
  WZ_REQUEST_CREATE,
  WZ_REQUEST_JOIN,
  WZ_REQUEST_RECORD,
  WZ_REQUEST_CODE,

  /* Only players can make these. */
  WZ_REQUEST_ACT,
  WZ_REQUEST_RESIGN,
  WZ_REQUEST_OFFER,
  WZ_REQUEST_ANSWER,
  WZ_REQUEST_SAY,
  WZ_REQUEST_COACH,
  WZ_REQUEST_FREE,
  WZ_N_REQUESTS,
} WzRequestKind;

/* A plain value. Each kind uses a few of the members. */
typedef struct
{
  WzRequestKind kind;
  gint64 id;
  gint64 revision;
  WzKey key;       /* HELLO; empty for the front page */
  WzTerms terms;   /* CREATE */
  WzAction action; /* ACT; a point is always WZ_ACTION_MOVE, also where it is an offer */
  WzOffer offer;   /* OFFER, ANSWER */
  gboolean yes;    /* ANSWER, COACH */
  int phrase;      /* SAY: a set phrase, or 0 */
  char text[4 * WZ_MAX_CHAT_LENGTH + 1]; /* CREATE, JOIN: a name; SAY: a line; CODE: a URL */
} WzRequest;

/* Reads what anyone may have sent. After a refusal only the id is of use. */
WzRefusal wz_request_parse (WzRequest *self, const char *text, gsize length);
char *wz_request_format (const WzRequest *self);

/* Cleans @text and stores it, unless it is too long for the request's kind. */
WzRefusal wz_request_set_text (WzRequest *self, const char *text);

/* "h8", "pass", "swap", "keep", "extend", or a declared number. */
char *wz_action_to_word (WzAction action);
gboolean wz_action_from_word (const char *word, WzAction *action);

/* What an action read from a word means in @position: a point may be an offer there. */
WzAction wz_action_in (WzAction action, const WzPosition *position);

/* "draw", "take-back" or "rematch"; NULL and WZ_OFFER_NONE for anything else. */
const char *wz_offer_id (WzOffer offer);
WzOffer wz_offer_from_id (const char *id);
