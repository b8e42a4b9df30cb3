#include "study/explorer/wz-explorer.h"
#include "study/explorer/wz-branch-search.h"
#include "study/explorer/wz-game-list.h"
#include "study/explorer/wz-move-item.h"
#include "study/explorer/wz-node-item.h"
#include "study/explorer/wz-opening-item.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_BRANCHES 200
#define MAX_PROBLEMS 5

enum
{
  PROP_ACTIVE = 1,
  PROP_ALLOWED,
  PROP_FOLDER,
  PROP_FILTER,
  PROP_RULES,
  PROP_MOVES,
  PROP_GAMES,
  PROP_OPENINGS,
  PROP_BRANCHES,
  PROP_SUMMARY, /* this and the rest are notified after every update */
  PROP_BRANCH_SUMMARY,
  PROP_PROBLEMS,
  PROP_HAS_GAMES,
  PROP_HAS_FOLDER,
  PROP_FILTERED,
  PROP_BUSY,
  PROP_PROGRESS,
  N_PROPS
};

struct _WzExplorer
{
  GObject parent_instance;

  WzGame *game;
  WzCatalogue *file;
  WzCatalogue *folder; /* used whenever it has a folder */
  WzFilterForm *filter;
  WzPosition *other_position;
  char *folder_uri;
  gboolean active;
  gboolean allowed;

  /* Each is kept until what it rests on changes, so that the lists keep their places. */
  WzIndex *index;
  WzSelection *selection;
  WzFindings *found;
  WzPosition position;
  WzNode branches_node; /* whose other branches are listed, or WZ_NO_NODE */
  guint n_branches;

  GListStore *moves;
  WzGameList *games;
  GListStore *openings;
  GListStore *branches;
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint game_found_signal;

G_DEFINE_FINAL_TYPE (WzExplorer, wz_explorer, G_TYPE_OBJECT)

WzCatalogue *
wz_explorer_get_catalogue (WzExplorer *self)
{
  return wz_catalogue_get_folder (self->folder) != NULL ? self->folder : self->file;
}

const WzFindings *
wz_explorer_get_findings (WzExplorer *self)
{
  return self->active ? self->found : NULL;
}

void
wz_explorer_hand_over (WzExplorer *self, const WzRecord *record, const char *title)
{
  g_signal_emit (self, game_found_signal, 0, record, title);
}

static void
replace_items (GListStore *store, GPtrArray *items)
{
  g_list_store_splice (store, 0, g_list_model_get_n_items (G_LIST_MODEL (store)), items->pdata,
                       items->len);
}

static WzNodeItem *
describe_branch (const WzRecord *record, const WzBranchHit *hit)
{
  g_autoptr (GString) next = g_string_new (NULL);
  g_autofree char *details = NULL;

  for (WzNode child = wz_record_first_child (record, hit->node); child != WZ_NO_NODE;
       child = wz_record_next_sibling (record, child))
    wz_node_item_append_move (next,
                              wz_point_transform (wz_record_point (record, child),
                                                  wz_record_get_size (record), hit->symmetry));
  /* Translators: %s is a branch's next moves, turned to fit the position shown */
  details = g_strdup_printf (_ ("Next, on this board: %s"), next->str);
  return wz_node_item_new (record, hit->node, next->len > 0 ? details : "");
}

static void
list_branches (WzExplorer *self)
{
  const WzRecord *record = wz_game_get_record (self->game);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GArray) hits = NULL;
  WzNode shown = wz_game_get_current (self->game);

  self->branches_node = self->allowed && wz_record_has_branches (record) ? shown : WZ_NO_NODE;
  self->n_branches = 0;
  if (self->branches_node != WZ_NO_NODE)
    hits = wz_branch_search (record, &self->position);
  while (shown != WZ_ROOT && wz_record_stone (record, shown) == WZ_EMPTY)
    shown = wz_record_parent (record, shown);
  for (guint i = 0; hits != NULL && i < hits->len; i++)
    if (g_array_index (hits, WzBranchHit, i).node != shown && self->n_branches++ < MAX_BRANCHES)
      g_ptr_array_add (items, describe_branch (record, &g_array_index (hits, WzBranchHit, i)));
  replace_items (self->branches, items);
}

static void
select_games (WzExplorer *self)
{
  const WzGameFilter filter = wz_filter_form_get_filter (self->filter);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GArray) results = NULL;

  if (self->index != NULL)
    {
      self->selection = wz_selection_new (self->index, &filter);
      results = wz_selection_list_openings (self->selection, self->index);
    }
  for (guint i = 0; results != NULL && i < results->len; i++)
    g_ptr_array_add (items, wz_opening_item_new (&g_array_index (results, WzOpeningResult, i)));
  replace_items (self->openings, items);
}

static void
find_games (WzExplorer *self)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  g_clear_pointer (&self->found, wz_findings_free);
  if (self->index != NULL)
    self->found = wz_index_find_among (self->index, &self->position, self->selection->sides->data);
  for (guint i = 0; self->found != NULL && i < self->found->next->len; i++)
    g_ptr_array_add (items, wz_move_item_new (&g_array_index (self->found->next, WzNextMove, i),
                                              self->position.to_move));
  replace_items (self->moves, items);
  wz_game_list_set (self->games, self->index, self->found != NULL ? self->found->hits : NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
update (WzExplorer *self)
{
  const WzPosition *position =
      self->other_position != NULL ? self->other_position : wz_game_get_position (self->game);
  WzIndex *index = self->allowed ? wz_catalogue_get_index (wz_explorer_get_catalogue (self)) : NULL;
  gboolean stale = position->to_move != self->position.to_move ||
                   memcmp (&position->board, &self->position.board, sizeof position->board) != 0;

  if (!self->active)
    return;
  self->position = *position;
  if (stale || !self->allowed || self->branches_node != wz_game_get_current (self->game))
    list_branches (self);
  if (index != self->index)
    {
      g_clear_pointer (&self->selection, wz_selection_free);
      g_clear_pointer (&self->index, wz_index_unref);
      self->index = index != NULL ? wz_index_ref (index) : NULL;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RULES]);
    }
  if (self->selection == NULL)
    {
      select_games (self);
      stale = TRUE;
    }
  if (stale)
    find_games (self);
  for (guint id = PROP_SUMMARY; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
on_filter_changed (WzExplorer *self)
{
  g_clear_pointer (&self->selection, wz_selection_free);
  update (self);
}

static void
forget_branches (WzExplorer *self)
{
  self->branches_node = WZ_NO_NODE;
}

void
wz_explorer_set_position (WzExplorer *self, const WzPosition *position)
{
  g_free (self->other_position);
  self->other_position = g_memdup2 (position, sizeof *position);
  update (self);
}

static void
read_folder (WzExplorer *self)
{
  g_autoptr (GFile) folder =
      *self->folder_uri != '\0' ? g_file_new_for_uri (self->folder_uri) : NULL;

  wz_catalogue_set_folder (self->folder, folder);
}

void
wz_explorer_use_folder (WzExplorer *self, const char *uri)
{
  g_object_set (self, "folder", uri, NULL);
  read_folder (self);
}

static gboolean
is_filtered (WzExplorer *self)
{
  return self->selection != NULL && (self->selection->players->len > 0 ||
                                     self->selection->n_games < wz_index_get_n_games (self->index));
}

static char *
summarise_filtered (WzExplorer *self)
{
  const GPtrArray *players = self->selection->players;
  const guint total = self->selection->n_games;
  const guint found = self->found->tally.games;

  if (total == 0)
    return g_strdup (_ ("No game passes the filter"));
  if (players->len == 1)
    return g_strdup_printf (
        ngettext ("Reached in %u of %u game by %s", "Reached in %u of %u games by %s", total),
        found, total, (const char *) players->pdata[0]);
  if (players->len > 1)
    return g_strdup_printf (ngettext ("Reached in %u of %u game by %u players of that name",
                                      "Reached in %u of %u games by %u players of that name",
                                      total),
                            found, total, players->len);
  return g_strdup_printf (
      ngettext ("Reached in %u of %u filtered game", "Reached in %u of %u filtered games", total),
      found, total);
}

static char *
summarise (WzExplorer *self)
{
  GFile *folder = wz_catalogue_get_folder (self->folder);
  g_autofree char *base = folder != NULL ? g_file_get_basename (folder) : NULL;
  g_autofree char *name = base != NULL ? g_filename_display_name (base) : NULL;
  guint total;

  if (!self->allowed)
    return g_strdup (_ ("The explorer is off while a game is on the clock."));
  if (wz_catalogue_is_busy (wz_explorer_get_catalogue (self)))
    return g_strdup (_ ("Reading the games…"));
  if (self->found == NULL || self->selection == NULL)
    return g_strdup (_ (
        "Open a file of many games, or choose a folder of records, to see which games reached the position on the board."));
  if (is_filtered (self))
    return summarise_filtered (self);
  total = wz_index_get_n_games (self->index);
  if (name != NULL)
    return g_strdup_printf (
        ngettext ("Reached in %u of %u game in “%s”", "Reached in %u of %u games in “%s”", total),
        self->found->tally.games, total, name);
  return g_strdup_printf (ngettext ("Reached in %u of %u game in this file",
                                    "Reached in %u of %u games in this file", total),
                          self->found->tally.games, total);
}

static char *
summarise_branches (WzExplorer *self)
{
  if (self->branches_node == WZ_NO_NODE)
    return g_strdup ("");
  if (self->n_branches == 0)
    return g_strdup (_ ("Reached in no other branch of this record"));
  return g_strdup_printf (ngettext ("Reached in %u other branch of this record",
                                    "Reached in %u other branches of this record",
                                    self->n_branches),
                          self->n_branches);
}

/* How many files were not read, and on the following lines why. */
static char *
describe_problems (WzExplorer *self)
{
  const GPtrArray *problems = wz_catalogue_get_problems (self->folder);
  GString *text = g_string_new (NULL);

  if (problems != NULL && problems->len > 0)
    g_string_printf (text,
                     ngettext ("%u file in the folder could not be read in full.",
                               "%u files in the folder could not be read in full.", problems->len),
                     problems->len);
  for (guint i = 0; problems != NULL && i < MIN (problems->len, MAX_PROBLEMS); i++)
    g_string_append_printf (text, "\n%s", (const char *) problems->pdata[i]);
  return g_string_free (text, FALSE);
}

static void
wz_explorer_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WzExplorer *self = WZ_EXPLORER (object);
  gboolean *flag = id == PROP_ACTIVE ? &self->active : &self->allowed;

  if (id == PROP_FOLDER)
    {
      g_free (self->folder_uri);
      self->folder_uri = g_value_dup_string (value);
      return;
    }
  if (*flag == g_value_get_boolean (value))
    return;
  *flag = !*flag;
  if (id == PROP_ACTIVE && self->active && wz_catalogue_get_folder (self->folder) == NULL &&
      wz_catalogue_get_collection (self->file) == NULL)
    read_folder (self);
  update (self);
}

static void
wz_explorer_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  WzExplorer *self = WZ_EXPLORER (object);
  void *const objects[N_PROPS] = { [PROP_FILTER] = self->filter,
                                   [PROP_MOVES] = self->moves,
                                   [PROP_GAMES] = self->games,
                                   [PROP_OPENINGS] = self->openings,
                                   [PROP_BRANCHES] = self->branches };
  const gboolean flags[N_PROPS] = {
    [PROP_ACTIVE] = self->active,
    [PROP_ALLOWED] = self->allowed,
    [PROP_HAS_GAMES] = self->found != NULL,
    [PROP_HAS_FOLDER] = wz_catalogue_get_folder (self->folder) != NULL,
    [PROP_FILTERED] = is_filtered (self),
    [PROP_BUSY] = wz_catalogue_is_busy (self->folder),
  };

  if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, flags[id]);
  else if (G_VALUE_HOLDS_OBJECT (value))
    g_value_set_object (value, objects[id]);
  else if (id == PROP_FOLDER)
    g_value_set_string (value, self->folder_uri);
  else if (id == PROP_RULES)
    g_value_take_boxed (value, self->index != NULL ? wz_index_list_rules (self->index) : NULL);
  else if (id == PROP_SUMMARY)
    g_value_take_string (value, summarise (self));
  else if (id == PROP_BRANCH_SUMMARY)
    g_value_take_string (value, summarise_branches (self));
  else if (id == PROP_PROBLEMS)
    g_value_take_string (value, describe_problems (self));
  else
    g_value_set_double (value, wz_catalogue_get_progress (self->folder));
}

/* Its thread holds the catalogue, and would read the whole folder for nobody. */
static void
wz_explorer_dispose (GObject *object)
{
  g_object_run_dispose (G_OBJECT (WZ_EXPLORER (object)->folder));
  G_OBJECT_CLASS (wz_explorer_parent_class)->dispose (object);
}

static void
wz_explorer_finalize (GObject *object)
{
  WzExplorer *self = WZ_EXPLORER (object);

  g_object_unref (self->game);
  g_object_unref (self->file);
  g_object_unref (self->folder);
  g_object_unref (self->filter);
  g_object_unref (self->moves);
  g_object_unref (self->games);
  g_object_unref (self->openings);
  g_object_unref (self->branches);
  g_clear_pointer (&self->found, wz_findings_free);
  g_clear_pointer (&self->selection, wz_selection_free);
  g_clear_pointer (&self->index, wz_index_unref);
  g_free (self->other_position);
  g_free (self->folder_uri);
  G_OBJECT_CLASS (wz_explorer_parent_class)->finalize (object);
}

static void
wz_explorer_class_init (WzExplorerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags answer = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags setting = answer | G_PARAM_WRITABLE;
  const GType list = G_TYPE_LIST_MODEL;

  object_class->set_property = wz_explorer_set_property;
  object_class->get_property = wz_explorer_get_property;
  object_class->dispose = wz_explorer_dispose;
  object_class->finalize = wz_explorer_finalize;
  properties[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE, setting);
  properties[PROP_ALLOWED] = g_param_spec_boolean ("allowed", NULL, NULL, TRUE, setting);
  properties[PROP_FOLDER] = g_param_spec_string ("folder", NULL, NULL, "", setting);
  properties[PROP_FILTER] = g_param_spec_object ("filter", NULL, NULL, WZ_TYPE_FILTER_FORM, answer);
  properties[PROP_RULES] = g_param_spec_boxed ("rules", NULL, NULL, G_TYPE_STRV, answer);
  properties[PROP_MOVES] = g_param_spec_object ("moves", NULL, NULL, list, answer);
  properties[PROP_GAMES] = g_param_spec_object ("games", NULL, NULL, list, answer);
  properties[PROP_OPENINGS] = g_param_spec_object ("openings", NULL, NULL, list, answer);
  properties[PROP_BRANCHES] = g_param_spec_object ("branches", NULL, NULL, list, answer);
  properties[PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, NULL, answer);
  properties[PROP_BRANCH_SUMMARY] = g_param_spec_string ("branch-summary", NULL, NULL, "", answer);
  properties[PROP_PROBLEMS] = g_param_spec_string ("problems", NULL, NULL, "", answer);
  properties[PROP_HAS_GAMES] = g_param_spec_boolean ("has-games", NULL, NULL, FALSE, answer);
  properties[PROP_HAS_FOLDER] = g_param_spec_boolean ("has-folder", NULL, NULL, FALSE, answer);
  properties[PROP_FILTERED] = g_param_spec_boolean ("filtered", NULL, NULL, FALSE, answer);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, answer);
  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, answer);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  game_found_signal = g_signal_new ("game-found", WZ_TYPE_EXPLORER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
  changed_signal = g_signal_new ("changed", WZ_TYPE_EXPLORER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
wz_explorer_init (WzExplorer *self)
{
  self->folder = wz_catalogue_new ();
  self->filter = wz_filter_form_new ();
  self->folder_uri = g_strdup ("");
  self->allowed = TRUE;
  self->branches_node = WZ_NO_NODE;
  self->moves = g_list_store_new (WZ_TYPE_MOVE_ITEM);
  self->games = wz_game_list_new ();
  self->openings = g_list_store_new (WZ_TYPE_OPENING_ITEM);
  self->branches = g_list_store_new (WZ_TYPE_NODE_ITEM);
  g_signal_connect_object (self->folder, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->filter, "notify", G_CALLBACK (on_filter_changed), self,
                           G_CONNECT_SWAPPED);
}

WzExplorer *
wz_explorer_new (WzGame *game, WzCatalogue *file)
{
  WzExplorer *self = g_object_new (WZ_TYPE_EXPLORER, NULL);

  self->game = g_object_ref (game);
  self->file = g_object_ref (file);
  g_signal_connect_object (file, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "loaded", G_CALLBACK (forget_branches), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "edited", G_CALLBACK (forget_branches), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return self;
}
