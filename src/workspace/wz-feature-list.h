/* The list of features. Overlays are drawn, and tabs and shortcuts listed, in this order. */
#pragma once

/* clang-format off */
#define WZ_FEATURES(add) \
  add (keeping) \
  add (window_commands) \
  add (new_game) \
  add (playing) \
  add (library) \
  add (collection) \
  add (meeting) \
  add (looking_back) \
  add (game_commands) \
  add (hand_over) \
  add (browsing) \
  add (branches) \
  add (known_moves) \
  add (merging) \
  add (pages) \
  add (bookmark) \
  add (games) \
  add (reviewing) \
  add (error) \
  add (retry) \
  add (training) \
  add (puzzle) \
  add (autoplay) \
  add (tools) \
  add (marks) \
  add (set_up) \
  add (user_book) \
  add (studied_position) \
  add (live_analysis) \
  add (book_browser) \
  add (explorer) \
  add (exploring) \
  add (drill) \
  add (steering) \
  add (inquiry) \
  add (proof) \
  add (defences) \
  add (threat_warning) \
  add (hint)
/* clang-format on */
