/* The opening protocols, each a table of steps. WzPosition walks through them. */
#pragma once

#include "rules/wz-board.h"

typedef enum
{
  WZ_OPENING_FREE,
  WZ_OPENING_PRO,
  WZ_OPENING_LONG_PRO,
  WZ_OPENING_SWAP_FIRST,
  WZ_OPENING_SWAP,
  WZ_OPENING_SWAP2,
  WZ_OPENING_RIF,
  WZ_OPENING_YAMAGUCHI,
  WZ_OPENING_SOOSYRV,
  WZ_OPENING_TARAGUCHI,
  WZ_N_OPENINGS,
} WzOpening;

/* Yamaguchi sets no limit; tournaments have stayed well below this one. */
#define WZ_MAX_OFFERS 20

typedef enum
{
  WZ_STEP_PLAY,    /* the opening is over */
  WZ_STEP_PLACE,   /* place the next stone, whichever its colour */
  WZ_STEP_CHOOSE,  /* swap colours, keep them, or take the step's third choice */
  WZ_STEP_DECLARE, /* say how many fifth moves will be offered */
  WZ_STEP_OFFER,   /* offer fifth moves, one at a time */
  WZ_STEP_PICK,    /* keep one of the offers */
} WzStepKind;

typedef struct
{
  WzStepKind kind;
  WzStone actor; /* the step belongs to whoever holds this colour at the time */
  int within;    /* PLACE: the side of the central square to play in, or 0 */
  int outside;   /* PLACE: the side of the central square to stay out of, or 0 */
  int count;     /* DECLARE: the most allowed. OFFER: how many, or 0 for the declared number */
  int extend;    /* CHOOSE: the index of the step that a third choice leads to, or 0 */
} WzStep;

/* "free", "pro", "long-pro", "swap1", "swap", "swap2", "rif", "yamaguchi", "soosyrv-8" or
 * "taraguchi-10". */
const char *wz_opening_id (WzOpening opening);
gboolean wz_opening_from_id (const char *id, WzOpening *opening);
const char *wz_opening_label (WzOpening opening);
const char *wz_opening_summary (WzOpening opening);

/* The smallest board that leaves room for every step. */
int wz_opening_min_size (WzOpening opening);

/* Every path through the table ends in a WZ_STEP_PLAY. */
const WzStep *wz_opening_steps (WzOpening opening);

/* Whether @point lies in the area that @step allows. */
gboolean wz_step_allows (const WzStep *step, int size, WzPoint point);

/* Whether a rotation or reflection maps the stones onto themselves, colours kept, and @a onto @b.
 * Its axis need not pass through the centre of the board. */
gboolean wz_opening_offers_mirror (const WzBoard *board, WzPoint a, WzPoint b);
