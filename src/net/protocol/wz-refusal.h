/* Why a host refuses something: a code for programs, and a sentence for people. */
#pragma once

#include <glib.h>

/* The code of such an error is a WzRefusal. */
#define WZ_REFUSAL_ERROR (wz_refusal_error_quark ())
GQuark wz_refusal_error_quark (void);

typedef enum
{
  WZ_REFUSAL_NONE,

  /* After these the host closes the connection. */
  WZ_REFUSAL_MALFORMED,
  WZ_REFUSAL_TOO_LARGE,
  WZ_REFUSAL_TOO_FAST,
  WZ_REFUSAL_VERSION,
  WZ_REFUSAL_FULL,
  WZ_REFUSAL_UNKNOWN_KEY,
  WZ_REFUSAL_REPLACED,
  WZ_REFUSAL_NO_CLUB,

  WZ_REFUSAL_UNKNOWN_REQUEST,
  WZ_REFUSAL_SETUP,
  WZ_REFUSAL_TOO_MANY_GAMES,
  WZ_REFUSAL_COMPUTER_BUSY,
  WZ_REFUSAL_STORAGE,
  WZ_REFUSAL_NAME_TOO_LONG,
  WZ_REFUSAL_TEXT_TOO_LONG,
  WZ_REFUSAL_CHAT_TOO_FAST,
  WZ_REFUSAL_SEAT_TAKEN,
  WZ_REFUSAL_NOT_A_PLAYER,
  WZ_REFUSAL_WAITING,
  WZ_REFUSAL_STALE,
  WZ_REFUSAL_NOT_YOUR_TURN,
  WZ_REFUSAL_NOT_NOW,
  WZ_REFUSAL_ASKED_ALREADY,
  WZ_REFUSAL_GAME_OVER,
  WZ_REFUSAL_OUTSIDE,
  WZ_REFUSAL_OCCUPIED,
  WZ_REFUSAL_FORBIDDEN,
  WZ_REFUSAL_AREA,
  WZ_REFUSAL_MIRROR,
  WZ_N_REFUSALS,
} WzRefusal;

const char *wz_refusal_id (WzRefusal refusal);

/* A code from a later version counts as WZ_REFUSAL_NOT_NOW. */
WzRefusal wz_refusal_from_id (const char *id);

/* In English, as it is sent. The page has it in its catalogue. */
const char *wz_refusal_sentence (WzRefusal refusal);

gboolean wz_refusal_is_final (WzRefusal refusal);

/* For a WZ_RULES_ERROR. */
WzRefusal wz_refusal_from_rules (const GError *error);

/* Sets a translated error, and returns FALSE. */
gboolean wz_refusal_set (GError **error, WzRefusal refusal);
