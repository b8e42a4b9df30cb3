#include "workspace/features/wz-reviewing.h"

#include "workspace/features/wz-training.h"
#include "workspace/features/wz-user-book.h"
#include "workspace/wz-feature.h"

struct _WzReviewing
{
  GObject parent_instance;

  WzWorkspace *workspace;
  WzEffort effort;
  WzReview *review;
  WzUserBook *user_book; /* while there is a review */
  WzNode last;           /* the end of the line under review */
  WzNode asked_at;       /* the node shown when the review was asked for, until it is complete */
  gboolean played_here;  /* the game is the person's own, not just a record that they opened */
  gboolean collected;

  int tried_index;
  const WzReviewedMove *tried;
  int pointed;
  GListStore *remarks;
  GListStore *errors;
};

G_DEFINE_FINAL_TYPE (WzReviewing, wz_reviewing, G_TYPE_OBJECT)

WzReviewing *
wz_reviewing_of (WzWorkspace *workspace)
{
  return wz_workspace_get_state (workspace, WZ_TYPE_REVIEWING);
}

static WzGame *
game_of (WzReviewing *self)
{
  return wz_workspace_get_game (self->workspace);
}

void
wz_reviewing_set_effort (WzReviewing *self, WzEffort effort)
{
  self->effort = effort;
}

WzReview *
wz_reviewing_get_review (WzReviewing *self)
{
  return self->review;
}

int
wz_reviewing_get_index (WzReviewing *self)
{
  if (self->review == NULL)
    return WZ_NO_INDEX;
  return self->tried != NULL
             ? self->tried_index
             : wz_review_find_node (self->review, wz_game_get_current (game_of (self)));
}

void
wz_reviewing_go_to (WzReviewing *self, int index)
{
  if (index == WZ_NO_INDEX)
    return;
  wz_workspace_leave_mode_here (self->workspace);
  wz_game_go_to (game_of (self), wz_review_get_move (self->review, index)->node);
}

WzStone
wz_reviewing_get_reader (WzReviewing *self)
{
  WzMatch *match = wz_workspace_get_match (self->workspace);
  const gboolean black =
      wz_player_get_kind (wz_match_get_player (match, WZ_BLACK)) == WZ_PLAYER_HERE;
  const gboolean white =
      wz_player_get_kind (wz_match_get_player (match, WZ_WHITE)) == WZ_PLAYER_HERE;

  if (black == white)
    return WZ_EMPTY;
  return black ? WZ_BLACK : WZ_WHITE;
}

int
wz_reviewing_find_mistake (WzReviewing *self, int direction)
{
  return self->review != NULL ? wz_review_find_error (self->review, wz_reviewing_get_index (self),
                                                      direction, wz_reviewing_get_reader (self))
                              : WZ_NO_INDEX;
}

const WzReviewedMove *
wz_reviewing_get_verdict (WzReviewing *self)
{
  const int index = wz_reviewing_get_index (self);

  if (self->tried != NULL)
    return self->tried->judged ? self->tried : NULL;
  return index != WZ_NO_INDEX && wz_workspace_is_resting (self->workspace)
             ? wz_review_get_move (self->review, index)
             : NULL;
}

void
wz_reviewing_show_try (WzReviewing *self, int index, const WzReviewedMove *tried)
{
  self->tried_index = index;
  self->tried = tried;
}

GListModel *
wz_reviewing_get_remarks (WzReviewing *self)
{
  return G_LIST_MODEL (self->remarks);
}

GListModel *
wz_reviewing_get_errors (WzReviewing *self)
{
  return G_LIST_MODEL (self->errors);
}

void
wz_reviewing_go_to_error (WzReviewing *self, guint row)
{
  int index = WZ_NO_INDEX;

  for (guint i = 0; i <= row; i++)
    index = wz_review_find_error (self->review, index, 1, WZ_EMPTY);
  wz_reviewing_go_to (self, index);
}

void
wz_reviewing_point_at (WzReviewing *self, int remark)
{
  self->pointed = remark;
  wz_workspace_redraw (self->workspace);
}

void
wz_reviewing_draw (WzReviewing *self, WzScene *scene)
{
  const WzReviewedMove *move = wz_reviewing_get_verdict (self);

  if (move == NULL || !move->judged)
    return;
  if (self->pointed != WZ_NO_REMARK && self->pointed < move->judgement.n_reasons)
    {
      g_array_set_size (scene->marks, 0);
      if (move->judgement.reasons[self->pointed].before)
        scene->position = move->position;
      wz_scene_add_reason (scene, &move->judgement.reasons[self->pointed], TRUE);
      return;
    }
  wz_scene_add_verdict (scene, move);
}

static gboolean
is_complete (WzWorkspace *workspace)
{
  WzReview *review = wz_reviewing_of (workspace)->review;

  return review != NULL && wz_review_is_complete (review);
}

gboolean
wz_reviewing_has_missed_wins (WzReviewing *self)
{
  return is_complete (self->workspace) &&
         wz_review_has_missed_win (self->review, wz_reviewing_get_reader (self));
}

gboolean
wz_reviewing_has_collected (WzReviewing *self)
{
  return self->collected;
}

static void
collect (WzWorkspace *workspace, GVariant *value)
{
  WzReviewing *self = wz_reviewing_of (workspace);

  if (wz_reviewing_has_missed_wins (self))
    wz_training_add_missed_wins (wz_training_of (workspace), self->review,
                                 wz_reviewing_get_reader (self));
  self->collected = TRUE;
}

static void
list_errors (WzReviewing *self)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  for (int i = WZ_NO_INDEX;
       self->review != NULL &&
       (i = wz_review_find_error (self->review, i, 1, WZ_EMPTY)) != WZ_NO_INDEX;)
    g_ptr_array_add (lines, wz_reviewed_move_describe (wz_review_get_move (self->review, i)));
  g_ptr_array_add (lines, NULL);
  wz_remarks_set (self->errors, (const char *const *) lines->pdata);
}

/* Returns whether the review has set to work again. */
static gboolean
consult_book (WzReviewing *self)
{
  return is_complete (self->workspace) && wz_user_book_exists (self->workspace) &&
         !wz_user_book_is_busy (self->workspace, NULL) &&
         wz_review_learn_from_book (self->review, wz_user_book_open (self->workspace));
}

/* Only a person who is still looking at where they asked is taken to the key move. */
static void
on_review_changed (WzReviewing *self)
{
  WzMatch *match = wz_workspace_get_match (self->workspace);
  const WzStone reader = wz_reviewing_get_reader (self);

  if (consult_book (self))
    return;
  if (wz_review_is_complete (self->review) && self->asked_at != WZ_NO_NODE)
    {
      g_autofree char *summary = wz_review_summarise (self->review);
      const gboolean waiting = wz_game_get_current (game_of (self)) == self->asked_at &&
                               wz_workspace_is_resting (self->workspace) &&
                               wz_workspace_shows_page (self->workspace, WZ_PAGE_REVIEW) &&
                               !wz_match_is_thinking (match);

      self->asked_at = WZ_NO_NODE;
      if (reader != WZ_EMPTY ||
          (self->played_here && wz_match_count_players (match, WZ_PLAYER_HERE) > 0))
        collect (self->workspace, NULL);
      wz_workspace_announce (self->workspace, summary);
      if (waiting)
        wz_reviewing_go_to (self, wz_review_find_key_move (self->review, reader));
    }
  list_errors (self);
  wz_workspace_update (self->workspace);
}

static void
drop_review (WzReviewing *self)
{
  if (self->review == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->review, self);
  g_signal_handlers_disconnect_by_data (self->user_book, self);
  wz_review_stop (self->review);
  g_clear_object (&self->user_book);
  g_clear_object (&self->review);
}

static void
close_review (WzWorkspace *workspace, GVariant *value)
{
  WzReviewing *self = wz_reviewing_of (workspace);

  if (self->review == NULL)
    return;
  drop_review (self);
  if (self->tried != NULL)
    wz_workspace_leave_mode (workspace);
  list_errors (self);
  wz_workspace_hide_page (workspace, WZ_PAGE_REVIEW);
  wz_workspace_update (workspace);
}

static void
start (WzWorkspace *workspace, GVariant *value)
{
  WzReviewing *self = wz_reviewing_of (workspace);
  const GArray *line = wz_game_get_line (game_of (self));
  const WzNode last = g_array_index (line, WzNode, line->len - 1);

  wz_workspace_leave_mode (workspace);
  if (self->review == NULL || last != self->last)
    {
      g_autoptr (WzReview) review =
          wz_review_new (wz_game_get_record (game_of (self)), last, self->effort);

      if (wz_review_get_n_moves (review) == 0)
        {
          wz_workspace_refuse (workspace, _ ("There are no moves to review."));
          return;
        }
      drop_review (self);
      self->review = g_steal_pointer (&review);
      self->user_book = g_object_ref (wz_user_book_for (workspace));
      g_signal_connect_swapped (self->user_book, "changed", G_CALLBACK (consult_book), self);
      self->last = last;
      self->collected = FALSE;
      g_signal_connect_swapped (self->review, "changed", G_CALLBACK (on_review_changed), self);
    }
  self->asked_at = wz_game_get_current (game_of (self));
  wz_workspace_show_page (workspace, WZ_PAGE_REVIEW);
  wz_review_start (self->review, 0);
  on_review_changed (self);
}

/* The tab shows the review that there is, whichever line is on the board. */
static void
open_page (WzWorkspace *workspace)
{
  if (wz_reviewing_of (workspace)->review != NULL)
    wz_workspace_show_page (workspace, WZ_PAGE_REVIEW);
  else if (wz_workspace_can_run (workspace, "review"))
    wz_workspace_run (workspace, "review");
  else
    wz_workspace_refuse (workspace, _ ("There are no moves to review."));
}

static void
stop (WzWorkspace *workspace, GVariant *value)
{
  wz_review_stop (wz_reviewing_of (workspace)->review);
}

static void
deepen (WzWorkspace *workspace, GVariant *value)
{
  WzReviewing *self = wz_reviewing_of (workspace);

  self->asked_at = wz_game_get_current (game_of (self));
  wz_review_deepen (self->review);
}

static void
save (WzWorkspace *workspace, GVariant *value)
{
  WzGame *game = wz_workspace_get_game (workspace);
  const guint32 before = wz_game_get_state (game);

  wz_review_save (wz_reviewing_of (workspace)->review, game);
  if (wz_game_get_state (game) != before)
    wz_workspace_report (workspace, _ ("The review is now in the record, as comments and branches"),
                         "undo");
  else
    wz_workspace_report (workspace, _ ("The review has nothing to add to the record"), NULL);
}

static void
go_to_previous (WzWorkspace *workspace, GVariant *value)
{
  wz_reviewing_go_to (wz_reviewing_of (workspace),
                      wz_reviewing_find_mistake (wz_reviewing_of (workspace), -1));
}

static void
go_to_next (WzWorkspace *workspace, GVariant *value)
{
  wz_reviewing_go_to (wz_reviewing_of (workspace),
                      wz_reviewing_find_mistake (wz_reviewing_of (workspace), 1));
}

static gboolean
has_moves (WzWorkspace *workspace)
{
  return wz_game_get_line (wz_workspace_get_game (workspace))->len > 1;
}

static gboolean
has_review (WzWorkspace *workspace)
{
  return wz_reviewing_of (workspace)->review != NULL;
}

static gboolean
is_running (WzWorkspace *workspace)
{
  return has_review (workspace) && wz_review_is_running (wz_reviewing_of (workspace)->review);
}

static gboolean
has_stopped (WzWorkspace *workspace)
{
  return has_review (workspace) && !is_running (workspace);
}

static gboolean
can_deepen (WzWorkspace *workspace)
{
  return is_complete (workspace) && wz_review_can_deepen (wz_reviewing_of (workspace)->review);
}

/* Another tool may have work on the board that going to a move would drop. */
static gboolean
may_step (WzWorkspace *workspace)
{
  return wz_workspace_is_resting (workspace) || wz_reviewing_of (workspace)->tried != NULL;
}

static gboolean
has_previous (WzWorkspace *workspace)
{
  return may_step (workspace) &&
         wz_reviewing_find_mistake (wz_reviewing_of (workspace), -1) != WZ_NO_INDEX;
}

static gboolean
has_next (WzWorkspace *workspace)
{
  return may_step (workspace) &&
         wz_reviewing_find_mistake (wz_reviewing_of (workspace), 1) != WZ_NO_INDEX;
}

static void
overlay (WzWorkspace *workspace, WzScene *scene)
{
  if (wz_workspace_shows_page (workspace, WZ_PAGE_REVIEW))
    wz_reviewing_draw (wz_reviewing_of (workspace), scene);
}

static void
on_loaded (WzReviewing *self)
{
  self->played_here = FALSE;
  close_review (self->workspace, NULL);
}

static void
on_edited (WzReviewing *self, WzEditKind kind)
{
  self->played_here |= kind == WZ_EDIT_PLAY &&
                       wz_document_get_file (wz_workspace_get_document (self->workspace)) == NULL;
  if (self->review != NULL && !wz_review_fits (self->review, wz_game_get_record (game_of (self))))
    close_review (self->workspace, NULL);
}

static void
on_workspace_changed (WzReviewing *self)
{
  const WzReviewedMove *move;

  if (!wz_workspace_may_help (self->workspace))
    close_review (self->workspace, NULL);
  move = wz_reviewing_get_verdict (self);
  wz_remarks_set_reasons (self->remarks, move != NULL ? move->judgement.reasons : NULL,
                          move != NULL && move->judged ? move->judgement.n_reasons : 0,
                          wz_reviewing_get_reader (self));
}

static void
wz_reviewing_dispose (GObject *object)
{
  drop_review (WZ_REVIEWING (object));
  G_OBJECT_CLASS (wz_reviewing_parent_class)->dispose (object);
}

static void
wz_reviewing_finalize (GObject *object)
{
  g_object_unref (WZ_REVIEWING (object)->remarks);
  g_object_unref (WZ_REVIEWING (object)->errors);
  G_OBJECT_CLASS (wz_reviewing_parent_class)->finalize (object);
}

static void
wz_reviewing_class_init (WzReviewingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_reviewing_dispose;
  G_OBJECT_CLASS (klass)->finalize = wz_reviewing_finalize;
}

static void
wz_reviewing_init (WzReviewing *self)
{
  self->effort = (WzEffort){ .time_ms = WZ_REVIEW_DEFAULT_TIME_MS };
  self->pointed = WZ_NO_REMARK;
  self->remarks = g_list_store_new (WZ_TYPE_REMARK);
  self->errors = g_list_store_new (WZ_TYPE_REMARK);
}

static gpointer
attach (WzWorkspace *workspace)
{
  WzReviewing *self = g_object_new (WZ_TYPE_REVIEWING, NULL);

  self->workspace = workspace;
  g_signal_connect_object (game_of (self), "loaded", G_CALLBACK (on_loaded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game_of (self), "edited", G_CALLBACK (on_edited), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static const WzCommand commands[] = {
  { "review", WZ_COMMAND_HELPS | WZ_COMMAND_BROWSES, start, has_moves,
    .shortcut = { WZ_SHORTCUTS_STUDY, "<Control>r", N_ ("Review the game"), NULL } },
  { "stop-review", 0, stop, .can = is_running },
  { "deepen-review", 0, deepen, .can = can_deepen },
  { "close-review", 0, close_review, .can = has_review },
  { "save-review", WZ_COMMAND_EDITS, save, .can = has_stopped },
  { "collect-puzzles", 0, collect, .can = is_complete },
  { "previous-mistake", 0, go_to_previous, has_previous,
    .shortcut = { WZ_SHORTCUTS_STUDY, "<Control>Page_Up", N_ ("Previous mistake"), NULL } },
  { "next-mistake", 0, go_to_next, has_next,
    .shortcut = { WZ_SHORTCUTS_STUDY, "<Control>Page_Down", N_ ("Next mistake"), NULL } },
  { 0 },
};

const WzWorkspaceFeature wz_reviewing_feature = {
  .commands = commands,
  .attach = attach,
  .overlay = overlay,
  .page = { WZ_PAGE_REVIEW, NC_ ("page", "Review"), .open = open_page },
};
