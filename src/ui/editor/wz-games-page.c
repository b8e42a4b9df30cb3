/* The side page that lists the games of a file, to search, sort and open them. */
#include "ui/editor/wz-editor.h"
#include "ui/editor/wz-row-list.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

#define WZ_TYPE_GAMES_PAGE (wz_old_games_page_get_type ())
G_DECLARE_FINAL_TYPE (WzOldGamesPage, wz_old_games_page, WZ, GAMES_PAGE, GObject)

struct _WzOldGamesPage
{
  GObject parent_instance;

  WzWindow *window;
  WzCatalogue *catalogue;
  GtkWidget *page;
  GtkEditable *search;
  GtkDropDown *order;
  GtkToggleButton *descending;
  GtkLabel *count;
  WzRowList *list;
  GArray *games; /* the rows, as numbers in the catalogue's index */
  GCancellable *cancellable;
  gboolean has_games;
  GFile *file; /* that they came from; saving makes a new collection of the same file */
};

G_DEFINE_FINAL_TYPE (WzOldGamesPage, wz_old_games_page, G_TYPE_OBJECT)

typedef struct
{
  WzIndex *index;
  char *text;
  WzOrder order;
  gboolean descending;
} Search;

static void
search_free (gpointer data)
{
  wz_index_unref (((Search *) data)->index);
  g_free (((Search *) data)->text);
  g_free (data);
}

static WzRow
describe (gpointer owner, guint position)
{
  WzOldGamesPage *self = owner;

  return wz_row_for_game (wz_index_get_game (wz_catalogue_get_index (self->catalogue),
                                             g_array_index (self->games, guint, position)));
}

static void
select_shown_game (WzOldGamesPage *self)
{
  const guint shown = wz_document_get_index (wz_window_get_document (self->window));

  for (guint i = 0; self->games != NULL && i < self->games->len; i++)
    if (g_array_index (self->games, guint, i) == shown)
      wz_row_list_select (self->list, i);
}

static char *
describe_count (guint found, guint total)
{
  if (found < total)
    return g_strdup_printf (ngettext ("%u of %u game", "%u of %u games", total), found, total);
  /* Translators: all the games of a file, as opposed to those that a search has found */
  return g_strdup_printf (ngettext ("%d game", "%d games", total), (int) total);
}

static void
set_rows (WzOldGamesPage *self, GArray *games)
{
  const WzIndex *index = wz_catalogue_get_index (self->catalogue);
  g_autofree char *count =
      games != NULL ? describe_count (games->len, wz_index_get_n_games (index)) : NULL;

  g_clear_pointer (&self->games, g_array_unref);
  self->games = games;
  wz_row_list_reset (self->list, games != NULL ? games->len : 0);
  gtk_label_set_text (self->count, count != NULL ? count : _ ("Listing the games…"));
  select_shown_game (self);
}

static void
search_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Search *search = data;

  g_task_return_pointer (
      task, wz_index_search (search->index, search->text, search->order, search->descending),
      (GDestroyNotify) g_array_unref);
}

static void
on_found (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzOldGamesPage) self = data;
  GArray *games = g_task_propagate_pointer (G_TASK (result), NULL);

  if (games != NULL)
    set_rows (self, games);
}

static void
start_search (WzOldGamesPage *self)
{
  WzIndex *index = wz_catalogue_get_index (self->catalogue);
  g_autoptr (GTask) task = NULL;
  Search *search;

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  if (index == NULL)
    {
      set_rows (self, NULL);
      return;
    }
  search = g_new (Search, 1);
  *search = (Search){ wz_index_ref (index), g_strdup (gtk_editable_get_text (self->search)),
                      gtk_drop_down_get_selected (self->order),
                      gtk_toggle_button_get_active (self->descending) };
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, on_found, g_object_ref (self));
  g_task_set_task_data (task, search, search_free);
  g_task_run_in_thread (task, search_in_thread);
}

static void
on_catalogue_changed (WzOldGamesPage *self)
{
  const gboolean has_games = wz_catalogue_get_collection (self->catalogue) != NULL;
  GFile *file = wz_document_get_file (wz_window_get_document (self->window));
  const gboolean same_file =
      file != NULL && self->file != NULL ? g_file_equal (file, self->file) : file == self->file;

  start_search (self);
  wz_window_set_action_enabled (self->window, "games", has_games);
  if (has_games != self->has_games || !same_file)
    {
      gtk_editable_set_text (self->search, "");
      wz_window_show_page (self->window, self->page, has_games);
    }
  self->has_games = has_games;
  g_set_object (&self->file, file);
}

/* A game that waits to be opened until the one shown is saved or discarded. */
typedef struct
{
  WzOldGamesPage *page;
  WzSource *source;
  char *search;
  guint number;
} Choice;

static void
choice_free (gpointer data)
{
  wz_source_free (((Choice *) data)->source);
  g_free (((Choice *) data)->search);
  g_free (data);
}

static void
open_game (WzWindow *window, gpointer data)
{
  const Choice *choice = data;
  WzDocument *document = wz_window_get_document (window);

  /* Saving the game under another name has left the collection. */
  if (wz_document_get_collection (document) == NULL)
    {
      wz_document_open (document, choice->source);
      gtk_editable_set_text (choice->page->search, choice->search);
    }
  if (choice->number < wz_document_get_collection (document)->games->len)
    wz_document_select (document, choice->number);
}

static void
on_chosen (WzOldGamesPage *self, guint position)
{
  WzDocument *document = wz_window_get_document (self->window);
  const guint number = g_array_index (self->games, guint, position);
  Choice *choice;

  if (number == wz_document_get_index (document))
    return;
  choice = g_new (Choice, 1);
  *choice = (Choice){ self, wz_document_dup_source (document),
                      g_strdup (gtk_editable_get_text (self->search)), number };
  wz_window_confirm_discard (self->window, open_game, choice, choice_free);
}

static void
on_search_activated (WzOldGamesPage *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD);
}

static void
on_games (WzOldGamesPage *self)
{
  wz_window_show_page (self->window, self->page, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static GtkWidget *
build_order (WzOldGamesPage *self)
{
  const char *orders[] = { _ ("In the file’s order"),
                           _ ("By Black’s name"),
                           _ ("By White’s name"),
                           _ ("By event"),
                           _ ("By date"),
                           _ ("By opening"),
                           _ ("By result"),
                           NULL };
  GtkBox *row =
      g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "linked", NULL }, NULL);

  self->order = GTK_DROP_DOWN (gtk_drop_down_new_from_strings (orders));
  self->descending =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "view-sort-descending-symbolic",
                    "tooltip-text", _ ("Reverse the Order"), NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (self->order), TRUE);
  wz_widget_set_accessible_label (GTK_WIDGET (self->order), _ ("Order"));
  wz_widget_set_accessible_label (GTK_WIDGET (self->descending), _ ("Reverse the Order"));
  g_signal_connect_object (self->order, "notify::selected", G_CALLBACK (start_search), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->descending, "toggled", G_CALLBACK (start_search), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (row, GTK_WIDGET (self->order));
  gtk_box_append (row, GTK_WIDGET (self->descending));
  return GTK_WIDGET (row);
}

static void
wz_games_page_dispose (GObject *object)
{
  WzOldGamesPage *self = WZ_GAMES_PAGE (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->games, g_array_unref);
  g_clear_object (&self->file);
  G_OBJECT_CLASS (wz_old_games_page_parent_class)->dispose (object);
}

static void
wz_old_games_page_class_init (WzOldGamesPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_games_page_dispose;
}

static void
wz_old_games_page_init (WzOldGamesPage *self)
{
  self->page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text",
                               _ ("Player, event, opening, result"), NULL);
  self->count = GTK_LABEL (wz_wrapping_label_new (NULL, "caption"));
  self->list = wz_row_list_new (_ ("Games"), describe, self);
  wz_widget_set_accessible_label (GTK_WIDGET (self->search), _ ("Search the games"));
  g_signal_connect_object (self->search, "search-changed", G_CALLBACK (start_search), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->search, "activate", G_CALLBACK (on_search_activated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "chosen", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->page), GTK_WIDGET (self->search));
  gtk_box_append (GTK_BOX (self->page), build_order (self));
  gtk_box_append (GTK_BOX (self->page), GTK_WIDGET (self->list));
  gtk_box_append (GTK_BOX (self->page), GTK_WIDGET (self->count));
}

void
wz_games_page_attach (WzWindow *window, WzCatalogue *catalogue)
{
  WzOldGamesPage *self = g_object_new (WZ_TYPE_GAMES_PAGE, NULL);
  g_autoptr (GSimpleAction) games = g_simple_action_new ("games", NULL);

  self->window = window;
  self->catalogue = catalogue;
  gtk_widget_add_css_class (self->page, "editor-page");
  wz_window_add_page (window, self->page, _ ("Games"));
  g_simple_action_set_enabled (games, FALSE);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (games));
  g_signal_connect_object (games, "activate", G_CALLBACK (on_games), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->search, "stop-search", G_CALLBACK (gtk_widget_grab_focus),
                           wz_window_get_board (window), G_CONNECT_SWAPPED);
  g_signal_connect_object (catalogue, "changed", G_CALLBACK (on_catalogue_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_document (window), "changed",
                           G_CALLBACK (select_shown_game), self, G_CONNECT_SWAPPED);
  wz_window_keep (window, self);
}
