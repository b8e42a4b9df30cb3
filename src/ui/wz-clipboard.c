#include "ui/wz-features.h"

#include <glib/gi18n.h>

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
keep_rule (WzWindow *window, const WzCollection *collection)
{
  for (guint i = 0; collection->format == wz_format_by_id ("moves") && i < collection->games->len;
       i++)
    if (wz_record_get (wz_collection_game (collection, i), WZ_ROOT, "RU") == NULL)
      wz_record_set_rule (wz_collection_game (collection, i),
                          wz_game_get_position (wz_window_get_game (window))->rule);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;

  wz_window_flush (window);
  bytes = write_line (wz_window_get_game (window), &error);
  if (bytes == NULL)
    {
      wz_window_refuse (window, error->message);
      return;
    }
  text = g_strchomp (g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  wz_window_say (window, _ ("The game has been copied"));
}

static void
read_in_thread (GTask *task, gpointer window, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;
  WzCollection *collection = wz_formats_read_text (text, NULL, &error);

  if (collection == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, collection, (GDestroyNotify) wz_collection_unref);
}

static gboolean
is_open (WzWindow *window)
{
  return gtk_window_get_application (GTK_WINDOW (window)) != NULL;
}

static void
on_read (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzWindow) window = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (WzSource) source = g_new0 (WzSource, 1);

  source->collection = g_task_propagate_pointer (G_TASK (result), &error);
  if (!is_open (window))
    return;
  if (source->collection == NULL)
    wz_window_refuse (window, error->message);
  else
    {
      keep_rule (window, source->collection);
      wz_window_show_source (window, g_steal_pointer (&source));
    }
}

static void
on_text (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzWindow) window = data;
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GTask) task = NULL;

  if (text == NULL)
    {
      if (is_open (window))
        wz_window_refuse (window, _ ("The clipboard holds no text"));
      return;
    }
  task = g_task_new (NULL, NULL, on_read, g_steal_pointer (&window));
  g_task_set_task_data (task, text, g_free);
  g_task_run_in_thread (task, read_in_thread);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, on_text,
                                 g_object_ref (window));
}

void
wz_clipboard_attach (WzWindow *window)
{
  static const GActionEntry actions[] = { { .name = "copy", .activate = on_copy },
                                          { .name = "paste", .activate = on_paste } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
