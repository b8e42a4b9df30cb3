#include "ui/coach/wz-review-page.h"

#include "game/wz-narrate.h"
#include "study/puzzles/wz-progress.h"
#include "study/review/wz-review-summary.h"
#include "ui/coach/wz-coach-marks.h"
#include "ui/coach/wz-retry.h"
#include "ui/coach/wz-review-graph.h"
#include "ui/coach/wz-rows.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

#define WZ_TYPE_REVIEW_PAGE (wz_review_page_get_type ())
G_DECLARE_FINAL_TYPE (WzReviewPage, wz_review_page, WZ, REVIEW_PAGE, GObject)

struct _WzReviewPage
{
  GObject parent_instance;

  WzWindow *window;
  WzDetour *detour;
  WzReview *review;
  WzNode last;          /* the end of the line under review */
  WzNode asked_at;      /* the node shown when the review was asked for */
  gboolean played_here; /* the game is the person's own, not just a record that they opened */
  gboolean collected;   /* its missed wins have become puzzles */

  GtkWidget *tool_button;
  GtkWidget *page; /* made when first needed */
  WzReviewGraph *graph;
  GtkWidget *summary;
  GtkWidget *stop;
  GtkWidget *resume;
  WzVerdictCard *card;
  GtkWidget *try_again;
  WzRows *errors;
  GtkWidget *collect;
  GtkWidget *puzzles;
};

G_DEFINE_FINAL_TYPE (WzReviewPage, wz_review_page, G_TYPE_OBJECT)

static WzGame *
get_game (WzReviewPage *self)
{
  return wz_window_get_game (self->window);
}

static int
current_index (WzReviewPage *self)
{
  return self->review != NULL
             ? wz_review_find_node (self->review, wz_game_get_current (get_game (self)))
             : WZ_NO_INDEX;
}

static gboolean
is_complete (WzReviewPage *self)
{
  return self->review != NULL && wz_review_is_complete (self->review);
}

static void
go_to_move (WzReviewPage *self, int index)
{
  if (index == WZ_NO_INDEX)
    return;
  wz_detour_end (self->detour);
  wz_game_go_to (get_game (self), wz_review_get_move (self->review, index)->node);
}

/* Against the computer, only the person's own errors. Off the reviewed line, from its start. */
static int
find_mistake (WzReviewPage *self, int direction)
{
  return self->review != NULL ? wz_review_find_error (self->review, current_index (self), direction,
                                                      wz_window_get_reader (self->window))
                              : WZ_NO_INDEX;
}

static void
list_errors (WzReviewPage *self)
{
  int n = 0;

  for (int i = WZ_NO_INDEX;
       (i = wz_review_find_error (self->review, i, 1, WZ_EMPTY)) != WZ_NO_INDEX;)
    {
      g_autofree char *title = wz_verdict_title (wz_review_get_move (self->review, i));

      wz_rows_set (self->errors, n++, title, NULL);
    }
  wz_rows_truncate (self->errors, n);
}

static void
scroll_to_card (WzReviewPage *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->page)),
                            0);
}

static void
on_error_activated (WzReviewPage *self, int row)
{
  int index = WZ_NO_INDEX;

  for (int i = 0; i <= row; i++)
    index = wz_review_find_error (self->review, index, 1, WZ_EMPTY);
  go_to_move (self, index);
  scroll_to_card (self);
}

static void
update_actions (WzReviewPage *self)
{
  const int index = current_index (self);
  const gboolean running = self->review != NULL && wz_review_is_running (self->review);
  const gboolean has_moves = wz_game_get_line (get_game (self))->len > 1;
  const gboolean at_error =
      index != WZ_NO_INDEX && wz_reviewed_move_is_error (wz_review_get_move (self->review, index));
  const struct
  {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "review", has_moves },
    { "stop-review", running },
    { "close-review", self->review != NULL },
    { "save-review", self->review != NULL && !running },
    { "collect-puzzles", is_complete (self) },
    { "try-again", at_error && !wz_detour_is_active (self->detour) },
    { "previous-mistake", find_mistake (self, -1) != WZ_NO_INDEX },
    { "next-mistake", find_mistake (self, 1) != WZ_NO_INDEX },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    wz_window_set_action_enabled (self->window, states[i].name, states[i].enabled);
  /* At the end of a game the bar above the board has the button. */
  gtk_widget_set_visible (self->tool_button,
                          has_moves && !self->played_here && self->review == NULL &&
                              wz_window_may_help (self->window) &&
                              !wz_position_is_over (wz_game_get_position (get_game (self))));
}

static void
update (WzReviewPage *self)
{
  const int index = current_index (self);
  g_autofree char *summary = NULL;
  const gboolean missed =
      is_complete (self) &&
      wz_review_has_missed_win (self->review, wz_window_get_reader (self->window));

  update_actions (self);
  if (self->review == NULL)
    return;
  summary = wz_review_summarise (self->review);
  wz_label_show (self->summary, summary);
  wz_review_graph_show (self->graph, self->review, index);
  gtk_widget_set_visible (self->stop, wz_review_is_running (self->review));
  gtk_widget_set_visible (self->resume,
                          !wz_review_is_running (self->review) && !is_complete (self));
  gtk_widget_set_visible (self->collect, missed && !self->collected);
  gtk_widget_set_visible (self->puzzles, missed && self->collected);
  wz_widget_set_class (
      self->try_again, "suggested-action",
      g_action_group_get_action_enabled (G_ACTION_GROUP (self->window), "try-again"));
  list_errors (self);
  if (!wz_detour_is_active (self->detour))
    wz_verdict_card_show (self->card,
                          index != WZ_NO_INDEX ? wz_review_get_move (self->review, index) : NULL);
}

/* The bar above the board is in sight even where the page is not, and screen readers hear it. */
static void
on_game_changed (WzReviewPage *self)
{
  const int index = current_index (self);
  const WzReviewedMove *move =
      index != WZ_NO_INDEX ? wz_review_get_move (self->review, index) : NULL;
  g_autofree char *reason = NULL;
  g_autofree char *text = NULL;

  update (self);
  if (move == NULL || !wz_reviewed_move_is_error (move) || move->judgement.n_reasons == 0)
    return;
  reason = wz_reason_to_text (&move->judgement.reasons[0], wz_window_get_reader (self->window));
  text = wz_narrate_join (wz_verdict_label (move->judgement.verdict), reason);
  wz_window_say (self->window, text);
}

static void
collect_puzzles (WzReviewPage *self)
{
  g_autoptr (WzProgress) progress = wz_progress_new ();
  g_autoptr (GError) error = NULL;

  wz_progress_add_missed_wins (progress, self->review, wz_window_get_reader (self->window), &error);
  if (error != NULL)
    wz_window_add_notice (self->window, wz_notice_new (error->message));
  self->collected = error == NULL;
}

/* With something that needs the position to stay. */
static gboolean
is_occupied (WzReviewPage *self)
{
  return wz_detour_is_active (self->detour) ||
         wz_status_bar_has_mode (wz_window_get_status_bar (self->window)) ||
         wz_match_is_thinking (wz_window_get_match (self->window)) ||
         GTK_IS_TEXT_VIEW (gtk_window_get_focus (GTK_WINDOW (self->window)));
}

static void
on_review_changed (WzReviewPage *self)
{
  WzGame *game = get_game (self);

  if (is_complete (self))
    {
      g_autofree char *summary = wz_review_summarise (self->review);
      const WzStone reader = wz_window_get_reader (self->window);
      const gboolean two_computers =
          reader == WZ_EMPTY &&
          wz_match_get_player_id (wz_window_get_match (self->window), WZ_BLACK) != NULL;

      if (!two_computers && (self->played_here || reader != WZ_EMPTY))
        collect_puzzles (self);
      wz_board_view_announce (wz_window_get_board (self->window), summary);
      if (wz_game_get_current (game) == self->asked_at && !is_occupied (self))
        go_to_move (self, wz_review_find_key_move (self->review, reader));
    }
  update (self);
}

static void
drop_review (WzReviewPage *self)
{
  if (self->review == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->review, self);
  wz_review_stop (self->review);
  g_clear_object (&self->review);
}

static void
close_page (WzReviewPage *self)
{
  if (self->review == NULL)
    return;
  drop_review (self);
  wz_detour_end (self->detour);
  wz_review_graph_show (self->graph, NULL, WZ_NO_INDEX);
  wz_verdict_card_show (self->card, NULL);
  wz_window_show_page (self->window, self->page, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (wz_window_get_board (self->window)));
  update (self);
}

/* While an error is explained, its marks are points for the side that made it; but at the end of a
 * game that is still going, a click is the next move. */
static gboolean
awaits_try (WzReviewPage *self)
{
  WzGame *game = get_game (self);
  const gboolean playing =
      wz_game_is_at_end (game) && !wz_position_is_over (wz_game_get_position (game));

  return !playing && gtk_widget_get_mapped (GTK_WIDGET (self->card)) &&
         g_action_group_get_action_enabled (G_ACTION_GROUP (self->window), "try-again");
}

static void
on_decorate (WzReviewPage *self, WzScene *scene)
{
  if (self->review == NULL || wz_detour_is_active (self->detour) ||
      !wz_scene_shows (scene, wz_game_get_position (get_game (self))))
    return;
  wz_verdict_card_decorate (self->card, scene);
  /* The stone under the pointer takes this colour. */
  if (awaits_try (self))
    scene->position.to_move =
        wz_review_get_move (self->review, current_index (self))->position.to_move;
}

static void
try_again (WzReviewPage *self, WzPoint first)
{
  scroll_to_card (self);
  wz_retry_begin (self->window, self->detour, self->card, self->review, current_index (self),
                  first);
}

static gboolean
on_point_chosen (WzReviewPage *self, int point)
{
  if (point == WZ_NO_POINT || !awaits_try (self))
    return GDK_EVENT_PROPAGATE;
  try_again (self, (WzPoint) point);
  return GDK_EVENT_STOP;
}

static void
build (WzReviewPage *self)
{
  GtkWidget *header = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *steps = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkBox *box;

  self->page = wz_coach_page_new (&box);
  g_object_set (self->page, "overlay-scrolling", FALSE, "vscrollbar-policy", GTK_POLICY_ALWAYS,
                NULL);
  self->summary = wz_box_add (wz_box_add (box, header), wz_wrapping_label_new (NULL, "heading"));
  self->stop = wz_box_add (header, wz_icon_button_new ("media-playback-stop-symbolic",
                                                       _ ("Stop the Review"), "win.stop-review"));
  self->resume =
      wz_box_add (header, wz_icon_button_new ("media-playback-start-symbolic",
                                              _ ("Go On with the Review"), "win.review"));
  wz_box_add (header, wz_icon_button_new ("window-close-symbolic", _ ("Close the Review"),
                                          "win.close-review"));
  wz_box_add (wz_box_add (box, steps),
              wz_icon_button_new ("media-seek-backward-symbolic", _ ("Previous mistake"),
                                  "win.previous-mistake"));
  self->try_again = wz_box_add (steps, wz_action_button_new (_ ("Tr_y Again"), "win.try-again"));
  gtk_widget_set_hexpand (self->try_again, TRUE);
  wz_box_add (steps, wz_icon_button_new ("media-seek-forward-symbolic", _ ("Next mistake"),
                                         "win.next-mistake"));
  self->card = WZ_VERDICT_CARD (wz_box_add (box, GTK_WIDGET (wz_verdict_card_new (self->window))));
  self->graph = WZ_REVIEW_GRAPH (wz_box_add (box, GTK_WIDGET (wz_review_graph_new ())));
  wz_box_add (box, wz_review_graph_legend_new ());

  self->collect = wz_box_add (
      box, wz_action_button_new (_ ("Keep Missed Wins as Pu_zzles"), "win.collect-puzzles"));
  self->puzzles =
      wz_box_add (box, wz_action_button_new (_ ("Practise Missed _Wins"), "win.own-puzzles"));
  wz_box_add (box, wz_action_button_new (_ ("Write _into the Record"), "win.save-review"));
  self->errors = WZ_ROWS (wz_box_add (box, GTK_WIDGET (wz_rows_new ())));
  wz_window_add_page (self->window, self->page, C_ ("page", "Review"));

  g_signal_connect_object (self->graph, "chosen", G_CALLBACK (go_to_move), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->errors, "activated", G_CALLBACK (on_error_activated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_board (self->window), "decorate", G_CALLBACK (on_decorate),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_board (self->window), "point-chosen",
                           G_CALLBACK (on_point_chosen), self, G_CONNECT_SWAPPED);
}

static void
on_review (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WzReviewPage *self = data;
  const GArray *line = wz_game_get_line (get_game (self));
  const WzNode last = g_array_index (line, WzNode, line->len - 1);
  g_autoptr (WzReview) review = NULL;

  if (!wz_window_ask_help (self->window))
    return;
  if (self->review == NULL || last != self->last)
    {
      review = wz_review_new (wz_game_get_record (get_game (self)), last,
                              (WzEffort){ .time_ms = WZ_REVIEW_DEFAULT_TIME_MS });
      if (wz_review_get_n_moves (review) == 0)
        {
          wz_window_refuse (self->window, _ ("There are no moves to review."));
          return;
        }
      drop_review (self);
      self->review = g_steal_pointer (&review);
      self->last = last;
      self->collected = FALSE;
      g_signal_connect_object (self->review, "changed", G_CALLBACK (on_review_changed), self,
                               G_CONNECT_SWAPPED);
    }
  if (self->page == NULL)
    build (self);
  self->asked_at = wz_game_get_current (get_game (self));
  wz_detour_end (self->detour);
  wz_review_start (self->review, 0);
  wz_window_show_page (self->window, self->page, TRUE);
  update (self);
}

static void
on_stop (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  wz_review_stop (WZ_REVIEW_PAGE (self)->review);
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  close_page (self);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WzReviewPage *self = data;
  const guint32 before = wz_game_get_state (get_game (self));

  wz_review_save (self->review, get_game (self));
  wz_window_say (self->window, wz_game_get_state (get_game (self)) != before
                                   ? _ ("The review is now in the record, as comments and branches")
                                   : _ ("The review has nothing to add to the record"));
}

static void
on_collect (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  collect_puzzles (self);
  update (self);
}

static void
on_try_again (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WzReviewPage *self = data;

  wz_detour_make_room (self->detour);
  if (!g_action_get_enabled (G_ACTION (action)))
    return;
  wz_window_show_page (self->window, self->page, TRUE);
  try_again (self, WZ_NO_POINT);
}

static void
on_previous (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  go_to_move (self, find_mistake (self, -1));
}

static void
on_next (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  go_to_move (self, find_mistake (self, 1));
}

static void
on_loaded (WzReviewPage *self)
{
  self->played_here = FALSE;
  close_page (self);
}

static void
on_edited (WzReviewPage *self, WzEditKind kind)
{
  self->played_here |=
      kind == WZ_EDIT_PLAY && wz_document_get_file (wz_window_get_document (self->window)) == NULL;
  if (self->review != NULL && !wz_review_fits (self->review, wz_game_get_record (get_game (self))))
    close_page (self);
}

static void
on_detour_changed (WzReviewPage *self)
{
  if (!wz_window_may_help (self->window))
    close_page (self);
  if (self->review != NULL && wz_detour_is_active (self->detour))
    wz_verdict_card_show (self->card, NULL);
  update (self);
}

static void
wz_review_page_dispose (GObject *object)
{
  drop_review (WZ_REVIEW_PAGE (object));
  G_OBJECT_CLASS (wz_review_page_parent_class)->dispose (object);
}

static void
wz_review_page_class_init (WzReviewPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_review_page_dispose;
}

static void
wz_review_page_init (WzReviewPage *self)
{
}

void
wz_review_page_attach (WzWindow *window, WzDetour *detour)
{
  static const GActionEntry actions[] = {
    { .name = "review", .activate = on_review },
    { .name = "stop-review", .activate = on_stop },
    { .name = "close-review", .activate = on_close },
    { .name = "save-review", .activate = on_save },
    { .name = "collect-puzzles", .activate = on_collect },
    { .name = "try-again", .activate = on_try_again },
    { .name = "previous-mistake", .activate = on_previous },
    { .name = "next-mistake", .activate = on_next },
  };
  WzReviewPage *self = g_object_new (WZ_TYPE_REVIEW_PAGE, NULL);
  WzGame *game = wz_window_get_game (window);

  self->window = window;
  self->detour = detour;
  self->tool_button = wz_action_button_new (_ ("_Review"), "win.review");
  gtk_widget_add_css_class (self->tool_button, "flat");
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  wz_window_add_tool_button (window, self->tool_button);
  wz_status_bar_add_end_button (wz_window_get_status_bar (window),
                                wz_action_button_new (_ ("_Review"), "win.review"));
  g_signal_connect_object (game, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (detour, "changed", G_CALLBACK (on_detour_changed), self,
                           G_CONNECT_SWAPPED);
  wz_window_keep (window, self);
  update (self);
}
