/* What every format's reader works with: the input, the games so far, and ways to report. */
#pragma once

#include "record/formats/wz-encoding.h"
#include "record/formats/wz-formats.h"
#include "record/formats/wz-text.h"
#include "record/wz-replay.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const char *data;
  gsize length;
  GBytes *unwrapped;    /* holds the data where that is no longer the file's own */
  gboolean decoded;     /* the data is UTF-8, whatever it declares */
  const char *encoding; /* what the person picked, from wz_encoding_lookup(), or NULL */
  char *text;           /* see wz_reader_text() */
  char *head;           /* the text's start, folded: what text formats are recognised by */
  WzReadOptions options;
  WzCollection *collection;
  GError *error;      /* once it is set, nothing is returned */
  gboolean is_member; /* of an archive */
  gsize n_unpacked;
  guint n_nodes;
  guint n_steps;
  guint n_damages;
} WzReader;

void wz_reader_clear (WzReader *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WzReader, wz_reader_clear)

gboolean wz_reader_starts_with (const WzReader *self, const char *magic);

/* All of the data, decoded, with "\n" for line ends. */
const char *wz_reader_text (WzReader *self);

/* The encoding to read these bytes in, which the collection then reports. */
const char *
wz_reader_choose_encoding (WzReader *self, const char *data, gsize length, const char *declared);

/* Refuses the whole file. Returns FALSE. */
gboolean wz_reader_fail (WzReader *self, WzFormatError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean wz_reader_fail_other_game (WzReader *self, const char *game);

/* Where something is wrong. Fields that are 0 are not named; a place without a line is a byte. */
typedef struct
{
  guint line;
  guint column;
  gsize byte;
} WzPlace;

#define WZ_LINE(number) ((WzPlace){ .line = (number) })
#define WZ_BYTE(offset) ((WzPlace){ .byte = (offset) })

/* Says that something could not be read; the first such report is shown. Returns FALSE. */
gboolean wz_reader_damage (WzReader *self, WzPlace place, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean wz_reader_cut_off (WzReader *self, WzPlace place);
gboolean
wz_reader_not_a_move (WzReader *self, WzPlace place, guint number, const char *text, gsize length);

/* Says what was ambiguous and how it was taken. */
void wz_reader_note (WzReader *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Call for each small piece of work; reports progress now and then. FALSE means stop. */
gboolean wz_reader_step (WzReader *self, gsize done, gsize total);

typedef enum
{
  WZ_LIMIT_SIZE,
  WZ_LIMIT_NODES,
  WZ_LIMIT_GAMES,
  WZ_LIMIT_DEPTH,
  WZ_LIMIT_VALUES,
} WzLimit;

/* A translated sentence that says that @limit is passed. */
char *wz_limit_describe (WzLimit limit);

/* Refuses the file with that sentence. Returns FALSE. */
gboolean wz_reader_exceed (WzReader *self, WzLimit limit);

/* Counts more bytes, read or unpacked, against the limit of size. FALSE means stop. */
gboolean wz_reader_count_unpacked (WzReader *self, gsize length);

/* Counts one more node against the limits. FALSE means stop. */
gboolean wz_reader_count_node (WzReader *self, guint depth);

/* The size that the person gave, or else the usual one. */
int wz_reader_default_size (const WzReader *self);

/* Adds a game to the collection; NULL, with the file refused, if the size or count is too much. */
WzRecord *wz_reader_add_game (WzReader *self, gint64 width, gint64 height);

/* A game without branches, built move by move with alternating colours. */
typedef struct
{
  WzReader *reader;
  WzRecord *record;
  WzNode node;
  WzStone to_move;
  guint n_moves;
  WzBoard board;
} WzLine;

gboolean wz_line_start (WzLine *self, WzReader *reader, gint64 width, gint64 height);

/* FALSE, with the damage reported, for WZ_NO_POINT or a taken point. @text is the move as written.
 */
gboolean wz_line_play (WzLine *self, WzPoint point, WzPlace place, const char *text, gsize length);

/* Sets a detail of the game unless @value is NULL, blank or a placeholder. */
void wz_line_set (WzLine *self, const char *id, const char *value);
void wz_line_set_result (WzLine *self, WzResult result);
