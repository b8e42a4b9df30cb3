/* The records of a Rapfi or Yixin .db file, as rows of the book. docs/book.md has the layout. */
#pragma once

#include "record/formats/wz-encoding.h"
#include "study/book/wz-book-private.h"
#include "study/book/wz-rapfi-stream.h"

typedef struct
{
  guint16 key_length;
  guint16 value_length;
  guint8 key[G_MAXUINT16];
  guint8 value[G_MAXUINT16];
} WzRapfiRecord;

typedef enum
{
  WZ_RAPFI_POSITION,
  WZ_RAPFI_NO_POSITION, /* an empty record, or the one that names the encoding */
  WZ_RAPFI_UNSUPPORTED, /* a board that is not square, or too small or large for Wuzi */
  WZ_RAPFI_DAMAGED,
} WzRapfiKind;

/* These fail with G_IO_ERROR_PARTIAL_INPUT if the file ends too early. */
gboolean wz_rapfi_read_count (WzRapfiInput *input, guint32 *count, GError **error);
gboolean wz_rapfi_read_record (WzRapfiInput *input, WzRapfiRecord *record, GError **error);

/* @board and @to_move are filled in for WZ_RAPFI_POSITION. */
WzRapfiKind wz_rapfi_record_get_board (const WzRapfiRecord *self, WzBoard *board, WzStone *to_move);

/* The record's labels and comment as they are stored. */
const char *wz_rapfi_record_get_text (const WzRapfiRecord *self, gsize *length);
gboolean wz_rapfi_record_declares_utf8 (const WzRapfiRecord *self);

/* FALSE, with nothing to clear, if the record is no position. */
gboolean wz_rapfi_record_to_row (const WzRapfiRecord *self, WzDecoder *decoder, WzBookRow *row);

/* The format has no Caro, and no position with several stones more of one colour. */
gboolean wz_rapfi_can_hold (const WzBookKey *key);

/* Begins a file of @count positions in UTF-8. */
gboolean wz_rapfi_write_head (WzRapfiOutput *output, guint32 count, GError **error);
gboolean wz_rapfi_write_row (WzRapfiOutput *output, const WzBookRow *row, GError **error);
