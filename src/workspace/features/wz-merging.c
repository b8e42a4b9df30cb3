#include "workspace/features/wz-merging.h"

#include "game/editing/wz-game-merge.h"
#include "game/wz-narrate.h"
#include "record/library/wz-library.h"
#include "workspace/wz-feature.h"

static void
report (WzWorkspace *workspace, const WzMergeReport *merged)
{
  g_autofree char *text = wz_merge_report_describe (merged);

  wz_workspace_set_studying (workspace, TRUE);
  wz_workspace_report (workspace, text, merged->n_added + merged->n_annotated > 0 ? "undo" : NULL);
}

/* Half a library would look like the whole of it once it is merged. */
static WzRecord *
join_games (const WzCollection *collection, GError **error)
{
  if (collection->damage == NULL)
    return wz_merge_games (collection->games, FALSE, error);
  g_propagate_error (error, g_error_copy (collection->damage));
  return NULL;
}

gboolean
wz_workspace_holds_library (WzWorkspace *workspace)
{
  WzMatch *match = wz_workspace_get_match (workspace);
  const WzRecord *record = wz_game_get_record (wz_match_get_game (match));
  const gboolean has_file = wz_document_get_file (wz_workspace_get_document (workspace)) != NULL;

  return wz_match_count_players (match, WZ_PLAYER_HERE) == 2 && !wz_match_is_on_the_clock (match) &&
         wz_record_has_branches (record) && !wz_record_names_players (record) &&
         (has_file || wz_record_is_library (record, NULL));
}

gboolean
wz_workspace_pastes_as_branch (WzWorkspace *workspace, const WzCollection *pasted)
{
  return wz_workspace_holds_library (workspace) &&
         wz_workspace_can_run (workspace, "paste-branch") && pasted->games->len == 1;
}

void
wz_workspace_paste_branch (WzWorkspace *workspace, const WzCollection *pasted)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WzRecord) record = join_games (pasted, &error);
  WzMergeReport merged;

  if (!wz_workspace_can_run (workspace, "paste-branch"))
    return;
  if (record != NULL &&
      wz_game_paste_branch (wz_workspace_get_game (workspace), record, &merged, &error))
    report (workspace, &merged);
  else
    wz_workspace_refuse (workspace, error->message);
}

/* The task is cancelled when another record is loaded, since it was meant for this one. */
static GTask *
new_task (WzWorkspace *workspace, GAsyncReadyCallback callback)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_signal_connect_object (wz_workspace_get_game (workspace), "loaded",
                           G_CALLBACK (g_cancellable_cancel), cancellable, G_CONNECT_SWAPPED);
  return g_task_new (NULL, cancellable, callback, g_object_ref (workspace));
}

static void
read_text_in_thread (GTask *task, gpointer object, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;
  WzCollection *collection = wz_formats_read_text (text, NULL, &error);

  if (collection != NULL)
    g_task_return_pointer (task, collection, (GDestroyNotify) wz_collection_unref);
  else
    g_task_return_error (task, error);
}

static void
on_text_read (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzWorkspace) workspace = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (WzCollection) pasted = g_task_propagate_pointer (G_TASK (result), &error);

  if (pasted != NULL)
    wz_workspace_paste_branch (workspace, pasted);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) &&
           wz_workspace_can_run (workspace, "paste-branch"))
    wz_workspace_refuse (workspace, error->message);
}

void
wz_workspace_paste_text_as_branch (WzWorkspace *workspace, const char *text)
{
  g_autoptr (GTask) task = new_task (workspace, on_text_read);

  g_task_set_task_data (task, g_strdup (text), g_free);
  g_task_run_in_thread (task, read_text_in_thread);
}

static void
read_in_thread (GTask *task, gpointer object, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (WzCollection) collection =
      wz_formats_read_file (file, &(WzReadOptions){ .cancellable = cancellable }, &error);
  WzRecord *record = collection != NULL ? join_games (collection, &error) : NULL;

  if (record != NULL)
    g_task_return_pointer (task, record, (GDestroyNotify) wz_record_free);
  else
    g_task_return_error (task, error);
}

static void
on_read (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzWorkspace) workspace = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (WzRecord) record = g_task_propagate_pointer (G_TASK (result), &error);
  g_autofree char *text = NULL;
  WzMergeReport merged;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
      !wz_workspace_can_run (workspace, "merge-uri"))
    return;
  wz_workspace_say (workspace, NULL);
  if (record != NULL && wz_game_merge (wz_workspace_get_game (workspace), record, &merged, &error))
    {
      report (workspace, &merged);
      return;
    }
  text = wz_narrate_join (_ ("Nothing was merged"), error->message);
  wz_workspace_add_notice (workspace, wz_notice_new_about_game (text));
}

static void
merge_uri (WzWorkspace *workspace, GVariant *uri)
{
  g_autoptr (GTask) task = new_task (workspace, on_read);

  g_task_set_task_data (task, g_file_new_for_uri (g_variant_get_string (uri, NULL)),
                        g_object_unref);
  g_task_run_in_thread (task, read_in_thread);
  wz_workspace_say (workspace, _ ("Merging…"));
}

static const WzCommand commands[] = {
  { "merge", .kind = WZ_COMMAND_EDITS },
  { "merge-uri", WZ_COMMAND_EDITS, merge_uri, .parameter = "s" },
  { "paste-branch", WZ_COMMAND_EDITS,
    .shortcut = { WZ_SHORTCUTS_STUDY, "<Control><Shift>v", N_ ("Paste a line as a branch"),
                  NULL } },
  { "export-branch", .kind = WZ_COMMAND_BROWSES },
  { "worksheet", .kind = 0 },
  { 0 },
};

const WzWorkspaceFeature wz_merging_feature = { .commands = commands };
