#include "ui/dialogs/wz-engines-page.h"
#include "base/wz-settings.h"
#include "ui/dialogs/wz-dialogs.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/wz-computers.h"

#include <glib/gi18n.h>

/* On a button or a dialog: the name of the engine that it is about. */
#define NAME_KEY "wz-engine-name"

enum
{
  NAME,
  PROGRAM,
  ARGUMENTS,
  N_FIELDS
};

static const char *const field_keys[N_FIELDS] = { "wz-name", "wz-program", "wz-arguments" };

static GtkWindow *
window_of (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

/* A new game that was to be played by the engine follows its name, or goes to a person. */
static gboolean
change_engine (const char *old_name, const WzEngineEntry *entry, GError **error)
{
  g_autofree char *old_id = wz_player_id_for_engine (old_name);
  g_autofree char *id = entry != NULL ? wz_player_id_for_engine (entry->name) : g_strdup ("");

  if (!wz_players_set_engine (wz_computers_get (), old_name, entry, error))
    return FALSE;
  wz_computers_replace_remembered (old_id, id);
  return TRUE;
}

static void
edit (GtkWindow *parent, const char *name, const WzEngineEntry *entry, const char *problem);

static const char *
field_text (GtkWindow *dialog, int field)
{
  return gtk_editable_get_text (g_object_get_data (G_OBJECT (dialog), field_keys[field]));
}

static void
on_edited (GtkWindow *dialog, const char *response, GtkWindow *parent)
{
  const char *old_name = g_object_get_data (G_OBJECT (dialog), NAME_KEY);
  g_autofree char *name = g_strstrip (wz_engine_text_decode (field_text (dialog, NAME)));
  const WzEngineEntry entry = {
    name, field_text (dialog, PROGRAM), field_text (dialog, ARGUMENTS), { 0 }
  };
  g_autoptr (GError) error = NULL;

  if (!change_engine (old_name, &entry, &error))
    edit (parent, old_name, &entry, error->message);
}

static void
edit (GtkWindow *parent, const char *name, const WzEngineEntry *entry, const char *problem)
{
  const WzButton buttons[] = { { "cancel", _ ("_Cancel"), WZ_BUTTON_PLAIN },
                               { "save", _ ("_Save"), WZ_BUTTON_SUGGESTED },
                               { 0 } };
  const char *const labels[N_FIELDS] = { _ ("_Name"), _ ("_Program"), _ ("_Arguments") };
  g_autofree char *path = g_filename_display_name (entry->path);
  const char *const texts[N_FIELDS] = { entry->name, path, entry->arguments };
  GtkWindow *dialog = wz_dialog_ask (parent, _ ("Edit Engine"), problem, buttons);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);

  for (int field = 0; field < N_FIELDS; field++)
    {
      GtkWidget *input = g_object_new (GTK_TYPE_ENTRY, "text", texts[field], "activates-default",
                                       TRUE, "hexpand", TRUE, "width-chars", 28, NULL);

      gtk_grid_attach (grid,
                       g_object_new (GTK_TYPE_LABEL, "label", labels[field], "use-underline", TRUE,
                                     "mnemonic-widget", input, "xalign", 1.0F, NULL),
                       0, field, 1, 1);
      gtk_grid_attach (grid, input, 1, field, 1, 1);
      g_object_set_data_full (G_OBJECT (dialog), field_keys[field], g_object_ref (input),
                              g_object_unref);
    }
  wz_dialog_set_child (dialog, GTK_WIDGET (grid));
  gtk_widget_grab_focus (gtk_grid_get_child_at (grid, 1, NAME));
  g_object_set_data_full (G_OBJECT (dialog), NAME_KEY, g_strdup (name), g_free);
  g_signal_connect_object (dialog, "response::save", G_CALLBACK (on_edited), parent, 0);
}

static void
on_edit (GtkWidget *button)
{
  const WzEngineEntry *entry =
      wz_players_find_engine (wz_computers_get (), g_object_get_data (G_OBJECT (button), NAME_KEY));

  edit (window_of (button), entry->name, entry, NULL);
}

static void
on_remove (GtkWidget *button)
{
  GtkWindow *window = window_of (button);
  g_autoptr (GError) error = NULL;

  if (!change_engine (g_object_get_data (G_OBJECT (button), NAME_KEY), NULL, &error))
    wz_dialog_error (window, _ ("Could Not Remove the Engine"), error->message);
}

static void
on_program_chosen (GtkWindow *parent, GFile *file, gpointer data)
{
  WzPlayers *players = wz_computers_get ();
  g_autofree char *path = NULL;
  g_autofree char *name = NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;
  path = g_file_is_native (file) ? g_file_get_path (file) : g_file_get_uri (file);
  name = wz_players_suggest_name (players, path);
  if (!wz_players_set_engine (players, NULL, &(WzEngineEntry){ name, path, "", { 0 } }, &error))
    wz_dialog_error (parent, _ ("Could Not Add the Engine"), error->message);
}

static void
on_add (GtkWidget *button)
{
  wz_dialog_choose_file (window_of (button), _ ("Choose an Engine"), NULL, NULL, on_program_chosen,
                         NULL);
}

static void
add_row_button (GtkWidget *row,
                const char *name,
                const char *icon,
                const char *format,
                void (*function) (GtkWidget *))
{
  g_autofree char *tooltip = g_strdup_printf (format, name);
  GtkWidget *button = wz_icon_button_new (icon, tooltip, NULL);

  g_object_set_data_full (G_OBJECT (button), NAME_KEY, g_strdup (name), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (function), NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
}

static void
fill_list (GtkListBox *list)
{
  WzPlayers *players = wz_computers_get ();

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
  for (guint i = 0; i < wz_players_get_n_engines (players); i++)
    {
      const WzEngineEntry *entry = wz_players_get_engine (players, i);
      g_autofree char *path = g_filename_display_name (entry->path);
      g_autofree char *command = g_strjoin (" ", path, entry->arguments, NULL);
      GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                                     "subtitle-lines", 2, NULL);

      g_object_set (row, "title", entry->name, "subtitle", g_strchomp (command), NULL);
      /* Translators: %s is an engine's name */
      add_row_button (row, entry->name, "document-edit-symbolic", _ ("Edit %s"), on_edit);
      add_row_button (row, entry->name, "user-trash-symbolic", _ ("Remove %s"), on_remove);
      gtk_list_box_append (list, row);
    }
  gtk_widget_set_visible (GTK_WIDGET (list), wz_players_get_n_engines (players) > 0);
}

static AdwPreferencesGroup *
engines_group_new (void)
{
  GtkWidget *add = wz_action_button_new (_ ("_Add Engine…"), NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  AdwPreferencesGroup *group = g_object_new (
      ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Added Engines"), "description",
      _ ("Any program that speaks the Gomocup protocol. Once added, it is among the players in New Game."),
      "header-suffix", add, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  adw_preferences_group_add (group, list);
  fill_list (GTK_LIST_BOX (list));
  g_signal_connect (add, "clicked", G_CALLBACK (on_add), NULL);
  g_signal_connect_object (wz_computers_get (), "changed", G_CALLBACK (fill_list), list,
                           G_CONNECT_SWAPPED);
  return group;
}

static void
add_number (AdwPreferencesGroup *group,
            const char *key,
            const char *title,
            double least,
            double most,
            double step)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, step);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable-widget", spin, NULL);

  gtk_widget_set_valign (spin, GTK_ALIGN_CENTER);
  wz_widget_set_accessible_label (spin, title);
  g_settings_bind (wz_settings_get ("opponent"), key, spin, "value", G_SETTINGS_BIND_DEFAULT);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), spin);
  adw_preferences_group_add (group, row);
}

AdwPreferencesPage *
wz_engines_page_new (void)
{
  AdwPreferencesPage *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", _ ("Engines"),
                                           "icon-name", "computer-symbolic", NULL);
  AdwPreferencesGroup *limits = g_object_new (
      ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Level 10 and Added Engines"), "description",
      _ ("In a game with a clock they take less time when they must."), NULL);

  add_number (limits, "thinking-time", _ ("Seconds for a move"), 0.1, 600, 0.5);
  add_number (limits, "threads", _ ("Threads"), 1, WZ_ENGINE_MAX_THREADS, 1);
  adw_preferences_page_add (page, engines_group_new ());
  adw_preferences_page_add (page, limits);
  return page;
}
