#include "ui/pages/puzzles/wz-puzzle-picker.h"

#include "ui/my-games/wz-person-chooser.h"
#include "ui/pages/puzzles/wz-puzzle-tile.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/features/wz-keeping.h"
#include "workspace/features/wz-training.h"

struct _WzPuzzlePicker
{
  WzPane parent_instance;

  WzTrainer *trainer;
  gboolean updating;
  gconstpointer scrolled_to; /* an item, which is only compared */

  GtkWidget *person;
  GtkDropDown *groups;
  GtkDropDown *filter;
  GtkWidget *score;
  GtkWidget *rating;
  GtkWidget *tiles;
  GtkNoSelection *selection;
  GtkWidget *due;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (WzPuzzlePicker, wz_puzzle_picker, WZ_TYPE_PANE)

/* A drop-down also changes its selection when its list does, which the trainer makes happen only
 * while it has no group open. */
static gboolean
is_persons_choice (WzPuzzlePicker *self)
{
  return self->trainer != NULL && !self->updating && wz_trainer_get_group (self->trainer) != NULL;
}

static void
on_group_selected (WzPuzzlePicker *self)
{
  if (is_persons_choice (self))
    wz_trainer_open (self->trainer,
                     wz_puzzle_group_get_id (gtk_drop_down_get_selected_item (self->groups)));
}

static void
on_filter_selected (WzPuzzlePicker *self)
{
  if (is_persons_choice (self))
    wz_trainer_set_filter (self->trainer, (WzRuleFilter) gtk_drop_down_get_selected (self->filter));
}

static void
on_tile_activated (WzPuzzlePicker *self, guint index)
{
  wz_trainer_choose (self->trainer, index);
}

/* In the next frame, when the view knows of the new tiles and of its own height. */
static gboolean
scroll_to_current (GtkWidget *tiles, GdkFrameClock *clock, gpointer trainer)
{
  if (gtk_widget_get_height (tiles) == 0 && gtk_widget_get_mapped (tiles))
    return G_SOURCE_CONTINUE;
  if (wz_trainer_get_item (trainer) != NULL)
    gtk_widget_activate_action (tiles, "list.scroll-to-item", "u",
                                wz_trainer_get_item_index (trainer));
  return G_SOURCE_REMOVE;
}

static void
attach (WzPane *pane, WzWorkspace *workspace)
{
  WzPuzzlePicker *self = WZ_PUZZLE_PICKER (pane);
  WzTrainer *trainer = wz_training_get_trainer (wz_training_of (workspace));

  gtk_drop_down_set_model (self->groups, wz_trainer_get_groups (trainer));
  gtk_no_selection_set_model (self->selection, wz_trainer_get_items (trainer));
  self->trainer = trainer;
}

static void
update (WzPane *pane, WzWorkspace *workspace)
{
  WzPuzzlePicker *self = WZ_PUZZLE_PICKER (pane);
  WzPuzzleGroup *group = wz_trainer_get_group (self->trainer);
  g_autofree char *score = NULL;
  g_autofree char *rating = NULL;

  if (group == NULL)
    return;
  score = wz_trainer_describe_score (self->trainer);
  rating = wz_trainer_describe_rating (self->trainer);
  gtk_label_set_text (GTK_LABEL (self->score), score);
  wz_label_show (self->rating, rating);
  self->updating = TRUE;
  gtk_drop_down_set_selected (self->groups, wz_trainer_get_group_index (self->trainer));
  gtk_drop_down_set_selected (self->filter, wz_trainer_get_filter (self->trainer));
  self->updating = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->filter), wz_puzzle_group_is_filtered (group));
  gtk_widget_set_visible (self->person, g_list_model_get_n_items (G_LIST_MODEL (
                                            wz_workspace_get_people (workspace))) > 1);
  gtk_widget_set_visible (self->due, wz_trainer_count_due (self->trainer) > 0);
  gtk_widget_set_visible (self->remove, wz_puzzle_group_get_kind (group) == WZ_GROUP_COLLECTION);
  if (self->scrolled_to != wz_trainer_get_item (self->trainer))
    gtk_widget_add_tick_callback (self->tiles, scroll_to_current, self->trainer, NULL);
  self->scrolled_to = wz_trainer_get_item (self->trainer);
}

/* The tiles are one stop for Tab, and the arrows move among them. */
static gboolean
wz_puzzle_picker_focus (GtkWidget *widget, GtkDirectionType direction)
{
  WzPuzzlePicker *self = WZ_PUZZLE_PICKER (widget);
  GtkWidget *scroller = gtk_widget_get_parent (self->tiles);
  GtkWidget *(*const step) (GtkWidget *) =
      direction == GTK_DIR_TAB_FORWARD ? gtk_widget_get_next_sibling : gtk_widget_get_prev_sibling;

  if (direction > GTK_DIR_TAB_BACKWARD || gtk_widget_get_focus_child (widget) != scroller)
    return GTK_WIDGET_CLASS (wz_puzzle_picker_parent_class)->focus (widget, direction);
  for (GtkWidget *next = step (scroller); next != NULL; next = step (next))
    if (gtk_widget_child_focus (next, direction))
      return TRUE;
  return FALSE;
}

static void
wz_puzzle_picker_class_init (WzPuzzlePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->attach = attach;
  WZ_PANE_CLASS (klass)->update = update;
  widget_class->focus = wz_puzzle_picker_focus;
  g_type_ensure (WZ_TYPE_PERSON_CHOOSER);
  g_type_ensure (WZ_TYPE_PUZZLE_TILE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/puzzles/wz-puzzle-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePicker, person);
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePicker, groups);
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePicker, filter);
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePicker, score);
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePicker, rating);
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePicker, tiles);
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePicker, selection);
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePicker, due);
  gtk_widget_class_bind_template_child (widget_class, WzPuzzlePicker, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_group_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_tile_activated);
}

static void
wz_puzzle_picker_init (WzPuzzlePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
