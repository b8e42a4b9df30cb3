#include "workspace/wz-feature.h"

/* clang-format off */
#define FEATURES(add) \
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

#define DECLARE(name) extern const WzWorkspaceFeature wz_##name##_feature;
#define LIST(name) &wz_##name##_feature,

FEATURES (DECLARE)

const WzWorkspaceFeature *const *
wz_features_list (void)
{
  static const WzWorkspaceFeature *const features[] = { FEATURES (LIST) NULL };

  return features;
}

const GPtrArray *
wz_features_list_commands (void)
{
  static GPtrArray *commands;

  if (commands != NULL)
    return commands;
  commands = g_ptr_array_new ();
  for (const WzWorkspaceFeature *const *feature = wz_features_list (); *feature != NULL; feature++)
    for (const WzCommand *row = (*feature)->commands;
         row != NULL && (row->name != NULL || row->shortcut.keys != NULL); row++)
      g_ptr_array_add (commands, (gpointer) row);
  return commands;
}
