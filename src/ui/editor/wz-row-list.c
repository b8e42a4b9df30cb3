#include "ui/editor/wz-row-list.h"
#include "rules/wz-named-openings.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

/* A model that is only a count: a hundred thousand games need no object each. */
#define WZ_TYPE_ROW_COUNT (wz_row_count_get_type ())
G_DECLARE_FINAL_TYPE (WzRowCount, wz_row_count, WZ, ROW_COUNT, GObject)

struct _WzRowCount
{
  GObject parent_instance;

  guint count;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return WZ_ROW_COUNT (model)->count;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (WzRowCount,
                               wz_row_count,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
wz_row_count_class_init (WzRowCountClass *klass)
{
}

static void
wz_row_count_init (WzRowCount *self)
{
}

struct _WzRowList
{
  AdwBin parent_instance;

  WzRowCount *rows;
  GtkSingleSelection *selection;
  gboolean stale; /* the owner can no longer describe the rows */
  WzRowFunc describe;
  gpointer owner; /* weak */
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (WzRowList, wz_row_list, ADW_TYPE_BIN)

static void
choose (WzRowList *self, guint position)
{
  if (position < self->rows->count)
    g_signal_emit (self, chosen_signal, 0, position);
}

/* The list's own single-click activation would make the selection follow the pointer. */
static void
on_released (GtkEventController *click, int n_presses, double x, double y, GtkListItem *item)
{
  GtkWidget *self =
      gtk_widget_get_ancestor (gtk_event_controller_get_widget (click), WZ_TYPE_ROW_LIST);

  if (n_presses > 1)
    gtk_gesture_set_state (GTK_GESTURE (click), GTK_EVENT_SEQUENCE_CLAIMED);
  else
    choose (WZ_ROW_LIST (self), gtk_list_item_get_position (item));
}

static GtkWidget *
new_label (gboolean wide, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", wide, "ellipsize",
                       wide ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkGrid *row = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_grid_attach (row, new_label (TRUE, NULL), 0, 0, 1, 1);
  gtk_grid_attach (row, new_label (FALSE, "numeric"), 1, 0, 1, 1);
  gtk_grid_attach (row, new_label (TRUE, "caption"), 0, 1, 2, 1);
  g_signal_connect_object (click, "released", G_CALLBACK (on_released), item, 0);
  gtk_widget_add_controller (GTK_WIDGET (row), GTK_EVENT_CONTROLLER (click));
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
bind_row (WzRowList *self, GtkListItem *item)
{
  GtkGrid *grid = GTK_GRID (gtk_list_item_get_child (item));
  const WzRow row = self->owner != NULL && !self->stale
                        ? self->describe (self->owner, gtk_list_item_get_position (item))
                        : (WzRow){ 0 };
  g_autofree char *whole =
      row.second_line != NULL ? g_strjoin ("\n", row.title, row.second_line, NULL) : NULL;

  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 0, 0)), row.title);
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 1, 0)), row.figure);
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 0, 1)), row.second_line);
  gtk_widget_set_visible (gtk_grid_get_child_at (grid, 0, 1), row.second_line != NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (grid), whole);
  g_free (row.title);
  g_free (row.figure);
  g_free (row.second_line);
}

void
wz_row_list_reset (WzRowList *self, guint n_rows)
{
  const guint before = self->rows->count;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  const gboolean had_focus = focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self));

  /* A row that is removed with the focus swallows keys until the next frame. */
  if (had_focus)
    gtk_root_set_focus (root, NULL);
  /* GTK 4.8 reports a wrong range when the selected row is removed. Unselecting binds it again. */
  self->stale = TRUE;
  gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
  self->stale = FALSE;
  /* The old rows go first and at once: the owner can no longer describe them. */
  self->rows->count = 0;
  g_list_model_items_changed (G_LIST_MODEL (self->rows), 0, before, 0);
  self->rows->count = n_rows;
  g_list_model_items_changed (G_LIST_MODEL (self->rows), 0, 0, n_rows);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (
                                GTK_SCROLLED_WINDOW (adw_bin_get_child (ADW_BIN (self)))),
                            0);
  if (had_focus)
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

void
wz_row_list_select (WzRowList *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
}

/* The selected row if it is in sight, or else the first that is; NULL if there is none. */
static GtkWidget *
entry_row (WzRowList *self)
{
  GtkWidget *view =
      gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (adw_bin_get_child (ADW_BIN (self))));
  GtkWidget *found = NULL;
  graphene_rect_t bounds;

  for (GtkWidget *row = gtk_widget_get_first_child (view); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_mapped (row) && gtk_widget_compute_bounds (row, view, &bounds) &&
        bounds.origin.y >= 0 && bounds.origin.y < (float) gtk_widget_get_height (view) &&
        (found == NULL || (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED)))
      found = row;
  return found;
}

/* The whole list is one tab stop; the arrow keys move within it. */
static gboolean
wz_row_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const gboolean inside = gtk_widget_get_focus_child (widget) != NULL;
  GtkWidget *row = inside ? NULL : entry_row (WZ_ROW_LIST (widget));

  if (inside && (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return FALSE;
  return (row != NULL && gtk_widget_grab_focus (row)) ||
         GTK_WIDGET_CLASS (wz_row_list_parent_class)->focus (widget, direction);
}

static void
wz_row_list_dispose (GObject *object)
{
  g_clear_weak_pointer (&WZ_ROW_LIST (object)->owner);
  G_OBJECT_CLASS (wz_row_list_parent_class)->dispose (object);
}

static void
wz_row_list_class_init (WzRowListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_row_list_dispose;
  GTK_WIDGET_CLASS (klass)->focus = wz_row_list_focus;
  chosen_signal = g_signal_new ("chosen", WZ_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
wz_row_list_init (WzRowList *self)
{
  self->rows = g_object_new (WZ_TYPE_ROW_COUNT, NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->rows));
  gtk_single_selection_set_autoselect (self->selection, FALSE);
  gtk_single_selection_set_can_unselect (self->selection, TRUE);
}

WzRowList *
wz_row_list_new (const char *accessible_label, WzRowFunc describe, gpointer owner)
{
  WzRowList *self = g_object_new (WZ_TYPE_ROW_LIST, "vexpand", TRUE, NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *view;

  self->describe = describe;
  g_set_weak_pointer (&self->owner, owner);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), NULL);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_row), self, G_CONNECT_SWAPPED);
  view = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  wz_widget_set_accessible_label (view, accessible_label);
  g_signal_connect_swapped (view, "activate", G_CALLBACK (choose), self);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "min-content-height", 60, "child", view, NULL));
  return self;
}

char *
wz_row_title_for_game (const WzIndexedGame *game)
{
  g_autofree char *file = game->file != NULL ? g_file_get_basename (game->file) : NULL;
  char *title;

  if (*game->black != '\0' || *game->white != '\0')
    title = g_strdup_printf ("%s – %s", *game->black != '\0' ? game->black : "?",
                             *game->white != '\0' ? game->white : "?");
  else
    title = file != NULL ? g_filename_display_name (file)
                         : g_strdup_printf (_ ("Game %u"), game->number + 1);
  return g_strdelimit (title, "\n", ' ');
}

WzRow
wz_row_for_game (const WzIndexedGame *game)
{
  const char *const details[] = { game->opening >= 0 ? wz_named_opening_label (game->opening) : "",
                                  game->event, game->date };
  GString *line = g_string_new (NULL);

  g_string_printf (line, ngettext ("%u move", "%u moves", game->n_moves), game->n_moves);
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    if (*details[i] != '\0')
      g_string_append_printf (line, " · %s", details[i]);
  return (WzRow){ wz_row_title_for_game (game), g_strdup (wz_result_score (game->result)),
                  g_strdelimit (g_string_free (line, FALSE), "\n", ' ') };
}
