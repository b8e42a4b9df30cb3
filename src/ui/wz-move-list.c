#include "ui/wz-move-list.h"
#include "game/wz-narrate.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

/* A row of the model is one string of these fields, with tabs between them. */
enum
{
  FIELD_NUMBER,
  FIELD_STONE,
  FIELD_TEXT,
  FIELD_SIGNS,
  N_FIELDS
};

struct _WzMoveList
{
  AdwBin parent_instance;

  WzGame *game;
  GtkStringList *rows;
  GtkSingleSelection *selection;
  GtkWidget *view;
  guint scroll_tick;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (WzMoveList, wz_move_list, ADW_TYPE_BIN)

static char *
describe (const WzRecord *record, WzNode node, guint *number)
{
  const WzStone stone = wz_record_stone (record, node);
  const WzPoint point = wz_record_point (record, node);
  const WzNode parent = wz_record_parent (record, node);
  const gboolean branches =
      node != WZ_ROOT &&
      wz_record_next_sibling (record, wz_record_first_child (record, parent)) != WZ_NO_NODE;
  g_autofree char *signs =
      g_strconcat (wz_record_get (record, node, "C") != NULL ? "c" : "", branches ? "b" : "", NULL);
  g_autofree char *marker = stone == WZ_EMPTY ? wz_narrate_marker (record, node) : NULL;
  const char *plain = node == WZ_ROOT ? _ ("Start") : "…";

  if (stone == WZ_EMPTY)
    return g_strdup_printf ("\t\t%s\t%s", marker != NULL ? marker : plain, signs);
  return g_strdup_printf ("%u\t%s\t%s\t%s", ++*number, wz_stone_id (stone),
                          point == WZ_PASS ? C_ ("move", "Pass") : wz_point_name (point), signs);
}

/* In the next frame, when the view knows of the new rows and of its own height. */
static gboolean
scroll_to_current (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  WzMoveList *self = data;

  if (gtk_widget_get_height (view) == 0 && gtk_widget_get_mapped (view))
    return G_SOURCE_CONTINUE;
  self->scroll_tick = 0;
  gtk_widget_activate_action (view, "list.scroll-to-item", "u", wz_game_get_depth (self->game));
  return G_SOURCE_REMOVE;
}

static void
queue_scroll (WzMoveList *self)
{
  if (self->scroll_tick == 0)
    self->scroll_tick = gtk_widget_add_tick_callback (self->view, scroll_to_current, self, NULL);
}

static void
update (WzMoveList *self)
{
  const GArray *line = wz_game_get_line (self->game);
  const guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  g_auto (GStrv) rows = g_new0 (char *, line->len + 1);
  guint number = 0;
  guint same = 0;

  for (guint i = 0; i < line->len; i++)
    rows[i] = describe (wz_game_get_record (self->game), g_array_index (line, WzNode, i), &number);
  while (same < MIN (n_rows, line->len) &&
         g_str_equal (rows[same], gtk_string_list_get_string (self->rows, same)))
    same++;

  self->updating = TRUE;
  gtk_string_list_splice (self->rows, same, n_rows - same, (const char *const *) rows + same);
  gtk_single_selection_set_selected (self->selection, wz_game_get_depth (self->game));
  self->updating = FALSE;
  queue_scroll (self);
}

static void
on_selected (WzMoveList *self)
{
  const GArray *line = wz_game_get_line (self->game);
  const guint index = gtk_single_selection_get_selected (self->selection);

  if (!self->updating && index < line->len)
    wz_game_go_to (self->game, g_array_index (line, WzNode, index));
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "width-chars", 3, "xalign", 1.0F,
                                     "css-classes", (const char *[]){ "numeric", NULL }, NULL));
  gtk_box_append (row, g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "css-classes",
                                     (const char *[]){ "dim-label", "caption", NULL }, NULL));
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  g_auto (GStrv) fields =
      g_strsplit (gtk_string_object_get_string (gtk_list_item_get_item (item)), "\t", N_FIELDS);
  GtkWidget *number = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *dot = gtk_widget_get_next_sibling (number);
  GtkWidget *text = gtk_widget_get_next_sibling (dot);
  const char *comment = strchr (fields[FIELD_SIGNS], 'c') != NULL ? _ ("Comment") : NULL;
  const char *branch = strchr (fields[FIELD_SIGNS], 'b') != NULL ? _ ("Branch") : NULL;
  g_autofree char *signs =
      g_strjoin (" · ", comment != NULL ? comment : branch, comment != NULL ? branch : NULL, NULL);

  gtk_label_set_text (GTK_LABEL (number), fields[FIELD_NUMBER]);
  gtk_widget_set_css_classes (
      dot,
      (const char *[]){ "dot", *fields[FIELD_STONE] != '\0' ? fields[FIELD_STONE] : NULL, NULL });
  gtk_label_set_text (GTK_LABEL (text), fields[FIELD_TEXT]);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (text)), signs);
}

static void
wz_move_list_dispose (GObject *object)
{
  g_clear_object (&WZ_MOVE_LIST (object)->game);
  G_OBJECT_CLASS (wz_move_list_parent_class)->dispose (object);
}

static void
wz_move_list_class_init (WzMoveListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_move_list_dispose;
}

static void
add_step_keys (WzMoveList *self)
{
  static const struct
  {
    guint keyval;
    const char *action;
  } steps[] = { { GDK_KEY_Left, "win.go-back" },
                { GDK_KEY_Up, "win.go-back" },
                { GDK_KEY_Right, "win.go-forward" },
                { GDK_KEY_Down, "win.go-forward" } };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new (gtk_keyval_trigger_new (steps[i].keyval, 0),
                          gtk_named_action_new (steps[i].action)));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
wz_move_list_init (WzMoveList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);
  self->rows = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->rows));
  self->view = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  gtk_widget_add_css_class (self->view, "move-list");
  wz_widget_set_accessible_label (self->view, _ ("Moves"));
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (queue_scroll), NULL);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "min-content-height", 70, "child", self->view, NULL));
  /* The new row has its place only once the list's length has changed. */
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), "changed",
                           G_CALLBACK (queue_scroll), self, G_CONNECT_SWAPPED);
  add_step_keys (self);
}

GtkWidget *
wz_move_list_new (WzGame *game)
{
  WzMoveList *self = g_object_new (WZ_TYPE_MOVE_LIST, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
