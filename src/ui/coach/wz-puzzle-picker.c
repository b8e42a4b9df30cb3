#include "ui/coach/wz-puzzle-picker.h"

#include "ui/coach/wz-coach-marks.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

#define TILES_PER_ROW 6

struct _WzPuzzlePicker
{
  GtkBox parent_instance;

  WzProgress *progress;
  WzPuzzleSet set;
  GArray *puzzles;
  guint index;

  GtkWidget *sets;
  GtkWidget *score;
  GtkWidget *tiles;
};

G_DEFINE_FINAL_TYPE (WzPuzzlePicker, wz_puzzle_picker, GTK_TYPE_BOX)

static guint chosen_signal;

static const WzPuzzle *
puzzle_at (const GArray *puzzles, guint index)
{
  return &g_array_index (puzzles, WzPuzzle, index);
}

const WzPuzzle *
wz_puzzle_picker_get_puzzle (WzPuzzlePicker *self)
{
  return self->index < self->puzzles->len ? puzzle_at (self->puzzles, self->index) : NULL;
}

char *
wz_puzzle_picker_dup_title (WzPuzzlePicker *self)
{
  const WzPuzzle *puzzle = wz_puzzle_picker_get_puzzle (self);

  if (puzzle == NULL)
    return g_strdup (wz_puzzle_set_label (self->set));
  return puzzle->title != NULL ? g_strdup (puzzle->title)
                               : g_strdup_printf (_ ("Puzzle %u"), self->index + 1);
}

static guint
count_due (WzPuzzlePicker *self, WzPuzzleSet set, const GArray *puzzles)
{
  guint n = 0;

  for (guint i = 0; i < puzzles->len; i++)
    n += wz_progress_is_due (self->progress, set, puzzle_at (puzzles, i));
  return n;
}

gboolean
wz_puzzle_picker_is_finished (WzPuzzlePicker *self)
{
  return count_due (self, self->set, self->puzzles) == 0;
}

static void
update_tile (WzPuzzlePicker *self, guint index)
{
  GtkWidget *tile =
      GTK_WIDGET (gtk_flow_box_get_child_at_index (GTK_FLOW_BOX (self->tiles), (int) index));
  const WzPuzzle *puzzle = puzzle_at (self->puzzles, index);
  const gboolean done = !wz_progress_is_due (self->progress, self->set, puzzle);
  g_autofree char *text = g_strdup_printf (done ? "%u✓" : "%u", index + 1);
  g_autofree char *spoken =
      g_strdup_printf (done ? _ ("Puzzle %u, solved") : _ ("Puzzle %u"), index + 1);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (tile)), text);
  gtk_widget_set_tooltip_text (tile, puzzle->title);
  wz_widget_set_accessible_label (tile, spoken);
  wz_widget_set_class (tile, "done", done);
  wz_widget_set_class (tile, "current", index == self->index);
}

void
wz_puzzle_picker_refresh (WzPuzzlePicker *self)
{
  const guint n = self->puzzles->len;
  g_autofree char *score =
      g_strdup_printf (_ ("%u of %u solved"), n - count_due (self, self->set, self->puzzles), n);

  wz_label_show (self->score, n > 0 ? score : NULL);
  for (guint i = 0; i < n; i++)
    update_tile (self, i);
}

static void
choose (WzPuzzlePicker *self, guint index)
{
  self->index = index;
  wz_puzzle_picker_refresh (self);
  g_signal_emit (self, chosen_signal, 0);
}

/* The first that is due from @start on, going round; or else the one at @start. */
static guint
find_due (WzPuzzlePicker *self, guint start)
{
  const guint n = MAX (self->puzzles->len, 1);

  for (guint i = 0; i < self->puzzles->len; i++)
    if (wz_progress_is_due (self->progress, self->set, puzzle_at (self->puzzles, (start + i) % n)))
      return (start + i) % n;
  return start % n;
}

void
wz_puzzle_picker_open (WzPuzzlePicker *self, WzPuzzleSet set)
{
  GtkWidget *tile;

  self->set = set;
  g_array_unref (self->puzzles);
  self->puzzles = wz_progress_dup_set (self->progress, set);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->sets), set);
  while ((tile = gtk_widget_get_first_child (self->tiles)) != NULL)
    gtk_flow_box_remove (GTK_FLOW_BOX (self->tiles), tile);
  for (guint i = 0; i < self->puzzles->len; i++)
    gtk_flow_box_append (GTK_FLOW_BOX (self->tiles), gtk_label_new (NULL));
  choose (self, find_due (self, 0));
}

/* Whether @set has a puzzle that is due; @begun tells whether it also has one that is not. */
static gboolean
has_due (WzPuzzlePicker *self, WzPuzzleSet set, gboolean *begun)
{
  g_autoptr (GArray) puzzles = wz_progress_dup_set (self->progress, set);
  const guint n_due = count_due (self, set, puzzles);

  *begun = n_due < puzzles->len;
  return n_due > 0;
}

/* The first set from @start on, going round, with a puzzle that is due; or else @start. */
static WzPuzzleSet
find_set (WzPuzzlePicker *self, WzPuzzleSet start)
{
  gboolean begun;

  for (guint i = 0; i < WZ_N_SETS; i++)
    if (has_due (self, (start + i) % WZ_N_SETS, &begun))
      return (start + i) % WZ_N_SETS;
  return start;
}

void
wz_puzzle_picker_resume (WzPuzzlePicker *self)
{
  WzPuzzleSet furthest = WZ_SET_COURSE;
  gboolean begun;

  for (WzPuzzleSet set = 0; set < WZ_N_SETS; set++)
    {
      const gboolean due = has_due (self, set, &begun);

      if (set == WZ_SET_OWN ? due : begun)
        furthest = set;
    }
  wz_puzzle_picker_open (self, find_set (self, furthest));
}

void
wz_puzzle_picker_next (WzPuzzlePicker *self)
{
  const WzPuzzleSet set = find_set (self, self->set);

  if (set != self->set)
    wz_puzzle_picker_open (self, set);
  else
    choose (self, find_due (self, self->index + 1));
}

static void
on_set_selected (WzPuzzlePicker *self)
{
  const WzPuzzleSet set = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->sets));

  if (set != self->set && set < WZ_N_SETS)
    wz_puzzle_picker_open (self, set);
}

static void
on_tile_activated (WzPuzzlePicker *self, GtkFlowBoxChild *tile)
{
  choose (self, gtk_flow_box_child_get_index (tile));
}

/* The tiles are one stop for Tab, at the current one; the arrows move among them. */
static gboolean
wz_puzzle_picker_focus (GtkWidget *widget, GtkDirectionType direction)
{
  WzPuzzlePicker *self = WZ_PUZZLE_PICKER (widget);
  GtkWidget *from = gtk_widget_get_focus_child (widget);
  GtkFlowBoxChild *tile =
      gtk_flow_box_get_child_at_index (GTK_FLOW_BOX (self->tiles), (int) self->index);

  if (tile != NULL && direction == GTK_DIR_TAB_FORWARD)
    return from != self->tiles && (gtk_widget_child_focus (self->sets, direction) ||
                                   gtk_widget_child_focus (GTK_WIDGET (tile), direction));
  if (tile != NULL && direction == GTK_DIR_TAB_BACKWARD)
    return gtk_widget_child_focus (from == NULL ? GTK_WIDGET (tile) : self->sets, direction);
  return GTK_WIDGET_CLASS (wz_puzzle_picker_parent_class)->focus (widget, direction);
}

static void
wz_puzzle_picker_finalize (GObject *object)
{
  g_array_unref (WZ_PUZZLE_PICKER (object)->puzzles);
  G_OBJECT_CLASS (wz_puzzle_picker_parent_class)->finalize (object);
}

static void
wz_puzzle_picker_class_init (WzPuzzlePickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_puzzle_picker_finalize;
  GTK_WIDGET_CLASS (klass)->focus = wz_puzzle_picker_focus;
  chosen_signal = g_signal_new ("chosen", WZ_TYPE_PUZZLE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
wz_puzzle_picker_init (WzPuzzlePicker *self)
{
  const char *labels[WZ_N_SETS + 1] = { NULL };

  for (WzPuzzleSet set = 0; set < WZ_N_SETS; set++)
    labels[set] = wz_puzzle_set_label (set);
  self->puzzles = g_array_new (FALSE, FALSE, sizeof (WzPuzzle));
  self->sets = wz_box_add (self, gtk_drop_down_new_from_strings (labels));
  self->score = wz_box_add (self, wz_wrapping_label_new (NULL, "caption"));
  self->tiles = wz_box_add (
      self, g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                          TRUE, "min-children-per-line", TILES_PER_ROW, "max-children-per-line",
                          TILES_PER_ROW, "row-spacing", 3, "column-spacing", 3, NULL));
  gtk_widget_add_css_class (self->tiles, "picker");
  wz_widget_set_accessible_label (self->sets, _ ("Set of puzzles"));
  g_signal_connect_object (self->sets, "notify::selected", G_CALLBACK (on_set_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tiles, "child-activated", G_CALLBACK (on_tile_activated), self,
                           G_CONNECT_SWAPPED);
}

WzPuzzlePicker *
wz_puzzle_picker_new (WzProgress *progress)
{
  WzPuzzlePicker *self = g_object_new (WZ_TYPE_PUZZLE_PICKER, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->progress = progress;
  return self;
}
