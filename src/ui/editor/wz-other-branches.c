#include "ui/editor/wz-other-branches.h"
#include "study/explorer/wz-branch-search.h"
#include "ui/editor/wz-row-list.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

struct _WzOtherBranches
{
  GtkBox parent_instance;

  WzGame *game;
  WzNode searched; /* that the hits are for, or WZ_NO_NODE */
  GArray *hits;
  GtkLabel *summary;
  WzRowList *list;
};

G_DEFINE_FINAL_TYPE (WzOtherBranches, wz_other_branches, GTK_TYPE_BOX)

static void
append_move (GString *text, const WzRecord *record, WzNode node, WzSymmetry symmetry)
{
  const WzPoint point = wz_record_point (record, node);

  if (point != WZ_NO_POINT)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "",
                            point == WZ_PASS ? C_ ("move", "Pass")
                                             : wz_point_name (wz_point_transform (
                                                   point, wz_record_get_size (record), symmetry)));
}

static WzRow
describe (gpointer owner, guint position)
{
  WzOtherBranches *self = owner;
  const WzRecord *record = wz_game_get_record (self->game);
  const WzBranchHit *hit = &g_array_index (self->hits, WzBranchHit, position);
  g_autoptr (GArray) path = wz_record_path (record, hit->node);
  g_autoptr (GString) next = g_string_new (NULL);
  GString *moves = g_string_new (NULL);

  for (guint i = 0; i < path->len; i++)
    append_move (moves, record, g_array_index (path, WzNode, i), WZ_SYMMETRY_NONE);
  for (WzNode child = wz_record_first_child (record, hit->node); child != WZ_NO_NODE;
       child = wz_record_next_sibling (record, child))
    append_move (next, record, child, hit->symmetry);
  return (WzRow){ g_string_free (moves, FALSE), NULL,
                  /* Translators: %s is a branch's next moves, turned to fit the position shown */
                  next->len > 0 ? g_strdup_printf (_ ("Next, on this board: %s"), next->str)
                                : NULL };
}

static void
on_chosen (WzOtherBranches *self, guint position)
{
  wz_game_go_to (self->game, g_array_index (self->hits, WzBranchHit, position).node);
}

static void
search (WzOtherBranches *self)
{
  const WzRecord *record = wz_game_get_record (self->game);
  g_autoptr (GArray) all = wz_branch_search (record, wz_game_get_position (self->game));
  WzNode shown = wz_game_get_current (self->game);

  while (shown != WZ_ROOT && wz_record_stone (record, shown) == WZ_EMPTY)
    shown = wz_record_parent (record, shown);
  for (guint i = 0; i < all->len; i++)
    if (g_array_index (all, WzBranchHit, i).node != shown)
      g_array_append_val (self->hits, g_array_index (all, WzBranchHit, i));
}

void
wz_other_branches_update (WzOtherBranches *self, gboolean wanted)
{
  const gboolean shown = wanted && wz_record_has_branches (wz_game_get_record (self->game));
  g_autofree char *summary = NULL;
  const WzNode node = shown ? wz_game_get_current (self->game) : WZ_NO_NODE;
  guint count;

  if (shown && node == self->searched)
    return;
  self->searched = node;
  g_array_set_size (self->hits, 0);
  if (shown)
    search (self);
  count = self->hits->len;
  summary = g_strdup_printf (ngettext ("Reached in %u other branch of this record",
                                       "Reached in %u other branches of this record", count),
                             count);
  gtk_label_set_text (self->summary,
                      count > 0 ? summary : _ ("Reached in no other branch of this record"));
  wz_row_list_reset (self->list, count);
  gtk_widget_set_visible (GTK_WIDGET (self->list), count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self), shown);
}

static void
forget (WzOtherBranches *self)
{
  self->searched = WZ_NO_NODE;
}

static void
wz_other_branches_finalize (GObject *object)
{
  WzOtherBranches *self = WZ_OTHER_BRANCHES (object);

  g_array_unref (self->hits);
  g_object_unref (self->game);
  G_OBJECT_CLASS (wz_other_branches_parent_class)->finalize (object);
}

static void
wz_other_branches_class_init (WzOtherBranchesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_other_branches_finalize;
}

static void
wz_other_branches_init (WzOtherBranches *self)
{
  self->searched = WZ_NO_NODE;
  self->hits = g_array_new (FALSE, FALSE, sizeof (WzBranchHit));
  self->summary = GTK_LABEL (wz_wrapping_label_new (NULL, NULL));
  self->list = wz_row_list_new (_ ("Branches"), describe, self);
  gtk_label_set_max_width_chars (self->summary, 1);
  g_signal_connect_object (self->list, "chosen", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->summary));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
}

WzOtherBranches *
wz_other_branches_new (WzGame *game)
{
  WzOtherBranches *self =
      g_object_new (WZ_TYPE_OTHER_BRANCHES, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                    "visible", FALSE, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "loaded", G_CALLBACK (forget), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "edited", G_CALLBACK (forget), self, G_CONNECT_SWAPPED);
  return self;
}
