#include "study/puzzles/wz-puzzle-group.h"

#include "study/puzzles/wz-puzzle-item.h"

#include <glib/gi18n.h>

#define N_MATCHED 10

/* A daily puzzle is short enough for everyone. Its number goes up by a prime each day, so that it
 * changes in kind, and comes again only after all the others. */
#define LEAST_DAILY_PLIES 5
#define MOST_DAILY_PLIES 7
#define DAILY_STEP 104729

struct _WzPuzzleGroup
{
  GObject parent_instance;

  WzPuzzleGroupKind kind;
  WzPuzzleSet set;
  char *id;
  char *title;
  guint count;

  /* Of a built-in set or a collection, once they are needed. */
  GArray *puzzles;
  WzCollection *collection;
};

G_DEFINE_FINAL_TYPE (WzPuzzleGroup, wz_puzzle_group, G_TYPE_OBJECT)

static GParamSpec *title_property;

static void
wz_puzzle_group_finalize (GObject *object)
{
  WzPuzzleGroup *self = WZ_PUZZLE_GROUP (object);

  g_free (self->id);
  g_free (self->title);
  g_clear_pointer (&self->puzzles, g_array_unref);
  g_clear_pointer (&self->collection, wz_collection_unref);
  G_OBJECT_CLASS (wz_puzzle_group_parent_class)->finalize (object);
}

static void
wz_puzzle_group_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const WzPuzzleGroup *self = WZ_PUZZLE_GROUP (object);

  /* Translators: a set of puzzles, and how many are waiting in it */
  g_value_take_string (value, self->count > 0 ? g_strdup_printf (C_ ("puzzle set", "%s (%u)"),
                                                                 self->title, self->count)
                                              : g_strdup (self->title));
}

static void
wz_puzzle_group_class_init (WzPuzzleGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_puzzle_group_finalize;
  G_OBJECT_CLASS (klass)->get_property = wz_puzzle_group_get_property;
  title_property =
      g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, title_property);
}

static void
wz_puzzle_group_init (WzPuzzleGroup *self)
{
}

static WzPuzzleGroup *
group_new (WzPuzzleGroupKind kind, const char *id, const char *title)
{
  WzPuzzleGroup *self = g_object_new (WZ_TYPE_PUZZLE_GROUP, NULL);

  self->kind = kind;
  self->id = g_strdup (id);
  self->title = g_strdup (title);
  return self;
}

WzPuzzleGroup *
wz_puzzle_group_new_collection (const char *id, const char *title)
{
  return group_new (WZ_GROUP_COLLECTION, id, title);
}

static void
append (GListStore *groups, WzPuzzleGroup *taken)
{
  g_list_store_append (groups, taken);
  g_object_unref (taken);
}

GListStore *
wz_puzzle_groups_new (WzPuzzleProgress *progress)
{
  g_auto (GStrv) collections = wz_puzzle_progress_list_collections (progress);
  GListStore *groups = g_list_store_new (WZ_TYPE_PUZZLE_GROUP);

  for (WzPuzzleSet set = WZ_SET_COURSE; set <= WZ_SET_DEFEND; set++)
    {
      WzPuzzleGroup *group =
          group_new (WZ_GROUP_BUILT_IN, wz_puzzle_set_id (set), wz_puzzle_set_label (set));

      group->set = set;
      append (groups, group);
    }
  append (groups, group_new (WZ_GROUP_MATCHED, "matched", _ ("Puzzles at My Level")));
  append (groups, group_new (WZ_GROUP_DAILY, "daily", _ ("Daily Puzzle")));
  append (groups, group_new (WZ_GROUP_DUE, "due", _ ("To Repeat Today")));
  append (groups, group_new (WZ_GROUP_OWN, "own", _ ("Wins You Missed")));
  for (char **each = collections; *each != NULL; each += 2)
    append (groups, wz_puzzle_group_new_collection (each[0], each[1]));
  return groups;
}

WzPuzzleGroupKind
wz_puzzle_group_get_kind (WzPuzzleGroup *self)
{
  return self->kind;
}

const char *
wz_puzzle_group_get_id (WzPuzzleGroup *self)
{
  return self->id;
}

const char *
wz_puzzle_group_get_title (WzPuzzleGroup *self)
{
  return self->title;
}

void
wz_puzzle_group_set_count (WzPuzzleGroup *self, guint count)
{
  if (self->count == count)
    return;
  self->count = count;
  g_object_notify_by_pspec (G_OBJECT (self), title_property);
}

static gboolean
is_mined (const WzPuzzleGroup *self)
{
  return self->kind == WZ_GROUP_BUILT_IN && self->set != WZ_SET_COURSE;
}

gboolean
wz_puzzle_group_is_filtered (WzPuzzleGroup *self)
{
  return (is_mined (self) && self->set != WZ_SET_TRAPS) || self->kind == WZ_GROUP_DAILY ||
         self->kind == WZ_GROUP_MATCHED;
}

WzPuzzleResult
wz_learner_get_result (const WzLearner *self, const WzPuzzle *puzzle)
{
  const WzPuzzleResult *result = g_hash_table_lookup (self->results, puzzle->id);

  return result != NULL ? *result : (WzPuzzleResult){ 0 };
}

gboolean
wz_puzzle_group_is_done (WzPuzzleGroup *self, const WzPuzzleResult *result, guint32 day)
{
  if (self->kind == WZ_GROUP_DAILY || self->kind == WZ_GROUP_DUE)
    return result->solved_on == day;
  return result->status >= (self->kind == WZ_GROUP_OWN ? WZ_STATUS_SOLVED : WZ_STATUS_HELPED);
}

/* The puzzles that the group holds itself, whoever picks from them. */
static const GArray *
load (WzPuzzleGroup *self, const WzLearner *learner)
{
  if (self->kind == WZ_GROUP_OWN)
    {
      g_clear_pointer (&self->puzzles, g_array_unref);
      self->puzzles = wz_puzzle_progress_dup_own (learner->progress, learner->person);
    }
  if (self->puzzles != NULL)
    return self->puzzles;
  if (self->kind == WZ_GROUP_COLLECTION)
    self->collection = wz_puzzle_progress_load_collection (learner->progress, self->id);
  if (self->collection != NULL)
    self->puzzles = wz_puzzles_from_collection (self->collection);
  else if (self->kind == WZ_GROUP_BUILT_IN)
    self->puzzles = wz_puzzle_set_load (self->set);
  else
    self->puzzles = g_array_new (FALSE, FALSE, sizeof (WzPuzzle));
  return self->puzzles;
}

static gboolean
passes_filter (const WzPuzzle *puzzle, WzRuleFilter filter)
{
  return filter == WZ_FILTER_ALL || (puzzle->rule == WZ_RULE_RENJU) == (filter == WZ_FILTER_RENJU);
}

typedef struct
{
  const WzPuzzle *puzzle;
  gboolean rated;
  double distance; /* of its rating from the learner's */
} Candidate;

static gboolean
wants (WzPuzzleGroup *self, const WzLearner *learner, const WzPuzzle *puzzle)
{
  const WzPuzzleResult result = wz_learner_get_result (learner, puzzle);

  if (self->kind == WZ_GROUP_DUE)
    return result.due != 0 && result.due <= learner->day;
  if (!passes_filter (puzzle, learner->filter))
    return FALSE;
  if (self->kind == WZ_GROUP_MATCHED)
    return result.status == WZ_STATUS_NEW;
  return puzzle->plies >= LEAST_DAILY_PLIES && puzzle->plies <= MOST_DAILY_PLIES;
}

/* The puzzles of the other groups that this one may take, as an array of Candidate. */
static GArray *
gather (WzPuzzleGroup *self, const WzLearner *learner)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint i = 0; i < g_list_model_get_n_items (learner->groups); i++)
    {
      g_autoptr (WzPuzzleGroup) source = g_list_model_get_item (learner->groups, i);
      const GArray *puzzles =
          is_mined (source) || self->kind == WZ_GROUP_DUE ? load (source, learner) : NULL;

      for (guint j = 0; puzzles != NULL && j < puzzles->len; j++)
        {
          const Candidate candidate = { &g_array_index (puzzles, WzPuzzle, j), is_mined (source),
                                        0 };

          if (wants (self, learner, candidate.puzzle))
            g_array_append_val (candidates, candidate);
        }
    }
  return candidates;
}

static int
compare_distances (gconstpointer a, gconstpointer b)
{
  const double difference = ((const Candidate *) a)->distance - ((const Candidate *) b)->distance;

  return (difference > 0) - (difference < 0);
}

static void
keep_nearest (GArray *candidates, double rating)
{
  for (guint i = 0; i < candidates->len; i++)
    {
      Candidate *candidate = &g_array_index (candidates, Candidate, i);

      candidate->distance = ABS (wz_puzzle_estimate_rating (candidate->puzzle) - rating);
    }
  g_array_sort (candidates, compare_distances);
  g_array_set_size (candidates, MIN (candidates->len, N_MATCHED));
}

static void
list_chosen (WzPuzzleGroup *self, const WzLearner *learner, GPtrArray *items)
{
  g_autoptr (GArray) candidates = gather (self, learner);

  if (self->kind == WZ_GROUP_MATCHED)
    keep_nearest (candidates, learner->rating);
  else if (self->kind == WZ_GROUP_DAILY)
    {
      g_array_remove_range (candidates, 0, (guint64) learner->day * DAILY_STEP % candidates->len);
      g_array_set_size (candidates, 1);
    }
  for (guint i = 0; i < candidates->len; i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);

      g_ptr_array_add (items, wz_puzzle_item_new (candidate->puzzle, i + 1, candidate->rated));
    }
}

GPtrArray *
wz_puzzle_group_list (WzPuzzleGroup *self, const WzLearner *learner)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  const GArray *puzzles = load (self, learner);

  if (self->kind == WZ_GROUP_DAILY || self->kind == WZ_GROUP_MATCHED || self->kind == WZ_GROUP_DUE)
    list_chosen (self, learner, items);
  for (guint i = 0; i < puzzles->len; i++)
    {
      const WzPuzzle *puzzle = &g_array_index (puzzles, WzPuzzle, i);

      if (!wz_puzzle_group_is_filtered (self) || passes_filter (puzzle, learner->filter))
        g_ptr_array_add (items, wz_puzzle_item_new (puzzle, items->len + 1, is_mined (self)));
    }
  return items;
}
