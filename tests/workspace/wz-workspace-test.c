#include "workspace/wz-workspace-test.h"

#include "base/wz-paths.h"

typedef struct
{
  void (*run) (WzWorkspace *workspace);
} Test;

void
wz_workspace_test_init (int *argc, char ***argv)
{
  wz_test_use_own_folders ();
  g_test_init (argc, argv, NULL);
  wz_paths_set_build_dir (g_test_get_dir (G_TEST_BUILT));
}

void
wz_workspace_test_reset_settings (void)
{
  static const char *const schemas[] = { NULL, "opponent", "editor", "network" };

  for (gsize i = 0; i < G_N_ELEMENTS (schemas); i++)
    {
      GSettings *settings = wz_settings_get (schemas[i]);
      g_autoptr (GSettingsSchema) schema = NULL;
      g_auto (GStrv) keys = NULL;

      g_object_get (settings, "settings-schema", &schema, NULL);
      keys = g_settings_schema_list_keys (schema);
      for (char **key = keys; *key != NULL; key++)
        g_settings_reset (settings, *key);
    }
  /* Whatever a test invites a friend to must not be reachable from the network. */
  g_settings_set_string (wz_settings_get ("network"), "address", "127.0.0.1");
  g_settings_set_int (wz_settings_get ("network"), "port", 0);
}

static void
run_test (gconstpointer test)
{
  g_autofree char *data = wz_paths_user_data (NULL);
  WzWorkspace *workspace;

  wz_workspace_test_reset_settings ();
  workspace = wz_workspace_new ();

  wz_match_set_reply_delay (wz_workspace_get_match (workspace), 0);
  ((const Test *) test)->run (workspace);
  g_object_run_dispose (G_OBJECT (workspace));
  g_object_unref (workspace);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  wz_test_remove_tree (data);
}

void
wz_workspace_test_add (const char *path, void (*test) (WzWorkspace *workspace))
{
  g_test_add_data_func_full (path, g_memdup2 (&(Test){ test }, sizeof (Test)), run_test, g_free);
}

void
wz_workspace_test_load (WzWorkspace *workspace, const char *text)
{
  g_autoptr (WzCollection) collection = wz_formats_read_text (text, NULL, NULL);

  g_assert_nonnull (collection);
  wz_game_load (wz_workspace_get_game (workspace),
                wz_record_copy (wz_collection_game (collection, 0)), FALSE);
}

void
wz_workspace_test_open (WzWorkspace *workspace, const char *name, const char *text)
{
  g_autofree char *path = wz_test_put (name, text);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (WzSource) source = wz_source_read (file, &(WzReadOptions){ 0 }, &error);

  g_assert_no_error (error);
  wz_document_open (wz_workspace_get_document (workspace), source);
}

void
wz_workspace_test_click (WzWorkspace *workspace, const char *points)
{
  g_autoptr (GArray) all = wz_test_points (points);

  for (guint i = 0; i < all->len; i++)
    wz_workspace_choose (workspace, g_array_index (all, WzPoint, i), FALSE);
}

const char *
wz_workspace_test_moves (WzWorkspace *workspace)
{
  static char *moves;
  WzGame *game = wz_workspace_get_game (workspace);

  g_free (moves);
  moves = wz_test_moves (wz_game_get_record (game), wz_game_get_current (game));
  return moves;
}

const char *
wz_workspace_test_marks (WzWorkspace *workspace, WzMarkKind kind)
{
  static char names[4 * WZ_N_POINTS];
  g_auto (WzScene) scene = { 0 };

  wz_workspace_build_scene (workspace, &scene);
  names[0] = '\0';
  for (WzPoint point = 0; point != WZ_NO_POINT;
       point = wz_board_next (&scene.position.board, point))
    for (guint i = 0; i < scene.marks->len; i++)
      if (g_array_index (scene.marks, WzMark, i).kind == kind &&
          g_array_index (scene.marks, WzMark, i).point == point)
        {
          g_strlcat (names, names[0] != '\0' ? " " : "", sizeof names);
          g_strlcat (names, wz_point_name (point), sizeof names);
        }
  return names;
}

const char *
wz_workspace_test_prompt (WzWorkspace *workspace)
{
  return wz_workspace_get_prompt (workspace)->text;
}

gboolean
wz_workspace_test_offers (WzWorkspace *workspace, const char *command)
{
  const WzPrompt *prompt = wz_workspace_get_prompt (workspace);

  for (int i = 0; i < prompt->n_buttons; i++)
    if (g_str_equal (prompt->buttons[i].command, command))
      return TRUE;
  return FALSE;
}

char *
wz_workspace_test_dump (WzWorkspace *workspace)
{
  const WzRecord *record = wz_game_get_record (wz_workspace_get_game (workspace));
  g_autoptr (GBytes) bytes = wz_format_write (wz_format_by_id ("sgf"), &record, 1, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}
