#include "study/library/wz-comment-search.h"

#include <glib/gi18n.h>

#define MAX_HITS 1000

/* Characters of a comment that are shown before what was found. */
#define LEAD 10

typedef struct
{
  WzRecord *record;
  GPtrArray *words; /* of GRegex */
  GPtrArray *hits;
  guint n_found;
} Job;

struct _WzCommentSearch
{
  GObject parent_instance;

  WzGame *game;
  char *text;
  char *summary;
  GListStore *hits;
  GCancellable *cancellable;
};

enum
{
  PROP_TEXT = 1,
  PROP_HITS,
  PROP_SUMMARY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (WzCommentSearch, wz_comment_search, G_TYPE_OBJECT)

static void
job_free (gpointer data)
{
  Job *job = data;

  wz_record_free (job->record);
  g_ptr_array_unref (job->words);
  g_ptr_array_unref (job->hits);
  g_free (job);
}

static GPtrArray *
compile_words (const char *text)
{
  g_auto (GStrv) words = g_regex_split_simple ("[\\s　]+", text, 0, 0);
  GPtrArray *patterns = g_ptr_array_new_with_free_func ((GDestroyNotify) g_regex_unref);

  for (char **word = words; *word != NULL; word++)
    {
      g_autofree char *escaped = g_regex_escape_string (*word, -1);
      GRegex *pattern = **word != '\0' ? g_regex_new (escaped, G_REGEX_CASELESS, 0, NULL) : NULL;

      if (pattern != NULL)
        g_ptr_array_add (patterns, pattern);
    }
  return patterns;
}

/* Where to start showing @comment if it holds every word; else NULL. */
static const char *
find_words (const GPtrArray *words, const char *comment)
{
  const char *start;
  int offset = 0;

  for (guint i = words->len; i > 0; i--)
    {
      g_autoptr (GMatchInfo) match = NULL;

      if (!g_regex_match (words->pdata[i - 1], comment, 0, &match))
        return NULL;
      g_match_info_fetch_pos (match, 0, &offset, NULL);
    }
  start = comment + offset;
  for (int i = 0; i < LEAD && start > comment; i++)
    start = g_utf8_prev_char (start);
  return start;
}

static void
search_node (Job *job, WzNode node)
{
  WzPropertyIter iter;

  for (wz_property_iter_init (&iter, job->record, node); wz_property_iter_next (&iter);)
    {
      const gboolean is_text = g_str_equal (iter.id, "C") || g_str_equal (iter.id, "N");
      const char *start = is_text ? find_words (job->words, iter.value) : NULL;
      g_autofree char *excerpt = NULL;

      if (start == NULL)
        continue;
      if (job->n_found++ >= MAX_HITS)
        return;
      excerpt = g_strconcat (start > iter.value ? "…" : "", start, NULL);
      g_ptr_array_add (job->hits, wz_node_item_new (job->record, node, excerpt));
      return;
    }
}

static void
search_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE && !g_cancellable_is_cancelled (cancellable);
       node = wz_record_walk (job->record, node, WZ_ROOT))
    search_node (job, node);
  g_task_return_boolean (task, TRUE);
}

static char *
summarise (const Job *job)
{
  if (job->n_found == 0)
    return g_strdup (_ ("No comment holds these words"));
  if (job->n_found > job->hits->len)
    return g_strdup_printf (_ ("The first %u of %u comments"), job->hits->len, job->n_found);
  return g_strdup_printf (ngettext ("%u comment", "%u comments", job->n_found), job->n_found);
}

static void
take_summary (WzCommentSearch *self, char *summary)
{
  g_free (self->summary);
  self->summary = summary;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUMMARY]);
}

static void
on_found (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzCommentSearch) self = data;
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  g_list_store_splice (self->hits, 0, g_list_model_get_n_items (G_LIST_MODEL (self->hits)),
                       job->hits->pdata, job->hits->len);
  take_summary (self, summarise (job));
}

static void
start_search (WzCommentSearch *self)
{
  g_autoptr (GPtrArray) words = compile_words (self->text);
  g_autoptr (GTask) task = NULL;
  Job *job;

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  if (words->len == 0)
    {
      g_list_store_remove_all (self->hits);
      take_summary (self, g_strdup (""));
      return;
    }
  job = g_new (Job, 1);
  *job = (Job){ wz_record_copy (wz_game_get_record (self->game)), g_steal_pointer (&words),
                g_ptr_array_new_with_free_func (g_object_unref), 0 };
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, on_found, g_object_ref (self));
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, search_in_thread);
}

static void
on_loaded (WzCommentSearch *self)
{
  g_list_store_remove_all (self->hits);
  start_search (self);
}

static void
wz_comment_search_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WzCommentSearch *self = WZ_COMMENT_SEARCH (object);

  g_free (self->text);
  self->text = g_value_dup_string (value);
  start_search (self);
}

static void
wz_comment_search_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  WzCommentSearch *self = WZ_COMMENT_SEARCH (object);

  if (id == PROP_HITS)
    g_value_set_object (value, self->hits);
  else
    g_value_set_string (value, id == PROP_TEXT ? self->text : self->summary);
}

static void
wz_comment_search_finalize (GObject *object)
{
  WzCommentSearch *self = WZ_COMMENT_SEARCH (object);

  g_object_unref (self->game);
  g_object_unref (self->hits);
  g_clear_object (&self->cancellable);
  g_free (self->text);
  g_free (self->summary);
  G_OBJECT_CLASS (wz_comment_search_parent_class)->finalize (object);
}

static void
wz_comment_search_class_init (WzCommentSearchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = wz_comment_search_set_property;
  object_class->get_property = wz_comment_search_get_property;
  object_class->finalize = wz_comment_search_finalize;
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, "", flags | G_PARAM_WRITABLE);
  properties[PROP_HITS] = g_param_spec_object ("hits", NULL, NULL, G_TYPE_LIST_MODEL, flags);
  properties[PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, "", flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
wz_comment_search_init (WzCommentSearch *self)
{
  self->text = g_strdup ("");
  self->summary = g_strdup ("");
  self->hits = g_list_store_new (WZ_TYPE_NODE_ITEM);
}

WzCommentSearch *
wz_comment_search_new (WzGame *game)
{
  WzCommentSearch *self = g_object_new (WZ_TYPE_COMMENT_SEARCH, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "edited", G_CALLBACK (start_search), self, G_CONNECT_SWAPPED);
  return self;
}
