#include "workspace/wz-feature.h"

#define LIST(name) &wz_##name##_feature,

const WzWorkspaceFeature *const *
wz_features_list (void)
{
  static const WzWorkspaceFeature *const features[] = { WZ_FEATURES (LIST) NULL };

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
