/* What one file adds to every workspace. It is called wz_NAME_feature, and NAME has a line in
 * wz-feature-list.h. Every member is optional. */
#pragma once

#include "base/wz-settings.h"
#include "workspace/wz-feature-list.h"
#include "workspace/wz-mode.h"

#include <glib/gi18n.h>

/* A tab of the Study arrangement. ui/pages/wz-pages.c has the widget for each name. */
typedef struct
{
  const char *name;
  const char *title;                               /* marked with NC_ ("page", …) */
  gboolean (*is_offered) (WzWorkspace *workspace); /* always, without it */
  void (*open) (WzWorkspace *workspace); /* its tab was chosen; without it, it is just shown */
} WzPage;

typedef struct
{
  const WzCommand *commands;

  /* Is called once for each workspace, before its commands exist. Returns a new GObject for
   * wz_workspace_get_state(), which is disposed of with the workspace, or NULL. */
  gpointer (*attach) (WzWorkspace *workspace);

  /* Adds marks to the game's own position, in a mode that lets it. An overlay takes no input. */
  void (*overlay) (WzWorkspace *workspace, WzScene *scene);

  /* The type of the mode to rest in now, or G_TYPE_NONE. The last feature that names one wins. */
  GType (*get_resting_mode) (WzWorkspace *workspace);

  WzPage page;
} WzWorkspaceFeature;

#define WZ_DECLARE_FEATURE(name) extern const WzWorkspaceFeature wz_##name##_feature;
WZ_FEATURES (WZ_DECLARE_FEATURE)

/* Ends with NULL. */
const WzWorkspaceFeature *const *wz_features_list (void);

/* The rows of all their tables, as an array of `const WzCommand *`. */
const GPtrArray *wz_features_list_commands (void);
