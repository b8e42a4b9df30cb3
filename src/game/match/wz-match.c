#include "game/match/wz-match-private.h"

#include <glib/gi18n.h>

/* Outlives the match if it must: a cancelled player still calls back. */
struct WzQuestion
{
  WzMatch *match; /* NULL once withdrawn */
  WzPlayer *player;
  GCancellable *cancellable;
  WzPosition position;
  WzNode node;
  gint64 asked_at;
  gboolean hurried;
  WzAction answer;
  GSource *delay; /* set while the answer waits to be shown */
};

enum
{
  CHANGED,
  PLAYED,
  FINISHED,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (WzMatch, wz_match, G_TYPE_OBJECT)
G_DEFINE_QUARK (wz_match_error_quark, wz_match_error)

GSource *
wz_match_add_timeout (WzMatch *self, gint64 delay, GSourceFunc function)
{
  GSource *source = g_timeout_source_new ((guint) delay);

  g_source_set_callback (source, function, self, NULL);
  g_source_attach (source, self->context);
  return source;
}

void
wz_match_clear_timeout (GSource **source)
{
  if (*source != NULL)
    g_source_destroy (*source);
  g_clear_pointer (source, g_source_unref);
}

static void
question_free (WzQuestion *question)
{
  wz_match_clear_timeout (&question->delay);
  g_object_unref (question->cancellable);
  g_free (question);
}

void
wz_match_withdraw_question (WzMatch *self)
{
  WzQuestion *question = g_steal_pointer (&self->question);
  g_autoptr (GCancellable) cancellable = NULL;

  if (question == NULL)
    return;
  cancellable = g_object_ref (question->cancellable);
  question->match = NULL;
  if (question->delay != NULL)
    question_free (question);
  g_cancellable_cancel (cancellable);
}

static void
fail (WzMatch *self, const GError *error)
{
  wz_match_set_paused (self, TRUE);
  g_signal_emit (self, signals[FAILED], 0, error);
}

gboolean
wz_match_judge (WzMatch *self, const WzPosition *position, WzAction action, GError **error)
{
  g_autoptr (GError) refusal = NULL;

  if (wz_position_check (position, action, &refusal) ||
      ((self->fouls_lose || self->referee != NULL) && refusal->code == WZ_RULES_ERROR_FORBIDDEN))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&refusal));
  return FALSE;
}

/* People step back to take a move back, too. The first line that they play to its end is the game.
 */
static void
settle_main_line (WzMatch *self)
{
  if (self->started_here && wz_game_is_only_played (self->game) && !wz_match_has_result (self))
    wz_game_promote (self->game, wz_game_get_current (self->game));
}

/* In the live position. Whoever looks at another one stays there, unless the game ends. */
static void
carry_out (WzMatch *self, WzAction action)
{
  g_autoptr (WzMatch) alive = g_object_ref (self);
  const WzStone actor = wz_position_actor (&self->live_position);
  const int seat = self->live_seat;
  const WzNode first_new = wz_record_get_n_nodes (wz_game_get_record (self->game));
  gboolean over;

  wz_match_run_clock (self, WZ_NO_SEAT);
  self->paused = FALSE;
  /* A move answers an offer with no; only an offer of a draw outlasts its maker's own move. */
  if (self->offer != WZ_OFFER_DRAW || self->offering_seat != seat)
    self->offer = WZ_OFFER_NONE;
  wz_game_begin_edit_at (self->game, self->live);
  wz_game_play (self->game, action);
  over = wz_position_is_over (wz_match_shown (self));
  if (wz_game_get_current (self->game) >= first_new)
    wz_match_write_clocks (self, seat);
  if (over)
    {
      self->offer = WZ_OFFER_NONE;
      settle_main_line (self);
    }
  wz_game_end_edit (self->game);
  if (over)
    wz_match_show_live (self);
  g_signal_emit (alive, signals[PLAYED], 0, actor);
  if (over)
    g_signal_emit (alive, signals[FINISHED], 0);
}

void
wz_match_finish (WzMatch *self, WzOutcome outcome)
{
  g_autoptr (WzMatch) alive = g_object_ref (self);

  g_return_if_fail (!wz_position_is_over (&self->live_position));

  wz_match_run_clock (self, WZ_NO_SEAT);
  self->paused = FALSE;
  self->offer = WZ_OFFER_NONE;
  wz_match_show_live (self);
  wz_game_begin_edit (self->game);
  wz_game_finish (self->game, outcome);
  wz_match_write_clocks (self, WZ_NO_SEAT);
  settle_main_line (self);
  wz_game_end_edit (self->game);
  g_signal_emit (alive, signals[FINISHED], 0);
}

static gboolean
deliver (gpointer data)
{
  WzMatch *self = data;
  const WzAction action = self->question->answer;
  const char *name = wz_player_get_name (self->question->player);
  g_autoptr (GError) refusal = NULL;
  g_autoptr (GError) error = NULL;

  question_free (g_steal_pointer (&self->question));
  if (wz_match_judge (self, &self->live_position, action, &refusal))
    {
      carry_out (self, action);
      return G_SOURCE_REMOVE;
    }
  /* Translators: an engine's name, a point such as h8, and why the move is not allowed */
  error = g_error_new (WZ_MATCH_ERROR, WZ_MATCH_ERROR_ILLEGAL_ANSWER, _ ("%s tried to play %s: %s"),
                       name != NULL ? name : _ ("Computer"), wz_point_name (action.point),
                       refusal->message);
  fail (self, error);
  return G_SOURCE_REMOVE;
}

static void
on_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  WzQuestion *question = data;
  g_autoptr (GError) error = NULL;
  const gboolean answered =
      wz_player_ask_finish (WZ_PLAYER (source), result, &question->answer, &error);
  g_autoptr (WzMatch) self = question->match != NULL ? g_object_ref (question->match) : NULL;
  gint64 wait;

  /* The flag may have fallen since the last tick, which withdraws the question. */
  if (self != NULL)
    wz_match_tick (self);
  if (self == NULL || question->match == NULL)
    {
      question_free (question);
      return;
    }
  if (!answered)
    {
      question_free (g_steal_pointer (&self->question));
      fail (self, error);
      return;
    }
  wait = self->reply_delay - (g_get_monotonic_time () - question->asked_at) / 1000;
  if (question->hurried || wait <= 0)
    deliver (self);
  else
    {
      wz_match_run_clock (self, WZ_NO_SEAT);
      question->delay = wz_match_add_timeout (self, wait, deliver);
    }
}

static gboolean
question_stands (WzMatch *self, WzPlayer *player)
{
  const WzQuestion *question = self->question;
  const WzPosition *live = &self->live_position;

  return question != NULL && question->player == player && question->node == self->live &&
         question->position.rule == live->rule && question->position.to_move == live->to_move &&
         question->position.n_offers == live->n_offers &&
         memcmp (question->position.offers, live->offers, sizeof live->offers) == 0 &&
         memcmp (&question->position.board, &live->board, sizeof (WzBoard)) == 0;
}

static void
ask (WzMatch *self, WzPlayer *player)
{
  const WzTurn turn = { self->live_position, self->clock.control,
                        wz_match_seat_time_left (self, self->live_seat) };
  WzQuestion *question = g_new (WzQuestion, 1);

  *question = (WzQuestion){
    .match = self,
    .player = player,
    .cancellable = g_cancellable_new (),
    .position = turn.position,
    .node = self->live,
    .asked_at = g_get_monotonic_time (),
  };
  self->question = question;
  wz_player_ask (player, &turn, question->cancellable, on_answer, question);
}

static void
note_live (WzMatch *self)
{
  const WzPosition *live = &self->live_position;

  if (wz_match_shows_live (self))
    self->live_position = *wz_match_shown (self);
  else
    wz_record_position (wz_game_get_record (self->game), self->live, &self->live_position);
  self->live_seat = wz_position_is_over (live) || live->broken
                        ? WZ_NO_SEAT
                        : wz_position_seat (live, wz_position_actor (live));
}

/* Play goes on from the node shown. */
static void
move_live (WzMatch *self)
{
  self->live = wz_game_get_current (self->game);
  wz_match_read_clocks (self);
  note_live (self);
}

void
wz_match_update (WzMatch *self)
{
  const gboolean waiting = self->paused || self->holding > 0;
  g_autoptr (GError) error = NULL;
  WzPlayer *computer;

  wz_match_fill_seats (self, &error);
  note_live (self);
  computer = !waiting && wz_match_seat_is (self, self->live_seat, WZ_PLAYER_COMPUTER)
                 ? self->seats[self->live_seat].player
                 : NULL;

  if (!question_stands (self, computer))
    wz_match_withdraw_question (self);
  if (self->question == NULL || self->question->delay == NULL)
    wz_match_run_clock (self, waiting || self->live == WZ_ROOT || !wz_match_is_on_the_clock (self)
                                  ? WZ_NO_SEAT
                                  : self->live_seat);
  if (self->question == NULL && computer != NULL)
    ask (self, computer);
  if (computer != NULL && wz_player_is_starting (computer))
    wz_match_run_clock (self, WZ_NO_SEAT);
  g_signal_emit (self, signals[CHANGED], 0);
  if (error != NULL)
    fail (self, error);
}

static void
on_loaded (WzMatch *self)
{
  const WzRecord *record = wz_game_get_record (self->game);
  const WzNode current = wz_game_get_current (self->game);
  WzTimeControl control;

  wz_match_reset_seats (self);
  self->referee = NULL;
  self->offer = WZ_OFFER_NONE;
  self->score[0] = self->score[1] = 0;
  self->started_here = FALSE;
  wz_time_control_parse (wz_record_get (record, WZ_ROOT, WZ_PROPERTY_CLOCK), &control);
  wz_clock_init (&self->clock, control);
  move_live (self);
  wz_match_restore_clocks (self, wz_record_get (record, WZ_ROOT, WZ_PROPERTY_LEFT));
  self->paused =
      self->live_seat != WZ_NO_SEAT &&
      ((wz_match_is_on_the_clock (self) && current != WZ_ROOT) ||
       (wz_record_first_child (record, current) != WZ_NO_NODE &&
        wz_match_get_player_id (self, wz_position_actor (wz_match_shown (self))) != NULL));
}

static void
on_edited (WzMatch *self, WzEditKind kind)
{
  if (kind == WZ_EDIT_PLAY || !wz_record_is_attached (wz_game_get_record (self->game), self->live))
    move_live (self);
}

gboolean
wz_match_find_end (WzMatch *self, WzPosition *end)
{
  const WzRecord *record = wz_game_get_record (self->game);
  const gboolean live_is_over = wz_position_is_over (&self->live_position);

  if (!live_is_over && wz_game_get_main_outcome (self->game).result == WZ_RESULT_NONE)
    return FALSE;
  if (end != NULL && live_is_over)
    *end = self->live_position;
  else if (end != NULL)
    wz_record_position (record, wz_record_line_end (record, WZ_ROOT), end);
  return TRUE;
}

WzGame *
wz_match_get_game (WzMatch *self)
{
  return self->game;
}

WzNode
wz_match_get_live (WzMatch *self)
{
  return self->live;
}

const WzPosition *
wz_match_get_live_position (WzMatch *self)
{
  return &self->live_position;
}

gboolean
wz_match_shows_live (WzMatch *self)
{
  return self->live == wz_game_get_current (self->game);
}

void
wz_match_show_live (WzMatch *self)
{
  wz_game_go_to (self->game, self->live);
}

gboolean
wz_match_is_going (WzMatch *self)
{
  return self->live_seat != WZ_NO_SEAT;
}

void
wz_match_set_reply_delay (WzMatch *self, guint delay)
{
  self->reply_delay = delay;
}

void
wz_match_set_fouls_lose (WzMatch *self, gboolean lose)
{
  self->fouls_lose = lose;
}

gboolean
wz_match_is_thinking (WzMatch *self)
{
  return self->question != NULL;
}

static gboolean
refuse_turn (const char *reason, GError **error)
{
  g_set_error_literal (error, WZ_MATCH_ERROR, WZ_MATCH_ERROR_NOT_YOUR_TURN, reason);
  return FALSE;
}

gboolean
wz_match_check (WzMatch *self, WzAction action, GError **error)
{
  const gboolean at_live = wz_match_shows_live (self);

  if (at_live && wz_match_is_thinking (self))
    return refuse_turn (_ ("It is the computer’s turn"), error);
  if (!wz_match_can_edit (self) && !at_live)
    return refuse_turn (_ ("Go back to the game to play"), error);
  if (self->referee != NULL)
    return self->referee->check (self->host, action, error);
  if (wz_match_seat_is (self, self->live_seat, WZ_PLAYER_ELSEWHERE))
    return refuse_turn (_ ("It is not your turn"), error);
  return wz_match_judge (self, wz_match_shown (self), action, error);
}

gboolean
wz_match_play (WzMatch *self, WzAction action, GError **error)
{
  wz_match_tick (self);
  if (!wz_match_check (self, action, error))
    return FALSE;
  if (self->referee != NULL)
    return self->referee->play (self->host, action, error);
  if (!wz_match_shows_live (self))
    move_live (self);
  carry_out (self, action);
  return TRUE;
}

gboolean
wz_match_play_by (WzMatch *self, WzPlayer *player, WzAction action, GError **error)
{
  wz_match_tick (self);
  if (wz_match_is_going (self) && self->seats[self->live_seat].player != player)
    return refuse_turn (_ ("It is not your turn"), error);
  if (!wz_match_judge (self, &self->live_position, action, error))
    return FALSE;
  carry_out (self, action);
  return TRUE;
}

void
wz_match_play_from_here (WzMatch *self)
{
  if (!wz_match_shows_live (self))
    move_live (self);
  self->paused = FALSE;
  wz_match_update (self);
}

void
wz_match_move_now (WzMatch *self)
{
  if (!wz_match_is_thinking (self))
    wz_match_play_from_here (self);
  else if (self->question->delay != NULL)
    deliver (self);
  else
    {
      self->question->hurried = TRUE;
      wz_player_hurry (self->question->player);
    }
}

gboolean
wz_match_is_paused (WzMatch *self)
{
  return self->paused;
}

void
wz_match_set_paused (WzMatch *self, gboolean paused)
{
  self->paused = paused;
  wz_match_update (self);
}

void
wz_match_hold (WzMatch *self)
{
  self->holding++;
  wz_match_update (self);
}

void
wz_match_release (WzMatch *self)
{
  g_return_if_fail (self->holding > 0);

  self->holding--;
  wz_match_update (self);
}

static void
wz_match_dispose (GObject *object)
{
  WzMatch *self = WZ_MATCH (object);

  wz_match_reset_seats (self);
  wz_match_clear_timeout (&self->ticker);
  g_signal_handlers_disconnect_by_data (self->game, self);
  if (self->factory_destroy != NULL)
    self->factory_destroy (self->factory_data);
  self->factory_destroy = NULL;
  self->factory = NULL;
  G_OBJECT_CLASS (wz_match_parent_class)->dispose (object);
}

static void
wz_match_finalize (GObject *object)
{
  WzMatch *self = WZ_MATCH (object);

  g_object_unref (self->seats[0].player);
  g_object_unref (self->seats[1].player);
  g_free (self->shown_names[0]);
  g_free (self->shown_names[1]);
  g_object_unref (self->game);
  g_main_context_unref (self->context);
  G_OBJECT_CLASS (wz_match_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType parameter)
{
  return g_signal_new (name, WZ_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       parameter != G_TYPE_NONE, parameter);
}

static void
wz_match_class_init (WzMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_match_dispose;
  G_OBJECT_CLASS (klass)->finalize = wz_match_finalize;

  signals[CHANGED] = add_signal ("changed", G_TYPE_NONE);
  signals[PLAYED] = add_signal ("played", G_TYPE_INT);
  signals[FINISHED] = add_signal ("finished", G_TYPE_NONE);
  signals[FAILED] = add_signal ("failed", G_TYPE_ERROR);
  add_signal ("declined", G_TYPE_INT);
  add_signal ("tick", G_TYPE_NONE);
  add_signal ("low-time", G_TYPE_INT);
}

static void
wz_match_init (WzMatch *self)
{
  self->game = wz_game_new ();
  self->judges_time = TRUE;
  self->context = g_main_context_ref_thread_default ();
  self->now = g_get_monotonic_time;
  g_signal_connect_swapped (self->game, "loaded", G_CALLBACK (on_loaded), self);
  g_signal_connect_swapped (self->game, "edited", G_CALLBACK (on_edited), self);
  g_signal_connect_swapped (self->game, "changed", G_CALLBACK (wz_match_update), self);
  on_loaded (self);
  wz_match_update (self);
}

WzMatch *
wz_match_new (void)
{
  return g_object_new (WZ_TYPE_MATCH, NULL);
}
