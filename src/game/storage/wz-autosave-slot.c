#include "game/storage/wz-autosave-slot.h"
#include "base/wz-paths.h"
#include "base/wz-save.h"
#include "game/storage/wz-source.h"
#include "record/wz-record-dump.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#ifdef G_OS_UNIX
#include <sys/file.h>
#endif

#define SMALL_SIZE 500000
#define FORMAT_VERSION 2
/* The version, the checksums of the base and of the dictionary, and the dictionary's bytes. */
#define STATE_TYPE "(ussay)"

struct WzSlot
{
  GMutex mutex;
  char *folder;
  int lock;
  guint serial;
  char *base_sum;
  char *base_etag;
};

static WzSlot *
slot_new (const char *name)
{
  g_autofree char *root = wz_paths_user_state ("autosave");
  WzSlot *self = g_atomic_rc_box_new0 (WzSlot);

  g_mutex_init (&self->mutex);
  self->folder = g_build_filename (root, name, NULL);
  self->lock = -1;
  return self;
}

WzSlot *
wz_slot_new (void)
{
  g_autofree char *name =
      g_strdup_printf ("%" G_GINT64_FORMAT "-%08x", g_get_real_time (), g_random_int ());

  return slot_new (name);
}

WzSlot *
wz_slot_ref (WzSlot *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
unlock (WzSlot *self)
{
  if (self->lock >= 0)
    g_close (self->lock, NULL);
  self->lock = -1;
}

static void
slot_clear (gpointer data)
{
  WzSlot *self = data;

  unlock (self);
  g_mutex_clear (&self->mutex);
  g_free (self->folder);
  g_free (self->base_sum);
  g_free (self->base_etag);
}

void
wz_slot_unref (WzSlot *self)
{
  g_atomic_rc_box_release_full (self, slot_clear);
}

/* The system drops the lock however the process ends. GLib has no call for this; where the system
 * has none either, the application's uniqueness is the only guard. */
static gboolean
lock (WzSlot *self)
{
#ifdef G_OS_UNIX
  if (self->lock < 0)
    self->lock = g_open (self->folder, O_RDONLY | O_CLOEXEC, 0);
  return self->lock < 0 || flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
#else
  return TRUE;
#endif
}

static void
remove_files (const WzSlot *self, const char *const *kept)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);

      if (kept == NULL || !g_strv_contains (kept, name))
        g_unlink (path);
    }
}

void
wz_slot_remove (WzSlot *self, guint serial)
{
  g_autofree char *state = g_build_filename (self->folder, "state", NULL);

  g_mutex_lock (&self->mutex);
  self->serial = serial;
  g_unlink (state);
  remove_files (self, NULL);
  g_rmdir (self->folder);
  unlock (self);
  g_mutex_unlock (&self->mutex);
}

static int
compare_folders (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(WzSlot *const *) a)->folder, (*(WzSlot *const *) b)->folder);
}

GPtrArray *
wz_slot_claim_orphans (void)
{
  g_autofree char *root = wz_paths_user_state ("autosave");
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);
  GPtrArray *slots = g_ptr_array_new_with_free_func ((GDestroyNotify) wz_slot_unref);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autoptr (WzSlot) slot = slot_new (name);
      g_autofree char *state = g_build_filename (slot->folder, "state", NULL);

      if (strstr (name, ".damaged") != NULL || !g_file_test (slot->folder, G_FILE_TEST_IS_DIR) ||
          !lock (slot))
        continue;
      /* Without a state, the program ended before the first write was complete. */
      if (g_file_test (state, G_FILE_TEST_EXISTS))
        g_ptr_array_add (slots, g_steal_pointer (&slot));
      else
        wz_slot_remove (slot, 0);
    }
  g_ptr_array_sort (slots, compare_folders);
  return slots;
}

static GVariant *
little_endian (GVariant *value)
{
  return G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref (value) : g_variant_byteswap (value);
}

static GBytes *
serialise (GVariant *value)
{
  g_autoptr (GVariant) stored = little_endian (value);

  return g_variant_get_data_as_bytes (stored);
}

static GVariant *
deserialise (const char *type, GBytes *bytes)
{
  g_autoptr (GVariant) stored =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (type), bytes, FALSE));

  return little_endian (stored);
}

static char *
checksum (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);
}

static GBytes *
convert (GBytes *bytes, gpointer converter)
{
  g_autoptr (GConverter) taken = converter;
  g_autoptr (GInputStream) source = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) converted = g_converter_input_stream_new (source, taken);
  g_autoptr (GOutputStream) sink = g_memory_output_stream_new_resizable ();

  if (g_output_stream_splice (sink, converted, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, NULL) < 0)
    return NULL;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (sink));
}

static GFile *
base_file (const WzSlot *self, const char *sum)
{
  g_autofree char *name = g_strconcat ("base-", sum, NULL);

  return g_file_new_build_filename (self->folder, name, NULL);
}

/* Someone may have removed the folder, and the lock with it. */
static gboolean
prepare_folder (WzSlot *self, GError **error)
{
  if (!g_file_test (self->folder, G_FILE_TEST_IS_DIR))
    unlock (self);
  if (g_mkdir_with_parents (self->folder, 0700) != 0)
    {
      const int code = errno;
      g_autofree char *name = g_filename_display_name (self->folder);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not create “%s”: %s"), name,
                   g_strerror (code));
      return FALSE;
    }
  lock (self);
  return TRUE;
}

static gboolean
write_base (WzSlot *self, GVariant *base, GError **error)
{
  g_autoptr (GBytes) plain = serialise (base);
  g_autoptr (GBytes) bytes =
      convert (plain, g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 1));
  g_autoptr (GFile) file = NULL;

  g_free (self->base_sum);
  g_clear_pointer (&self->base_etag, g_free);
  self->base_sum = checksum (bytes);
  file = base_file (self, self->base_sum);
  if (!wz_save_bytes (file, bytes, error))
    return FALSE;
  self->base_etag = wz_source_query_etag (file);
  return TRUE;
}

static gboolean
check_base (const WzSlot *self, GError **error)
{
  g_autoptr (GFile) file = base_file (self, self->base_sum);
  g_autofree char *etag = wz_source_query_etag (file);

  if (etag != NULL && g_strcmp0 (etag, self->base_etag) == 0)
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The file does not exist"));
  return FALSE;
}

static gboolean
write_state (const WzSlot *self, const char *base_sum, GVariant *state, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, "state", NULL);
  g_autoptr (GBytes) bytes = serialise (state);
  g_autofree char *sum = checksum (bytes);
  g_autoptr (GVariant) wrapped = g_variant_ref_sink (
      g_variant_new ("(uss@ay)", FORMAT_VERSION, base_sum, sum,
                     g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE)));
  g_autoptr (GBytes) wrapped_bytes = serialise (wrapped);

  return wz_save_bytes (file, wrapped_bytes, error);
}

static gboolean
write_locked (WzSlot *self, const WzSlotWrite *write, GError **error)
{
  g_autofree char *base_name = NULL;

  if (!write->alone && write->base == NULL)
    return check_base (self, error) && write_state (self, self->base_sum, write->state, error);
  if (!prepare_folder (self, error) || (!write->alone && !write_base (self, write->base, error)) ||
      !write_state (self, write->alone ? "" : self->base_sum, write->state, error))
    return FALSE;
  base_name = write->alone ? NULL : g_strconcat ("base-", self->base_sum, NULL);
  remove_files (self, (const char *const[]){ "state", base_name, NULL });
  return TRUE;
}

gboolean
wz_slot_write (WzSlot *self, const WzSlotWrite *write, GError **error)
{
  gboolean written = TRUE;

  g_mutex_lock (&self->mutex);
  if (write->serial > self->serial)
    {
      self->serial = write->serial;
      written = write_locked (self, write, error);
    }
  g_mutex_unlock (&self->mutex);
  return written;
}

static GBytes *
read_file (const WzSlot *self, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, name, NULL);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static gboolean
has_checksum (GBytes *bytes, const char *expected)
{
  g_autofree char *sum = bytes != NULL ? checksum (bytes) : NULL;

  return g_strcmp0 (sum, expected) == 0;
}

gboolean
wz_slot_is_small (WzSlot *self)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);
  gboolean has_base = FALSE;
  goffset size = 0;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);
      GStatBuf status;

      has_base |= g_str_has_prefix (name, "base-");
      size += g_stat (path, &status) == 0 ? status.st_size : 0;
    }
  return has_base && size <= SMALL_SIZE;
}

static GVariant *
read_base (const WzSlot *self, const char *sum, guint32 version)
{
  g_autofree char *name = g_strconcat ("base-", sum, NULL);
  g_autoptr (GBytes) bytes = read_file (self, name);
  g_autoptr (GBytes) plain = NULL;

  if (!has_checksum (bytes, sum))
    return NULL;
  if (version == 1)
    return deserialise (WZ_RECORD_DUMP_TYPE_1, bytes);
  plain = convert (bytes, g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP));
  return plain != NULL ? deserialise (WZ_RECORD_DUMP_TYPE, plain) : NULL;
}

gboolean
wz_slot_read (WzSlot *self, GVariant **base, GVariant **state)
{
  g_autoptr (GBytes) wrapped_bytes = read_file (self, "state");
  g_autoptr (GVariant) wrapped =
      wrapped_bytes != NULL ? deserialise (STATE_TYPE, wrapped_bytes) : NULL;
  g_autoptr (GVariant) payload = NULL;
  g_autoptr (GBytes) state_bytes = NULL;
  const char *base_sum;
  const char *state_sum;
  guint32 version;

  if (wrapped == NULL)
    return FALSE;
  g_variant_get (wrapped, "(u&s&s@ay)", &version, &base_sum, &state_sum, &payload);
  state_bytes = g_bytes_new (g_variant_get_data (payload), g_variant_get_size (payload));
  if (version < 1 || version > FORMAT_VERSION || !has_checksum (state_bytes, state_sum) ||
      base_sum[strspn (base_sum, "0123456789abcdef")] != '\0')
    return FALSE;
  *base = *base_sum != '\0' ? read_base (self, base_sum, version) : NULL;
  if (*base == NULL && *base_sum != '\0')
    return FALSE;
  *state = deserialise ("a{sv}", state_bytes);
  return TRUE;
}

void
wz_slot_set_aside (WzSlot *self, GError **error)
{
  g_autofree char *aside = wz_paths_set_aside (self->folder, error);
  g_autofree char *name = aside != NULL ? g_filename_display_name (aside) : NULL;

  if (name != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("An autosaved game is damaged. It has been set aside as “%s”."), name);
}
