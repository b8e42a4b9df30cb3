#include "game/my-games/wz-people.h"

#include <glib/gi18n.h>

struct _WzProfile
{
  GObject parent_instance;

  gint64 id;
  char *name;
};

struct _WzPeople
{
  GObject parent_instance;

  WzDatabase *database;
  GPtrArray *profiles;
  gint64 current;
};

static guint changed_signal;
static guint removed_signal;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE (WzProfile, wz_profile, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE (WzPeople,
                               wz_people,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

char *
wz_name_fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_autofree char *plain = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);

  return g_utf8_casefold (g_strstrip (plain), -1);
}

static WzProfile *
profile_new (gint64 id, const char *name)
{
  WzProfile *self = g_object_new (WZ_TYPE_PROFILE, NULL);

  self->id = id;
  self->name = name != NULL ? g_utf8_make_valid (name, -1) : NULL;
  return self;
}

gint64
wz_profile_get_id (WzProfile *self)
{
  return self->id;
}

const char *
wz_profile_get_name (WzProfile *self)
{
  return self->name;
}

const char *
wz_profile_get_label (WzProfile *self)
{
  return self->name != NULL ? self->name : _ ("Me");
}

static void
wz_profile_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_string (value, wz_profile_get_label (WZ_PROFILE (object)));
}

static void
wz_profile_finalize (GObject *object)
{
  g_free (WZ_PROFILE (object)->name);
  G_OBJECT_CLASS (wz_profile_parent_class)->finalize (object);
}

static void
wz_profile_class_init (WzProfileClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = wz_profile_get_property;
  G_OBJECT_CLASS (klass)->finalize = wz_profile_finalize;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
wz_profile_init (WzProfile *self)
{
}

WzProfile *
wz_people_get (WzPeople *self, gint64 id)
{
  for (guint i = 0; i < self->profiles->len; i++)
    if (WZ_PROFILE (g_ptr_array_index (self->profiles, i))->id == id)
      return g_ptr_array_index (self->profiles, i);
  return NULL;
}

WzProfile *
wz_people_find (WzPeople *self, const char *name)
{
  g_autofree char *wanted = wz_name_fold (name);

  for (guint i = 0; i < self->profiles->len && *wanted != '\0'; i++)
    {
      WzProfile *profile = g_ptr_array_index (self->profiles, i);
      g_autofree char *key = wz_name_fold (profile->name);

      if (g_str_equal (key, wanted))
        return profile;
    }
  return NULL;
}

WzProfile *
wz_people_get_current (WzPeople *self)
{
  return wz_people_get (self, self->current);
}

gint64
wz_people_get_current_id (WzPeople *self)
{
  return self->current;
}

static gboolean
holds (WzPeople *self, const GPtrArray *profiles)
{
  for (guint i = 0; i < profiles->len; i++)
    {
      const WzProfile *profile = g_ptr_array_index (profiles, i);
      const WzProfile *own = wz_people_get (self, profile->id);

      if (own == NULL || g_strcmp0 (own->name, profile->name) != 0)
        return FALSE;
    }
  return profiles->len == self->profiles->len;
}

/* Each running copy keeps its current person; a new one starts with the last to be chosen. */
gboolean
wz_people_reload (WzPeople *self, GError **error)
{
  g_autoptr (WzStatement) rows = wz_database_query (
      self->database,
      "SELECT id, name, (SELECT id FROM people ORDER BY chosen DESC, id) FROM people ORDER BY id",
      NULL);
  g_autoptr (GPtrArray) profiles = g_ptr_array_new_with_free_func (g_object_unref);
  const guint n_before = self->profiles->len;
  gint64 latest = WZ_FIRST_PERSON;

  while (wz_statement_next (rows))
    {
      g_ptr_array_add (
          profiles, profile_new (wz_statement_get_int (rows, 0), wz_statement_get_text (rows, 1)));
      latest = wz_statement_get_int (rows, 2);
    }
  if (!wz_statement_check (rows, error))
    return FALSE;
  if (profiles->len == 0 || holds (self, profiles))
    return TRUE;
  g_ptr_array_unref (self->profiles);
  self->profiles = g_steal_pointer (&profiles);
  if (wz_people_get_current (self) == NULL)
    self->current = latest;
  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_before, self->profiles->len);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

gboolean
wz_people_set_current (WzPeople *self, gint64 id, GError **error)
{
  g_return_val_if_fail (wz_people_get (self, id) != NULL, FALSE);

  if (id == self->current)
    return TRUE;
  self->current = id;
  g_signal_emit (self, changed_signal, 0);
  return wz_database_run (self->database, "UPDATE people SET chosen = (id = ?)",
                          WZ_VALUES (WZ_INT (id)), error);
}

/* Returns @name on one line with single spaces, if @id may have it. */
static char *
accept_name (WzPeople *self, gint64 id, const char *name, GError **error)
{
  g_autoptr (GRegex) spaces = g_regex_new ("[\\p{Z}\\p{Cc}]+", 0, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *tidy = g_strstrip (g_regex_replace_literal (spaces, valid, -1, 0, " ", 0, NULL));
  const WzProfile *holder;

  if (!wz_people_reload (self, error))
    return NULL;
  holder = wz_people_find (self, tidy);
  if (*tidy == '\0')
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("Type a name"));
  else if (g_utf8_strlen (tidy, -1) > WZ_MAX_NAME_LENGTH)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("A name can have at most %d characters"), WZ_MAX_NAME_LENGTH);
  else if (holder != NULL && holder->id != id)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("There is already a player called %s"),
                 holder->name);
  else
    return g_steal_pointer (&tidy);
  return NULL;
}

gint64
wz_people_add (WzPeople *self, const char *name, GError **error)
{
  g_autofree char *accepted = accept_name (self, WZ_NOBODY, name, error);
  gint64 id;

  if (accepted == NULL || !wz_database_run (self->database, "INSERT INTO people (name) VALUES (?)",
                                            WZ_VALUES (WZ_TEXT (accepted)), error))
    return WZ_NOBODY;
  id = wz_database_get_last_id (self->database);
  return wz_people_reload (self, error) ? id : WZ_NOBODY;
}

static gboolean
run_together (WzPeople *self, const char *const *statements, const WzValue *values, GError **error)
{
  g_autoptr (WzTransaction) transaction = wz_database_begin (self->database, error);

  if (transaction == NULL)
    return FALSE;
  for (; *statements != NULL; statements++)
    if (!wz_database_run (self->database, *statements, values, error))
      return FALSE;
  return wz_transaction_commit (transaction, error);
}

gboolean
wz_people_rename (WzPeople *self, gint64 id, const char *name, GError **error)
{
  static const char *const statements[] = {
    "UPDATE people SET name = ?2 WHERE id = ?3",
    "UPDATE games SET black_key = ?1, black = ?2 WHERE black_person = ?3",
    "UPDATE games SET white_key = ?1, white = ?2 WHERE white_person = ?3", NULL
  };
  g_autofree char *accepted = accept_name (self, id, name, error);
  g_autofree char *key = wz_name_fold (accepted);

  return accepted != NULL &&
         run_together (self, statements, WZ_VALUES (WZ_TEXT (key), WZ_TEXT (accepted), WZ_INT (id)),
                       error) &&
         wz_people_reload (self, error);
}

gboolean
wz_people_remove (WzPeople *self, gint64 id, GError **error)
{
  static const char *const statements[] = {
    "DELETE FROM people WHERE id = ? AND (SELECT count(*) FROM people) > 1",
    "DELETE FROM results WHERE person = ?", "DELETE FROM ratings WHERE person = ?", NULL
  };

  g_return_val_if_fail (self->profiles->len > 1, FALSE);

  if (!run_together (self, statements, WZ_VALUES (WZ_INT (id)), error))
    return FALSE;
  g_signal_emit (self, removed_signal, 0, id);
  return wz_people_reload (self, error);
}

static GType
get_item_type (GListModel *model)
{
  return WZ_TYPE_PROFILE;
}

static guint
get_n_items (GListModel *model)
{
  return WZ_PEOPLE (model)->profiles->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  const GPtrArray *profiles = WZ_PEOPLE (model)->profiles;

  return position < profiles->len ? g_object_ref (g_ptr_array_index (profiles, position)) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
wz_people_finalize (GObject *object)
{
  g_ptr_array_unref (WZ_PEOPLE (object)->profiles);
  G_OBJECT_CLASS (wz_people_parent_class)->finalize (object);
}

static void
wz_people_class_init (WzPeopleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_people_finalize;
  changed_signal = g_signal_new ("changed", WZ_TYPE_PEOPLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  removed_signal = g_signal_new ("removed", WZ_TYPE_PEOPLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void
wz_people_init (WzPeople *self)
{
  self->profiles = g_ptr_array_new_with_free_func (g_object_unref);
}

WzPeople *
wz_people_new (WzDatabase *database)
{
  WzPeople *self = g_object_new (WZ_TYPE_PEOPLE, NULL);

  self->database = database;
  wz_people_reload (self, NULL);
  if (self->profiles->len == 0)
    {
      g_ptr_array_add (self->profiles, profile_new (WZ_FIRST_PERSON, NULL));
      self->current = WZ_FIRST_PERSON;
    }
  return self;
}
