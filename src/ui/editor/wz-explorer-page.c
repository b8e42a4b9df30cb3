/* The side page that says which games reached the position shown, and what was played next. */
#include "ui/editor/wz-editor.h"
#include "ui/editor/wz-found-game.h"
#include "ui/editor/wz-other-branches.h"
#include "ui/editor/wz-row-list.h"
#include "ui/wz-dialogs.h"
#include "ui/wz-settings.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

#define MAX_MARKS 8
#define MAX_PROBLEMS_SHOWN 5

#define WZ_TYPE_EXPLORER_PAGE (wz_old_explorer_page_get_type ())
G_DECLARE_FINAL_TYPE (WzOldExplorerPage, wz_old_explorer_page, WZ, EXPLORER_PAGE, GObject)

struct _WzOldExplorerPage
{
  GObject parent_instance;

  WzWindow *window;
  WzCatalogue *file;
  WzCatalogue *folder; /* used whenever it has a folder */
  WzIndex *index;      /* what was searched */
  WzFindings *found;
  WzPosition position; /* and for what */

  GtkWidget *page;
  WzOtherBranches *branches;
  GtkLabel *summary;
  GtkWidget *progress;
  GtkWidget *forget;
  GtkWidget *lists;
  WzRowList *next;
  WzRowList *games;
};

G_DEFINE_FINAL_TYPE (WzOldExplorerPage, wz_old_explorer_page, G_TYPE_OBJECT)

static WzCatalogue *
source (WzOldExplorerPage *self)
{
  return wz_catalogue_get_folder (self->folder) != NULL ? self->folder : self->file;
}

static WzRow
describe_next (gpointer owner, guint position)
{
  WzOldExplorerPage *self = owner;
  const WzNextMove *next = &g_array_index (self->found->next, WzNextMove, position);
  const WzTally *tally = &next->tally;
  const double score = wz_tally_score (tally, self->position.to_move);
  g_autofree char *games =
      g_strdup_printf (ngettext ("%u game", "%u games", tally->games), tally->games);

  return (WzRow){
    g_strdup_printf ("%s · %s",
                     next->point == WZ_PASS ? C_ ("move", "Pass") : wz_point_name (next->point),
                     games),
    /* Translators: the share of the points that the side to move took with this move */
    score >= 0 ? g_strdup_printf (_ ("scores %.0f%%"), 100 * score) : g_strdup (""),
    g_strdup_printf (_ ("Black won %u, White won %u, drawn %u"), tally->results[WZ_RESULT_BLACK],
                     tally->results[WZ_RESULT_WHITE], tally->results[WZ_RESULT_DRAW])
  };
}

static WzRow
describe_game (gpointer owner, guint position)
{
  WzOldExplorerPage *self = owner;

  return wz_row_for_game (
      wz_index_get_game (self->index, g_array_index (self->found->hits, WzHit, position).game));
}

static char *
summarise (WzOldExplorerPage *self)
{
  GFile *folder = wz_catalogue_get_folder (self->folder);
  g_autofree char *base = folder != NULL ? g_file_get_basename (folder) : NULL;
  g_autofree char *name = base != NULL ? g_filename_display_name (base) : NULL;
  guint total;

  if (!wz_window_may_help (self->window))
    return g_strdup (_ ("The explorer is off while a game is on the clock."));
  if (wz_catalogue_is_busy (source (self)))
    return g_strdup (_ ("Reading the games…"));
  if (self->found == NULL)
    return g_strdup (_ (
        "Open a file of many games, or choose a folder of records, to see which games reached the position on the board."));
  total = wz_index_get_n_games (self->index);
  if (name != NULL)
    return g_strdup_printf (
        ngettext ("Reached in %u of %u game in “%s”", "Reached in %u of %u games in “%s”", total),
        self->found->tally.games, total, name);
  return g_strdup_printf (ngettext ("Reached in %u of %u game in this file",
                                    "Reached in %u of %u games in this file", total),
                          self->found->tally.games, total);
}

static void
search (WzOldExplorerPage *self, WzIndex *index, const WzPosition *position)
{
  g_autoptr (WzFindings) old = g_steal_pointer (&self->found);

  if (index == self->index && old != NULL && position->to_move == self->position.to_move &&
      memcmp (&position->board, &self->position.board, sizeof position->board) == 0)
    {
      self->found = g_steal_pointer (&old);
      return;
    }
  g_clear_pointer (&self->index, wz_index_unref);
  self->position = *position;
  if (index != NULL)
    {
      self->index = wz_index_ref (index);
      self->found = wz_index_find (index, position);
    }
  wz_row_list_reset (self->next, index != NULL ? self->found->next->len : 0);
  wz_row_list_reset (self->games, index != NULL ? self->found->hits->len : 0);
  gtk_widget_queue_draw (GTK_WIDGET (wz_window_get_board (self->window)));
}

static void
update (WzOldExplorerPage *self)
{
  const gboolean wanted = gtk_widget_get_mapped (self->page) && wz_window_may_help (self->window);
  g_autofree char *summary = NULL;

  wz_other_branches_update (self->branches, wanted);
  if (!gtk_widget_get_mapped (self->page) && self->found == NULL)
    return;
  search (self, wanted ? wz_catalogue_get_index (source (self)) : NULL,
          wz_game_get_position (wz_window_get_game (self->window)));
  summary = summarise (self);
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (self->lists, self->found != NULL);
  gtk_widget_set_visible (self->forget, source (self) == self->folder);
  gtk_widget_set_visible (self->progress, wz_catalogue_is_busy (self->folder));
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress),
                                 wz_catalogue_get_progress (self->folder));
}

/* The folder of last time serves where the window's file has no games to offer. */
static void
on_map (WzOldExplorerPage *self)
{
  g_autofree char *uri = g_settings_get_string (wz_settings_get ("editor"), "explorer-folder");
  g_autoptr (GFile) folder = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;

  if (folder != NULL && wz_catalogue_get_folder (self->folder) == NULL &&
      wz_catalogue_get_collection (self->file) == NULL)
    wz_catalogue_set_folder (self->folder, folder);
  update (self);
}

static void
on_folder_changed (WzOldExplorerPage *self)
{
  const GPtrArray *problems = wz_catalogue_get_problems (self->folder);
  g_autofree char *text = NULL;
  WzNotice *notice;
  GtkWidget *details;
  GtkBox *box;

  update (self);
  if (problems == NULL || problems->len == 0)
    return;
  text = g_strdup_printf (ngettext ("%u file in the folder could not be read in full.",
                                    "%u files in the folder could not be read in full.",
                                    problems->len),
                          problems->len);
  box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  for (guint i = 0; i < MIN (problems->len, MAX_PROBLEMS_SHOWN); i++)
    gtk_box_append (box, wz_wrapping_label_new (problems->pdata[i], "caption"));
  details = g_object_new (GTK_TYPE_EXPANDER, "label", _ ("Details"), "child", box, NULL);
  notice = wz_notice_new (text);
  wz_notice_add (notice, details);
  wz_window_add_notice (self->window, notice);
}

static void
on_explore (WzOldExplorerPage *self, GVariant *parameter)
{
  const char *uri = g_variant_get_string (parameter, NULL);
  g_autoptr (GFile) folder = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;

  g_settings_set_string (wz_settings_get ("editor"), "explorer-folder", uri);
  wz_catalogue_set_folder (self->folder, folder);
}

static void
on_folder_chosen (GtkWindow *window, GFile *folder, gpointer data)
{
  g_autofree char *uri = folder != NULL ? g_file_get_uri (folder) : NULL;

  if (uri != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.explore-folder", "s", uri);
}

static void
on_choose_folder (WzOldExplorerPage *self)
{
  wz_dialog_choose_folder (GTK_WINDOW (self->window), _ ("Choose a Folder of Records"),
                           on_folder_chosen, NULL);
}

static void
on_next_chosen (WzOldExplorerPage *self, guint position)
{
  wz_window_play (self->window,
                  wz_action_move (g_array_index (self->found->next, WzNextMove, position).point));
}

static void
on_game_chosen (WzOldExplorerPage *self, guint position)
{
  wz_found_game_open (self->window, source (self),
                      &g_array_index (self->found->hits, WzHit, position));
}

static void
decorate (WzOldExplorerPage *self, WzScene *scene)
{
  for (guint i = 0; self->found != NULL && i < MIN (self->found->next->len, MAX_MARKS); i++)
    {
      const WzNextMove *next = &g_array_index (self->found->next, WzNextMove, i);
      const guint games = next->tally.games;
      g_autofree char *text =
          games < 10000 ? g_strdup_printf ("%u", games) : g_strdup_printf ("%uk", games / 1000);

      wz_scene_add (scene, WZ_MARK_CANDIDATE, next->point, WZ_EMPTY, text);
    }
}

static GtkWidget *
build_head (WzOldExplorerPage *self)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *choose =
      wz_icon_button_new ("folder-open-symbolic", _ ("Choose a Folder of Records"), NULL);

  self->summary = GTK_LABEL (wz_wrapping_label_new (NULL, NULL));
  self->forget = wz_icon_button_new ("window-close-symbolic", _ ("Stop Using the Folder"),
                                     "win.explore-folder('')");
  gtk_label_set_max_width_chars (self->summary, 1);
  g_signal_connect_object (choose, "clicked", G_CALLBACK (on_choose_folder), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (row, GTK_WIDGET (self->summary));
  gtk_box_append (row, choose);
  gtk_box_append (row, self->forget);
  return GTK_WIDGET (row);
}

static void
wz_explorer_page_dispose (GObject *object)
{
  WzOldExplorerPage *self = WZ_EXPLORER_PAGE (object);

  g_clear_pointer (&self->found, wz_findings_free);
  g_clear_pointer (&self->index, wz_index_unref);
  G_OBJECT_CLASS (wz_old_explorer_page_parent_class)->dispose (object);
}

static void
wz_old_explorer_page_class_init (WzOldExplorerPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_explorer_page_dispose;
}

static void
wz_old_explorer_page_init (WzOldExplorerPage *self)
{
  self->page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  self->progress = gtk_progress_bar_new ();
  self->next = wz_row_list_new (_ ("Next moves"), describe_next, self);
  self->games = wz_row_list_new (_ ("Games that reached the position"), describe_game, self);
  self->lists =
      g_object_new (GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL, "start-child",
                    self->next, "end-child", self->games, "shrink-start-child", FALSE,
                    "shrink-end-child", FALSE, "wide-handle", TRUE, NULL);
  gtk_box_append (GTK_BOX (self->page), build_head (self));
  gtk_box_append (GTK_BOX (self->page), self->progress);
  gtk_box_append (GTK_BOX (self->page), self->lists);
  g_signal_connect_object (self->next, "chosen", G_CALLBACK (on_next_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->games, "chosen", G_CALLBACK (on_game_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->page, "map", G_CALLBACK (on_map), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->page, "unmap", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
wz_explorer_page_attach (WzWindow *window, WzCatalogue *catalogue)
{
  WzOldExplorerPage *self = g_object_new (WZ_TYPE_EXPLORER_PAGE, NULL);
  g_autoptr (GSimpleAction) explore = g_simple_action_new ("explore-folder", G_VARIANT_TYPE_STRING);

  self->window = window;
  self->file = catalogue;
  self->folder = wz_catalogue_new ();
  self->branches = wz_other_branches_new (wz_window_get_game (window));
  gtk_box_prepend (GTK_BOX (self->page), GTK_WIDGET (self->branches));
  wz_editor_add_page (window, self->page, "explorer", _ ("Explorer"));
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (explore));
  g_signal_connect_object (explore, "activate", G_CALLBACK (on_explore), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->file, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->folder, "changed", G_CALLBACK (on_folder_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_match (window), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "help-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_board (window), "decorate", G_CALLBACK (decorate), self,
                           G_CONNECT_SWAPPED);
  wz_window_keep (window, self);
  wz_window_keep (window, self->folder);
}
