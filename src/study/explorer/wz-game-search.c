#include "study/explorer/wz-game-search.h"

#include <glib/gi18n.h>

typedef struct
{
  WzIndex *index;
  char *text;
  WzOrder order;
  gboolean descending;
} Query;

struct _WzGameSearch
{
  GObject parent_instance;

  WzDocument *document;
  WzCatalogue *catalogue;
  GFile *file; /* that the games came from; saving makes a new collection of the same file */
  gboolean available;

  Query query;
  gboolean asked; /* the query has changed since the list was made */
  GCancellable *cancellable;
  WzGameList *games;
  char *summary;

  WzSource *chosen_source;
  char *chosen_text;
  guint chosen;
};

enum
{
  PROP_TEXT = 1,
  PROP_ORDER,
  PROP_DESCENDING,
  PROP_GAMES,
  PROP_SUMMARY,
  PROP_AVAILABLE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint rearranged_signal;
static guint opened_signal;

G_DEFINE_FINAL_TYPE (WzGameSearch, wz_game_search, G_TYPE_OBJECT)

static void
query_free (gpointer data)
{
  wz_index_unref (((Query *) data)->index);
  g_free (((Query *) data)->text);
  g_free (data);
}

static void
take_summary (WzGameSearch *self, char *summary)
{
  g_free (self->summary);
  self->summary = summary;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUMMARY]);
}

static char *
describe_count (guint found, guint total)
{
  if (found < total)
    return g_strdup_printf (ngettext ("%u of %u game", "%u of %u games", total), found, total);
  /* Translators: all the games of a file, as opposed to those that a search has found */
  return g_strdup_printf (ngettext ("%d game", "%d games", total), (int) total);
}

static void
search_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Query *query = data;
  g_autoptr (GArray) games =
      wz_index_search (query->index, query->text, query->order, query->descending);
  GArray *hits = g_array_sized_new (FALSE, FALSE, sizeof (WzHit), games->len);

  for (guint i = 0; i < games->len; i++)
    g_array_append_vals (hits, &(WzHit){ .game = g_array_index (games, guint, i) }, 1);
  g_task_return_pointer (task, hits, (GDestroyNotify) g_array_unref);
}

static void
on_found (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzGameSearch) self = data;
  g_autoptr (GArray) hits = g_task_propagate_pointer (G_TASK (result), NULL);
  const Query *query = g_task_get_task_data (G_TASK (result));

  if (hits == NULL)
    return;
  wz_game_list_set (self->games, query->index, hits);
  take_summary (self, describe_count (hits->len, wz_index_get_n_games (query->index)));
  if (self->asked)
    g_signal_emit (self, rearranged_signal, 0);
  self->asked = FALSE;
}

/* While a saved file is indexed anew the old list stays, and so keeps its place. */
static void
start_search (WzGameSearch *self)
{
  WzIndex *index = wz_catalogue_get_index (self->catalogue);
  g_autoptr (GTask) task = NULL;
  Query *query;

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  if (index == NULL)
    {
      take_summary (self, g_strdup (_ ("Listing the games…")));
      return;
    }
  query = g_memdup2 (&self->query, sizeof *query);
  query->index = wz_index_ref (index);
  query->text = g_strdup (query->text);
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, on_found, g_object_ref (self));
  g_task_set_task_data (task, query, query_free);
  g_task_run_in_thread (task, search_in_thread);
}

static void
on_catalogue_changed (WzGameSearch *self)
{
  const gboolean available = wz_catalogue_get_collection (self->catalogue) != NULL;
  GFile *file = wz_document_get_file (self->document);
  const gboolean same_file =
      file != NULL && self->file != NULL ? g_file_equal (file, self->file) : file == self->file;

  start_search (self);
  if (available == self->available && same_file)
    return;
  self->available = available;
  g_set_object (&self->file, file);
  wz_game_list_set (self->games, NULL, NULL);
  g_object_set (self, "text", "", NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_AVAILABLE]);
  if (available)
    g_signal_emit (self, opened_signal, 0);
}

static void
on_document_changed (WzGameSearch *self)
{
  wz_game_list_set_current (self->games, wz_document_get_index (self->document));
}

WzCatalogue *
wz_game_search_get_catalogue (WzGameSearch *self)
{
  return self->catalogue;
}

gboolean
wz_game_search_is_available (WzGameSearch *self)
{
  return self->available;
}

gboolean
wz_game_search_choose (WzGameSearch *self, WzGameItem *item)
{
  g_clear_pointer (&self->chosen_source, wz_source_free);
  self->chosen = wz_game_item_get_hit (item)->game;
  if (!self->available || self->chosen == wz_document_get_index (self->document))
    return FALSE;
  g_free (self->chosen_text);
  self->chosen_text = g_strdup (self->query.text);
  self->chosen_source = wz_document_dup_source (self->document);
  return TRUE;
}

void
wz_game_search_open_chosen (WzGameSearch *self)
{
  g_autoptr (WzSource) source = g_steal_pointer (&self->chosen_source);

  g_return_if_fail (source != NULL);

  /* Saving the game under another name has left the collection. */
  if (wz_document_get_collection (self->document) == NULL)
    {
      wz_document_open (self->document, source);
      g_object_set (self, "text", self->chosen_text, NULL);
    }
  if (self->chosen < wz_document_get_collection (self->document)->games->len)
    wz_document_select (self->document, self->chosen);
}

static void
wz_game_search_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WzGameSearch *self = WZ_GAME_SEARCH (object);

  if (id == PROP_TEXT)
    {
      g_free (self->query.text);
      self->query.text = g_value_dup_string (value);
    }
  else if (id == PROP_ORDER)
    self->query.order = g_value_get_uint (value);
  else
    self->query.descending = g_value_get_boolean (value);
  self->asked = TRUE;
  start_search (self);
}

static void
wz_game_search_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  WzGameSearch *self = WZ_GAME_SEARCH (object);

  if (id == PROP_TEXT || id == PROP_SUMMARY)
    g_value_set_string (value, id == PROP_TEXT ? self->query.text : self->summary);
  else if (id == PROP_ORDER)
    g_value_set_uint (value, self->query.order);
  else if (id == PROP_GAMES)
    g_value_set_object (value, self->games);
  else
    g_value_set_boolean (value, id == PROP_AVAILABLE ? self->available : self->query.descending);
}

static void
wz_game_search_dispose (GObject *object)
{
  WzGameSearch *self = WZ_GAME_SEARCH (object);

  g_cancellable_cancel (self->cancellable);
  g_object_run_dispose (G_OBJECT (self->catalogue));
  G_OBJECT_CLASS (wz_game_search_parent_class)->dispose (object);
}

static void
wz_game_search_finalize (GObject *object)
{
  WzGameSearch *self = WZ_GAME_SEARCH (object);

  g_object_unref (self->document);
  g_object_unref (self->catalogue);
  g_object_unref (self->games);
  g_clear_object (&self->file);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->chosen_source, wz_source_free);
  g_free (self->chosen_text);
  g_free (self->query.text);
  g_free (self->summary);
  G_OBJECT_CLASS (wz_game_search_parent_class)->finalize (object);
}

static void
wz_game_search_class_init (WzGameSearchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags answer = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags question = answer | G_PARAM_WRITABLE;

  object_class->set_property = wz_game_search_set_property;
  object_class->get_property = wz_game_search_get_property;
  object_class->dispose = wz_game_search_dispose;
  object_class->finalize = wz_game_search_finalize;
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, "", question);
  properties[PROP_ORDER] = g_param_spec_uint ("order", NULL, NULL, 0, WZ_ORDER_RESULT, 0, question);
  properties[PROP_DESCENDING] = g_param_spec_boolean ("descending", NULL, NULL, FALSE, question);
  properties[PROP_GAMES] = g_param_spec_object ("games", NULL, NULL, G_TYPE_LIST_MODEL, answer);
  properties[PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, NULL, answer);
  properties[PROP_AVAILABLE] = g_param_spec_boolean ("available", NULL, NULL, FALSE, answer);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  rearranged_signal = g_signal_new ("rearranged", WZ_TYPE_GAME_SEARCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
  opened_signal = g_signal_new ("opened", WZ_TYPE_GAME_SEARCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
wz_game_search_init (WzGameSearch *self)
{
  self->query.text = g_strdup ("");
  self->games = wz_game_list_new ();
}

WzGameSearch *
wz_game_search_new (WzDocument *document, WzCatalogue *catalogue)
{
  WzGameSearch *self = g_object_new (WZ_TYPE_GAME_SEARCH, NULL);

  self->document = g_object_ref (document);
  self->catalogue = g_object_ref (catalogue);
  g_signal_connect_object (catalogue, "changed", G_CALLBACK (on_catalogue_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_catalogue_changed (self);
  on_document_changed (self);
  return self;
}
