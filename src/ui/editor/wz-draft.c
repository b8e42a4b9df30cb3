#include "ui/editor/wz-draft.h"

struct WzDraft
{
  WzWindow *window;
  GArray *positions;
  guint shown;
};

static void
show (WzDraft *self, guint index)
{
  self->shown = index;
  wz_window_set_action_enabled (self->window, "mode-undo", index > 0);
  wz_window_set_action_enabled (self->window, "mode-redo", index + 1 < self->positions->len);
  gtk_widget_queue_draw (GTK_WIDGET (wz_window_get_board (self->window)));
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show (self, ((WzDraft *) self)->shown - 1);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show (self, ((WzDraft *) self)->shown + 1);
}

static void
push (WzDraft *self, const WzPosition *position)
{
  if (memcmp (position->board.cells, wz_draft_get_position (self)->board.cells,
              sizeof position->board.cells) == 0)
    return;
  g_array_append_vals (g_array_set_size (self->positions, self->shown + 1), position, 1);
  show (self, self->shown + 1);
}

WzDraft *
wz_draft_new (WzWindow *window)
{
  static const GActionEntry actions[] = { { .name = "mode-undo", .activate = on_undo },
                                          { .name = "mode-redo", .activate = on_redo } };
  WzDraft *self = g_new0 (WzDraft, 1);

  self->window = window;
  self->positions = g_array_new (FALSE, FALSE, sizeof (WzPosition));
  g_array_append_vals (self->positions, wz_game_get_position (wz_window_get_game (window)), 1);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  show (self, 0);
  return self;
}

void
wz_draft_free (WzDraft *self)
{
  g_action_map_remove_action (G_ACTION_MAP (self->window), "mode-undo");
  g_action_map_remove_action (G_ACTION_MAP (self->window), "mode-redo");
  g_array_unref (self->positions);
  g_free (self);
}

const WzPosition *
wz_draft_get_position (const WzDraft *self)
{
  return &g_array_index (self->positions, WzPosition, self->shown);
}

gboolean
wz_draft_is_changed (const WzDraft *self)
{
  return self->shown > 0;
}

void
wz_draft_toggle (WzDraft *self, WzPoint point, WzStone stone)
{
  WzPosition position = *wz_draft_get_position (self);

  wz_board_set (&position.board, point,
                wz_board_get (&position.board, point) == stone ? WZ_EMPTY : stone);
  position.numbers[point] = 0;
  push (self, &position);
}

void
wz_draft_clear (WzDraft *self)
{
  const WzPosition *before = wz_draft_get_position (self);
  WzPosition position;

  wz_position_init (&position, before->board.size, before->rule, WZ_OPENING_FREE);
  push (self, &position);
}
