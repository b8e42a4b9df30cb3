#include "ui/files/wz-clipboard.h"
#include "net/protocol/wz-link.h"
#include "workspace/features/wz-merging.h"

#include <glib/gi18n.h>

/* A link with a few words round it, and not a game whose comment holds one. */
#define MAX_INVITATION_BYTES 300

/* The line that the move list shows. Move text has no way to say set-up stones or a colour that
 * moves twice, so such a line is copied as SGF, which Paste reads as well. */
static GBytes *
write_line (WzGame *game, GError **error)
{
  const WzRecord *record = wz_game_get_record (game);
  const GArray *line = wz_game_get_line (game);
  g_autoptr (WzRecord) copy = wz_record_new (wz_record_get_size (record));
  gboolean plain = TRUE;
  WzStone next = WZ_BLACK;
  WzNode last = WZ_ROOT;

  for (guint i = 0; i < line->len; i++)
    {
      const WzNode node = g_array_index (line, WzNode, i);
      const WzStone stone = wz_record_stone (record, node);
      g_auto (GStrv) pairs = wz_record_dup_properties (record, node);

      plain = plain && !wz_record_is_setup (record, node) && (stone == WZ_EMPTY || stone == next);
      if (i > 0)
        last = wz_record_append (copy, last, stone, wz_record_point (record, node));
      wz_record_replace_properties (copy, last, (const char *const *) pairs);
      if (stone != WZ_EMPTY)
        next = wz_stone_other (stone);
    }
  return wz_format_write (wz_format_by_id (plain ? "moves" : "sgf"),
                          (const WzRecord *const[]){ copy }, 1, error);
}

/* Bare moves name no rule, so they keep the one in the window. */
static void
keep_rule (WzWorkspace *workspace, const WzCollection *collection)
{
  for (guint i = 0; collection->format == wz_format_by_id ("moves") && i < collection->games->len;
       i++)
    if (wz_record_get (wz_collection_game (collection, i), WZ_ROOT, "RU") == NULL)
      wz_record_set_rule (wz_collection_game (collection, i),
                          wz_game_get_position (wz_workspace_get_game (workspace))->rule);
}

static void
on_copy (WzWorkspace *workspace)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;

  bytes = write_line (wz_workspace_get_game (workspace), &error);
  if (bytes == NULL)
    {
      wz_workspace_refuse (workspace, error->message);
      return;
    }
  text = g_strchomp (g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), text);
  wz_workspace_report (workspace, _ ("The game has been copied"), NULL);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;
  WzCollection *collection = wz_formats_read_text (text, NULL, &error);

  if (collection == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, collection, (GDestroyNotify) wz_collection_unref);
}

static void
on_read (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzLoading) loading = data;
  WzWorkspace *workspace = wz_loading_get_workspace (loading);
  g_autoptr (GError) error = NULL;
  g_autoptr (WzSource) source = g_new0 (WzSource, 1);

  source->collection = g_task_propagate_pointer (G_TASK (result), &error);
  if (workspace == NULL)
    return;
  if (source->collection == NULL)
    wz_workspace_refuse (workspace, error->message);
  else if (wz_workspace_pastes_as_branch (workspace, source->collection))
    wz_workspace_paste_branch (workspace, source->collection);
  else
    {
      keep_rule (workspace, source->collection);
      wz_loading_show (loading, g_steal_pointer (&source));
    }
}

static void
on_text (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzLoading) loading = data;
  WzWorkspace *workspace = wz_loading_get_workspace (loading);
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GTask) task = NULL;

  if (text == NULL)
    {
      if (workspace != NULL)
        wz_workspace_refuse (workspace, _ ("The clipboard holds no text"));
      return;
    }
  if (workspace != NULL && strlen (text) < MAX_INVITATION_BYTES && wz_link_is_invitation (text))
    {
      g_action_group_activate_action (wz_workspace_get_actions (workspace), "join-link",
                                      g_variant_new_take_string (text));
      return;
    }
  task = g_task_new (NULL, NULL, on_read, g_steal_pointer (&loading));
  g_task_set_task_data (task, text, g_free);
  g_task_run_in_thread (task, read_in_thread);
}

static void
on_paste (WzLoading *loading)
{
  gdk_clipboard_read_text_async (gdk_display_get_clipboard (gdk_display_get_default ()), NULL,
                                 on_text, g_object_ref (loading));
}

void
wz_clipboard_attach (WzLoading *loading)
{
  WzWorkspace *workspace = wz_loading_get_workspace (loading);

  g_signal_connect (workspace, "request::copy", G_CALLBACK (on_copy), NULL);
  g_signal_connect_object (workspace, "request::paste", G_CALLBACK (on_paste), loading,
                           G_CONNECT_SWAPPED);
}
