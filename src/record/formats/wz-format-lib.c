/* RenLib libraries. */
#include "record/formats/wz-lib.h"

#define CENTRE_BYTE 0x78
#define NEWEST_MAJOR 3

typedef enum
{
  TEXT_COMMENT,
  TEXT_OLD_COMMENT,
  TEXT_LABEL,
} TextKind;

/* Texts wait for the end: their encoding is guessed from all of them, and a node's labels come
 * scattered among its children's subtrees. */
typedef struct
{
  WzNode node;
  guint32 start;
  guint32 length;
  WzPoint point;
  guint16 kind;
} Text;

/* Where the next node goes. */
typedef struct
{
  WzNode parent;
  WzNode after;
  WzStone stone;
  guint depth;
} Slot;

typedef struct
{
  WzReader *reader;
  const guint8 *data;
  gsize at;
  WzRecord *game;
  GArray *texts;
  GArray *stack; /* of Slot */
  Slot slot;
} Parser;

/* Strings come in pairs of bytes, up to the pair that holds the terminator. */
static gboolean
read_text (Parser *self, WzNode node, TextKind kind, WzPoint point)
{
  Text text = { node, self->at, 0, point, kind };
  const guint8 *data = self->data;

  for (gsize at = self->at; at < self->reader->length; at++)
    if (kind == TEXT_OLD_COMMENT ? data[at] >= 0x80 : data[at] == '\0')
      {
        text.length = at - text.start;
        self->at += text.length + 2 - text.length % 2;
        if (text.length > 0 && (kind != TEXT_LABEL || point >= 0))
          g_array_append_val (self->texts, text);
        if (self->at <= self->reader->length)
          return TRUE;
        break;
      }
  return wz_reader_cut_off (self->reader, WZ_BYTE (self->reader->length));
}

static gboolean
read_texts (Parser *self, guint flags, WzNode node, WzPoint point)
{
  gboolean has_label = FALSE;

  if (flags & WZ_LIB_EXTENSION)
    {
      if (self->at + 2 > self->reader->length)
        return wz_reader_cut_off (self->reader, WZ_BYTE (self->reader->length));
      has_label = self->data[self->at + 1] & WZ_LIB_BOARD_TEXT;
      self->at += 2;
    }
  if ((flags & (WZ_LIB_COMMENT | WZ_LIB_OLD_COMMENT)) &&
      !read_text (self, node, (flags & WZ_LIB_COMMENT) ? TEXT_COMMENT : TEXT_OLD_COMMENT,
                  WZ_NO_POINT))
    return FALSE;
  return !has_label || read_text (self, self->slot.parent, TEXT_LABEL, point);
}

static gboolean
read_node (Parser *self, gboolean first)
{
  const guint byte = self->data[self->at];
  const guint flags = self->data[self->at + 1];
  const WzPoint point =
      byte == 0 ? WZ_PASS
                : wz_point_checked ((int) (byte % 16) - 1, WZ_DEFAULT_SIZE - 1 - (int) (byte / 16),
                                    WZ_DEFAULT_SIZE);
  const gboolean is_root = first && byte == 0;
  /* A label on a point where nothing was played is stored like a move. */
  const gboolean is_move = !is_root && !((flags & WZ_LIB_NO_MOVE) && (flags & WZ_LIB_LEAF));
  Slot *slot = &self->slot;
  WzNode node = slot->parent;

  if (point == WZ_NO_POINT)
    return wz_reader_damage (self->reader, WZ_BYTE (self->at + 1),
                             _ ("A move lies outside the board"));
  if (!wz_reader_count_node (self->reader, slot->depth + 1))
    return FALSE;
  self->at += 2;
  if (is_move)
    node = slot->after =
        wz_record_insert (self->game, slot->parent, slot->after, slot->stone, point);
  if (!read_texts (self, flags, node, point))
    return FALSE;
  if (flags & WZ_LIB_MARKED && (is_move || is_root))
    wz_record_add (self->game, node, "HO", "1");
  if (flags & WZ_LIB_START)
    wz_record_set_current (self->game, node);
  if (flags & WZ_LIB_SIBLING)
    g_array_append_val (self->stack, *slot);
  if (is_move)
    *slot = (Slot){ node, WZ_NO_NODE, wz_stone_other (slot->stone), slot->depth + 1 };
  return TRUE;
}

static void
check_rest (Parser *self)
{
  for (gsize at = self->at; at < self->reader->length; at++)
    if (self->data[at] != '\0' && self->data[at] != 0x1a)
      {
        wz_reader_damage (self->reader, WZ_BYTE (at + 1),
                          _ ("There is more data after the end of the record"));
        return;
      }
}

static void
read_tree (Parser *self)
{
  WzReader *reader = self->reader;
  const gsize start = self->at;
  gboolean after_leaf = FALSE;
  gboolean has_branched = FALSE;

  while (self->at + 2 <= reader->length)
    {
      after_leaf = self->data[self->at + 1] & WZ_LIB_LEAF;
      if (!wz_reader_step (reader, self->at, reader->length) ||
          !read_node (self, self->at == start))
        return;
      has_branched |= self->stack->len > 0;
      if (!after_leaf)
        continue;
      if (self->stack->len == 0)
        {
          check_rest (self);
          return;
        }
      self->slot = g_array_index (self->stack, Slot, self->stack->len - 1);
      g_array_set_size (self->stack, self->stack->len - 1);
    }
  /* RenLib saves a single position without closing its line, or the branches that it promised. */
  if (self->at < reader->length || after_leaf)
    wz_reader_cut_off (reader, WZ_BYTE (reader->length));
  else if (has_branched)
    wz_reader_note (
        reader,
        _ ("The library ends at byte %u in the middle of a branch: it is either a position saved on its own, or cut off"),
        (guint) reader->length);
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  const WzNode first = ((const Text *) a)->node;
  const WzNode second = ((const Text *) b)->node;

  return (first > second) - (first < second);
}

/* Old comments are in 7-bit Swedish. */
static void
spell_out_old (GString *text)
{
  static const char *const letters[][2] = { { "}", "å" },          { "{", "ä" }, { "|", "ö" },
                                            { "]", "Å" },          { "[", "Ä" }, { "\\", "Ö" },
                                            { "\xef\xbf\xbd", "" } };

  for (gsize i = 0; i < G_N_ELEMENTS (letters); i++)
    g_string_replace (text, letters[i][0], letters[i][1], 0);
}

static void
add_text (Parser *self, const Text *text, WzDecoder *decoder, GString *value)
{
  const char *bytes = self->reader->data + text->start;
  const gsize skip = *bytes == WZ_LIB_TITLE_END;

  g_string_truncate (value, 0);
  if (text->kind == TEXT_LABEL)
    g_string_append_c (
        g_string_append (value, wz_sgf_point_format (text->point, WZ_DEFAULT_SIZE).text), ':');
  wz_decoder_append (decoder, bytes + skip, text->length - skip, value);
  if (text->kind == TEXT_OLD_COMMENT)
    spell_out_old (value);
  if (value->len > 0 && value->str[value->len - 1] == WZ_LIB_TITLE_END)
    g_string_truncate (value, value->len - 1);
  if (value->len > 0)
    wz_record_add (self->game, text->node, text->kind == TEXT_LABEL ? "LB" : "C",
                   g_strdelimit (value->str, "\b", '\n'));
}

static void
add_texts (Parser *self)
{
  g_autoptr (GString) all = g_string_new (NULL);
  g_autoptr (WzDecoder) decoder = NULL;

  g_array_sort (self->texts, compare_texts);
  for (guint i = 0; i < self->texts->len; i++)
    {
      const Text *text = &g_array_index (self->texts, Text, i);

      if (!wz_bytes_are_ascii (self->reader->data + text->start, text->length))
        g_string_append_c (
            g_string_append_len (all, self->reader->data + text->start, text->length), '\n');
    }
  decoder = wz_decoder_new (wz_reader_choose_encoding (self->reader, all->str, all->len, NULL));
  for (guint i = 0; i < self->texts->len && wz_reader_step (self->reader, 1, 1); i++)
    add_text (self, &g_array_index (self->texts, Text, i), decoder, all);
}

static void
read_lib (WzReader *reader)
{
  g_autoptr (GArray) texts = g_array_new (FALSE, FALSE, sizeof (Text));
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (Slot));
  Parser parser = { .reader = reader,
                    .data = (const guint8 *) reader->data,
                    .at = wz_reader_starts_with (reader, WZ_LIB_MAGIC) ? WZ_LIB_HEADER_SIZE : 0,
                    .texts = texts,
                    .stack = stack,
                    .slot = { WZ_ROOT, WZ_NO_NODE, WZ_BLACK, 0 } };

  if (parser.at > reader->length)
    {
      wz_reader_cut_off (reader, WZ_BYTE (reader->length));
      return;
    }
  if (wz_reader_starts_with (reader, WZ_LIB_MAGIC) &&
      parser.data[strlen (WZ_LIB_MAGIC)] > NEWEST_MAJOR)
    wz_reader_note (reader, _ ("A newer RenLib saved this library, so parts of it may be missed"));
  parser.game = wz_reader_add_game (reader, WZ_DEFAULT_SIZE, WZ_DEFAULT_SIZE);
  if (parser.game == NULL)
    return;
  wz_record_set_rule (parser.game, wz_format_lib.rule);
  read_tree (&parser);
  add_texts (&parser);
}

/* The oldest libraries have no header and begin with the centre point, which is also an "x". */
static WzMatchStrength
match_lib (const WzReader *reader)
{
  const guint8 *data = (const guint8 *) reader->data;

  if (wz_reader_starts_with (reader, WZ_LIB_MAGIC))
    return WZ_MATCH_SURE;
  if (reader->length < 2 || data[0] != CENTRE_BYTE || memchr (data, '\0', reader->length) == NULL)
    return WZ_MATCH_NO;
  return wz_format_for_name (reader->options.name) == &wz_format_lib ||
                 (reader->length % 2 == 0 && data[reader->length - 1] == WZ_LIB_LEAF)
             ? WZ_MATCH_WEAK
             : WZ_MATCH_NO;
}

const WzFormat wz_format_lib = {
  .id = "lib",
  .label = N_ ("RenLib library"),
  .extensions = { "lib" },
  .binary = TRUE,
  .match = match_lib,
  .read = read_lib,
  .rule = WZ_RULE_RENJU,
  .keeps = WZ_HOLDS_BRANCHES | WZ_HOLDS_COMMENTS | WZ_HOLDS_LABELS | WZ_HOLDS_HOTSPOTS |
           WZ_HOLDS_PASSES | WZ_HOLDS_TAKEN,
  .write = wz_lib_write,
};
