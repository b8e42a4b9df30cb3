#include "workspace/features/wz-keeping.h"

#include "game/wz-narrate.h"
#include "workspace/wz-feature.h"

/* It is open for as long as any workspace is. */
static WzMyGames *shared;

WzKeeper *
wz_workspace_get_keeper (WzWorkspace *workspace)
{
  return wz_workspace_get_state (workspace, WZ_TYPE_KEEPER);
}

WzMyGames *
wz_workspace_get_my_games (WzWorkspace *workspace)
{
  return wz_keeper_get_games (wz_workspace_get_keeper (workspace));
}

WzPeople *
wz_workspace_get_people (WzWorkspace *workspace)
{
  return wz_my_games_get_people (wz_workspace_get_my_games (workspace));
}

static void
report_failure (WzWorkspace *workspace, const GError *error)
{
  g_autofree char *text = wz_narrate_join (_ ("Games cannot be kept just now"), error->message);

  wz_workspace_add_notice (workspace, wz_notice_new (text));
}

static void
report_damage (WzWorkspace *workspace, WzMyGames *games)
{
  for (char *text; (text = wz_my_games_take_notice (games)) != NULL; g_free (text))
    wz_workspace_add_notice (workspace, wz_notice_new (text));
}

void
wz_workspace_resume (WzWorkspace *workspace)
{
  g_autoptr (GError) error = NULL;

  if (!wz_keeper_resume (wz_workspace_get_keeper (workspace), &error))
    wz_workspace_add_notice (workspace, wz_notice_new (error->message));
}

static WzMyGames *
open_shared (WzWorkspace *workspace)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WzMyGames) games = NULL;

  if (shared != NULL)
    return g_object_ref (shared);
  games = wz_my_games_open (&error);
  if (games == NULL)
    {
      report_failure (workspace, error);
      games = wz_my_games_new_temporary ();
    }
  g_set_weak_pointer (&shared, games);
  return g_steal_pointer (&games);
}

static gpointer
attach (WzWorkspace *workspace)
{
  g_autoptr (WzMyGames) games = open_shared (workspace);
  WzKeeper *keeper = wz_keeper_new (games, wz_workspace_get_document (workspace));

  g_signal_connect_object (keeper, "failed", G_CALLBACK (report_failure), workspace,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (keeper, "counted", G_CALLBACK (wz_workspace_update), workspace,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (games, "changed", G_CALLBACK (report_damage), workspace,
                           G_CONNECT_SWAPPED);
  report_damage (workspace, games);
  return keeper;
}

static gboolean
show_kept (WzWorkspace *workspace, gint64 id)
{
  WzKeeper *keeper = wz_workspace_get_keeper (workspace);
  g_autoptr (GError) error = NULL;

  /* The present game stays as it is, with its history and its series. */
  if (id == wz_keeper_get_id (keeper) || wz_keeper_open (keeper, id, &error))
    return TRUE;
  wz_workspace_refuse (workspace, error->message);
  return FALSE;
}

static void
open_confirmed (WzWorkspace *workspace, gpointer id)
{
  if (show_kept (workspace, g_variant_get_int64 (id)))
    wz_workspace_leave_mode (workspace);
}

static void
review_confirmed (WzWorkspace *workspace, gpointer id)
{
  if (show_kept (workspace, g_variant_get_int64 (id)))
    wz_workspace_run (workspace, "review");
}

static void
drop_id (gpointer id, GClosure *closure)
{
  g_variant_unref (id);
}

static void
open_kept (WzWorkspace *workspace, GVariant *id)
{
  wz_workspace_confirm_discard (workspace, open_confirmed, g_variant_ref (id), drop_id);
}

static void
review_kept (WzWorkspace *workspace, GVariant *id)
{
  wz_workspace_confirm_discard (workspace, review_confirmed, g_variant_ref (id), drop_id);
}

static const WzCommand commands[] = {
  { "my-games", .shortcut = { WZ_SHORTCUTS_GAME, "<Control><Shift>g", N_ ("My Games"), NULL } },
  { "results", .kind = 0 },
  { "open-kept", 0, open_kept, .parameter = "x" },
  { "review-kept", 0, review_kept, .parameter = "x" },
  { 0 },
};

const WzWorkspaceFeature wz_keeping_feature = { .commands = commands, .attach = attach };
