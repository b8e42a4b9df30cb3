/* The two arrangements, and the page of Study that is in front. */
#include "workspace/wz-feature.h"

static const char *
get_arrangement (WzWorkspace *workspace)
{
  return wz_workspace_is_studying (workspace) ? "study" : "play";
}

/* A mode that has taken the side panel gives it back. */
static void
reclaim_panel (WzWorkspace *workspace)
{
  if (WZ_MODE_GET_CLASS (wz_workspace_get_mode (workspace))->panel != NULL)
    wz_workspace_leave_mode (workspace);
}

static void
arrange (WzWorkspace *workspace, GVariant *name)
{
  reclaim_panel (workspace);
  wz_workspace_set_studying (workspace, g_str_equal (g_variant_get_string (name, NULL), "study"));
}

static void
open_page (WzWorkspace *workspace, GVariant *name)
{
  reclaim_panel (workspace);
  for (const WzWorkspaceFeature *const *feature = wz_features_list (); *feature != NULL; feature++)
    {
      const WzPage *page = &(*feature)->page;

      if (g_strcmp0 (page->name, g_variant_get_string (name, NULL)) != 0 ||
          (page->is_offered != NULL && !page->is_offered (workspace)))
        continue;
      if (page->open != NULL)
        page->open (workspace);
      else
        wz_workspace_show_page (workspace, page->name);
    }
}

/* With another page in front, the record comes forward before Study closes. */
static void
toggle_record (WzWorkspace *workspace, GVariant *value)
{
  if (wz_workspace_shows_page (workspace, WZ_PAGE_RECORD))
    wz_workspace_set_studying (workspace, FALSE);
  else
    {
      reclaim_panel (workspace);
      wz_workspace_show_page (workspace, WZ_PAGE_RECORD);
    }
}

static const WzCommand commands[] = {
  { "arrangement", 0, arrange, .parameter = "s", .get_choice = get_arrangement },
  { "page", 0, open_page, .parameter = "s", .get_choice = wz_workspace_get_page },
  { "branches", 0, toggle_record, .is_on = wz_workspace_is_studying,
    .shortcut = { WZ_SHORTCUTS_BROWSING, "<Control>b", N_ ("Branches and comments"), NULL } },
  { "comment", WZ_COMMAND_EDITS,
    .shortcut = { WZ_SHORTCUTS_STUDY, "<Control>k", N_ ("Write a comment"), NULL } },
  { 0 },
};

/* Whatever branches a tree has, one of them leaves its main line. */
static gboolean
is_annotated (const WzRecord *record)
{
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_first_child (record, node))
    if (wz_record_get (record, node, "C") != NULL)
      return TRUE;
  return wz_record_has_branches (record);
}

/* A new game is for playing, and a record with branches or comments for studying. Any other record
 * leaves the arrangement as it is. */
static void
on_loaded (WzWorkspace *workspace)
{
  const WzRecord *record = wz_game_get_record (wz_workspace_get_game (workspace));

  if (is_annotated (record))
    wz_workspace_set_studying (workspace, TRUE);
  else if (wz_record_first_child (record, WZ_ROOT) == WZ_NO_NODE &&
           !wz_record_is_setup (record, WZ_ROOT))
    wz_workspace_set_studying (workspace, FALSE);
}

static gpointer
attach (WzWorkspace *workspace)
{
  g_signal_connect_object (wz_workspace_get_game (workspace), "loaded", G_CALLBACK (on_loaded),
                           workspace, G_CONNECT_SWAPPED);
  return NULL;
}

const WzWorkspaceFeature wz_pages_feature = { .commands = commands,
                                              .attach = attach,
                                              .page = { WZ_PAGE_RECORD, NC_ ("page", "Moves"), NULL,
                                                        NULL } };
