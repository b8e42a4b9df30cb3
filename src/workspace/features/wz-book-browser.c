#include "workspace/features/wz-book-browser.h"

#include "study/analysis/wz-line-item.h"
#include "study/analysis/wz-opening-advice.h"
#include "workspace/features/wz-live-analysis.h"
#include "workspace/features/wz-studied-position.h"
#include "workspace/features/wz-user-book.h"
#include "workspace/wz-analysis-marks.h"
#include "workspace/wz-feature.h"

struct _WzBookBrowser
{
  GObject parent_instance;

  WzWorkspace *workspace;
  gboolean has_position;
  WzPosition position;
  WzBookEntry entry;
  GArray *moves; /* of WzBookMove, with the mirror images */
  GListStore *items;
};

G_DEFINE_FINAL_TYPE (WzBookBrowser, wz_book_browser, G_TYPE_OBJECT)

static guint changed_signal;

WzBookBrowser *
wz_book_browser_for (WzWorkspace *workspace)
{
  return wz_workspace_get_state (workspace, WZ_TYPE_BOOK_BROWSER);
}

GListModel *
wz_book_browser_get_moves (WzBookBrowser *self)
{
  return G_LIST_MODEL (self->items);
}

const WzPosition *
wz_book_browser_get_position (WzBookBrowser *self)
{
  return self->has_position ? &self->position : NULL;
}

const char *
wz_book_browser_get_comment (WzBookBrowser *self)
{
  return self->entry.comment;
}

const char *
wz_book_browser_get_heading (WzBookBrowser *self)
{
  if (!self->has_position)
    return NULL;
  return self->moves->len > 0
             ? wz_opening_task_heading (&self->position)
             : _ ("The book has no moves here. It keeps whatever you analyse, prove or import.");
}

char *
wz_book_browser_describe (WzBookBrowser *self)
{
  WzGrowth *growth = wz_user_book_get_growth (self->workspace);

  if (growth != NULL)
    return wz_growth_describe (growth);
  return g_strchomp (
      g_strdup_printf (_ ("Positions in the book: %lld\n"),
                       (long long) wz_book_count (wz_user_book_open (self->workspace))));
}

/* The comment on the move, or else where its value comes from. */
static char *
describe_source (WzBook *book, const WzPosition *position, const WzBookMove *move)
{
  const WzPosition after = wz_position_after (position, move->point);
  g_auto (WzBookEntry) entry = { 0 };

  wz_book_look_up (book, &after, &entry);
  if (entry.comment != NULL)
    return g_strndup (entry.comment, strcspn (entry.comment, "\n"));
  if (entry.engine == NULL || move->value.kind != WZ_BOOK_ESTIMATE)
    return g_strdup (entry.engine);
  /* Translators: an engine's name, and how deep it searched */
  return g_strdup_printf (_ ("%s, depth %d"),
                          g_str_equal (entry.engine, WZ_ENGINE_NAME) ? _ ("Computer")
                                                                     : entry.engine,
                          move->value.depth);
}

static void
read_book (WzBookBrowser *self)
{
  WzBook *book = self->has_position ? wz_user_book_open (self->workspace) : NULL;
  guint n_items = 0;

  wz_book_entry_clear (&self->entry);
  g_array_set_size (self->moves, 0);
  if (book != NULL)
    {
      g_array_unref (self->moves);
      self->moves = wz_appraise_book_moves (book, &self->position);
      wz_book_look_up (book, &self->position, &self->entry);
    }
  for (guint i = 0; i < self->moves->len; i++)
    {
      const WzBookMove *move = &g_array_index (self->moves, WzBookMove, i);
      g_autofree char *value = NULL;
      g_autofree char *source = NULL;

      if (move->is_mirror)
        continue;
      value = wz_book_value_describe (move->value);
      source = describe_source (book, &self->position, move);
      wz_line_items_set (self->items, n_items++,
                         (WzLineWords){ wz_point_name (move->point), value, move->label, source });
    }
  wz_line_items_truncate (self->items, n_items);
  g_signal_emit (self, changed_signal, 0);
  wz_workspace_redraw (self->workspace);
}

static void
on_book_changed (WzBookBrowser *self)
{
  if (self->has_position)
    read_book (self);
}

static gboolean
shows_values (WzWorkspace *workspace)
{
  return g_settings_get_boolean (wz_settings_get ("analysis"), "book-on-board");
}

/* Other pages have marks of their own for the board. */
static gboolean
is_in_sight (WzWorkspace *workspace)
{
  return wz_workspace_shows_page (workspace, WZ_PAGE_BOOK) ||
         (wz_user_book_exists (workspace) && shows_values (workspace) &&
          (wz_workspace_shows_page (workspace, WZ_PAGE_RECORD) ||
           wz_workspace_shows_page (workspace, WZ_PAGE_ANALYSIS)));
}

static void
follow (WzBookBrowser *self)
{
  WzPosition position;
  const gboolean wanted =
      is_in_sight (self->workspace) && wz_studied_position_get (self->workspace, &position);

  if (wanted == self->has_position && (!wanted || wz_opening_is_same (&position, &self->position)))
    return;
  self->has_position = wanted;
  if (wanted)
    self->position = position;
  read_book (self);
}

void
wz_book_browser_mark (WzWorkspace *workspace, WzScene *scene)
{
  const WzBookBrowser *self = wz_book_browser_for (workspace);
  const gboolean in_front = wz_workspace_shows_page (workspace, WZ_PAGE_BOOK);
  const gboolean analysing =
      wz_live_analysis_get_analysis (wz_live_analysis_for (workspace)) != NULL;

  if (!shows_values (workspace))
    return;
  if (in_front || !analysing)
    wz_scene_add_book_values (scene, self->moves, in_front);
  wz_scene_add_book_labels (scene, self->moves);
}

static void
wz_book_browser_finalize (GObject *object)
{
  WzBookBrowser *self = WZ_BOOK_BROWSER (object);

  wz_book_entry_clear (&self->entry);
  g_array_unref (self->moves);
  g_object_unref (self->items);
  G_OBJECT_CLASS (wz_book_browser_parent_class)->finalize (object);
}

static void
wz_book_browser_class_init (WzBookBrowserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_book_browser_finalize;
  changed_signal = g_signal_new ("changed", WZ_TYPE_BOOK_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
wz_book_browser_init (WzBookBrowser *self)
{
  self->moves = g_array_new (FALSE, FALSE, sizeof (WzBookMove));
  self->items = g_list_store_new (WZ_TYPE_LINE_ITEM);
}

static gpointer
attach (WzWorkspace *workspace)
{
  WzBookBrowser *self = g_object_new (WZ_TYPE_BOOK_BROWSER, NULL);

  self->workspace = workspace;
  g_signal_connect_object (workspace, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_user_book_for (workspace), "changed", G_CALLBACK (on_book_changed),
                           self, G_CONNECT_SWAPPED);
  return self;
}

static void
show_book (WzWorkspace *workspace, GVariant *value)
{
  wz_user_book_open (workspace);
  wz_workspace_show_page (workspace, WZ_PAGE_BOOK);
}

static void
show_values (WzWorkspace *workspace, GVariant *on)
{
  g_settings_set_value (wz_settings_get ("analysis"), "book-on-board", on);
}

static void
play_move (WzWorkspace *workspace, GVariant *value)
{
  const WzBookBrowser *self = wz_book_browser_for (workspace);
  guint index = g_variant_get_uint32 (value);

  for (guint i = 0; i < self->moves->len; i++)
    {
      const WzBookMove *move = &g_array_index (self->moves, WzBookMove, i);

      if (!move->is_mirror && index-- == 0)
        {
          wz_studied_position_follow (workspace,
                                      &(WzBookLine){ .n_moves = 1, .moves = { move->point } },
                                      wz_opening_task (&self->position).most_offers);
          return;
        }
    }
}

static gboolean
is_growing (WzWorkspace *workspace)
{
  return wz_user_book_get_growth (workspace) != NULL;
}

static gboolean
can_grow (WzWorkspace *workspace)
{
  return !wz_user_book_is_busy (workspace, NULL);
}

static void
grow (WzWorkspace *workspace, GVariant *on)
{
  WzPosition position;

  if (!g_variant_get_boolean (on))
    wz_user_book_grow (workspace, NULL);
  else if (!wz_studied_position_get (workspace, &position) || wz_position_is_over (&position))
    wz_workspace_refuse (workspace, _ ("The game is over. Step back to see a position analysed."));
  else
    {
      wz_user_book_grow (workspace, &position);
      show_book (workspace, NULL);
    }
}

static const WzCommand commands[] = {
  { "book", WZ_COMMAND_HELPS, show_book,
    .shortcut = { WZ_SHORTCUTS_STUDY, "<Control><Shift>b", N_ ("The book of analysis"), NULL } },
  { "book-on-board", 0, show_values, .is_on = shows_values },
  { "book-move", WZ_COMMAND_BROWSES, play_move, wz_studied_position_can_follow, .parameter = "u" },
  { "grow-book", WZ_COMMAND_HELPS, grow, .can = can_grow, .is_on = is_growing },
  { 0 },
};

const WzWorkspaceFeature wz_book_browser_feature = {
  .commands = commands,
  .attach = attach,
  .overlay = wz_book_browser_mark,
  .page = { WZ_PAGE_BOOK, NC_ ("page", "Book"), wz_user_book_exists, NULL },
};
