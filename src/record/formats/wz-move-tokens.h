/* Cuts a line of typed moves into its parts. The text must be folded (wz_text_fold()). */
#pragma once

#include "record/formats/wz-format-private.h"

typedef enum
{
  WZ_TOKEN_MOVE,
  WZ_TOKEN_NUMBER,
  WZ_TOKEN_COLOUR,
  WZ_TOKEN_RESULT,
  WZ_TOKEN_ASIDE, /* a remark in brackets */
  WZ_TOKEN_WORD,  /* anything else; a colon after a point counts, since "D4:" is a title */
} WzTokenKind;

typedef struct
{
  const char *text;
  guint length;
  guint line;
  WzTokenKind kind;
  int value;       /* the row from 1, the number, the WzStone or the WzResult */
  gint8 column;    /* of a move, from 0; -1 for a pass */
  guint8 doubtful; /* a pass written as dashes, or a word that is nearly a move */
} WzToken;

/* Appends the WzTokens of the text from @at to @end. */
void wz_tokens_scan (GArray *tokens, const char *at, const char *end, guint line);

WzPoint wz_token_point (const WzToken *token, int size);
gboolean wz_token_play (const WzToken *token, WzLine *game);

/* Plays text that must hold only moves, their numbers and a result. */
gboolean wz_tokens_play_all (const char *text, WzLine *game, guint line);

/* Puts the points in @text, which may be NULL, on the root as set-up stones. */
gboolean wz_tokens_set_up (const char *text, WzLine *game, WzStone stone, guint line);

/* Whether the text has the piece letters and castling of chess. */
gboolean wz_text_is_chess (const char *text);
