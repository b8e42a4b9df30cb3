/* What the board and the network say about one position. Most nodes of a search have been met
 * before, and with its memo such a node needs neither of them. */
#pragma once

#include "rules/wz-point.h"

/* So that a memo fills one cache line. About one node in fifty tries more moves. */
#define WZ_MEMO_CHOICES 12
#define WZ_MEMO_WORDS 7

typedef enum
{
  WZ_MEMO_JUDGED, /* the score is the network's; the moves are not ranked yet */
  WZ_MEMO_RANKED, /* the choices are the network's best legal moves, best first */
  WZ_MEMO_BLOCK,  /* the choices are all the moves that stop a five */
  WZ_MEMO_WIN,    /* the first choice makes five within @score plies */
  WZ_MEMO_FULL,   /* no point is free */
} WzMemoKind;

typedef struct
{
  guint16 point : 12;
  guint16 threat : 4; /* the WzThreat that it makes */
  gint16 rating;
} WzChoice;

typedef union
{
  guint64 words[WZ_MEMO_WORDS];
  struct
  {
    gint16 score;
    gint16 doubt;
    guint8 kind;
    guint8 n_choices;
    guint8 spread;         /* once ranked: 16 for each doubling of the moves that rival the best */
    guint8 has_fours : 1;  /* the side to move can make one */
    guint8 in_danger : 1;  /* the other side has a point for an open four */
    guint8 threatened : 1; /* once ranked: so surely that only the defences are listed */
    guint8 complete : 1;   /* once ranked: the choices are all that were listed */
    WzChoice choices[WZ_MEMO_CHOICES];
  };
} WzMemo;

G_STATIC_ASSERT (sizeof (WzMemo) == WZ_MEMO_WORDS * sizeof (guint64));
