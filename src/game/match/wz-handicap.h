/* Help for the weaker of two players. It is kept in the record, and stays with that player through
 * swaps and rematches. */
#pragma once

#include "record/wz-record.h"

#define WZ_MAX_EXTRA_STONES 4

typedef struct
{
  int seat;          /* 0 for the player who starts */
  gboolean warnings; /* of the opponent's threats */
  gboolean hints;    /* for that player alone, and on the clock too */
  int stones;        /* on the board from the start; they leave no room for an opening rule */
} WzHandicap;

static inline gboolean
wz_handicap_is_set (WzHandicap self)
{
  return self.warnings || self.hints || self.stones > 0;
}

/* All zero for a game without one. */
WzHandicap wz_record_get_handicap (const WzRecord *record);

/* For a new record: notes the handicap and sets the extra stones up. */
void wz_record_set_handicap (WzRecord *record, WzHandicap handicap);

/* The handicap if it is for the player who acts in @position, or else none. */
WzHandicap wz_record_get_help (const WzRecord *record, const WzPosition *position);

/* "warnings, 2 extra stones"; NULL for none. */
char *wz_handicap_describe (WzHandicap self);
