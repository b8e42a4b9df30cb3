/* A game's players, event, date, result and rule, as a form shows and changes them. */
#pragma once

#include "game/wz-game.h"

typedef enum
{
  WZ_DETAIL_BLACK,
  WZ_DETAIL_WHITE,
  WZ_DETAIL_EVENT,
  WZ_DETAIL_ROUND,
  WZ_DETAIL_DATE,
  WZ_DETAIL_PLACE,
  WZ_N_WRITTEN_DETAILS,
  /* What other programs record about the opening, to be read only. */
  WZ_DETAIL_RECORDED_RULE = WZ_N_WRITTEN_DETAILS,
  WZ_DETAIL_SWAPS,
  WZ_DETAIL_OFFERS,
  WZ_N_DETAILS
} WzDetail;

typedef struct
{
  char *texts[WZ_N_DETAILS]; /* owned, and never NULL */
  WzResult result;
  gboolean result_fixed; /* the main line's last move decides it */
  WzRule rule;
} WzDetails;

void wz_details_init (WzDetails *self, const WzRecord *record);
void wz_details_clear (WzDetails *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WzDetails, wz_details_clear)

/* One edit. Only what differs from @before is written, so the rest keeps the form that its file
 * gave it. */
void wz_details_apply (const WzDetails *self, const WzDetails *before, WzGame *game);
