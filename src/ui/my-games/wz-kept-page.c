#include "ui/my-games/wz-kept-page.h"

#include "base/wz-save.h"
#include "game/my-games/wz-kept-list.h"
#include "ui/dialogs/wz-dialogs.h"
#include "ui/my-games/wz-kept-row.h"
#include "workspace/features/wz-keeping.h"

#include <glib/gi18n.h>

#define UNDO_SECONDS 10

struct _WzKeptPage
{
  WzPane parent_instance;

  WzMyGames *games;
  WzKeptList *list;
  AdwToast *undo;   /* while it is shown */
  GArray *deleted;  /* the ids that it restores */
  GFile *target;    /* of the export that is under way */
  gint64 exporting; /* a game's id, or 0 for all that are shown */

  GtkEditable *search;
  GtkDropDown *person;
  GtkDropDown *show;
  GtkDropDown *rule;
  GtkNoSelection *selection;
  GtkAdjustment *scrolled;
  GtkStack *stack;
  GtkLabel *count;
  AdwToastOverlay *toasts;
};

G_DEFINE_FINAL_TYPE (WzKeptPage, wz_kept_page, WZ_TYPE_PANE)

static GtkWindow *
window_of (WzKeptPage *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
tell (WzKeptPage *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

static WzKeptFilter
read_filter (WzKeptPage *self)
{
  const guint rule = gtk_drop_down_get_selected (self->rule);
  const guint person = gtk_drop_down_get_selected (self->person);
  g_autoptr (WzProfile) profile =
      g_list_model_get_item (G_LIST_MODEL (wz_my_games_get_people (self->games)), person - 1);

  return (WzKeptFilter){ .text = gtk_editable_get_text (self->search),
                         .rule = rule > 0 ? wz_rule_id (rule - 1) : NULL,
                         .person = profile != NULL ? wz_profile_get_id (profile) : WZ_NOBODY,
                         .show = gtk_drop_down_get_selected (self->show) };
}

static void
refresh (WzKeptPage *self)
{
  const WzKeptFilter filter = read_filter (self);
  const gboolean filtered = *filter.text != '\0' || filter.rule != NULL ||
                            filter.person != WZ_NOBODY || filter.show != WZ_RESULTS_ALL;
  g_autoptr (GError) error = NULL;
  g_autofree char *count = NULL;
  guint n_games;

  if (!wz_kept_list_search (self->list, &filter, &error))
    tell (self, error->message);
  n_games = g_list_model_get_n_items (G_LIST_MODEL (self->list));
  count = g_strdup_printf (ngettext ("%u game", "%u games", n_games), n_games);
  gtk_label_set_text (self->count, count);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "games.export-all", n_games > 0);
  if (n_games > 0)
    gtk_stack_set_visible_child_name (self->stack, "list");
  else
    gtk_stack_set_visible_child_name (self->stack, filtered ? "no-match" : "empty");
}

static void
on_filter_changed (WzKeptPage *self)
{
  if (self->list == NULL)
    return;
  refresh (self);
  gtk_adjustment_set_value (self->scrolled, 0);
}

static void
list_people (WzKeptPage *self)
{
  GListModel *people = G_LIST_MODEL (wz_my_games_get_people (self->games));
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (self->person));

  gtk_drop_down_set_selected (self->person, 0);
  gtk_string_list_splice (names, 1, g_list_model_get_n_items (G_LIST_MODEL (names)) - 1, NULL);
  for (guint i = 0; i < g_list_model_get_n_items (people); i++)
    {
      g_autoptr (WzProfile) profile = g_list_model_get_item (people, i);

      gtk_string_list_append (names, wz_profile_get_label (profile));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->person), g_list_model_get_n_items (people) > 1);

  /* A new name changes rows that are otherwise the same. */
  gtk_no_selection_set_model (self->selection, NULL);
  refresh (self);
  gtk_no_selection_set_model (self->selection, G_LIST_MODEL (self->list));
}

static void
leave_for (WzKeptPage *self, const char *command, gint64 id)
{
  g_autoptr (WzWorkspace) workspace = g_object_ref (wz_pane_get_workspace (self));

  gtk_window_destroy (window_of (self));
  g_action_group_activate_action (wz_workspace_get_actions (workspace), command,
                                  g_variant_new_int64 (id));
}

static void
on_activate (WzKeptPage *self, guint position)
{
  g_autoptr (WzKeptGame) game = g_list_model_get_item (G_LIST_MODEL (self->list), position);

  leave_for (self, "open-kept", wz_kept_game_get_id (game));
}

static void
on_stop_search (WzKeptPage *self)
{
  if (*gtk_editable_get_text (self->search) == '\0')
    gtk_window_close (window_of (self));
  else
    gtk_editable_set_text (self->search, "");
}

static void
review (GtkWidget *widget, const char *name, GVariant *id)
{
  leave_for (WZ_KEPT_PAGE (widget), "review-kept", g_variant_get_int64 (id));
}

static void
on_undo_dismissed (WzKeptPage *self)
{
  g_clear_object (&self->undo);
}

/* Games that are deleted while the toast is up share its Undo. */
static void
delete_game (GtkWidget *widget, const char *name, GVariant *parameter)
{
  WzKeptPage *self = WZ_KEPT_PAGE (widget);
  const gint64 id = g_variant_get_int64 (parameter);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (!wz_my_games_delete (self->games, id, &error))
    {
      tell (self, error->message);
      return;
    }
  if (self->undo == NULL)
    {
      g_array_set_size (self->deleted, 0);
      self->undo = g_object_new (ADW_TYPE_TOAST, "button-label", C_ ("edit", "_Undo"),
                                 "action-name", "games.restore", "timeout", UNDO_SECONDS, NULL);
      g_signal_connect_object (self->undo, "dismissed", G_CALLBACK (on_undo_dismissed), self,
                               G_CONNECT_SWAPPED);
      adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->undo));
    }
  g_array_append_val (self->deleted, id);
  text = g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", self->deleted->len),
                          self->deleted->len);
  adw_toast_set_title (self->undo, text);
}

static void
restore (GtkWidget *widget, const char *name, GVariant *parameter)
{
  WzKeptPage *self = WZ_KEPT_PAGE (widget);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < self->deleted->len && error == NULL; i++)
    wz_my_games_restore (self->games, g_array_index (self->deleted, gint64, i), &error);
  if (error != NULL)
    tell (self, error->message);
}

/* Many games take seconds to write, so a worker reads them through a connection of its own. */
static void
export_in_thread (GTask *task, gpointer target, gpointer ids, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (WzMyGames) games = wz_my_games_open (&error);
  g_autoptr (GBytes) sgf = games != NULL ? wz_my_games_export (games, ids, &error) : NULL;

  if (sgf != NULL && wz_save_bytes (target, sgf, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_exported (GObject *target, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzKeptPage) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *base = g_file_get_basename (G_FILE (target));
  g_autofree char *name = g_filename_display_name (base);
  g_autofree char *text = g_strdup_printf (_ ("Exported to “%s”"), name);
  const gboolean exported = g_task_propagate_boolean (G_TASK (result), &error);

  if (window_of (self) == NULL)
    wz_workspace_report (wz_pane_get_workspace (self), exported ? text : error->message, NULL);
  else if (exported)
    tell (self, text);
  else
    wz_dialog_error (window_of (self), _ ("The Game Could Not Be Exported"), error->message);
}

static void
start_export (WzKeptPage *self)
{
  g_autoptr (GTask) task = g_task_new (self->target, NULL, on_exported, g_object_ref (self));
  GArray *ids =
      self->exporting != 0
          ? g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (gint64)), &self->exporting, 1)
          : wz_kept_list_dup_ids (self->list);

  g_task_set_task_data (task, ids, (GDestroyNotify) g_array_unref);
  g_task_run_in_thread (task, export_in_thread);
}

static void
on_file_chosen (GtkWindow *window, GFile *file, gpointer data)
{
  WzKeptPage *self = data;
  g_autofree char *name = NULL;
  g_autofree char *lower = NULL;

  if (file == NULL)
    return;
  name = g_file_get_basename (file);
  lower = g_ascii_strdown (name, -1);
  g_clear_object (&self->target);
  self->target =
      g_str_has_suffix (lower, ".sgf") ? g_object_ref (file) : wz_file_add_extension (file, "sgf");
  if (wz_file_is_taken (self->target, file))
    g_signal_connect_object (wz_dialog_ask_replace (window, self->target), "response::overwrite",
                             G_CALLBACK (start_export), self, G_CONNECT_SWAPPED);
  else
    start_export (self);
}

static void
export_games (GtkWidget *widget, const char *action, GVariant *id)
{
  WzKeptPage *self = WZ_KEPT_PAGE (widget);
  g_autoptr (WzKeptGame) game =
      id != NULL ? wz_kept_game_new (self->games, g_variant_get_int64 (id)) : NULL;
  g_autofree char *title = game != NULL ? wz_kept_game_dup_title (game) : g_strdup (_ ("My Games"));
  g_autofree char *name = g_strconcat (g_strdelimit (title, "/\n", ' '), ".sgf", NULL);

  self->exporting = game != NULL ? wz_kept_game_get_id (game) : 0;
  wz_dialog_choose_file (window_of (self), _ ("Export as SGF"), name, NULL, on_file_chosen, self);
}

static void
attach (WzPane *pane, WzWorkspace *workspace)
{
  WzKeptPage *self = WZ_KEPT_PAGE (pane);

  self->games = wz_workspace_get_my_games (workspace);
  self->list = wz_kept_list_new (self->games);
  g_signal_connect_object (self->games, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_my_games_get_people (self->games), "items-changed",
                           G_CALLBACK (list_people), self, G_CONNECT_SWAPPED);
  list_people (self);
}

static void
wz_kept_page_dispose (GObject *object)
{
  g_clear_object (&WZ_KEPT_PAGE (object)->list);
  g_clear_object (&WZ_KEPT_PAGE (object)->target);
  g_clear_object (&WZ_KEPT_PAGE (object)->undo);
  g_clear_pointer (&WZ_KEPT_PAGE (object)->deleted, g_array_unref);
  G_OBJECT_CLASS (wz_kept_page_parent_class)->dispose (object);
}

static void
wz_kept_page_class_init (WzKeptPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wz_kept_page_dispose;
  WZ_PANE_CLASS (klass)->attach = attach;
  g_type_ensure (WZ_TYPE_KEPT_ROW);
  gtk_widget_class_install_action (widget_class, "games.review", "x", review);
  gtk_widget_class_install_action (widget_class, "games.delete", "x", delete_game);
  gtk_widget_class_install_action (widget_class, "games.restore", NULL, restore);
  gtk_widget_class_install_action (widget_class, "games.export", "x", export_games);
  gtk_widget_class_install_action (widget_class, "games.export-all", NULL, export_games);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/my-games/wz-kept-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WzKeptPage, search);
  gtk_widget_class_bind_template_child (widget_class, WzKeptPage, person);
  gtk_widget_class_bind_template_child (widget_class, WzKeptPage, show);
  gtk_widget_class_bind_template_child (widget_class, WzKeptPage, rule);
  gtk_widget_class_bind_template_child (widget_class, WzKeptPage, selection);
  gtk_widget_class_bind_template_child (widget_class, WzKeptPage, scrolled);
  gtk_widget_class_bind_template_child (widget_class, WzKeptPage, stack);
  gtk_widget_class_bind_template_child (widget_class, WzKeptPage, count);
  gtk_widget_class_bind_template_child (widget_class, WzKeptPage, toasts);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
}

static void
wz_kept_page_init (WzKeptPage *self)
{
  self->deleted = g_array_new (FALSE, FALSE, sizeof (gint64));
  gtk_widget_init_template (GTK_WIDGET (self));
  for (WzRule rule = 0; rule < WZ_N_RULES; rule++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->rule)),
                            wz_rule_label (rule));
}
