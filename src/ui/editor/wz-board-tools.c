/* The two modes in which the board's clicks are no moves: marking it, and setting up a position.
 * Their buttons take the place of the turn in the bar above the board. */
#include "game/wz-board-edits.h"
#include "game/wz-narrate.h"
#include "ui/editor/wz-draft.h"
#include "ui/editor/wz-editor.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

#define MAX_LABEL_LENGTH 5

#define WZ_TYPE_BOARD_TOOLS (wz_board_tools_get_type ())
G_DECLARE_FINAL_TYPE (WzBoardTools, wz_board_tools, WZ, BOARD_TOOLS, GObject)

typedef enum
{
  MODE_NONE,
  MODE_MARK,
  MODE_SET_UP,
} Mode;

struct _WzBoardTools
{
  GObject parent_instance;

  WzWindow *window;
  Mode mode;
  GtkEditable *text;
  GtkDropDown *to_move;
  WzNode base;    /* the node that the draft began at */
  WzDraft *draft; /* a set-up reaches the game only when it is done, as one edit */
};

G_DEFINE_FINAL_TYPE (WzBoardTools, wz_board_tools, G_TYPE_OBJECT)

static gboolean
tool_is (WzBoardTools *self, const char *name)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self->window), "tool");

  return g_str_equal (g_variant_get_string (state, NULL), name);
}

static WzStone
tool_stone (WzBoardTools *self)
{
  if (tool_is (self, "black"))
    return WZ_BLACK;
  return tool_is (self, "white") ? WZ_WHITE : WZ_EMPTY;
}

static void
on_tool (GSimpleAction *action, GVariant *name, gpointer data)
{
  WzBoardTools *self = data;

  g_simple_action_set_state (action, name);
  wz_board_view_set_tool (wz_window_get_board (self->window), self->mode != MODE_NONE,
                          tool_stone (self));
}

static void
pick_tool (WzBoardTools *self, const char *name)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self->window), "tool",
                                      g_variant_new_string (name));
}

static void
add_tool (GtkBox *row, const char *name, GtkWidget *face, const char *tooltip)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", face, "tooltip-text", tooltip,
                                    "focus-on-click", FALSE, "action-name", "win.tool", NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", name);
  wz_widget_set_accessible_label (button, tooltip);
  gtk_box_append (row, button);
}

static GtkBox *
add_group (GtkBox *controls)
{
  GtkBox *group = g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (group), "linked");
  gtk_box_append (controls, GTK_WIDGET (group));
  return group;
}

static void
on_text_changed (WzBoardTools *self)
{
  pick_tool (self, "letter");
}

static void
build_mark_controls (WzBoardTools *self, GtkBox *controls)
{
  GtkBox *tools = add_group (controls);

  add_tool (tools, "letter", gtk_label_new ("A"), _ ("Letter, or the text typed here"));
  add_tool (tools, "number", gtk_label_new ("1"), _ ("Number"));
  add_tool (tools, "TR", gtk_label_new ("△"), _ ("Triangle"));
  add_tool (tools, "SQ", gtk_label_new ("□"), _ ("Square"));
  add_tool (tools, "CR", gtk_label_new ("○"), _ ("Circle"));
  add_tool (tools, "MA", gtk_label_new ("×"), _ ("Cross"));
  add_tool (tools, "erase", gtk_image_new_from_icon_name ("edit-clear-symbolic"), _ ("Erase"));
  self->text = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Text"), "max-length",
                             MAX_LABEL_LENGTH, "width-chars", MAX_LABEL_LENGTH, "max-width-chars",
                             MAX_LABEL_LENGTH, "valign", GTK_ALIGN_CENTER, NULL);
  wz_widget_set_accessible_label (GTK_WIDGET (self->text), _ ("The label’s text"));
  g_signal_connect_object (self->text, "changed", G_CALLBACK (on_text_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->text, "activate", G_CALLBACK (gtk_widget_grab_focus),
                           wz_window_get_board (self->window), G_CONNECT_SWAPPED);
  gtk_box_prepend (controls, GTK_WIDGET (self->text));
}

static void
build_set_up_controls (WzBoardTools *self, GtkBox *controls)
{
  GtkBox *tools = add_group (controls);

  add_tool (tools, "black", wz_stone_icon_new (WZ_BLACK, 20),
            _ ("Black stone; a right click places a white one"));
  add_tool (tools, "white", wz_stone_icon_new (WZ_WHITE, 20),
            _ ("White stone; a right click places a black one"));
  add_tool (tools, "erase", gtk_image_new_from_icon_name ("edit-clear-symbolic"), _ ("Erase"));
  gtk_box_append (controls, wz_icon_button_new ("user-trash-symbolic", _ ("Clear the Board"),
                                                "win.clear-board"));
  self->to_move = GTK_DROP_DOWN (gtk_drop_down_new_from_strings (
      (const char *[]){ _ ("Black to move"), _ ("White to move"), NULL }));
  gtk_drop_down_set_selected (
      self->to_move, wz_game_get_position (wz_window_get_game (self->window))->to_move == WZ_WHITE);
  gtk_widget_set_valign (GTK_WIDGET (self->to_move), GTK_ALIGN_CENTER);
  wz_widget_set_accessible_label (GTK_WIDGET (self->to_move), _ ("Side to move"));
  gtk_box_append (controls, GTK_WIDGET (self->to_move));
  gtk_box_append (controls, wz_action_button_new (_ ("_Cancel"), "win.tool-cancel"));
}

static void
set_mode (WzBoardTools *self, Mode mode)
{
  const char *const texts[] = { NULL, _ ("Choose a point to mark"), _ ("Set up a position") };
  const char *const first_tools[] = { "", "letter", "black" };
  GtkBox *controls = mode != MODE_NONE ? g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL) : NULL;

  self->mode = mode;
  self->base = wz_game_get_current (wz_window_get_game (self->window));
  g_clear_pointer (&self->draft, wz_draft_free);
  wz_window_set_action_enabled (self->window, "place-other", mode == MODE_SET_UP);
  if (controls != NULL)
    {
      GtkWidget *done = wz_action_button_new (_ ("_Done"), "win.tool-done");

      (mode == MODE_MARK ? build_mark_controls : build_set_up_controls) (self, controls);
      gtk_widget_add_css_class (GTK_WIDGET (controls), "board-tools");
      gtk_widget_add_css_class (done, "suggested-action");
      gtk_box_append (controls, done);
      wz_board_view_announce (wz_window_get_board (self->window), texts[mode]);
    }
  gtk_widget_grab_focus (GTK_WIDGET (wz_window_get_board (self->window)));
  wz_status_bar_set_mode (wz_window_get_status_bar (self->window), texts[mode],
                          GTK_WIDGET (controls));
  /* Only now has a mode of the coach given up Undo. */
  if (mode == MODE_SET_UP)
    self->draft = wz_draft_new (self->window);
  pick_tool (self, first_tools[mode]);
}

static void
cancel (WzBoardTools *self)
{
  if (self->mode != MODE_NONE)
    set_mode (self, MODE_NONE);
}

/* The node shown may have moved on underneath the draft. */
static void
set_up (WzBoardTools *self, const WzPosition *wanted)
{
  WzGame *game = wz_window_get_game (self->window);

  if (wz_record_is_attached (wz_game_get_record (game), self->base))
    wz_game_go_to (game, self->base);
  wz_game_set_up (game, wanted);
}

static void
finish (WzBoardTools *self)
{
  if (self->mode == MODE_SET_UP)
    {
      WzPosition wanted = *wz_draft_get_position (self->draft);
      const WzStone before = wanted.to_move;

      wanted.to_move = gtk_drop_down_get_selected (self->to_move) == 0 ? WZ_BLACK : WZ_WHITE;
      if (wz_draft_is_changed (self->draft) || wanted.to_move != before)
        set_up (self, &wanted);
    }
  cancel (self);
}

static void
on_flush (WzBoardTools *self)
{
  if (self->mode == MODE_SET_UP)
    finish (self);
}

static void
toggle_mode (WzBoardTools *self, Mode mode)
{
  const gboolean was_on = self->mode == mode;

  finish (self);
  if (!was_on)
    set_mode (self, mode);
}

static void
mark (WzBoardTools *self, WzPoint point)
{
  static const char *const shapes[] = { "TR", "SQ", "CR", "MA" };
  WzGame *game = wz_window_get_game (self->window);
  const gboolean letter = tool_is (self, "letter");
  const char *typed = gtk_editable_get_text (self->text);
  g_autofree char *text = NULL;
  const char *id = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (tool_is (self, shapes[i]))
      id = shapes[i];
  if (letter || tool_is (self, "number"))
    {
      id = "LB";
      text = letter && *typed != '\0' ? g_strdup (typed) : wz_game_next_label (game, !letter);
    }
  wz_game_toggle_mark (game, point, id, text);
}

static void
place (WzBoardTools *self, WzPoint point, WzStone stone)
{
  g_autofree char *description = NULL;

  wz_draft_toggle (self->draft, point, stone);
  description = wz_narrate_point (wz_draft_get_position (self->draft), point);
  wz_board_view_announce (wz_window_get_board (self->window), description);
}

static gboolean
on_point_chosen (WzBoardTools *self, int point)
{
  if (self->mode == MODE_NONE)
    return GDK_EVENT_PROPAGATE;
  if (point < 0)
    wz_window_refuse (self->window, _ ("That move is outside the board"));
  else if (self->mode == MODE_MARK)
    mark (self, (WzPoint) point);
  else
    place (self, (WzPoint) point, tool_stone (self));
  return GDK_EVENT_STOP;
}

static void
decorate (WzBoardTools *self, WzScene *scene)
{
  if (self->mode != MODE_SET_UP)
    return;
  scene->position = *wz_draft_get_position (self->draft);
  wz_position_finish_setup (&scene->position);
  g_array_set_size (scene->marks, 0);
}

static gboolean
on_key (WzBoardTools *self, guint keyval)
{
  const gboolean drafted = self->draft != NULL && wz_draft_is_changed (self->draft);

  if (keyval != GDK_KEY_Escape || self->mode == MODE_NONE)
    return GDK_EVENT_PROPAGATE;
  finish (self);
  if (drafted)
    wz_window_say (self->window, _ ("The position is set up; Undo takes it back"));
  return GDK_EVENT_STOP;
}

static void
on_mark (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  toggle_mode (self, MODE_MARK);
}

static void
on_set_up (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  toggle_mode (self, MODE_SET_UP);
}

static void
on_clear (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WzBoardTools *self = data;

  if (self->draft != NULL)
    wz_draft_clear (self->draft);
}

static void
on_place_other (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WzBoardTools *self = data;
  const WzPoint point = (WzPoint) g_variant_get_int32 (parameter);

  if (self->draft != NULL &&
      wz_point_is_inside (point, wz_draft_get_position (self->draft)->board.size))
    place (self, point, tool_is (self, "white") ? WZ_BLACK : WZ_WHITE);
}

static void
on_done (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  finish (self);
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  cancel (self);
}

static void
wz_board_tools_dispose (GObject *object)
{
  WzBoardTools *self = WZ_BOARD_TOOLS (object);

  self->mode = MODE_NONE;
  g_clear_pointer (&self->draft, wz_draft_free);
  G_OBJECT_CLASS (wz_board_tools_parent_class)->dispose (object);
}

static void
wz_board_tools_class_init (WzBoardToolsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_board_tools_dispose;
}

static void
wz_board_tools_init (WzBoardTools *self)
{
}

void
wz_board_tools_attach (WzWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "mark", .activate = on_mark },
    { .name = "set-up", .activate = on_set_up },
    { .name = "tool", .parameter_type = "s", .state = "''", .change_state = on_tool },
    { .name = "clear-board", .activate = on_clear },
    { .name = "place-other", .activate = on_place_other, .parameter_type = "i" },
    { .name = "tool-done", .activate = on_done },
    { .name = "tool-cancel", .activate = on_cancel },
  };
  WzBoardTools *self = g_object_new (WZ_TYPE_BOARD_TOOLS, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  WzBoardView *board = wz_window_get_board (window);

  self->window = window;
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  wz_window_set_action_enabled (window, "place-other", FALSE);
  g_signal_connect_object (board, "point-chosen", G_CALLBACK (on_point_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "decorate", G_CALLBACK (decorate), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (wz_window_get_game (window), "loaded", G_CALLBACK (cancel), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "flush", G_CALLBACK (on_flush), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  wz_window_keep (window, self);
}
