/* The bytes of a Rapfi or Yixin .db file, plain or in an LZ4 frame, read and written in pieces so
 * that a file of any size takes little memory. Every call blocks. */
#pragma once

#include <gio/gio.h>

typedef struct WzRapfiInput WzRapfiInput;

WzRapfiInput *wz_rapfi_input_open (GFile *file, GError **error);
void wz_rapfi_input_free (WzRapfiInput *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzRapfiInput, wz_rapfi_input_free)

/* Returns how many bytes were read, which is fewer than @length only at the end; -1 on an error. */
gssize wz_rapfi_input_read (WzRapfiInput *self, guint8 *bytes, gsize length, GError **error);

typedef struct WzRapfiOutput WzRapfiOutput;

/* An existing file is replaced only by wz_rapfi_output_finish(). */
WzRapfiOutput *wz_rapfi_output_open (GFile *file, gboolean compress, GError **error);
void wz_rapfi_output_free (WzRapfiOutput *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzRapfiOutput, wz_rapfi_output_free)

gboolean
wz_rapfi_output_write (WzRapfiOutput *self, const guint8 *bytes, gsize length, GError **error);
gboolean wz_rapfi_output_finish (WzRapfiOutput *self, GError **error);
