#include "ui/pages/puzzles/wz-puzzle-page.h"

#include "ui/dialogs/wz-dialogs.h"
#include "ui/pages/puzzles/wz-puzzle-picker.h"
#include "ui/widgets/wz-notice-list.h"
#include "ui/widgets/wz-remark-list.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/features/wz-training.h"

#include <glib/gi18n.h>

struct _WzPuzzlePage
{
  WzPane parent_instance;

  gconstpointer shown; /* an item, which is only compared */

  GtkScrolledWindow *scroller;
  GtkWidget *title;
  GtkWidget *rule;
  GtkWidget *task;
  GtkWidget *text;
  WzRemarkList *remarks;
  GtkShortcutController *keys;
};

G_DEFINE_FINAL_TYPE (WzPuzzlePage, wz_puzzle_page, WZ_TYPE_PANE)

static WzTraining *
training_of (gpointer self)
{
  return wz_training_of (wz_pane_get_workspace (self));
}

static void
on_pointed (WzPuzzlePage *self, int remark)
{
  wz_training_point_at (training_of (self), remark);
}

static void
on_file_chosen (GtkWindow *window, GFile *file, gpointer data)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (uri != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.solve-uri", "s", uri);
}

static void
choose_file (GtkWidget *self)
{
  wz_dialog_choose_file (GTK_WINDOW (gtk_widget_get_root (self)),
                         _ ("Open a Collection of Problems"), NULL, NULL, on_file_chosen, NULL);
}

/* On the board, where Enter would play a point, it goes on once the puzzle is solved. */
static gboolean
on_enter (GtkWidget *self, GVariant *arguments, gpointer data)
{
  WzAttempt *attempt = wz_trainer_get_attempt (wz_training_get_trainer (training_of (self)));
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self));

  return attempt != NULL && wz_attempt_get_state (attempt) == WZ_ATTEMPT_SOLVED && focus != NULL &&
         gtk_widget_has_css_class (focus, "board") &&
         gtk_widget_activate_action (self, "win.next-puzzle", NULL);
}

static void
attach (WzPane *pane, WzWorkspace *workspace)
{
  WzPuzzlePage *self = WZ_PUZZLE_PAGE (pane);

  wz_remark_list_set_model (self->remarks, wz_training_get_remarks (training_of (self)));
  g_signal_connect_object (workspace, "request::open-puzzle-set", G_CALLBACK (choose_file), self,
                           G_CONNECT_SWAPPED);
}

static void
update (WzPane *pane, WzWorkspace *workspace)
{
  WzPuzzlePage *self = WZ_PUZZLE_PAGE (pane);
  WzTrainer *trainer = wz_training_get_trainer (training_of (self));
  WzPuzzleItem *item = wz_trainer_get_item (trainer);
  const WzPuzzle *puzzle = item != NULL ? wz_puzzle_item_get_puzzle (item) : NULL;
  g_autofree char *task = puzzle != NULL ? wz_puzzle_describe_task (puzzle) : NULL;

  if (wz_trainer_get_group (trainer) == NULL)
    return;
  wz_label_show (self->title, wz_trainer_get_title (trainer));
  wz_label_show (self->rule, puzzle != NULL && puzzle->rule != WZ_RULE_FREESTYLE
                                 ? wz_rule_label (puzzle->rule)
                                 : NULL);
  gtk_widget_set_tooltip_text (self->rule, puzzle != NULL ? wz_rule_summary (puzzle->rule) : NULL);
  wz_label_show (self->task, task);
  wz_label_show (self->text, wz_trainer_get_text (trainer));
  if (item != self->shown)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  self->shown = item;
}

static void
wz_puzzle_page_class_init (WzPuzzlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->attach = attach;
  WZ_PANE_CLASS (klass)->update = update;
  g_type_ensure (WZ_TYPE_NOTICE_LIST);
  g_type_ensure (WZ_TYPE_PUZZLE_PICKER);
  g_type_ensure (WZ_TYPE_REMARK_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/puzzles/wz-puzzle-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePage, scroller);
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePage, title);
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePage, rule);
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePage, task);
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePage, text);
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePage, remarks);
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePage, keys);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
}

static void
wz_puzzle_page_init (WzPuzzlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_shortcut_controller_add_shortcut (
      self->keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                                    gtk_callback_action_new (on_enter, NULL, NULL)));
}
