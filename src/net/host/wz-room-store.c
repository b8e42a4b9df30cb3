#include "net/host/wz-room-store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define SECONDS_A_DAY ((gint64) 24 * 60 * 60)

static const char *const steps[] = {
  "CREATE TABLE rooms (id INTEGER PRIMARY KEY AUTOINCREMENT, expires INTEGER NOT NULL,"
  "  details TEXT NOT NULL, record TEXT NOT NULL);"
  "CREATE TABLE keys (room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,"
  "  kind INTEGER NOT NULL, key TEXT NOT NULL UNIQUE, PRIMARY KEY (room, kind)) WITHOUT ROWID",
  NULL,
};

/* "WZNT" */
static const WzSchema schema = { 0x575a4e54, steps };

WzDatabase *
wz_room_store_open (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "games.db", NULL);
  g_autoptr (WzDatabase) store = NULL;
  const int descriptor = g_mkdir_with_parents (folder, 0700) == 0
                             ? g_open (path, O_CREAT | O_RDWR | O_CLOEXEC, 0600)
                             : -1;

  if (descriptor < 0)
    {
      const int code = errno;
      g_autofree char *name = g_filename_display_name (folder);

      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code),
                   _ ("Games cannot be kept in “%s”: %s"), name, g_strerror (code));
      return NULL;
    }
  g_close (descriptor, NULL);
  store = wz_database_open (path, &schema, WZ_DATABASE_OWN, error);
  if (store == NULL || !wz_database_run (store, "PRAGMA synchronous = FULL", NULL, error))
    return NULL;
  return g_steal_pointer (&store);
}

gint64
wz_room_store_put (WzDatabase *store,
                   gint64 id,
                   WzRoom *room,
                   const WzKey keys[WZ_N_KEYS],
                   GError **error)
{
  g_autofree char *details = wz_room_dump_details (room);
  g_autofree char *record = wz_room_dump_record (room);
  const gint64 expires =
      g_get_real_time () / G_USEC_PER_SEC +
      SECONDS_A_DAY * (wz_room_is_waiting (room) ? WZ_DAYS_KEPT_UNJOINED : WZ_DAYS_KEPT);

  if (!wz_database_run (
          store,
          "INSERT INTO rooms VALUES (nullif (?1, 0), ?2, ?3, ?4) ON CONFLICT (id)"
          " DO UPDATE SET expires = ?2, details = ?3, record = ?4",
          WZ_VALUES (WZ_INT (id), WZ_INT (expires), WZ_TEXT (details), WZ_TEXT (record)), error))
    return 0;
  if (id == 0)
    id = wz_database_get_last_id (store);
  for (WzKeyKind kind = 0; keys != NULL && kind < WZ_N_KEYS; kind++)
    if (!wz_database_run (store, "REPLACE INTO keys VALUES (?, ?, ?)",
                          WZ_VALUES (WZ_INT (id), WZ_INT (kind), WZ_TEXT (keys[kind].text)), error))
      return 0;
  return id;
}

WzRoom *
wz_room_store_find (WzDatabase *store,
                    const WzKey *key,
                    gint64 *id,
                    WzKey keys[WZ_N_KEYS],
                    GError **error)
{
  g_autoptr (WzStatement) rows =
      wz_database_query (store,
                         "SELECT id, details, record, each.kind, each.key FROM keys AS given"
                         " JOIN rooms ON id = given.room JOIN keys AS each ON each.room = id"
                         " WHERE given.key = ? ORDER BY each.kind",
                         WZ_VALUES (WZ_TEXT (key->text)));

  for (WzKeyKind kind = 0; kind < WZ_N_KEYS; kind++)
    if (!wz_statement_next (rows) || !wz_key_parse (wz_statement_get_text (rows, 4), &keys[kind]))
      {
        wz_statement_check (rows, error);
        return NULL;
      }
  *id = wz_statement_get_int (rows, 0);
  return wz_room_restore (wz_statement_get_text (rows, 1), wz_statement_get_text (rows, 2));
}

gint64
wz_room_store_count (WzDatabase *store)
{
  g_autoptr (WzStatement) rows = wz_database_query (store, "SELECT count(*) FROM keys", NULL);

  return wz_statement_next (rows) ? wz_statement_get_int (rows, 0) / WZ_N_KEYS : 0;
}

void
wz_room_store_expire (WzDatabase *store, gint64 now)
{
  wz_database_run (store, "DELETE FROM rooms WHERE expires < ?", WZ_VALUES (WZ_INT (now)), NULL);
}
