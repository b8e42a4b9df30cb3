#include "study/library/wz-library-store.h"
#include "base/wz-database.h"
#include "base/wz-paths.h"

#define MINUTE G_GINT64_CONSTANT (60)
#define DAY (MINUTE * 60 * 24)

/* A position that is known at first sight skips the shortest wait. */
#define KNOWN_STREAK 2

struct WzLibraryStore
{
  WzDatabase *database;
};

static const char *const steps[] = {
  "CREATE TABLE places (uri TEXT PRIMARY KEY, moves TEXT NOT NULL) WITHOUT ROWID;"
  "CREATE TABLE cards (person INTEGER NOT NULL, position BLOB NOT NULL,"
  " streak INTEGER NOT NULL, due INTEGER NOT NULL, seen INTEGER NOT NULL,"
  " PRIMARY KEY (person, position)) WITHOUT ROWID;"
  "CREATE INDEX cards_by_seen ON cards (seen);",
  NULL,
};

static const WzSchema schema = { 0x575a4c42 /* WZLB */, steps };

/* By streak. */
static const gint64 waits[] = { 0, 10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY };

WzLibraryStore *
wz_library_store_open (const char *path, GError **error)
{
  const WzLibraryStore store = { wz_database_open (path, &schema, WZ_DATABASE_OWN, error) };

  return store.database != NULL ? g_memdup2 (&store, sizeof store) : NULL;
}

void
wz_library_store_free (WzLibraryStore *self)
{
  wz_database_free (self->database);
  g_free (self);
}

char *
wz_library_store_default_path (void)
{
  return wz_paths_user_data ("libraries.db");
}

char *
wz_library_store_take_notice (WzLibraryStore *self)
{
  return wz_database_take_notice (self->database);
}

/* Each step is its point and how many earlier siblings have the same, as in "h8/0 -/1". */
char *
wz_library_place_format (const WzRecord *record, WzNode node)
{
  g_autoptr (GArray) path = wz_record_path (record, node);
  GString *text = g_string_new (NULL);

  for (guint i = 1; i < path->len; i++)
    {
      const WzNode step = g_array_index (path, WzNode, i);
      guint n_twins = 0;

      for (WzNode each = wz_record_first_child (record, wz_record_parent (record, step));
           each != step; each = wz_record_next_sibling (record, each))
        n_twins += wz_record_point (record, each) == wz_record_point (record, step);
      g_string_append_printf (text, "%s%s/%u", i > 1 ? " " : "",
                              wz_point_name (wz_record_point (record, step)), n_twins);
    }
  return g_string_free (text, FALSE);
}

static WzNode
follow_step (const WzRecord *record, WzNode parent, const char *step)
{
  g_auto (GStrv) parts = g_strsplit (step, "/", 2);
  guint64 n_twins = g_strv_length (parts) == 2 ? g_ascii_strtoull (parts[1], NULL, 10) : 0;

  for (WzNode child = wz_record_first_child (record, parent); child != WZ_NO_NODE;
       child = wz_record_next_sibling (record, child))
    if (g_strcmp0 (wz_point_name (wz_record_point (record, child)), parts[0]) == 0 &&
        n_twins-- == 0)
      return child;
  return WZ_NO_NODE;
}

gboolean
wz_library_store_set_place (WzLibraryStore *self, GFile *file, const char *place, GError **error)
{
  g_autofree char *uri = g_file_get_uri (file);

  return wz_database_run (self->database, "REPLACE INTO places VALUES (?, ?)",
                          WZ_VALUES (WZ_TEXT (uri), WZ_TEXT (place)), error);
}

WzNode
wz_library_store_get_place (WzLibraryStore *self, GFile *file, const WzRecord *record)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (WzStatement) row = wz_database_query (
      self->database, "SELECT moves FROM places WHERE uri = ?", WZ_VALUES (WZ_TEXT (uri)));
  g_auto (GStrv) moves = NULL;
  WzNode node = WZ_ROOT;

  if (!wz_statement_next (row))
    return WZ_NO_NODE;
  moves = g_strsplit (wz_statement_get_text (row, 0), " ", -1);
  for (char **step = moves; *step != NULL && follow_step (record, node, *step) != WZ_NO_NODE;
       step++)
    node = follow_step (record, node, *step);
  return node;
}

WzCard
wz_library_store_get_card (WzLibraryStore *self, gint64 person, const WzPositionKey *key)
{
  g_autoptr (WzStatement) row = wz_database_query (
      self->database, "SELECT streak, due, seen FROM cards WHERE person = ? AND position = ?",
      WZ_VALUES (WZ_INT (person), WZ_BLOB (key->bytes, key->length)));

  if (!wz_statement_next (row))
    return (WzCard){ 0 };
  return (WzCard){ (int) wz_statement_get_int (row, 0), wz_statement_get_int (row, 1),
                   wz_statement_get_int (row, 2) };
}

gboolean
wz_library_store_grade (WzLibraryStore *self,
                        gint64 person,
                        const WzPositionKey *key,
                        gboolean right,
                        gint64 now,
                        GError **error)
{
  WzCard card = wz_library_store_get_card (self, person, key);

  /* The first moves come up in every line, which says nothing about how long they are kept. */
  if (!right || card.due <= now)
    {
      const int next = card.seen == 0 ? KNOWN_STREAK
                                      : CLAMP (card.streak + 1, 1, (int) G_N_ELEMENTS (waits) - 1);

      card.streak = right ? next : 0;
      card.due = now + waits[card.streak];
    }
  return wz_database_run (
      self->database,
      "REPLACE INTO cards VALUES (?, ?, ?, ?, (SELECT coalesce(max(seen), 0) + 1 FROM cards))",
      WZ_VALUES (WZ_INT (person), WZ_BLOB (key->bytes, key->length), WZ_INT (card.streak),
                 WZ_INT (card.due)),
      error);
}

GPtrArray *
wz_library_store_list_due (WzLibraryStore *self, gint64 person, gint64 now)
{
  g_autoptr (WzStatement) rows = wz_database_query (
      self->database,
      "SELECT position FROM cards WHERE person = ? AND due <= ? ORDER BY streak, seen",
      WZ_VALUES (WZ_INT (person), WZ_INT (now)));
  GPtrArray *keys = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  while (wz_statement_next (rows))
    {
      gsize size;
      const void *key = wz_statement_get_blob (rows, 0, &size);

      g_ptr_array_add (keys, g_bytes_new (key, size));
    }
  return keys;
}
