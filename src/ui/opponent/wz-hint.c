/* Hint: what the full engine would do, marked on the board and said in words. */
#include "game/wz-narrate.h"
#include "study/wz-figure.h"
#include "ui/opponent/wz-opponent.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

#define HINT_TIME_MS 600

#define WZ_TYPE_HINT (wz_hint_get_type ())
G_DECLARE_FINAL_TYPE (WzHint, wz_hint, WZ, HINT, GObject)

struct _WzHint
{
  GObject parent_instance;

  WzWindow *window;
  GCancellable *search; /* while it thinks */
  WzPoint point;
};

G_DEFINE_FINAL_TYPE (WzHint, wz_hint, G_TYPE_OBJECT)

static const WzPosition *
position_of (WzHint *self)
{
  return wz_game_get_position (wz_window_get_game (self->window));
}

static gboolean
blocks (const WzPosition *position, WzPoint point)
{
  WzPoint points[2 * WZ_MAX_SIZE];
  const int n = wz_figure_list_blocks (position, points);

  return wz_points_contain (points, MAX (n, 0), point);
}

/* Gives the reason, where a beginner could see it on the board. */
static char *
describe_move (const WzPosition *position, WzPoint point)
{
  const char *name = wz_point_name (point);
  WzFigure figure;
  const WzMade made = wz_figure_made (position, point, &figure);

  if (made == WZ_MADE_FIVE)
    return g_strdup_printf (_ ("Hint: you win at %s, on the star"), name);
  if (wz_figure_find_four (position, wz_stone_other (position->to_move), &figure) == point)
    return g_strdup_printf (_ ("Hint: block the four at %s, on the star"), name);
  if (made == WZ_MADE_OPEN_FOUR)
    return g_strdup_printf (_ ("Hint: make an open four at %s, on the star"), name);
  if (made < WZ_MADE_FOUR && blocks (position, point))
    return g_strdup_printf (_ ("Hint: block the open three at %s, on the star"), name);
  return g_strdup_printf (_ ("Hint: try %s, on the star"), name);
}

static char *
describe (const WzPosition *position, WzAction action)
{
  const gboolean black =
      (wz_position_actor (position) == WZ_BLACK) == (action.kind == WZ_ACTION_KEEP);

  if (action.kind == WZ_ACTION_SWAP || action.kind == WZ_ACTION_KEEP)
    return g_strdup (black ? _ ("Hint: take Black") : _ ("Hint: take White"));
  if (action.kind == WZ_ACTION_DECLARE)
    return g_strdup_printf (
        ngettext ("Hint: ask for %d fifth move", "Hint: ask for %d fifth moves", action.count),
        action.count);
  if (action.kind == WZ_ACTION_MOVE && action.point == WZ_PASS)
    return g_strdup (_ ("Hint: pass"));
  if (action.kind != WZ_ACTION_EXTEND)
    return describe_move (position, action.point);
  /* Translators: %s is the label of a button */
  return g_strdup_printf (_ ("Hint: %s"), wz_narrate_extension (position));
}

static void
show_point (WzHint *self, WzPoint point)
{
  self->point = point;
  gtk_widget_queue_draw (GTK_WIDGET (wz_window_get_board (self->window)));
}

/* A cancelled search fails, so @data is touched only while it lives. */
static void
on_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  WzHint *self = data;
  g_autofree char *text = NULL;
  WzAction action;

  if (!wz_player_ask_finish (WZ_PLAYER (source), result, &action, NULL))
    return;
  g_clear_object (&self->search);
  text = describe (position_of (self), action);
  wz_window_say (self->window, text);
  show_point (self, action.kind == WZ_ACTION_MOVE || action.kind == WZ_ACTION_OFFER ? action.point
                                                                                    : WZ_NO_POINT);
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WzHint *self = data;
  g_autoptr (WzComputer) computer = NULL;

  if (self->search != NULL)
    return;
  computer = wz_computer_new (WZ_MAX_LEVEL, 0);
  self->search = g_cancellable_new ();
  wz_computer_set_limits (computer, (WzLimits){ HINT_TIME_MS, 0, 1 });
  wz_window_say (self->window, _ ("Looking for a good move…"));
  wz_player_ask (WZ_PLAYER (computer), &(WzTurn){ .position = *position_of (self) }, self->search,
                 on_answer, self);
}

/* The key gets here only while the action is off. */
static gboolean
on_key_unused (GtkWidget *window, GVariant *arguments, gpointer data)
{
  return !wz_window_ask_help (WZ_WINDOW (window));
}

static void
forget (WzHint *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  show_point (self, WZ_NO_POINT);
}

static void
update (WzHint *self)
{
  const gboolean possible = !wz_position_is_over (position_of (self)) &&
                            !position_of (self)->broken &&
                            !wz_match_is_thinking (wz_window_get_match (self->window)) &&
                            wz_window_may_help (self->window) &&
                            !wz_status_bar_has_mode (wz_window_get_status_bar (self->window));

  wz_window_set_action_enabled (self->window, "hint", possible);
  if (!possible)
    forget (self);
}

static void
decorate (WzHint *self, WzScene *scene)
{
  if (wz_board_is_free (&scene->position.board, self->point))
    wz_scene_add (scene, WZ_MARK_BEST, self->point, scene->position.to_move, NULL);
}

static void
wz_hint_dispose (GObject *object)
{
  WzHint *self = WZ_HINT (object);

  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  if (self->window != NULL)
    g_action_map_remove_action (G_ACTION_MAP (g_steal_pointer (&self->window)), "hint");
  G_OBJECT_CLASS (wz_hint_parent_class)->dispose (object);
}

static void
wz_hint_class_init (WzHintClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_hint_dispose;
}

static void
wz_hint_init (WzHint *self)
{
  self->point = WZ_NO_POINT;
}

void
wz_hint_attach (WzWindow *window)
{
  WzHint *self = g_object_new (WZ_TYPE_HINT, NULL);
  GtkWidget *button = wz_action_button_new (_ ("Hint"), "win.hint");

  self->window = window;
  wz_widget_add_shortcut (GTK_WIDGET (window), GTK_PHASE_BUBBLE, WZ_HINT_KEYS,
                          gtk_callback_action_new (on_key_unused, NULL, NULL));
  g_action_map_add_action_entries (G_ACTION_MAP (window),
                                   &(GActionEntry){ .name = "hint", .activate = on_hint }, 1, self);
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_tooltip_text (button, _ ("Show a good move"));
  wz_window_add_tool_button (window, button);
  g_signal_connect_object (wz_window_get_game (window), "changed", G_CALLBACK (forget), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_match (window), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "help-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_status_bar (window), "mode-changed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_board (window), "decorate", G_CALLBACK (decorate), self,
                           G_CONNECT_SWAPPED);
  update (self);
  wz_window_keep (window, self);
}
