#include "ui/editor/wz-draft.h"

enum
{
  UNDO,
  REDO,
  N_ACTIONS
};

struct WzDraft
{
  WzWindow *window;
  GArray *positions;
  guint shown;
  GSimpleAction *actions[N_ACTIONS];
  GAction *game_actions[N_ACTIONS]; /* those that they stand in for */
};

static void
enable_actions (WzDraft *self)
{
  g_simple_action_set_enabled (self->actions[UNDO], self->shown > 0);
  g_simple_action_set_enabled (self->actions[REDO], self->shown + 1 < self->positions->len);
}

static void
show (WzDraft *self, guint index)
{
  self->shown = index;
  enable_actions (self);
  gtk_widget_queue_draw (GTK_WIDGET (wz_window_get_board (self->window)));
}

static void
on_activate (GSimpleAction *action, GVariant *parameter, WzDraft *self)
{
  show (self, action == self->actions[UNDO] ? self->shown - 1 : self->shown + 1);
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
  static const char *const names[N_ACTIONS] = { "undo", "redo" };
  WzDraft *self = g_new0 (WzDraft, 1);

  self->window = window;
  self->positions = g_array_new (FALSE, FALSE, sizeof (WzPosition));
  g_array_append_vals (self->positions, wz_game_get_position (wz_window_get_game (window)), 1);
  for (int i = 0; i < N_ACTIONS; i++)
    {
      self->game_actions[i] =
          g_object_ref (g_action_map_lookup_action (G_ACTION_MAP (window), names[i]));
      self->actions[i] = g_simple_action_new (names[i], NULL);
      g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (self->actions[i]));
      g_signal_connect (self->actions[i], "activate", G_CALLBACK (on_activate), self);
      /* The window goes on enabling them by name as the game changes. */
      g_signal_connect_swapped (self->actions[i], "notify::enabled", G_CALLBACK (enable_actions),
                                self);
    }
  enable_actions (self);
  return self;
}

void
wz_draft_free (WzDraft *self)
{
  for (int i = 0; i < N_ACTIONS; i++)
    {
      g_action_map_add_action (G_ACTION_MAP (self->window), self->game_actions[i]);
      g_object_unref (self->game_actions[i]);
      g_signal_handlers_disconnect_by_data (self->actions[i], self);
      g_object_unref (self->actions[i]);
    }
  wz_window_set_action_enabled (self->window, "undo",
                                wz_match_can_undo (wz_window_get_match (self->window)));
  wz_window_set_action_enabled (self->window, "redo",
                                wz_game_can_redo (wz_window_get_game (self->window)));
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
