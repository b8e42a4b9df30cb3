/* What the tests of the study layer share. */
#pragma once

#include "study/review/wz-review.h"
#include "support/wz-test.h"

#define WZ_TEST_EFFORT ((WzEffort){ WZ_NO_TIME_LIMIT, 2000 })

/* White ignores an open three with move 6, and loses. */
#define WZ_BLUNDER_GAME "h8 i9 i8 i7 j8 a1 k8 l8 g8"

/* With move 11 Black passes over a four-three at k8, which White then takes. */
#define WZ_MISSED_WIN_GAME "h8 g8 i8 a1 j8 o1 k9 a15 k10 o15 c4 k8"

static inline WzGame *
wz_test_game (WzRule rule, const char *moves)
{
  g_autoptr (GArray) points = wz_test_points (moves);
  WzRecord *record = wz_record_new (WZ_DEFAULT_SIZE);
  WzGame *game = wz_game_new ();
  WzNode node = WZ_ROOT;

  wz_record_set_rule (record, rule);
  for (guint i = 0; i < points->len; i++)
    node = wz_record_append (record, node, i % 2 == 0 ? WZ_BLACK : WZ_WHITE,
                             g_array_index (points, WzPoint, i));
  wz_game_load (game, record, FALSE);
  return game;
}

static inline WzReview *
wz_test_review (WzGame *game)
{
  WzReview *review =
      wz_review_new (wz_game_get_record (game), wz_game_get_current (game), WZ_TEST_EFFORT);

  wz_review_start (review, 1);
  wz_test_wait_until (!wz_review_is_running (review));
  return review;
}
