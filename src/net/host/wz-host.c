/* Nobody hears of a change before it is stored. All that changed in one turn of the main loop is
 * stored in one transaction, so a busy host waits for the disk no more often than a quiet one. */
#include "net/host/wz-host-private.h"
#include "net/page/wz-page-resources.h"

/* A running clock is stored this often, which is the most that a kill can give back. */
#define CLOCK_SECONDS 3
#define SECONDS_AN_HOUR 3600

static guint trouble_signal;

G_DEFINE_FINAL_TYPE (WzHost, wz_host, G_TYPE_OBJECT)

static gboolean
store_queue (WzHost *self, GError **error)
{
  g_autoptr (WzTransaction) transaction = NULL;
  g_autofree gint64 *ids = g_new0 (gint64, self->queue->len);

  for (guint i = 0; i < self->queue->len; i++)
    {
      const WzOpenRoom *open = g_ptr_array_index (self->queue, i);

      if (!open->unstored)
        continue;
      if (transaction == NULL && (transaction = wz_database_begin (self->store, error)) == NULL)
        return FALSE;
      ids[i] = wz_room_store_put (self->store, open->id, open->room,
                                  open->new_keys ? open->keys : NULL, error);
      if (ids[i] == 0)
        return FALSE;
    }
  if (transaction != NULL && !wz_transaction_commit (transaction, error))
    return FALSE;
  for (guint i = 0; i < self->queue->len; i++)
    {
      WzOpenRoom *open = g_ptr_array_index (self->queue, i);

      if (open->unstored)
        {
          open->id = ids[i];
          open->stored_at = self->seconds;
          open->unstored = open->new_keys = FALSE;
        }
    }
  return TRUE;
}

/* The rooms stay queued and halted, and are tried again each second. */
static void
halt_queue (WzHost *self, const GError *error)
{
  if (!self->failing)
    g_signal_emit (self, trouble_signal, 0, error->message);
  self->failing = TRUE;
  for (guint i = 0; i < self->queue->len; i++)
    {
      WzOpenRoom *open = g_ptr_array_index (self->queue, i);

      open->unannounced = TRUE;
      wz_room_set_halted (open->room, TRUE);
      wz_visitors_warn (open, WZ_REFUSAL_STORAGE);
    }
}

static void
flush (WzHost *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) queue = NULL;
  g_autofree char *notice = NULL;

  if (!store_queue (self, &error))
    {
      halt_queue (self, error);
      return;
    }
  self->failing = FALSE;
  queue = g_steal_pointer (&self->queue);
  self->queue = g_ptr_array_new ();
  for (guint i = 0; i < queue->len; i++)
    {
      WzOpenRoom *open = g_ptr_array_index (queue, i);

      open->queued = FALSE;
      wz_room_set_halted (open->room, FALSE);
      if (open->unannounced)
        wz_visitors_send_state (open);
      open->unannounced = FALSE;
    }
  notice = wz_database_take_notice (self->store);
  if (notice != NULL)
    g_signal_emit (self, trouble_signal, 0, notice);
}

static gboolean
on_flush (gpointer data)
{
  WzHost *self = data;

  self->flush_source = 0;
  flush (self);
  return G_SOURCE_REMOVE;
}

static void
enqueue (WzOpenRoom *open)
{
  WzHost *self = open->host;

  if (!open->queued)
    g_ptr_array_add (self->queue, open);
  open->queued = TRUE;
  if (self->flush_source == 0 && !self->failing)
    self->flush_source = g_idle_add_full (G_PRIORITY_DEFAULT, on_flush, self, NULL);
}

void
wz_open_room_announce (WzOpenRoom *open, gboolean store)
{
  open->unannounced = TRUE;
  open->unstored = open->unstored || store;
  enqueue (open);
}

static void
on_room_changed (gpointer data)
{
  wz_open_room_announce (data, TRUE);
}

static WzOpenRoom *
open_room (WzHost *self, WzRoom *room, gint64 id, const WzKey keys[WZ_N_KEYS])
{
  WzOpenRoom *open = g_new (WzOpenRoom, 1);

  *open = (WzOpenRoom){ .link.data = open,
                        .host = self,
                        .room = room,
                        .id = id,
                        .stored_at = self->seconds,
                        .new_keys = TRUE };
  for (WzKeyKind kind = 0; kind < WZ_N_KEYS; kind++)
    {
      open->keys[kind] = keys[kind];
      g_hash_table_replace (self->by_key, open->keys[kind].text, open);
    }
  g_queue_push_tail_link (&self->rooms, &open->link);
  wz_room_set_callback (room, on_room_changed, open);
  return open;
}

static void
close_room (WzOpenRoom *open)
{
  for (WzKeyKind kind = 0; kind < WZ_N_KEYS; kind++)
    g_hash_table_remove (open->host->by_key, open->keys[kind].text);
  g_queue_unlink (&open->host->rooms, &open->link);
  wz_room_free (open->room);
  g_free (open);
}

void
wz_open_room_renew_key (WzOpenRoom *open, WzKeyKind kind)
{
  g_hash_table_remove (open->host->by_key, open->keys[kind].text);
  open->keys[kind] = wz_key_generate ();
  g_hash_table_replace (open->host->by_key, open->keys[kind].text, open);
  open->new_keys = TRUE;
  wz_open_room_announce (open, TRUE);
}

static gboolean
computer_is_busy (WzHost *self, const WzTerms *terms)
{
  guint n_computers = 0;

  for (const GList *link = self->rooms.head; terms->level > 0 && link != NULL; link = link->next)
    n_computers += wz_room_get_terms (((const WzOpenRoom *) link->data)->room)->level > 0;
  return terms->level > 0 && n_computers >= self->options.max_computers;
}

WzRefusal
wz_host_find_room (WzHost *self, const WzKey *key, WzOpenRoom **open)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WzRoom) room = NULL;
  WzKey keys[WZ_N_KEYS];
  gint64 id;

  *open = g_hash_table_lookup (self->by_key, key->text);
  if (*open != NULL)
    return WZ_REFUSAL_NONE;
  room = wz_room_store_find (self->store, key, &id, keys, &error);
  if (error != NULL)
    return WZ_REFUSAL_FULL;
  /* If the room is open, the key has been replaced and that is not stored yet. */
  if (room == NULL || g_hash_table_contains (self->by_key, keys[WZ_KEY_WATCHING].text))
    return WZ_REFUSAL_UNKNOWN_KEY;
  if (computer_is_busy (self, wz_room_get_terms (room)))
    return WZ_REFUSAL_FULL;
  *open = open_room (self, g_steal_pointer (&room), id, keys);
  return WZ_REFUSAL_NONE;
}

static gboolean
count_new_game (WzHost *self, const char *address)
{
  guint *count = address != NULL ? g_hash_table_lookup (self->created, address) : NULL;
  gint64 n_games = wz_room_store_count (self->store);

  for (guint i = 0; i < self->queue->len; i++)
    n_games += ((const WzOpenRoom *) g_ptr_array_index (self->queue, i))->id == 0;
  if (n_games >= self->options.max_games)
    return FALSE;
  if (address != NULL && count == NULL)
    g_hash_table_insert (self->created, g_strdup (address), count = g_new0 (guint, 1));
  return count == NULL || (*count)++ < self->options.max_per_address;
}

WzRefusal
wz_host_create_room (WzHost *self,
                     const WzTerms *terms,
                     const char *name,
                     const char *address,
                     WzOpenRoom **open)
{
  WzKey keys[WZ_N_KEYS];

  if (self->failing)
    return WZ_REFUSAL_STORAGE;
  if (computer_is_busy (self, terms))
    return WZ_REFUSAL_COMPUTER_BUSY;
  if (!count_new_game (self, address))
    return WZ_REFUSAL_TOO_MANY_GAMES;
  for (WzKeyKind kind = 0; kind < WZ_N_KEYS; kind++)
    keys[kind] = wz_key_generate ();
  *open = open_room (self, wz_room_new (terms, name), 0, keys);
  wz_open_room_announce (*open, TRUE);
  return WZ_REFUSAL_NONE;
}

gboolean
wz_host_add_game (WzHost *self, const WzTerms *terms, const char *name, WzKey *key, GError **error)
{
  WzRequest request = { .kind = WZ_REQUEST_CREATE };
  WzRefusal refusal = wz_request_set_text (&request, name);
  WzOpenRoom *open = NULL;

  if (refusal == WZ_REFUSAL_NONE)
    refusal = wz_host_create_room (self, terms, request.text, NULL, &open);
  if (open == NULL)
    return wz_refusal_set (error, refusal);
  *key = open->keys[WZ_KEY_INVITING];
  return TRUE;
}

static void
store_clock (WzOpenRoom *open)
{
  open->unstored = TRUE;
  enqueue (open);
}

/* A room stays in memory only while someone is in it or its clock runs. */
static void
tend_room (WzOpenRoom *open)
{
  if (!wz_room_is_clock_running (open->room))
    {
      if (open->visitors.length == 0 && !open->queued)
        close_room (open);
    }
  else if (open->host->seconds - open->stored_at >= CLOCK_SECONDS)
    store_clock (open);
}

static void
expire (WzHost *self)
{
  g_hash_table_remove_all (self->created);
  wz_room_store_expire (self->store, g_get_real_time () / G_USEC_PER_SEC);
  /* An open room can have been among them, and is stored whole with its next change. */
  for (const GList *link = self->rooms.head; link != NULL; link = link->next)
    ((WzOpenRoom *) link->data)->new_keys = TRUE;
}

static gboolean
on_second (gpointer data)
{
  WzHost *self = data;

  if (++self->seconds % SECONDS_AN_HOUR == 0)
    expire (self);
  if (self->failing)
    flush (self);
  for (GList *link = self->visitors.head; link != NULL; link = link->next)
    wz_visitor_tick (link->data);
  for (GList *link = self->rooms.head, *next; link != NULL; link = next)
    {
      next = link->next;
      tend_room (link->data);
    }
  return G_SOURCE_CONTINUE;
}

guint16
wz_host_listen (WzHost *self, const char *address, guint16 port, GError **error)
{
  const WzListenerOptions options = { "/org/wuzi/page/", self->options.max_connections,
                                      self->options.max_per_address, wz_visitor_accept, self };
  WzListener *listener = wz_listener_new (address, port, &options, error);

  if (listener == NULL)
    return 0;
  g_clear_pointer (&self->listener, wz_listener_free);
  self->listener = listener;
  return wz_listener_get_port (listener);
}

static void
wz_host_finalize (GObject *object)
{
  WzHost *self = WZ_HOST (object);

  g_clear_pointer (&self->listener, wz_listener_free);
  while (self->visitors.head != NULL)
    wz_visitor_drop (self->visitors.head->data);
  for (const GList *link = self->rooms.head; link != NULL; link = link->next)
    if (wz_room_is_clock_running (((WzOpenRoom *) link->data)->room))
      store_clock (link->data);
  store_queue (self, NULL);
  while (self->rooms.head != NULL)
    close_room (self->rooms.head->data);
  g_clear_handle_id (&self->flush_source, g_source_remove);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->store, wz_database_free);
  g_ptr_array_unref (self->queue);
  g_hash_table_unref (self->by_key);
  g_hash_table_unref (self->created);
  G_OBJECT_CLASS (wz_host_parent_class)->finalize (object);
}

static void
wz_host_class_init (WzHostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_host_finalize;

  trouble_signal = g_signal_new ("trouble", WZ_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  wz_page_register_resource ();
}

static void
wz_host_init (WzHost *self)
{
  self->by_key = g_hash_table_new (g_str_hash, g_str_equal);
  self->created = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->queue = g_ptr_array_new ();
}

WzHost *
wz_host_new (const char *folder, WzHostOptions options, GError **error)
{
  WzDatabase *store = wz_room_store_open (folder, error);
  WzHost *self;

  if (store == NULL)
    return NULL;
  self = g_object_new (WZ_TYPE_HOST, NULL);
  self->options = options;
  self->store = store;
  self->timer = g_timeout_add_seconds (1, on_second, self);
  expire (self);
  return self;
}
