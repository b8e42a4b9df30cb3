/* Keys and rows, and how they are spelled in the database. */
#include "study/book/wz-book-private.h"

#define MOST_KEY_BYTES (WZ_BOOK_KEY_HEAD + sizeof ((WzPositionKey *) NULL)->bytes)

enum
{
  COLUMN_KEY,
  COLUMN_VALUE,
  COLUMN_VIA = COLUMN_VALUE + 4,
  COLUMN_OWN,
  COLUMN_LINE = COLUMN_OWN + 4,
  COLUMN_OTHERS_KIND,
  COLUMN_OTHERS_SCORE,
  COLUMN_OTHERS_DEPTH,
  COLUMN_RAPFI_MARK,
  COLUMN_ENGINE,
  COLUMN_LABELS,
  COLUMN_COMMENT,
};

void
wz_book_key_init (WzBookKey *key, WzRule rule, const WzBoard *board, WzStone to_move)
{
  key->rule = rule;
  wz_position_key_init (&key->position, board, to_move);
}

void
wz_book_key_get_board (const WzBookKey *key, WzBoard *board, WzStone *to_move)
{
  wz_position_key_decode (key->position.bytes, key->position.length, board, to_move);
}

static gsize
spell_key (const WzBookKey *key, guint8 bytes[MOST_KEY_BYTES])
{
  const guint n_stones = key->position.length / 2 - 1;

  bytes[0] = n_stones >> 8;
  bytes[1] = n_stones & 0xff;
  bytes[2] = key->rule;
  memcpy (bytes + WZ_BOOK_KEY_HEAD, key->position.bytes, key->position.length);
  return WZ_BOOK_KEY_HEAD + key->position.length;
}

gboolean
wz_book_key_read (WzBookKey *key, WzStatement *rows, int column)
{
  gsize length;
  const guint8 *bytes = wz_statement_get_blob (rows, column, &length);
  WzBoard board;
  WzStone to_move;

  if (length < WZ_BOOK_KEY_HEAD || bytes[2] >= WZ_N_RULES ||
      !wz_position_key_decode (bytes + WZ_BOOK_KEY_HEAD, length - WZ_BOOK_KEY_HEAD, &board,
                               &to_move))
    return FALSE;
  key->rule = bytes[2];
  key->position.length = length - WZ_BOOK_KEY_HEAD;
  key->position.symmetries = 1U << WZ_SYMMETRY_NONE;
  memcpy (key->position.bytes, bytes + WZ_BOOK_KEY_HEAD, key->position.length);
  return TRUE;
}

WzStatement *
wz_book_query_key (WzBook *self, const char *sql, const WzBookKey *key)
{
  guint8 bytes[MOST_KEY_BYTES];
  const gsize length = spell_key (key, bytes);

  return wz_database_query (self->database, sql, WZ_VALUES (WZ_BLOB (bytes, length)));
}

void
wz_book_note_failure (WzBook *self, const WzStatement *rows)
{
  self->failed |= !wz_statement_check (rows, self->error == NULL ? &self->error : NULL);
}

void
wz_book_run (WzBook *self, const char *sql)
{
  self->failed |=
      !wz_database_run (self->database, sql, NULL, self->error == NULL ? &self->error : NULL);
}

void
wz_book_begin (WzBook *self)
{
  self->failed =
      wz_database_begin (self->database, self->error == NULL ? &self->error : NULL) == NULL;
}

void
wz_book_commit (WzBook *self)
{
  if (!self->failed)
    wz_book_run (self, "COMMIT");
  wz_transaction_end (self->database);
}

void
wz_book_row_init (WzBookRow *row, const WzBookKey *key)
{
  *row = (WzBookRow){ .key = *key, .via = WZ_NO_POINT };
}

void
wz_book_row_clear (WzBookRow *row)
{
  g_clear_pointer (&row->engine, g_free);
  g_clear_pointer (&row->labels, g_free);
  g_clear_pointer (&row->comment, g_free);
}

static int
read_small (WzStatement *rows, int column)
{
  return (gint16) wz_statement_get_int (rows, column);
}

static WzBookKind
read_kind (WzStatement *rows, int column)
{
  const int kind = read_small (rows, column);

  return kind >= 0 && kind <= WZ_BOOK_DRAW ? kind : WZ_BOOK_UNKNOWN;
}

static WzBookValue
read_value (WzStatement *rows, int first)
{
  return (WzBookValue){ read_kind (rows, first), read_small (rows, first + 1),
                        read_small (rows, first + 2), read_small (rows, first + 3) };
}

static char *
read_text (WzStatement *rows, int column)
{
  const char *text = wz_statement_get_text (rows, column);

  return text != NULL ? g_utf8_make_valid (text, -1) : NULL;
}

static void
read_columns (WzBookRow *row, WzStatement *rows)
{
  gsize length;
  const guint8 *line = wz_statement_get_blob (rows, COLUMN_LINE, &length);

  row->value = read_value (rows, COLUMN_VALUE);
  row->via = (WzPoint) read_small (rows, COLUMN_VIA);
  row->own.value = read_value (rows, COLUMN_OWN);
  row->own.n_moves = (int) MIN (length / 2, WZ_BOOK_MAX_LINE);
  for (int i = 0; i < row->own.n_moves; i++, line += 2)
    row->own.moves[i] = (WzPoint) (line[0] << 8 | line[1]);
  row->others = (WzBookValue){ .kind = read_kind (rows, COLUMN_OTHERS_KIND),
                               .score = read_small (rows, COLUMN_OTHERS_SCORE),
                               .depth = read_small (rows, COLUMN_OTHERS_DEPTH) };
  row->rapfi_mark = read_small (rows, COLUMN_RAPFI_MARK);
  row->engine = read_text (rows, COLUMN_ENGINE);
  row->labels = read_text (rows, COLUMN_LABELS);
  row->comment = read_text (rows, COLUMN_COMMENT);
}

gboolean
wz_book_row_read (WzBookRow *row, WzStatement *rows)
{
  if (!wz_book_key_read (&row->key, rows, COLUMN_KEY))
    return FALSE;
  read_columns (row, rows);
  return TRUE;
}

#define VALUE_COLUMNS(value)                                                                       \
  WZ_INT ((value).kind), WZ_INT ((value).score), WZ_INT ((value).plies), WZ_INT ((value).depth)

void
wz_book_row_write (WzBook *self, const char *sql, const WzBookRow *row)
{
  guint8 key[MOST_KEY_BYTES];
  const gsize key_length = spell_key (&row->key, key);
  guint8 line[2 * WZ_BOOK_MAX_LINE];
  gsize line_length = 0;

  if (self->failed)
    return;
  for (int i = 0; i < row->own.n_moves; i++)
    {
      line[line_length++] = (guint16) row->own.moves[i] >> 8;
      line[line_length++] = (guint16) row->own.moves[i] & 0xff;
    }
  self->failed = !wz_database_run (
      self->database, sql,
      WZ_VALUES (WZ_BLOB (key, key_length), VALUE_COLUMNS (row->value), WZ_INT (row->via),
                 VALUE_COLUMNS (row->own.value), WZ_BLOB (line, line_length),
                 WZ_INT (row->others.kind), WZ_INT (row->others.score), WZ_INT (row->others.depth),
                 WZ_INT (row->rapfi_mark), WZ_TEXT (row->engine), WZ_TEXT (row->labels),
                 WZ_TEXT (row->comment)),
      self->error == NULL ? &self->error : NULL);
}

gboolean
wz_book_get_row (WzBook *self, const WzBookKey *key, WzBookRow *row)
{
  g_autoptr (WzStatement) rows =
      wz_book_query_key (self, "SELECT " WZ_BOOK_COLUMNS " FROM positions WHERE key = ?", key);
  const gboolean found = wz_statement_next (rows);

  wz_book_row_init (row, key);
  if (found)
    read_columns (row, rows);
  wz_book_note_failure (self, rows);
  return found;
}

void
wz_book_put_row (WzBook *self, const WzBookRow *row, gboolean is_new)
{
  wz_book_row_write (
      self, "INSERT OR REPLACE INTO positions (" WZ_BOOK_COLUMNS ") VALUES (" WZ_BOOK_PLACES ")",
      row);
  if (is_new && !self->failed)
    wz_book_run (self, "UPDATE totals SET positions = positions + 1");
}

GArray *
wz_book_find_moves (WzBook *self, WzRule rule, const WzBoard *board, WzStone to_move)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (WzBookMove));
  WzBoard after = *board;
  WzBookKey key;

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    {
      g_autoptr (WzStatement) rows = NULL;

      if (!wz_board_is_free (board, point))
        continue;
      wz_board_set (&after, point, to_move);
      wz_book_key_init (&key, rule, &after, wz_stone_other (to_move));
      wz_board_set (&after, point, WZ_EMPTY);
      rows = wz_book_query_key (
          self, "SELECT kind, score, plies, depth FROM positions WHERE key = ?", &key);
      if (wz_statement_next (rows) && (rule != WZ_RULE_RENJU || to_move != WZ_BLACK ||
                                       wz_renju_judge (board, point, NULL) == WZ_FORBIDDEN_NONE))
        {
          const WzBookMove move = { .point = point,
                                    .value = wz_book_value_of_move (read_value (rows, 0)) };

          g_array_append_val (moves, move);
        }
      wz_book_note_failure (self, rows);
    }
  return moves;
}

gboolean
wz_book_labels_next (const char **labels, WzPoint *point, const char **text, int *length)
{
  char *after_number;

  if (*labels == NULL || **labels == '\0')
    return FALSE;
  *point = (WzPoint) g_ascii_strtoll (*labels, &after_number, 10);
  *text = after_number + (*after_number == ' ');
  *length = (int) strcspn (*text, "\n");
  *labels = *text + *length + ((*text)[*length] != '\0');
  return TRUE;
}

void
wz_book_labels_set (char **labels, WzPoint point, const char *text, gboolean replace)
{
  GString *result = g_string_new (NULL);
  g_autofree char *one_line = g_strstrip (g_strdelimit (g_strdup (text), "\n\r\b\t", ' '));
  const char *rest = *labels;
  const char *known;
  gboolean wanted = *one_line != '\0';
  WzPoint each;
  int length;

  while (wz_book_labels_next (&rest, &each, &known, &length))
    if (each != point || !replace)
      {
        g_string_append_printf (result, "%d %.*s\n", each, length, known);
        wanted = wanted && each != point;
      }
  if (wanted)
    g_string_append_printf (result, "%d %s\n", point, one_line);
  g_free (*labels);
  *labels = g_string_free (result, result->len == 0);
}
