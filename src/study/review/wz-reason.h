/* One thing that the coach has to say, as facts: what was found on the board, and the stones and
 * moves that show it. The sentence is made from them when it is needed. */
#pragma once

#include "engine/solver/wz-solver.h"
#include "study/wz-purpose.h"

#define WZ_MAX_ANSWERS 3

typedef enum
{
  WZ_REASON_MAKES,       /* side makes @made, the figure */
  WZ_REASON_FOUL,        /* the move on @point is forbidden, by the figure */
  WZ_REASON_BLOCKS_FOUR, /* the move blocks the figure */
  WZ_REASON_BLOCKS_THREE,
  WZ_REASON_LEAVES_FOUR, /* the move ignores the figure, which the answers deal with */
  WZ_REASON_LEAVES_THREE,
  WZ_REASON_MISSED_WIN,   /* side had the line */
  WZ_REASON_QUICKER_WIN,  /* side still wins, but the line was shorter */
  WZ_REASON_HAS_WIN,      /* side has the line */
  WZ_REASON_KEEPS_WIN,    /* side wins in @moves more, whatever the reply */
  WZ_REASON_ALREADY_LOST, /* side had no defence left */
  WZ_REASON_CANNOT_BLOCK, /* after the line, the figure forbids Black @point */
  WZ_REASON_DEFENCE,      /* the answers were the way to defend */
  WZ_REASON_ESCAPES,      /* after side's reply on @point, no win was found */
  WZ_REASON_UNPROVED,     /* neither a win nor a way out was found */
  WZ_REASON_ESTIMATE,     /* the engine prefers the line, and side's chances changed */
  WZ_REASON_REPLY,        /* the engine expects side to answer with the line */
  WZ_REASON_FALLS_SHORT,  /* the move makes @made, and the task was @wanted */
  WZ_REASON_ALLOWED,      /* the move is not forbidden */
  WZ_REASON_OPENING,      /* the stone was placed under an opening rule */
  WZ_REASON_PURPOSE,      /* what the move on @point is for */
  WZ_REASON_ONLY_DELAYS,  /* the move is a four, and the threat is still there after the block */
  WZ_REASON_NOT_ASKED,    /* @point is not among those to pick */
} WzReasonKind;

typedef struct
{
  WzReasonKind kind;
  WzStone side;
  gboolean before; /* it is about the position before the move, not the one after it */

  WzFigure figure;
  WzPoint point;
  WzMade made;
  WzMade wanted;
  WzForbidden foul;
  WzPurpose purpose;

  int n_answers;
  WzPoint answers[WZ_MAX_ANSWERS];
  gboolean holds; /* no win was found against the answers; otherwise they only last longer */

  int moves;
  WzMeans means;
  int n_line;
  WzPoint line[WZ_PROOF_MAX_PLIES + 1];

  double chances[2]; /* before and after */
} WzReason;

/* A reason of @kind that shows @proof, which @winner wins. */
WzReason wz_reason_for_win (WzReasonKind kind, WzStone winner, const WzProof *proof);

/* Plays @line from @position, and tells whether it comes to a four whose block is forbidden. */
gboolean
wz_reason_for_trap (const WzPosition *position, const WzPoint *line, int n_line, WzReason *reason);

/* Whether the side to move may not play on the free @point. */
gboolean wz_reason_for_foul (const WzPosition *position, WzPoint point, WzReason *reason);

/* Whether the move on the free @point makes at least @least. */
gboolean
wz_reason_for_made (const WzPosition *position, WzPoint point, WzMade least, WzReason *reason);

/* Whether the board shows what @move, which may be a pass, is for. */
gboolean wz_reason_for_purpose (const WzPosition *position, WzPoint move, WzReason *reason);

/* A translated sentence. It may call the side @reader, unless that is WZ_EMPTY, "you". */
char *wz_reason_to_text (const WzReason *self, WzStone reader);

/* "leaves-three" and so on; never translated. */
const char *wz_reason_id (WzReasonKind kind);

/* Two whole sentences, one after the other. */
char *wz_sentences_join (const char *first, const char *second);

/* "h8 i9 j10" */
char *wz_line_to_text (const WzPoint *line, int n_line);

/* Whole per cent; an estimate never rounds to 0 or 100. */
int wz_chance_percent (double chance);
