#include "study/book/wz-rapfi-stream.h"

#include <glib/gi18n.h>
#include <lz4frame.h>

#define PIECE ((gsize) 1 << 16)

static const guint8 lz4_magic[] = { 0x04, 0x22, 0x4d, 0x18 };

typedef struct
{
  gsize start;
  gsize end;
  guint8 bytes[PIECE];
} Piece;

struct WzRapfiInput
{
  GInputStream *stream;
  LZ4F_dctx *lz4; /* NULL for a plain file */
  gboolean in_frame;
  Piece stored;
  Piece unpacked;
};

struct WzRapfiOutput
{
  GOutputStream *stream;
  GFile *new_file; /* NULL if the file existed before, and once it is complete */
  LZ4F_cctx *lz4;
  guint8 *packed;
  gsize packed_size;
  Piece waiting;
};

static gboolean
read_stored (WzRapfiInput *self, GError **error)
{
  if (self->stored.start < self->stored.end)
    return TRUE;
  self->stored.start = 0;
  return g_input_stream_read_all (self->stream, self->stored.bytes, PIECE, &self->stored.end, NULL,
                                  error);
}

WzRapfiInput *
wz_rapfi_input_open (GFile *file, GError **error)
{
  g_autoptr (WzRapfiInput) self = g_new0 (WzRapfiInput, 1);

  self->stream = (GInputStream *) g_file_read (file, NULL, error);
  if (self->stream == NULL || !read_stored (self, error))
    return NULL;
  if (self->stored.end >= sizeof lz4_magic &&
      memcmp (self->stored.bytes, lz4_magic, sizeof lz4_magic) == 0)
    LZ4F_createDecompressionContext (&self->lz4, LZ4F_VERSION);
  return g_steal_pointer (&self);
}

void
wz_rapfi_input_free (WzRapfiInput *self)
{
  g_clear_object (&self->stream);
  LZ4F_freeDecompressionContext (self->lz4);
  g_free (self);
}

/* Leaves nothing unpacked only at the end of the file. */
static gboolean
unpack (WzRapfiInput *self, GError **error)
{
  while (self->unpacked.start == self->unpacked.end)
    {
      size_t made = PIECE;
      size_t taken;
      size_t wanted;

      if (!read_stored (self, error))
        return FALSE;
      taken = self->stored.end - self->stored.start;
      if (taken == 0 && !self->in_frame)
        break;
      wanted = LZ4F_decompress (self->lz4, self->unpacked.bytes, &made,
                                self->stored.bytes + self->stored.start, &taken, NULL);
      if (LZ4F_isError (wanted) || (made == 0 && taken == 0))
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                               _ ("Its compressed data is damaged or cut short"));
          return FALSE;
        }
      self->in_frame = wanted != 0;
      self->stored.start += taken;
      self->unpacked.start = 0;
      self->unpacked.end = made;
    }
  return TRUE;
}

gssize
wz_rapfi_input_read (WzRapfiInput *self, guint8 *bytes, gsize length, GError **error)
{
  Piece *piece = self->lz4 != NULL ? &self->unpacked : &self->stored;
  gsize done = 0;

  while (done < length)
    {
      gsize count;

      if (!(self->lz4 != NULL ? unpack (self, error) : read_stored (self, error)))
        return -1;
      count = MIN (length - done, piece->end - piece->start);
      if (count == 0)
        break;
      memcpy (bytes + done, piece->bytes + piece->start, count);
      piece->start += count;
      done += count;
    }
  return (gssize) done;
}

/* @length is what one of LZ4's calls returned, none of which fails with a buffer of this size. */
static gboolean
write_packed (WzRapfiOutput *self, size_t length, GError **error)
{
  g_return_val_if_fail (!LZ4F_isError (length), FALSE);
  return g_output_stream_write_all (self->stream, self->packed, length, NULL, NULL, error);
}

WzRapfiOutput *
wz_rapfi_output_open (GFile *file, gboolean compress, GError **error)
{
  const LZ4F_preferences_t checked = { .frameInfo.contentChecksumFlag =
                                           LZ4F_contentChecksumEnabled };
  const gboolean existed = g_file_query_exists (file, NULL);
  g_autoptr (WzRapfiOutput) self = g_new0 (WzRapfiOutput, 1);

  self->stream =
      (GOutputStream *) g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);
  if (self->stream == NULL)
    return NULL;
  self->new_file = existed ? NULL : g_object_ref (file);
  if (!compress)
    return g_steal_pointer (&self);
  LZ4F_createCompressionContext (&self->lz4, LZ4F_VERSION);
  self->packed_size = LZ4F_compressBound (PIECE, &checked);
  self->packed = g_malloc (self->packed_size);
  if (!write_packed (
          self, LZ4F_compressBegin (self->lz4, self->packed, self->packed_size, &checked), error))
    return NULL;
  return g_steal_pointer (&self);
}

void
wz_rapfi_output_free (WzRapfiOutput *self)
{
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  /* A cancelled close leaves the old file in place. */
  g_cancellable_cancel (abandon);
  if (self->stream != NULL)
    g_output_stream_close (self->stream, abandon, NULL);
  if (self->new_file != NULL)
    g_file_delete (self->new_file, NULL, NULL);
  g_clear_object (&self->new_file);
  g_clear_object (&self->stream);
  LZ4F_freeCompressionContext (self->lz4);
  g_free (self->packed);
  g_free (self);
}

static gboolean
flush (WzRapfiOutput *self, GError **error)
{
  const gsize length = self->waiting.end;

  self->waiting.end = 0;
  if (self->lz4 == NULL)
    return g_output_stream_write_all (self->stream, self->waiting.bytes, length, NULL, NULL, error);
  return write_packed (self,
                       LZ4F_compressUpdate (self->lz4, self->packed, self->packed_size,
                                            self->waiting.bytes, length, NULL),
                       error);
}

gboolean
wz_rapfi_output_write (WzRapfiOutput *self, const guint8 *bytes, gsize length, GError **error)
{
  for (gsize done = 0; done < length;)
    {
      const gsize count = MIN (length - done, PIECE - self->waiting.end);

      memcpy (self->waiting.bytes + self->waiting.end, bytes + done, count);
      self->waiting.end += count;
      done += count;
      if (self->waiting.end == PIECE && !flush (self, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
wz_rapfi_output_finish (WzRapfiOutput *self, GError **error)
{
  if (!flush (self, error) ||
      (self->lz4 != NULL &&
       !write_packed (self, LZ4F_compressEnd (self->lz4, self->packed, self->packed_size, NULL),
                      error)) ||
      !g_output_stream_close (self->stream, NULL, error))
    return FALSE;
  g_clear_object (&self->new_file);
  return TRUE;
}
