#include "study/puzzles/wz-trainer.h"

struct _WzTrainer
{
  GObject parent_instance;

  WzLearner learner;
  WzRuleFilter chosen_filter; /* the learner's may be a stand-in for it */
  WzRating rating;
  guint32 fixed_day;
  WzAnalyst *analyst;
  guint reply_delay;

  WzPuzzleGroup *group;
  GListStore *items;
  guint index;
  WzAttempt *attempt;
  WzPuzzleStatus recorded; /* of this attempt */
  double rating_before;    /* likewise */
};

G_DEFINE_FINAL_TYPE (WzTrainer, wz_trainer, G_TYPE_OBJECT)

enum
{
  CHANGED,
  NOTICE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
drop_attempt (WzTrainer *self)
{
  if (self->attempt != NULL)
    g_signal_handlers_disconnect_by_data (self->attempt, self);
  g_clear_object (&self->attempt);
}

static void
wz_trainer_finalize (GObject *object)
{
  WzTrainer *self = WZ_TRAINER (object);

  drop_attempt (self);
  g_object_unref (self->items);
  g_clear_object (&self->group);
  g_object_unref (self->learner.groups);
  g_clear_pointer (&self->learner.results, g_hash_table_unref);
  wz_puzzle_progress_free (self->learner.progress);
  wz_analyst_unref (self->analyst);
  G_OBJECT_CLASS (wz_trainer_parent_class)->finalize (object);
}

static void
wz_trainer_class_init (WzTrainerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_trainer_finalize;
  signals[CHANGED] = g_signal_new ("changed", WZ_TYPE_TRAINER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[NOTICE] = g_signal_new ("notice", WZ_TYPE_TRAINER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
wz_trainer_init (WzTrainer *self)
{
  self->learner.progress = wz_puzzle_progress_open ();
  self->learner.groups = G_LIST_MODEL (wz_puzzle_groups_new (self->learner.progress));
  self->items = g_list_store_new (WZ_TYPE_PUZZLE_ITEM);
  self->analyst = wz_analyst_new ();
}

WzTrainer *
wz_trainer_new (void)
{
  return g_object_new (WZ_TYPE_TRAINER, NULL);
}

void
wz_trainer_set_reply_delay (WzTrainer *self, guint delay)
{
  self->reply_delay = delay;
}

void
wz_trainer_set_day (WzTrainer *self, guint32 day)
{
  self->fixed_day = day;
}

GListModel *
wz_trainer_get_groups (WzTrainer *self)
{
  return self->learner.groups;
}

GListModel *
wz_trainer_get_items (WzTrainer *self)
{
  return G_LIST_MODEL (self->items);
}

/* The list keeps the item alive. */
static gpointer
borrow (gpointer list, guint index)
{
  g_autoptr (GObject) item = g_list_model_get_item (list, index);

  return item;
}

static guint
count_items (WzTrainer *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->items));
}

static WzPuzzleGroup *
find_group (WzTrainer *self, const char *id)
{
  WzPuzzleGroup *group;

  for (guint i = 0; (group = borrow (self->learner.groups, i)) != NULL; i++)
    if (g_str_equal (wz_puzzle_group_get_id (group), id))
      break;
  return group;
}

WzPuzzleGroup *
wz_trainer_get_group (WzTrainer *self)
{
  return self->group;
}

guint
wz_trainer_get_group_index (WzTrainer *self)
{
  guint index = 0;

  if (self->group != NULL)
    g_list_store_find (G_LIST_STORE (self->learner.groups), self->group, &index);
  return index;
}

WzPuzzleItem *
wz_trainer_get_item (WzTrainer *self)
{
  return borrow (self->items, self->index);
}

guint
wz_trainer_get_item_index (WzTrainer *self)
{
  return self->index;
}

WzAttempt *
wz_trainer_get_attempt (WzTrainer *self)
{
  return self->attempt;
}

WzRuleFilter
wz_trainer_get_filter (WzTrainer *self)
{
  return self->learner.filter;
}

WzRating
wz_trainer_get_rating (WzTrainer *self)
{
  return self->rating;
}

int
wz_trainer_get_rating_change (WzTrainer *self)
{
  return (int) (lround (self->rating.value) - lround (self->rating_before));
}

guint
wz_trainer_count_done (WzTrainer *self)
{
  guint n = 0;

  for (guint i = 0; i < count_items (self); i++)
    n += wz_puzzle_item_is_done (borrow (self->items, i));
  return n;
}

guint
wz_trainer_count_due (WzTrainer *self)
{
  GHashTableIter iter;
  const WzPuzzleResult *result;
  guint n = 0;

  g_hash_table_iter_init (&iter, self->learner.results);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &result))
    n += result->due != 0 && result->due <= self->learner.day;
  return n;
}

static guint32
today (void)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_time_t (&date, time (NULL));
  return g_date_get_julian (&date);
}

/* Another window may have recorded results too. */
static void
read_results (WzTrainer *self)
{
  WzLearner *learner = &self->learner;

  g_clear_pointer (&learner->results, g_hash_table_unref);
  learner->results = wz_puzzle_progress_dup_results (learner->progress, learner->person);
  learner->day = self->fixed_day != 0 ? self->fixed_day : today ();
  self->rating = wz_puzzle_progress_get_person (learner->progress, learner->person).rating;
  learner->rating = self->rating.value;
  wz_puzzle_group_set_count (find_group (self, "due"), wz_trainer_count_due (self));
}

static void
mark_items (WzTrainer *self)
{
  for (guint i = 0; i < count_items (self); i++)
    {
      WzPuzzleItem *item = borrow (self->items, i);
      const WzPuzzleResult result =
          wz_learner_get_result (&self->learner, wz_puzzle_item_get_puzzle (item));
      const gboolean done = wz_puzzle_group_is_done (self->group, &result, self->learner.day);

      wz_puzzle_item_set_state (item, done, result.status == WZ_STATUS_MISSED, i == self->index);
    }
}

static void
report_trouble (WzTrainer *self)
{
  g_autofree char *notice = wz_puzzle_progress_take_notice (self->learner.progress);

  if (notice != NULL)
    g_signal_emit (self, signals[NOTICE], 0, notice);
}

static void
announce_change (WzTrainer *self)
{
  mark_items (self);
  report_trouble (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* A miss is recorded when it happens, so that leaving the puzzle or starting again does not hide
 * it. */
static void
on_attempt_changed (WzTrainer *self)
{
  WzPuzzleItem *item = wz_trainer_get_item (self);
  const WzPuzzle *puzzle = wz_attempt_get_puzzle (self->attempt);
  const gboolean clean = wz_attempt_is_clean (self->attempt) && self->recorded == WZ_STATUS_NEW;
  WzPuzzleOutcome outcome = {
    .id = puzzle->id,
    .status = clean ? WZ_STATUS_NEW : WZ_STATUS_MISSED,
    .hinted = wz_attempt_is_hinted (self->attempt),
    .repeats = !wz_puzzle_is_lesson (puzzle),
    .rating = wz_puzzle_item_is_rated (item) ? wz_puzzle_estimate_rating (puzzle) : 0,
    .day = self->learner.day,
  };

  if (wz_attempt_get_state (self->attempt) == WZ_ATTEMPT_SOLVED)
    outcome.status = clean ? WZ_STATUS_SOLVED : WZ_STATUS_HELPED;
  if (outcome.status > self->recorded)
    {
      self->recorded = outcome.status;
      wz_puzzle_progress_record (self->learner.progress, self->learner.person, &outcome);
      read_results (self);
    }
  announce_change (self);
}

void
wz_trainer_choose (WzTrainer *self, guint index)
{
  const gboolean again =
      self->attempt != NULL && index == self->index && self->recorded == WZ_STATUS_MISSED;

  drop_attempt (self);
  self->index = index;
  self->recorded = again ? WZ_STATUS_MISSED : WZ_STATUS_NEW;
  self->rating_before = self->rating.value;
  if (index < count_items (self))
    {
      self->attempt =
          wz_attempt_new (wz_puzzle_item_get_puzzle (wz_trainer_get_item (self)), self->analyst);
      wz_attempt_set_reply_delay (self->attempt, self->reply_delay);
      g_signal_connect_swapped (self->attempt, "changed", G_CALLBACK (on_attempt_changed), self);
    }
  announce_change (self);
}

/* The first item that is not done from @start on, going round; or the number of items. */
static guint
find_open_item (WzTrainer *self, guint start)
{
  const guint n = count_items (self);

  for (guint i = 0; i < n; i++)
    if (!wz_puzzle_item_is_done (borrow (self->items, (start + i) % n)))
      return (start + i) % n;
  return n;
}

static void
open_group (WzTrainer *self, WzPuzzleGroup *group)
{
  g_autoptr (GPtrArray) items = NULL;
  guint first;

  drop_attempt (self);
  read_results (self);
  items = wz_puzzle_group_list (group, &self->learner);
  g_set_object (&self->group, group);
  g_list_store_splice (self->items, 0, count_items (self), items->pdata, items->len);
  wz_puzzle_progress_set_choices (self->learner.progress, self->learner.person, self->chosen_filter,
                                  wz_puzzle_group_get_id (group));
  mark_items (self);
  first = find_open_item (self, 0);
  wz_trainer_choose (self, first < items->len ? first : 0);
}

gboolean
wz_trainer_open (WzTrainer *self, const char *id)
{
  WzPuzzleGroup *group = find_group (self, id);

  if (group != NULL)
    open_group (self, group);
  return group != NULL;
}

static gboolean
has_work (WzTrainer *self, WzPuzzleGroup *group)
{
  g_autoptr (GPtrArray) items = wz_puzzle_group_list (group, &self->learner);

  for (guint i = 0; i < items->len; i++)
    {
      const WzPuzzleResult result = wz_learner_get_result (
          &self->learner, wz_puzzle_item_get_puzzle (g_ptr_array_index (items, i)));

      if (!wz_puzzle_group_is_done (group, &result, self->learner.day))
        return TRUE;
    }
  return FALSE;
}

/* A built-in set leads on to the harder ones, and every other group to puzzles at the person's
 * level. Returns @group if nothing is left there. */
static WzPuzzleGroup *
find_work (WzTrainer *self, WzPuzzleGroup *group)
{
  WzPuzzleGroup *matched = find_group (self, "matched");
  WzPuzzleGroup *next = group;
  guint index;

  g_list_store_find (G_LIST_STORE (self->learner.groups), group, &index);
  while (!has_work (self, next))
    {
      if (next == matched)
        return group;
      next = wz_puzzle_group_get_kind (next) == WZ_GROUP_BUILT_IN
                 ? borrow (self->learner.groups, ++index)
                 : matched;
    }
  return next;
}

void
wz_trainer_next (WzTrainer *self)
{
  const guint next = find_open_item (self, self->index + 1);

  if (next < count_items (self) && next != self->index)
    wz_trainer_choose (self, next);
  else if (next < count_items (self) && count_items (self) > 1)
    wz_trainer_choose (self, (next + 1) % count_items (self));
  else if (next < count_items (self))
    wz_trainer_open (self, "matched");
  else
    open_group (self, find_work (self, self->group));
}

void
wz_trainer_resume (WzTrainer *self, gint64 person, WzRule rule)
{
  const WzPuzzlePerson stored = wz_puzzle_progress_get_person (self->learner.progress, person);
  const WzRuleFilter of_rule = rule == WZ_RULE_RENJU ? WZ_FILTER_RENJU : WZ_FILTER_GOMOKU;
  WzPuzzleGroup *last = find_group (self, stored.last_set);

  self->learner.person = person;
  self->chosen_filter = stored.filter;
  self->learner.filter = stored.filter != WZ_FILTER_UNCHOSEN ? stored.filter : of_rule;
  read_results (self);
  if (last == NULL)
    last = borrow (self->learner.groups, 0);
  open_group (
      self, wz_puzzle_group_get_kind (last) == WZ_GROUP_COLLECTION ? last : find_work (self, last));
}

void
wz_trainer_close (WzTrainer *self)
{
  drop_attempt (self);
  g_list_store_remove_all (self->items);
  g_clear_object (&self->group);
}

void
wz_trainer_set_filter (WzTrainer *self, WzRuleFilter filter)
{
  if (filter == self->learner.filter)
    return;
  self->chosen_filter = self->learner.filter = filter;
  open_group (self, self->group);
}

void
wz_trainer_add_collection (WzTrainer *self, const WzPuzzleImport *import)
{
  g_autoptr (WzPuzzleGroup) group = wz_puzzle_group_new_collection (import->id, import->title);
  GListStore *groups = G_LIST_STORE (self->learner.groups);
  WzPuzzleGroup *old = find_group (self, import->id);
  guint index = g_list_model_get_n_items (self->learner.groups);

  if (!wz_puzzle_progress_add_collection (self->learner.progress, import))
    {
      report_trouble (self);
      return;
    }
  wz_trainer_close (self);
  if (old != NULL)
    g_list_store_find (groups, old, &index);
  g_list_store_splice (groups, index, old != NULL, (gpointer[]){ group }, 1);
  open_group (self, group);
}

void
wz_trainer_remove_collection (WzTrainer *self)
{
  const guint index = wz_trainer_get_group_index (self);

  g_return_if_fail (wz_puzzle_group_get_kind (self->group) == WZ_GROUP_COLLECTION);
  wz_puzzle_progress_remove_collection (self->learner.progress,
                                        wz_puzzle_group_get_id (self->group));
  wz_trainer_close (self);
  g_list_store_remove (G_LIST_STORE (self->learner.groups), index);
  open_group (self, find_work (self, borrow (self->learner.groups, 0)));
}

/* The same win is often missed several moves running, and makes one puzzle. */
int
wz_trainer_add_missed_wins (WzTrainer *self, gint64 person, WzReview *review, WzStone side)
{
  WzPoint previous[] = { [WZ_BLACK] = WZ_NO_POINT, [WZ_WHITE] = WZ_NO_POINT };
  int n_new = 0;

  for (int i = WZ_NO_INDEX; (i = wz_review_find_error (review, i, 1, side)) != WZ_NO_INDEX;)
    {
      const WzReviewedMove *move = wz_review_get_move (review, i);
      const WzPoint first = wz_outlook_move (&move->judgement.best);
      WzPuzzle puzzle;

      if (move->judgement.verdict != WZ_VERDICT_MISSED_WIN ||
          first == previous[move->position.to_move])
        continue;
      previous[move->position.to_move] = first;
      puzzle = wz_puzzle_from_win (&move->position, first, move->judgement.best.plies);
      n_new += wz_puzzle_progress_add_own (self->learner.progress, person, &puzzle);
    }
  report_trouble (self);
  return n_new;
}
