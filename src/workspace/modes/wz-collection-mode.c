/* The resting mode while the explorer is in front for a file of many games. A click on the board
 * browses like one in the explorer's list, and adds no branch to whichever game is open. */
#include "workspace/modes/wz-exploring-mode.h"
#include "workspace/modes/wz-playing-mode.h"
#include "workspace/wz-feature.h"

#define WZ_TYPE_COLLECTION_MODE (wz_collection_mode_get_type ())
G_DECLARE_FINAL_TYPE (WzCollectionMode, wz_collection_mode, WZ, COLLECTION_MODE, WzPlayingMode)

struct _WzCollectionMode
{
  WzPlayingMode parent_instance;
};

G_DEFINE_FINAL_TYPE (WzCollectionMode, wz_collection_mode, WZ_TYPE_PLAYING_MODE)

static void
choose (WzMode *mode, WzPoint point, gboolean scripted)
{
  wz_workspace_explore (wz_mode_get_workspace (mode), point);
}

static void
wz_collection_mode_class_init (WzCollectionModeClass *klass)
{
  WZ_MODE_CLASS (klass)->choose = choose;
}

static void
wz_collection_mode_init (WzCollectionMode *self)
{
}

static GType
get_resting_mode (WzWorkspace *workspace)
{
  const gboolean browsing =
      wz_workspace_is_studying (workspace) &&
      g_str_equal (wz_workspace_get_page (workspace), "explorer") &&
      wz_document_get_collection (wz_workspace_get_document (workspace)) != NULL &&
      wz_match_count_players (wz_workspace_get_match (workspace), WZ_PLAYER_HERE) == 2 &&
      wz_workspace_may_help (workspace);

  return browsing ? WZ_TYPE_COLLECTION_MODE : G_TYPE_NONE;
}

const WzWorkspaceFeature wz_collection_feature = { .get_resting_mode = get_resting_mode };
