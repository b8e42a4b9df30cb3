#include "wz-test-formats.h"

WzCollection *
wz_test_try_read (const char *data, gsize length, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, length);

  return wz_formats_read (bytes, &(WzReadOptions){ .name = name }, error);
}

WzCollection *
wz_test_read (const char *data, gsize length)
{
  g_autoptr (GError) error = NULL;
  WzCollection *collection = wz_test_try_read (data, length, NULL, &error);

  g_assert_no_error (error);
  g_assert_no_error (collection->damage);
  return collection;
}

char *
wz_test_main_line (const WzRecord *game)
{
  GString *line = g_string_new (NULL);

  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_first_child (game, node))
    if (wz_record_stone (game, node) != WZ_EMPTY)
      g_string_append_printf (line, "%s%s", line->len > 0 ? " " : "",
                              wz_point_name (wz_record_point (game, node)));
  return g_string_free (line, FALSE);
}

char *
wz_test_outline (const char *data, gsize length, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WzCollection) collection = wz_test_try_read (data, length, name, &error);
  GString *outline;

  if (collection == NULL)
    return g_strconcat ("refused: ", error->message, NULL);
  outline = g_string_new (wz_format_get_id (collection->format));
  for (guint i = 0; i < collection->games->len; i++)
    {
      g_autofree char *line = wz_test_main_line (wz_collection_game (collection, i));

      g_string_append_printf (outline, "%s %d: %s", i > 0 ? " |" : "",
                              wz_record_get_size (wz_collection_game (collection, i)), line);
    }
  if (collection->damage != NULL)
    g_string_append_printf (outline, " ! %s", collection->damage->message);
  for (guint i = 0; i < collection->notes->len; i++)
    g_string_append_printf (outline, " ? %s", (const char *) collection->notes->pdata[i]);
  return g_string_free (outline, FALSE);
}

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(const char *const *) a, *(const char *const *) b);
}

char *
wz_test_describe (const WzRecord *game)
{
  const WzNode current = wz_record_get_current (game);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%d", wz_record_get_size (game));
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_walk (game, node, WZ_ROOT))
    {
      g_autoptr (GPtrArray) properties = g_ptr_array_new_with_free_func (g_free);
      WzPropertyIter iter;

      if (node != WZ_ROOT)
        g_string_append_printf (
            text, " %s%c%s", wz_record_next_sibling (game, node) != WZ_NO_NODE ? "(" : "",
            ".BW"[wz_record_stone (game, node)], wz_point_name (wz_record_point (game, node)));
      for (wz_property_iter_init (&iter, game, node); wz_property_iter_next (&iter);)
        g_ptr_array_add (properties, g_strdup_printf (" %s[%s]", iter.id, iter.value));
      g_ptr_array_sort (properties, compare_strings);
      for (guint i = 0; i < properties->len; i++)
        g_string_append (text, properties->pdata[i]);
      if (node == current)
        g_string_append_c (text, '*');
      if (wz_record_first_child (game, node) == WZ_NO_NODE)
        g_string_append_c (text, ')');
    }
  return g_string_free (text, FALSE);
}

GBytes *
wz_test_write (const char *format, const WzRecord *game)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = wz_format_write (wz_format_by_id (format), &game, 1, &error);

  g_assert_no_error (error);
  return bytes;
}
