#include "ui/coach/wz-puzzle-window.h"

#include "game/wz-narrate.h"
#include "study/puzzles/wz-attempt.h"
#include "ui/coach/wz-coach-marks.h"
#include "ui/coach/wz-puzzle-picker.h"
#include "ui/coach/wz-rows.h"
#include "ui/wz-sound.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

#define REPLY_DELAY_MS 450
#define SIDE_WIDTH 270
#define WINDOW_KEY "wz-puzzle-window"

#define WZ_TYPE_PUZZLE_WINDOW (wz_puzzle_window_get_type ())
G_DECLARE_FINAL_TYPE (WzPuzzleWindow, wz_puzzle_window, WZ, PUZZLE_WINDOW, GtkWindow)

struct _WzPuzzleWindow
{
  GtkWindow parent_instance;

  WzProgress *progress;
  WzAnalyst *analyst;
  WzAttempt *attempt; /* NULL in an empty set */
  WzMatch *match;     /* mirrors the attempt, for the board */

  GtkWidget *bar;
  GtkWidget *status;
  GtkWidget *hint;
  GtkWidget *again;
  GtkWidget *next;
  WzBoardView *board;
  GtkWidget *notices;
  GtkWidget *title;
  GtkWidget *lesson;
  WzRows *reasons;
  WzPuzzlePicker *picker;
};

G_DEFINE_FINAL_TYPE (WzPuzzleWindow, wz_puzzle_window, GTK_TYPE_WINDOW)

static gboolean
is_in (WzPuzzleWindow *self, WzAttemptState state)
{
  return self->attempt != NULL && wz_attempt_get_state (self->attempt) == state;
}

static void
complain (WzPuzzleWindow *self, const GError *error)
{
  GtkWidget *old = gtk_widget_get_first_child (self->notices);

  if (old != NULL)
    wz_notice_dismiss (WZ_NOTICE (old));
  wz_box_add (self->notices, GTK_WIDGET (wz_notice_new (error->message)));
  gtk_widget_show (self->notices);
}

static void
set_status (WzPuzzleWindow *self, const char *text, gboolean refusal)
{
  gtk_label_set_text (GTK_LABEL (self->status), text);
  wz_widget_set_class (self->bar, "refusing", refusal);
  wz_widget_set_class (self->bar, "solved", is_in (self, WZ_ATTEMPT_SOLVED));
  wz_board_view_announce (self->board, text);
}

static char *
describe_hint (const WzPuzzleHint *hint)
{
  if (hint->step == WZ_HINT_MOVE)
    return g_strdup_printf (_ ("The answer is %s."), wz_point_name (hint->move));
  if (hint->step == WZ_HINT_STONES)
    return g_strdup (_ ("Look at the stones that are lit."));
  if (hint->made == WZ_MADE_FIVE)
    return g_strdup (_ ("You can make five."));
  if (hint->made >= WZ_MADE_FOUR)
    return g_strdup (_ ("The next move makes a four."));
  return g_strdup (hint->made >= WZ_MADE_THREE
                       ? _ ("The next move makes an open three.")
                       : _ ("The next move is neither a four nor an open three."));
}

static char *
describe_task (WzAttempt *attempt)
{
  const WzPosition *position = wz_attempt_get_position (attempt);
  const char *side = wz_stone_label (position->to_move);

  if (wz_attempt_get_hint (attempt)->step != WZ_HINT_NONE)
    return describe_hint (wz_attempt_get_hint (attempt));
  if (wz_attempt_get_puzzle (attempt)->kind != WZ_PUZZLE_WIN)
    return wz_narrate_turn (position, NULL);
  if (wz_attempt_was_slow (attempt))
    return g_strdup_printf (_ ("That still wins, but there was a faster way. Now %s wins in %d."),
                            side, wz_attempt_get_moves_left (attempt));
  /* Translators: %d counts the side's own moves, the five included */
  return g_strdup_printf (position->n_moves == 0 ? _ ("%s to play and win in %d.")
                                                 : _ ("Good. Go on: %s wins in %d."),
                          side, wz_attempt_get_moves_left (attempt));
}

static const char *
praise (WzPuzzleWindow *self)
{
  if (wz_puzzle_picker_is_finished (self->picker))
    return wz_attempt_get_puzzle (self->attempt)->lesson != NULL
               ? _ ("Congratulations, you have finished all the lessons!")
               : _ ("Congratulations, you have solved the whole set!");
  if (wz_attempt_is_clean (self->attempt))
    return _ ("Solved. Well done!");
  return wz_attempt_is_hinted (self->attempt) ? _ ("Solved, with some help.")
                                              : _ ("Solved, after trying again.");
}

static char *
describe (WzPuzzleWindow *self)
{
  if (self->attempt == NULL)
    return g_strdup (_ ("There are no puzzles here yet."));
  if (is_in (self, WZ_ATTEMPT_PLAYING))
    return describe_task (self->attempt);
  if (is_in (self, WZ_ATTEMPT_CHECKING))
    return g_strdup (_ ("Thinking…"));
  if (is_in (self, WZ_ATTEMPT_WRONG))
    return g_strdup (_ ("Not quite. Try another move."));
  return g_strdup (praise (self));
}

/* Makes the board's game the moves of @position, which all follow the set-up stones. */
static void
mirror (WzPuzzleWindow *self, const WzPosition *position)
{
  WzGame *game = wz_match_get_game (self->match);
  const int before = wz_game_get_position (game)->n_moves;

  while (wz_game_get_position (game)->n_moves > position->n_moves)
    wz_game_undo (game);
  for (int number = wz_game_get_position (game)->n_moves + 1; number <= position->n_moves; number++)
    {
      WzPoint move = WZ_PASS;

      for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
        if (position->numbers[point] == number)
          move = point;
      wz_game_play (game, wz_action_move (move));
    }
  if (position->n_moves > before)
    {
      wz_sound_play_stone ();
      wz_board_view_animate (self->board);
    }
}

static void
update (WzPuzzleWindow *self)
{
  const gboolean solved = is_in (self, WZ_ATTEMPT_SOLVED);
  g_autofree char *status = describe (self);
  const WzReason *reasons = NULL;
  int n_reasons = 0;

  if (self->attempt != NULL)
    {
      mirror (self, wz_attempt_get_position (self->attempt));
      reasons = wz_attempt_get_reasons (self->attempt, &n_reasons);
    }
  wz_rows_set_reasons (self->reasons, reasons, n_reasons, WZ_EMPTY);
  set_status (self, status, is_in (self, WZ_ATTEMPT_WRONG));
  wz_board_view_set_tool (self->board, !is_in (self, WZ_ATTEMPT_PLAYING), WZ_EMPTY);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "puzzle.hint",
                                 self->attempt != NULL && !solved &&
                                     wz_attempt_get_hint (self->attempt)->step != WZ_HINT_MOVE);
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), "puzzle.again",
      self->attempt != NULL && (solved || wz_attempt_get_position (self->attempt)->n_moves > 0));
  gtk_button_set_label (GTK_BUTTON (self->again),
                        is_in (self, WZ_ATTEMPT_WRONG) ? _ ("_Try Again") : _ ("_Start Again"));
  wz_widget_set_class (self->again, "suggested-action", is_in (self, WZ_ATTEMPT_WRONG));
  wz_widget_set_class (self->next, "suggested-action", solved);
}

static void
on_attempt_changed (WzPuzzleWindow *self)
{
  g_autoptr (GError) error = NULL;

  if (is_in (self, WZ_ATTEMPT_SOLVED))
    {
      if (!wz_progress_set_standing (self->progress, wz_attempt_get_puzzle (self->attempt),
                                     wz_attempt_is_clean (self->attempt) ? WZ_STANDING_SOLVED
                                                                         : WZ_STANDING_HELPED,
                                     &error))
        complain (self, error);
      wz_puzzle_picker_refresh (self->picker);
    }
  update (self);
}

static void
start (WzPuzzleWindow *self)
{
  const WzPuzzle *puzzle = wz_puzzle_picker_get_puzzle (self->picker);
  g_autofree char *title = wz_puzzle_picker_dup_title (self->picker);
  WzPosition position;

  g_clear_object (&self->attempt);
  wz_position_init (&position, WZ_DEFAULT_SIZE, WZ_RULE_FREESTYLE, WZ_OPENING_FREE);
  wz_label_show (self->title, title);
  if (puzzle == NULL)
    wz_label_show (
        self->lesson,
        _ ("When the review of one of your games finds a win that you missed, it becomes a puzzle here. It returns until you solve it without help."));
  else
    {
      position = wz_puzzle_get_position (puzzle);
      self->attempt = wz_attempt_new (puzzle, self->analyst);
      wz_attempt_set_reply_delay (self->attempt, REPLY_DELAY_MS);
      g_signal_connect_object (self->attempt, "changed", G_CALLBACK (on_attempt_changed), self,
                               G_CONNECT_SWAPPED);
      wz_label_show (self->lesson,
                     puzzle->lesson != NULL ? puzzle->lesson : wz_rule_summary (puzzle->rule));
    }
  wz_game_load (wz_match_get_game (self->match), wz_record_new_from_position (&position), FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  update (self);
}

static void
on_decorate (WzPuzzleWindow *self, WzScene *scene)
{
  const int pointed = wz_rows_get_pointed (self->reasons);
  const WzPuzzleHint *hint;
  const WzReason *reasons;
  int n_reasons;

  if (self->attempt == NULL)
    return;
  hint = wz_attempt_get_hint (self->attempt);
  reasons = wz_attempt_get_reasons (self->attempt, &n_reasons);
  /* The usual crosses would give the answer away. */
  if (wz_attempt_get_puzzle (self->attempt)->kind == WZ_PUZZLE_FIND_FOUL)
    g_array_set_size (scene->marks, 0);
  if (is_in (self, WZ_ATTEMPT_PLAYING) && hint->step >= WZ_HINT_STONES)
    {
      wz_scene_add_figure (scene, &hint->figure);
      if (hint->step == WZ_HINT_MOVE)
        wz_scene_add (scene, WZ_MARK_BEST, hint->move, scene->position.to_move, NULL);
      return;
    }
  for (int i = 0; i < n_reasons; i++)
    if (i == pointed ||
        (pointed < 0 &&
         (!is_in (self, WZ_ATTEMPT_PLAYING) || reasons[i].kind == WZ_REASON_CANNOT_BLOCK) &&
         !wz_position_is_over (&scene->position)))
      wz_scene_add_reason (scene, &reasons[i], TRUE);
}

/* After a wrong try, a click on a stone takes it back, and one on a free point tries that instead.
 */
static gboolean
on_point_chosen (WzPuzzleWindow *self, int point)
{
  g_autoptr (GError) error = NULL;

  if (is_in (self, WZ_ATTEMPT_WRONG))
    {
      const gboolean on_stone = wz_board_get (&wz_attempt_get_position (self->attempt)->board,
                                              (WzPoint) point) != WZ_EMPTY;

      wz_attempt_take_back (self->attempt);
      if (on_stone)
        return GDK_EVENT_STOP;
    }
  if (is_in (self, WZ_ATTEMPT_PLAYING) && !wz_attempt_play (self->attempt, (WzPoint) point, &error))
    set_status (self, error->message, TRUE);
  return GDK_EVENT_STOP;
}

static void
on_hint (GtkWidget *widget, const char *name, GVariant *parameter)
{
  wz_attempt_more_hint (WZ_PUZZLE_WINDOW (widget)->attempt);
}

static void
on_again (GtkWidget *widget, const char *name, GVariant *parameter)
{
  WzPuzzleWindow *self = WZ_PUZZLE_WINDOW (widget);

  if (is_in (self, WZ_ATTEMPT_WRONG) || is_in (self, WZ_ATTEMPT_CHECKING))
    wz_attempt_take_back (self->attempt);
  else
    start (self);
}

static void
on_next (GtkWidget *widget, const char *name, GVariant *parameter)
{
  wz_puzzle_picker_next (WZ_PUZZLE_WINDOW (widget)->picker);
}

static void
on_quit (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
}

static gboolean
on_unhandled_key (WzPuzzleWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  return wz_board_view_offer_key (self->board, keyval, state);
}

/* The focus stays on the board, where a screen reader hears the praise. */
static gboolean
on_enter (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  WzPuzzleWindow *self = WZ_PUZZLE_WINDOW (widget);

  return is_in (self, WZ_ATTEMPT_SOLVED) && gtk_widget_is_focus (GTK_WIDGET (self->board)) &&
         gtk_widget_activate_action (widget, "puzzle.next", NULL);
}

static void
wz_puzzle_window_dispose (GObject *object)
{
  WzPuzzleWindow *self = WZ_PUZZLE_WINDOW (object);

  g_clear_object (&self->attempt);
  G_OBJECT_CLASS (wz_puzzle_window_parent_class)->dispose (object);
}

static void
wz_puzzle_window_finalize (GObject *object)
{
  WzPuzzleWindow *self = WZ_PUZZLE_WINDOW (object);

  g_object_run_dispose (G_OBJECT (self->match));
  g_object_unref (self->match);
  wz_analyst_unref (self->analyst);
  wz_progress_free (self->progress);
  G_OBJECT_CLASS (wz_puzzle_window_parent_class)->finalize (object);
}

static void
wz_puzzle_window_class_init (WzPuzzleWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wz_puzzle_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = wz_puzzle_window_finalize;
  gtk_widget_class_install_action (widget_class, "puzzle.hint", NULL, on_hint);
  gtk_widget_class_install_action (widget_class, "puzzle.again", NULL, on_again);
  gtk_widget_class_install_action (widget_class, "puzzle.next", NULL, on_next);
  gtk_widget_class_install_action (widget_class, "puzzle.quit", NULL, on_quit);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_q, GDK_CONTROL_MASK, "puzzle.quit",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "puzzle.hint",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "puzzle.again",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK, "puzzle.next",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static GtkWidget *
build_bar (WzPuzzleWindow *self)
{
  self->bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_widget_add_css_class (self->bar, "status-bar");
  self->status = wz_box_add (self->bar, wz_wrapping_label_new (NULL, "status"));
  self->hint = wz_box_add (self->bar, wz_action_button_new (_ ("_Hint"), "puzzle.hint"));
  self->again = wz_box_add (self->bar, wz_action_button_new ("", "puzzle.again"));
  self->next = wz_box_add (self->bar, wz_action_button_new (_ ("_Next Puzzle"), "puzzle.next"));
  return self->bar;
}

static GtkWidget *
build_side (WzPuzzleWindow *self)
{
  GtkBox *box;
  GtkWidget *side = wz_coach_page_new (&box);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  g_object_set (side, "width-request", SIDE_WIDTH, "hexpand", FALSE, NULL);
  self->notices = wz_box_add (box, g_object_new (GTK_TYPE_BOX, "orientation",
                                                 GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL));
  gtk_widget_add_css_class (wz_box_add (box, card), "verdict-card");
  gtk_widget_add_css_class (card, "task");
  self->title = wz_box_add (card, wz_wrapping_label_new (NULL, "title-4"));
  self->lesson = wz_box_add (card, wz_wrapping_label_new (NULL, NULL));
  self->reasons = WZ_ROWS (wz_box_add (card, GTK_WIDGET (wz_rows_new ())));
  self->picker =
      WZ_PUZZLE_PICKER (wz_box_add (box, GTK_WIDGET (wz_puzzle_picker_new (self->progress))));
  return side;
}

static void
wz_puzzle_window_init (WzPuzzleWindow *self)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *body = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->progress = wz_progress_new ();
  self->analyst = wz_analyst_new ();
  self->match = wz_match_new ();
  self->board = wz_board_view_new (self->match);
  wz_box_add (content, build_bar (self));
  wz_box_add (wz_box_add (content, body), GTK_WIDGET (self->board));
  wz_box_add (body, build_side (self));
  gtk_window_set_child (GTK_WINDOW (self), content);
  gtk_window_set_title (GTK_WINDOW (self), _ ("Puzzles and Lessons"));

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_unhandled_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  wz_widget_add_shortcut (GTK_WIDGET (self), GTK_PHASE_CAPTURE, "Return|KP_Enter",
                          gtk_callback_action_new (on_enter, NULL, NULL));
  g_signal_connect_object (self->board, "decorate", G_CALLBACK (on_decorate), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "point-chosen", G_CALLBACK (on_point_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->reasons, "pointed", G_CALLBACK (gtk_widget_queue_draw),
                           self->board, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->picker, "chosen", G_CALLBACK (start), self, G_CONNECT_SWAPPED);
}

static void
forget (GObject *owner)
{
  g_object_set_data (owner, WINDOW_KEY, NULL);
}

static void
present (WzWindow *owner, gboolean own)
{
  WzPuzzleWindow *self = g_object_get_data (G_OBJECT (owner), WINDOW_KEY);
  const gboolean fresh = self == NULL;
  g_autoptr (GError) error = NULL;

  if (fresh)
    {
      self = g_object_new (WZ_TYPE_PUZZLE_WINDOW, "default-width",
                           gtk_widget_get_width (GTK_WIDGET (owner)), "default-height",
                           gtk_widget_get_height (GTK_WIDGET (owner)), NULL);
      g_object_set_data (G_OBJECT (owner), WINDOW_KEY, self);
      g_signal_connect_object (self, "unrealize", G_CALLBACK (forget), owner, G_CONNECT_SWAPPED);
      g_signal_connect_object (owner, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                               G_CONNECT_SWAPPED);
    }
  if (!wz_progress_load (self->progress, &error))
    complain (self, error);
  if (own)
    wz_puzzle_picker_open (self->picker, WZ_SET_OWN);
  else if (fresh)
    wz_puzzle_picker_resume (self->picker);
  gtk_window_present (GTK_WINDOW (self));
}

static void
on_puzzles (GSimpleAction *action, GVariant *parameter, gpointer owner)
{
  present (owner, FALSE);
}

static void
on_own_puzzles (GSimpleAction *action, GVariant *parameter, gpointer owner)
{
  present (owner, TRUE);
}

void
wz_puzzle_window_attach (WzWindow *window)
{
  static const GActionEntry actions[] = { { .name = "puzzles", .activate = on_puzzles },
                                          { .name = "own-puzzles", .activate = on_own_puzzles } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
