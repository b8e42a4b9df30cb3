/* Rapfi looks a position up in the one orientation whose sorted stones come first. Taking its x for
 * our row and its y for our column, which is only another orientation, makes its order that of our
 * points. A record's label is for the side that has just moved, its score for the side to move. */
#include "study/book/wz-rapfi-records.h"

#include <glib/gi18n.h>

#define KEY_HEAD 3
#define VALUE_HEAD 5
#define NO_LABEL 0xff
#define PASS 0xff
#define MATE 30000
#define LEAST_MATE 29500
#define BOUND_EXACT 3

#define UTF8_DECLARATION "charset=\"UTF-8\""
#define LABELS_BEGIN "@BTXT@"
#define LABELS_END '\b'

static const WzRule rules[] = { WZ_RULE_FREESTYLE, WZ_RULE_STANDARD, WZ_RULE_RENJU };
static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

static gboolean
read_exactly (WzRapfiInput *input, guint8 *bytes, gsize length, GError **error)
{
  const gssize count = wz_rapfi_input_read (input, bytes, length, error);

  if (count >= 0 && (gsize) count < length)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT, _ ("The file is cut short"));
  return count >= 0 && (gsize) count == length;
}

static guint16
get_16 (const guint8 *bytes)
{
  return bytes[0] | bytes[1] << 8;
}

gboolean
wz_rapfi_read_count (WzRapfiInput *input, guint32 *count, GError **error)
{
  guint8 bytes[4];

  if (!read_exactly (input, bytes, sizeof bytes, error))
    return FALSE;
  *count = get_16 (bytes) | (guint32) get_16 (bytes + 2) << 16;
  return TRUE;
}

static gboolean
read_field (WzRapfiInput *input, guint8 *bytes, guint16 *length, GError **error)
{
  guint8 head[2];

  if (!read_exactly (input, head, sizeof head, error))
    return FALSE;
  *length = get_16 (head);
  return read_exactly (input, bytes, *length, error);
}

gboolean
wz_rapfi_read_record (WzRapfiInput *input, WzRapfiRecord *record, GError **error)
{
  record->value_length = 0;
  return read_field (input, record->key, &record->key_length, error) &&
         (record->key_length == 0 ||
          read_field (input, record->value, &record->value_length, error));
}

static gboolean
has_no_board (const WzRapfiRecord *self)
{
  return self->key_length == KEY_HEAD && self->key[1] == 0 && self->key[2] == 0;
}

WzRapfiKind
wz_rapfi_record_get_board (const WzRapfiRecord *self, WzBoard *board, WzStone *to_move)
{
  const int n_places = (self->key_length - KEY_HEAD) / 2;
  const guint8 *pair = self->key + KEY_HEAD;

  if (self->key_length == 0 || has_no_board (self))
    return WZ_RAPFI_NO_POSITION;
  if (self->key_length < KEY_HEAD || self->key_length % 2 == 0 ||
      self->key[0] >= G_N_ELEMENTS (rules))
    return WZ_RAPFI_DAMAGED;
  if (self->key[1] != self->key[2] || self->key[1] < WZ_MIN_SIZE || self->key[1] > WZ_MAX_SIZE)
    return WZ_RAPFI_UNSUPPORTED;
  wz_board_init (board, self->key[1]);
  *to_move = n_places % 2 == 0 ? WZ_BLACK : WZ_WHITE;
  for (int i = 0; i < n_places; i++, pair += 2)
    {
      const WzPoint point = wz_point_checked (pair[1], pair[0], board->size);

      if (pair[0] == PASS && pair[1] == PASS)
        continue;
      if (!wz_board_is_free (board, point))
        return WZ_RAPFI_DAMAGED;
      wz_board_set (board, point, i < (n_places + 1) / 2 ? WZ_BLACK : WZ_WHITE);
    }
  return WZ_RAPFI_POSITION;
}

const char *
wz_rapfi_record_get_text (const WzRapfiRecord *self, gsize *length)
{
  *length = MAX (self->value_length, VALUE_HEAD) - VALUE_HEAD;
  return (const char *) self->value + VALUE_HEAD;
}

gboolean
wz_rapfi_record_declares_utf8 (const WzRapfiRecord *self)
{
  gsize length;
  const char *text = wz_rapfi_record_get_text (self, &length);

  return has_no_board (self) && g_strstr_len (text, (gssize) length, UTF8_DECLARATION) != NULL;
}

static void
read_value (const WzRapfiRecord *self, WzBookRow *row)
{
  static const WzBookKind by_bound[] = { WZ_BOOK_UNKNOWN, WZ_BOOK_AT_MOST, WZ_BOOK_AT_LEAST,
                                         WZ_BOOK_ESTIMATE };
  const int label = self->value_length > 0 ? self->value[0] : 0;
  const int score = self->value_length >= 3 ? (gint16) get_16 (self->value + 1) : 0;
  const int depth_and_bound = self->value_length >= 5 ? (gint16) get_16 (self->value + 3) : 0;
  const int result = (guchar) g_ascii_tolower ((char) label);
  WzBookValue value = { by_bound[depth_and_bound & 3], CLAMP (score, -MATE, MATE), 0,
                        MAX (depth_and_bound / 4, 1) };

  if (result == 'w' || result == 'l')
    {
      const int distance = result == 'w' ? -score : score;

      value = (WzBookValue){ result == 'w' ? WZ_BOOK_LOSS : WZ_BOOK_WIN, 0,
                             distance > LEAST_MATE ? MAX (MATE - distance, 0) : 0, value.depth };
    }
  else if (result == 'd')
    value = (WzBookValue){ .kind = WZ_BOOK_DRAW, .depth = value.depth };
  else if (g_ascii_isgraph (label))
    row->rapfi_mark = label;
  if (value.kind != WZ_BOOK_UNKNOWN)
    row->value = row->own.value = value;
}

static int
read_digit (char digit)
{
  const char *found = digit != '\0' ? strchr (digits, digit) : NULL;

  return found != NULL ? (int) (found - digits) : -1;
}

static void
read_labels (const char *text, WzBookRow *row)
{
  const WzPositionKey *key = &row->key.position;
  g_auto (GStrv) entries = g_strsplit (text, "\n", -1);

  for (char **entry = entries; *entry != NULL; entry++)
    {
      const WzPoint point =
          strlen (*entry) > 2
              ? wz_point_checked (read_digit ((*entry)[1]), read_digit ((*entry)[0]), key->bytes[0])
              : WZ_NO_POINT;

      if (point != WZ_NO_POINT)
        wz_book_labels_set (&row->labels, wz_position_key_from_board (key, point), *entry + 2,
                            FALSE);
    }
}

static void
read_text (const WzRapfiRecord *self, WzDecoder *decoder, WzBookRow *row)
{
  g_autoptr (GString) text = NULL;
  gsize length;
  const char *stored = wz_rapfi_record_get_text (self, &length);
  char *comment;

  if (length == 0)
    return;

  /* Some versions of Rapfi and Yixin end a label or a comment with a NUL. */
  text = g_string_new (NULL);
  for (gsize done = 0; done < length; done += strnlen (stored + done, length - done) + 1)
    wz_decoder_append (decoder, stored + done, strnlen (stored + done, length - done), text);
  comment = text->str;
  if (g_str_has_prefix (text->str, LABELS_BEGIN))
    {
      comment = strchr (text->str, LABELS_END);
      if (comment != NULL)
        *comment++ = '\0';
      read_labels (text->str + strlen (LABELS_BEGIN), row);
    }
  if (comment != NULL && *g_strstrip (g_strdelimit (comment, "\b", '\n')) != '\0')
    row->comment = g_strdup (comment);
}

gboolean
wz_rapfi_record_to_row (const WzRapfiRecord *self, WzDecoder *decoder, WzBookRow *row)
{
  WzBookKey key;
  WzBoard board;
  WzStone to_move;

  if (wz_rapfi_record_get_board (self, &board, &to_move) != WZ_RAPFI_POSITION)
    return FALSE;
  wz_book_key_init (&key, rules[self->key[0]], &board, to_move);
  wz_book_row_init (row, &key);
  read_value (self, row);
  read_text (self, decoder, row);
  return TRUE;
}

/* A position as the format lists it: Black's stones, then White's, each sorted. */
typedef struct
{
  int size;
  WzStone to_move;
  int n_black;
  int n_stones;
  WzPoint points[WZ_MAX_SIZE * WZ_MAX_SIZE];
} Stones;

static void
list_stones (const WzBookKey *key, Stones *stones)
{
  WzBoard board;

  wz_book_key_get_board (key, &board, &stones->to_move);
  stones->size = board.size;
  stones->n_stones = 0;
  for (WzStone stone = WZ_BLACK; stone <= WZ_WHITE; stone++)
    {
      stones->n_black = stones->n_stones;
      for (int point = 0; point < board.size * WZ_STRIDE; point++)
        if (board.cells[point] == stone)
          stones->points[stones->n_stones++] = (WzPoint) point;
    }
}

static int
compare_points (const void *a, const void *b)
{
  return *(const WzPoint *) a - *(const WzPoint *) b;
}

/* Turns @stones into Rapfi's orientation, and returns the set of symmetries that do so. */
static guint
orient (Stones *stones)
{
  const Stones given = *stones;
  const int n = given.n_stones;
  WzPoint turned[G_N_ELEMENTS (given.points)];
  guint symmetries = 0;

  for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
    {
      int order = 0;

      for (int i = 0; i < n; i++)
        turned[i] = wz_point_transform (given.points[i], given.size, symmetry);
      qsort (turned, given.n_black, sizeof *turned, compare_points);
      qsort (turned + given.n_black, n - given.n_black, sizeof *turned, compare_points);
      for (int i = 0; i < n && order == 0; i++)
        order = turned[i] - stones->points[i];
      if (order < 0)
        {
          memcpy (stones->points, turned, n * sizeof *turned);
          symmetries = 0;
        }
      if (order <= 0)
        symmetries |= 1U << symmetry;
    }
  return symmetries;
}

/* How many more stones Black has than White. */
static int
black_surplus (const Stones *stones)
{
  return 2 * stones->n_black - stones->n_stones;
}

static int
rule_number (WzRule rule)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    if (rules[i] == rule)
      return (int) i;
  return -1;
}

gboolean
wz_rapfi_can_hold (const WzBookKey *key)
{
  Stones stones;

  list_stones (key, &stones);
  return rule_number (key->rule) >= 0 &&
         (black_surplus (&stones) == 0 || black_surplus (&stones) == 1);
}

static void
append_16 (GString *bytes, guint number)
{
  g_string_append_c (bytes, (char) (number & 0xff));
  g_string_append_c (bytes, (char) (number >> 8 & 0xff));
}

static void
append_key (GString *bytes, WzRule rule, const Stones *stones)
{
  const gboolean passed = (black_surplus (stones) == 0) != (stones->to_move == WZ_BLACK);
  const int pass_place = stones->to_move == WZ_WHITE ? stones->n_black : stones->n_stones;

  append_16 (bytes, KEY_HEAD + 2 * (stones->n_stones + passed));
  g_string_append_c (bytes, (char) rule_number (rule));
  g_string_append_c (bytes, (char) stones->size);
  g_string_append_c (bytes, (char) stones->size);
  for (int i = 0; i <= stones->n_stones; i++)
    {
      if (passed && i == pass_place)
        append_16 (bytes, PASS << 8 | PASS);
      if (i < stones->n_stones)
        append_16 (bytes,
                   wz_point_column (stones->points[i]) << 8 | wz_point_row (stones->points[i]));
    }
}

static void
append_value (GString *bytes, const WzBookRow *row)
{
  const WzBookValue value = row->value;
  const int mate = value.plies > 0 ? MATE - value.plies : 0;
  int label = row->rapfi_mark != 0 ? row->rapfi_mark : NO_LABEL;
  int score = value.score;
  int bound = MIN ((int) value.kind, BOUND_EXACT);

  if (value.kind == WZ_BOOK_WIN || value.kind == WZ_BOOK_LOSS)
    {
      label = value.kind == WZ_BOOK_WIN ? 'l' : 'w';
      score = value.kind == WZ_BOOK_WIN ? mate : -mate;
      bound = mate != 0 ? BOUND_EXACT : 0;
    }
  else if (value.kind == WZ_BOOK_DRAW)
    label = 'd';
  else if (value.depth == 0)
    score = bound = 0; /* Rapfi would take an unchecked value for a searched one */
  g_string_append_c (bytes, (char) label);
  append_16 (bytes, (guint) score);
  append_16 (bytes, (guint) (4 * value.depth + bound));
}

/* Rapfi asks for only one of the mirror images of a labelled point, so all are written. */
static void
append_text (GString *bytes, const WzBookRow *row, int size, guint symmetries)
{
  g_autofree char *comment =
      g_strdelimit (g_strdup (row->comment != NULL ? row->comment : ""), "\b", ' ');
  const gboolean has_labels = row->labels != NULL || g_str_has_prefix (comment, LABELS_BEGIN);
  const char *separator = "";
  const char *rest = row->labels;
  const char *text;
  WzPoint point;
  int length;

  g_string_append (bytes, has_labels ? LABELS_BEGIN : "");
  while (wz_book_labels_next (&rest, &point, &text, &length))
    {
      WzPoint images[WZ_N_SYMMETRIES];
      int n_images = 0;

      for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
        {
          const WzPoint image = wz_point_transform (point, size, symmetry);

          if ((symmetries & 1U << symmetry) == 0 || !wz_point_is_inside (point, size) ||
              wz_points_contain (images, n_images, image))
            continue;
          images[n_images++] = image;
          g_string_append_printf (bytes, "%s%c%c%.*s", separator, digits[wz_point_row (image)],
                                  digits[wz_point_column (image)], length, text);
          separator = "\n";
        }
    }
  if (has_labels)
    g_string_append_c (bytes, LABELS_END);
  g_string_append (bytes, comment);
}

/* Writes @bytes and then @value with its length. A text that is too long for the format is cut. */
static gboolean
write_record (WzRapfiOutput *output, GString *bytes, GString *value, GError **error)
{
  if (value->len > G_MAXUINT16)
    g_string_truncate (value, g_utf8_find_prev_char (value->str, value->str + G_MAXUINT16 + 1) -
                                  value->str);
  append_16 (bytes, value->len);
  g_string_append_len (bytes, value->str, (gssize) value->len);
  return wz_rapfi_output_write (output, (const guint8 *) bytes->str, bytes->len, error);
}

gboolean
wz_rapfi_write_head (WzRapfiOutput *output, guint32 count, GError **error)
{
  static const char zeros[VALUE_HEAD] = { 0 };
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new_len (zeros, VALUE_HEAD);

  append_16 (bytes, count + 1);
  append_16 (bytes, (count + 1) >> 16);
  append_16 (bytes, KEY_HEAD);
  g_string_append_len (bytes, zeros, KEY_HEAD);
  g_string_append (value, UTF8_DECLARATION);
  return write_record (output, bytes, value, error);
}

gboolean
wz_rapfi_write_row (WzRapfiOutput *output, const WzBookRow *row, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  Stones stones;
  guint symmetries;

  list_stones (&row->key, &stones);
  symmetries = orient (&stones);
  append_key (bytes, row->key.rule, &stones);
  append_value (value, row);
  append_text (value, row, stones.size, symmetries);
  return write_record (output, bytes, value, error);
}
