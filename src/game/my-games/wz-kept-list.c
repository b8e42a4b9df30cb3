#include "game/my-games/wz-kept-list.h"
#include "engine/levels/wz-levels.h"
#include "game/players/wz-players.h"

/* Further words of a search are joined to the last. */
#define MOST_WORDS 12

struct _WzKeptList
{
  GObject parent_instance;

  WzMyGames *games;
  GArray *entries;
};

/* A game that is played on gets a later time, so this tells a changed one too. */
typedef struct
{
  gint64 id;
  gint64 time;
} Entry;

typedef struct
{
  GString *sql;
  GArray *values;
  GPtrArray *texts; /* owns the values' strings */
} Query;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (WzKeptList,
                               wz_kept_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

/* Adds SQL in which every # stands for @value. */
static void
add (Query *query, const char *sql, WzValue value)
{
  g_autofree char *parameter = g_strdup_printf ("?%u", query->values->len + 1);

  g_array_append_val (query->values, value);
  g_string_append (query->sql, sql);
  g_string_replace (query->sql, "#", parameter, 0);
}

static void
add_text (Query *query, const char *sql, char *text)
{
  g_ptr_array_add (query->texts, text);
  add (query, sql, WZ_TEXT (text));
}

static gboolean
mentions (const char *label, const char *word)
{
  g_autofree char *folded = wz_name_fold (label);
  g_autoptr (GString) joined = g_string_new (folded);

  /* Chinese is typed without the space that stands round a number. */
  g_string_replace (joined, " ", "", 0);
  return strstr (joined->str, word) != NULL;
}

/* Levels and rules are stored as ids, and found by what they are called in this language. */
static void
add_word (Query *query, const char *word)
{
  const char *comma = " OR ifnull(white_player, black_player) IN (";

  add_text (query, " AND (instr(black_key, #) OR instr(white_key, #) OR instr(about, #)",
            g_strdup (word));
  for (WzRule rule = 0; rule < WZ_N_RULES; rule++)
    if (mentions (wz_rule_label (rule), word))
      add (query, " OR rule = #", WZ_TEXT (wz_rule_id (rule)));
  for (int level = WZ_MIN_LEVEL; level <= WZ_MAX_LEVEL; level++)
    {
      g_autofree char *id = wz_player_id_for_level (level);
      g_autofree char *label = wz_level_dup_player_name (level);

      if (!mentions (label, word) && !mentions (wz_level_label (level), word))
        continue;
      g_string_append (query->sql, comma);
      add_text (query, "#", g_steal_pointer (&id));
      comma = ", ";
    }
  g_string_append (query->sql, *comma == ',' ? "))" : ")");
}

static void
add_filter (Query *query, const WzKeptFilter *filter)
{
  static const char *const shows[] = {
    [WZ_RESULTS_ALL] = " AND (# = 0 OR black_person = # OR white_person = #)",
    [WZ_RESULTS_WON] =
        " AND CASE result WHEN 'black' THEN black_person WHEN 'white' THEN white_person END BETWEEN max(#, 1) AND iif(#, #, 1e18)",
    [WZ_RESULTS_LOST] =
        " AND CASE result WHEN 'white' THEN black_person WHEN 'black' THEN white_person END BETWEEN max(#, 1) AND iif(#, #, 1e18)",
    [WZ_RESULTS_DRAWN] = " AND result = 'draw' AND # IN (0, black_person, white_person)",
    [WZ_RESULTS_UNFINISHED] = " AND result IS NULL AND # IN (0, black_person, white_person)",
  };
  g_autofree char *text = wz_name_fold (filter->text);
  g_auto (GStrv) words = g_strsplit (text, " ", MOST_WORDS);

  add (query, shows[filter->show], WZ_INT (filter->person));
  if (filter->rule != NULL)
    add (query, " AND rule = #", WZ_TEXT (filter->rule));
  if (filter->player != NULL)
    add_text (query, " AND # <> '' AND # IN (black_key, white_key)", wz_name_fold (filter->player));
  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      add_word (query, *word);
}

static WzStatement *
find (WzKeptList *self, const WzKeptFilter *filter)
{
  g_autoptr (GString) sql = g_string_new ("SELECT id, time FROM games WHERE TRUE");
  g_autoptr (GArray) values = g_array_new (TRUE, TRUE, sizeof (WzValue));
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  add_filter (&(Query){ sql, values, texts }, filter);
  g_string_append (sql, " ORDER BY time DESC, id DESC");
  return wz_database_query (wz_my_games_get_database (self->games), sql->str,
                            &g_array_index (values, WzValue, 0));
}

static gboolean
is_same (const GArray *a, guint i, const GArray *b, guint k)
{
  return memcmp (&g_array_index (a, Entry, i), &g_array_index (b, Entry, k), sizeof (Entry)) == 0;
}

gboolean
wz_kept_list_search (WzKeptList *self, const WzKeptFilter *filter, GError **error)
{
  g_autoptr (WzStatement) rows = find (self, filter);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (GArray) old = NULL;
  guint head = 0;
  guint tail = 0;

  while (wz_statement_next (rows))
    {
      const Entry entry = { wz_statement_get_int (rows, 0), wz_statement_get_int (rows, 1) };

      g_array_append_val (found, entry);
    }
  if (!wz_statement_check (rows, error))
    return FALSE;
  old = self->entries;
  self->entries = g_array_ref (found);
  while (head < MIN (old->len, found->len) && is_same (old, head, found, head))
    head++;
  while (head + tail < MIN (old->len, found->len) &&
         is_same (old, old->len - 1 - tail, found, found->len - 1 - tail))
    tail++;
  if (head + tail < MAX (old->len, found->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                found->len - head - tail);
  return TRUE;
}

GArray *
wz_kept_list_dup_ids (WzKeptList *self)
{
  GArray *ids = g_array_sized_new (FALSE, FALSE, sizeof (gint64), self->entries->len);

  for (guint i = 0; i < self->entries->len; i++)
    g_array_append_val (ids, g_array_index (self->entries, Entry, i).id);
  return ids;
}

static GType
get_item_type (GListModel *model)
{
  return WZ_TYPE_KEPT_GAME;
}

static guint
get_n_items (GListModel *model)
{
  return WZ_KEPT_LIST (model)->entries->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  const WzKeptList *self = WZ_KEPT_LIST (model);

  return position < self->entries->len
             ? wz_kept_game_new (self->games, g_array_index (self->entries, Entry, position).id)
             : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
wz_kept_list_finalize (GObject *object)
{
  WzKeptList *self = WZ_KEPT_LIST (object);

  g_array_unref (self->entries);
  g_object_unref (self->games);
  G_OBJECT_CLASS (wz_kept_list_parent_class)->finalize (object);
}

static void
wz_kept_list_class_init (WzKeptListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_kept_list_finalize;
}

static void
wz_kept_list_init (WzKeptList *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
}

WzKeptList *
wz_kept_list_new (WzMyGames *games)
{
  WzKeptList *self = g_object_new (WZ_TYPE_KEPT_LIST, NULL);

  self->games = g_object_ref (games);
  return self;
}
