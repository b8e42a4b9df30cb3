#include "record/wz-properties.h"
#include "record/wz-record-private.h"

#include <string.h>

void
wz_property_iter_init (WzPropertyIter *iter, const WzRecord *record, WzNode node)
{
  *iter = (WzPropertyIter){ .rest = (const char *) record->text->data +
                                    wz_record_node (record, node)->properties };
}

gboolean
wz_property_iter_next (WzPropertyIter *iter)
{
  if (*iter->rest == '\0')
    return FALSE;
  iter->id = iter->rest;
  iter->value = iter->id + strlen (iter->id) + 1;
  iter->rest = iter->value + strlen (iter->value) + 1;
  return TRUE;
}

gboolean
wz_record_has_properties (const WzRecord *self, WzNode node)
{
  return wz_record_node (self, node)->properties != 0;
}

const char *
wz_record_get (const WzRecord *self, WzNode node, const char *id)
{
  WzPropertyIter iter;

  for (wz_property_iter_init (&iter, self, node); wz_property_iter_next (&iter);)
    if (g_str_equal (iter.id, id))
      return iter.value;
  return NULL;
}

static void
append_string (GByteArray *text, const char *string)
{
  g_byte_array_append (text, (const guint8 *) string, strlen (string) + 1);
}

GStrv
wz_record_dup_properties (const WzRecord *self, WzNode node)
{
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();
  WzPropertyIter iter;

  for (wz_property_iter_init (&iter, self, node); wz_property_iter_next (&iter);)
    g_strv_builder_add_many (pairs, iter.id, iter.value, NULL);
  return g_strv_builder_end (pairs);
}

/* The list at the end of the text can grow or be rewritten in place. Any other is left behind
 * when it changes, which costs little: people edit few nodes. */
void
wz_record_replace_properties (WzRecord *self, WzNode node, const char *const *pairs)
{
  WzNodeData *data = wz_record_node (self, node);

  if (self->last_listed == node)
    g_byte_array_set_size (self->text, data->properties);
  self->last_listed = pairs[0] != NULL ? node : WZ_NO_NODE;
  data->properties = pairs[0] != NULL ? self->text->len : 0;
  if (pairs[0] == NULL)
    return;
  for (; *pairs != NULL; pairs++)
    append_string (self->text, *pairs);
  append_string (self->text, "");
}

GStrv
wz_record_dup_properties_with (const WzRecord *self, WzNode node, const char *id, const char *value)
{
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();
  WzPropertyIter iter;

  for (wz_property_iter_init (&iter, self, node); wz_property_iter_next (&iter);)
    if (!g_str_equal (iter.id, id))
      g_strv_builder_add_many (pairs, iter.id, iter.value, NULL);
    else if (value != NULL)
      g_strv_builder_add_many (pairs, id, g_steal_pointer (&value), NULL);
  if (value != NULL)
    g_strv_builder_add_many (pairs, id, value, NULL);
  return g_strv_builder_end (pairs);
}

void
wz_record_set (WzRecord *self, WzNode node, const char *id, const char *value)
{
  g_auto (GStrv) pairs = NULL;

  if (value == NULL && wz_record_get (self, node, id) == NULL)
    return;
  pairs = wz_record_dup_properties_with (self, node, id, value);
  wz_record_replace_properties (self, node, (const char *const *) pairs);
}

void
wz_record_add (WzRecord *self, WzNode node, const char *id, const char *value)
{
  /* Either may point into the text, which is about to move. */
  g_autofree char *own_id = g_strdup (id);
  g_autofree char *own_value = g_strdup (value);

  g_return_if_fail (*id != '\0');

  if (self->last_listed != node && wz_record_has_properties (self, node))
    {
      g_auto (GStrv) pairs = wz_record_dup_properties (self, node);

      wz_record_replace_properties (self, node, (const char *const *) pairs);
    }
  if (self->last_listed == node)
    g_byte_array_set_size (self->text, self->text->len - 1);
  else
    wz_record_node (self, node)->properties = self->text->len;
  self->last_listed = node;
  append_string (self->text, own_id);
  append_string (self->text, own_value);
  append_string (self->text, "");
}

WzSgfPoint
wz_sgf_point_format (WzPoint point, int size)
{
  return (WzSgfPoint){ { (char) ('a' + wz_point_column (point)),
                         (char) ('a' + size - 1 - wz_point_row (point)), '\0' } };
}

WzPoint
wz_sgf_point_parse (const char *text, int size)
{
  if (!g_ascii_isalpha (text[0]) || !g_ascii_isalpha (text[1]))
    return WZ_NO_POINT;
  return wz_point_checked (g_ascii_tolower (text[0]) - 'a',
                           size - 1 - (g_ascii_tolower (text[1]) - 'a'), size);
}

GArray *
wz_record_get_points (const WzRecord *self, WzNode node, const char *id)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (WzPoint));
  WzPropertyIter iter;

  for (wz_property_iter_init (&iter, self, node); wz_property_iter_next (&iter);)
    {
      const WzPoint a =
          g_str_equal (iter.id, id) ? wz_sgf_point_parse (iter.value, self->size) : WZ_NO_POINT;
      const WzPoint b = a != WZ_NO_POINT && iter.value[2] == ':' && !g_str_equal (id, "LB")
                            ? wz_sgf_point_parse (iter.value + 3, self->size)
                            : a;

      if (b == WZ_NO_POINT)
        continue;
      for (int row = MIN (wz_point_row (a), wz_point_row (b));
           row <= MAX (wz_point_row (a), wz_point_row (b)); row++)
        for (int column = MIN (wz_point_column (a), wz_point_column (b));
             column <= MAX (wz_point_column (a), wz_point_column (b)); column++)
          {
            const WzPoint point = wz_point (column, row);

            g_array_append_val (points, point);
          }
    }
  return points;
}

/* The properties whose values are points, or begin with one. */
static const char *const with_points[] = { "AB",
                                           "AW",
                                           "AE",
                                           "TR",
                                           "SQ",
                                           "CR",
                                           "MA",
                                           "SL",
                                           "DD",
                                           "VW",
                                           "AR",
                                           "LN",
                                           "LB",
                                           "5A",
                                           WZ_PROPERTY_OFFER,
                                           WZ_PROPERTY_ANSWER,
                                           NULL };

static gboolean
transform_text (char *text, int size, int new_size, WzSymmetry symmetry)
{
  const WzPoint point = wz_sgf_point_parse (text, size);

  if (point != WZ_NO_POINT)
    memcpy (text, wz_sgf_point_format (wz_point_transform (point, size, symmetry), new_size).text,
            2);
  return point != WZ_NO_POINT;
}

/* Appends one word of a list of fifth moves, turned if it is a point. Returns what follows it. */
static const char *
append_turned (GString *out, const char *text, int size, WzSymmetry symmetry)
{
  const gsize length = g_ascii_isalpha (*text) ? 1 + strspn (text + 1, "0123456789") : 1;
  g_autofree char *word = g_strndup (text, length);
  WzPoint point = WZ_NO_POINT;

  if (length > 1 && text[1] != '0' && !g_ascii_isalpha (text[-1]))
    wz_point_parse (word, size, &point);
  if (point >= 0)
    {
      const char *name = wz_point_name (wz_point_transform (point, size, symmetry));

      g_string_append_c (out, g_ascii_isupper (*text) ? g_ascii_toupper (*name) : *name);
      g_string_append (out, name + 1);
    }
  else
    g_string_append (out, word);
  return text + length;
}

static void
transform_fifths (WzRecord *self, const char *id, const char *prefix, WzSymmetry symmetry)
{
  g_auto (GStrv) pairs = wz_record_dup_properties (self, WZ_ROOT);

  for (char **pair = pairs; *pair != NULL; pair += 2)
    {
      g_autofree char *padded = g_strconcat (" ", pair[1], NULL);
      const char *at = g_str_equal (*pair, id) ? strstr (padded + 1, prefix) : NULL;
      GString *turned;

      if (at == NULL)
        continue;
      at += strlen (prefix);
      turned = g_string_new_len (padded + 1, at - padded - 1);
      while (*at != '\0' && *at != '\n')
        at = append_turned (turned, at, self->size, symmetry);
      g_free (pair[1]);
      pair[1] = g_string_free (g_string_append (turned, at), FALSE);
    }
  wz_record_replace_properties (self, WZ_ROOT, (const char *const *) pairs);
}

/* A point has two letters before and after, so the values change in place. */
void
wz_record_transform_properties (WzRecord *self, WzNode node, int new_size, WzSymmetry symmetry)
{
  WzPropertyIter iter;

  for (wz_property_iter_init (&iter, self, node); wz_property_iter_next (&iter);)
    {
      char *value = (char *) iter.value;

      if (g_strv_contains (with_points, iter.id) &&
          transform_text (value, self->size, new_size, symmetry) && value[2] == ':' &&
          !g_str_equal (iter.id, "LB"))
        transform_text (value + 3, self->size, new_size, symmetry);
    }
  /* Databases, and Renju servers under some rules, write fifth moves like h8. */
  if (node == WZ_ROOT && symmetry != WZ_SYMMETRY_NONE)
    {
      transform_fifths (self, "GC", WZ_FIFTHS_PREFIX, symmetry);
      transform_fifths (self, "5A", "", symmetry);
    }
}

WzPoint
wz_record_find_outside (const WzRecord *self, WzNode node, int size)
{
  const WzPoint move = wz_record_point (self, node);

  if (move >= 0 && !wz_point_is_inside (move, size))
    return move;
  for (const char *const *id = with_points; wz_record_has_properties (self, node) && *id != NULL;
       id++)
    {
      g_autoptr (GArray) points = wz_record_get_points (self, node, *id);

      for (guint i = 0; i < points->len; i++)
        if (!wz_point_is_inside (g_array_index (points, WzPoint, i), size))
          return g_array_index (points, WzPoint, i);
    }
  return WZ_NO_POINT;
}

WzRule
wz_record_get_rule (const WzRecord *self)
{
  /* In order: "无禁手（长连不胜）" holds two of these, and "freestyle renju" is not Renju. */
  static const struct
  {
    const char *word;
    WzRule rule;
  } words[] = {
    { "长连不胜", WZ_RULE_STANDARD },   { "長連不勝", WZ_RULE_STANDARD },
    { "无禁", WZ_RULE_FREESTYLE },      { "無禁", WZ_RULE_FREESTYLE },
    { "freestyle", WZ_RULE_FREESTYLE }, { "caro", WZ_RULE_CARO },
    { "renju", WZ_RULE_RENJU },         { "rif", WZ_RULE_RENJU },
    { "yamaguchi", WZ_RULE_RENJU },     { "soos", WZ_RULE_RENJU },
    { "taraguchi", WZ_RULE_RENJU },     { "tarannikov", WZ_RULE_RENJU },
    { "sakata", WZ_RULE_RENJU },        { "有禁", WZ_RULE_RENJU },
    { "连珠", WZ_RULE_RENJU },          { "連珠", WZ_RULE_RENJU },
    { "山口", WZ_RULE_RENJU },          { "索索夫", WZ_RULE_RENJU },
    { "standard", WZ_RULE_STANDARD },   { "swap2", WZ_RULE_STANDARD },
  };
  const char *text = wz_record_get (self, WZ_ROOT, "RU");
  g_autofree char *lower = text != NULL ? g_strstrip (g_ascii_strdown (text, -1)) : NULL;
  WzRule rule = WZ_RULE_FREESTYLE;
  guint64 mask;

  if (lower == NULL || wz_rule_from_id (lower, &rule))
    return rule;
  if (g_ascii_string_to_unsigned (lower, 10, 0, 15, &mask, NULL))
    return wz_rule_from_gomocup ((int) mask);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (strstr (lower, words[i].word) != NULL)
      return words[i].rule;
  return rule;
}

void
wz_record_set_rule (WzRecord *self, WzRule rule)
{
  wz_record_set (self, WZ_ROOT, "RU", wz_rule_id (rule));
}

WzOpening
wz_record_get_opening (const WzRecord *self)
{
  WzOpening opening = WZ_OPENING_FREE;

  wz_opening_from_id (wz_record_get (self, WZ_ROOT, WZ_PROPERTY_OPENING), &opening);
  return opening;
}

const char *
wz_record_get_player (const WzRecord *self, WzStone stone)
{
  const char *name = wz_record_get (self, WZ_ROOT, stone == WZ_BLACK ? "PB" : "PW");

  return name != NULL && name[strspn (name, " \t\r\n")] != '\0' ? name : NULL;
}
