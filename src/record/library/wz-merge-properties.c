#include "record/library/wz-merge-properties.h"

#include <string.h>

#define LABEL_PREFIX (sizeof "aa:" - 1)

/* Whether @part stands in @text between two of @separator, or its ends: "no win" lacks "win". */
static gboolean
holds (const char *text, const char *part, char separator)
{
  const gsize length = strlen (part);

  for (const char *at = text; length > 0 && (at = strstr (at, part)) != NULL; at++)
    if ((at == text || at[-1] == separator) && (at[length] == '\0' || at[length] == separator))
      return TRUE;
  return length == 0;
}

/* The place in @pairs of the first value of @id that begins with @length bytes of @start. */
static char **
find_value (const GPtrArray *pairs, const char *id, const char *start, gsize length)
{
  for (guint i = 0; i < pairs->len; i += 2)
    if (g_str_equal (pairs->pdata[i], id) && strncmp (pairs->pdata[i + 1], start, length) == 0)
      return (char **) &pairs->pdata[i + 1];
  return NULL;
}

static gboolean
add_pair (GPtrArray *pairs, const char *id, const char *value)
{
  g_ptr_array_add (pairs, g_strdup (id));
  g_ptr_array_add (pairs, g_strdup (value));
  return TRUE;
}

/* Joins @value to the one that shares its first @skip bytes. Returns whether anything changed. */
static gboolean
join (GPtrArray *pairs, const char *id, const char *value, gsize skip, const char *separator)
{
  char **place = find_value (pairs, id, value, skip);
  g_autofree char *old = NULL;

  if (place == NULL)
    return add_pair (pairs, id, value);
  if (holds (*place + skip, value + skip, *separator))
    return FALSE;
  old = *place;
  *place = holds (value + skip, old + skip, *separator)
               ? g_strdup (value)
               : g_strconcat (old, separator, value + skip, NULL);
  return TRUE;
}

static gboolean
add (GPtrArray *pairs, const char *id, const char *value, gboolean from_root)
{
  static const char *const marks[] = { "TR", "SQ", "CR", "MA", "SL", "AR", "LN", NULL };
  const gboolean is_name = g_str_equal (id, "N");
  const gboolean known = find_value (pairs, id, value, strlen (value) + 1) != NULL;
  const gboolean has_id = find_value (pairs, id, "", 0) != NULL;

  if (known)
    return FALSE;
  /* A game comment that begins so lists the fifth moves offered, and is a detail of that game. */
  if (g_str_equal (id, "C") || (is_name && has_id) ||
      (g_str_equal (id, "GC") && !g_str_has_prefix (value, "5A: ")))
    return join (pairs, "C", value, 0, "\n\n");
  if (g_str_equal (id, "LB") && strlen (value) >= LABEL_PREFIX)
    return join (pairs, id, value, LABEL_PREFIX, "/");
  if (g_strv_contains (marks, id) || (!has_id && (!from_root || is_name || g_str_equal (id, "HO"))))
    return add_pair (pairs, id, value);
  return FALSE;
}

static gboolean
are_equal (const WzRecord *record, WzNode ours, const WzRecord *from, WzNode theirs)
{
  WzPropertyIter first;
  WzPropertyIter second;

  wz_property_iter_init (&first, record, ours);
  for (wz_property_iter_init (&second, from, theirs); wz_property_iter_next (&second);)
    if (!wz_property_iter_next (&first) || !g_str_equal (first.id, second.id) ||
        !g_str_equal (first.value, second.value))
      return FALSE;
  return TRUE;
}

GStrv
wz_merge_properties (const WzRecord *record, WzNode ours, const WzRecord *from, WzNode theirs)
{
  g_autoptr (GPtrArray) pairs = NULL;
  gboolean changed = FALSE;
  WzPropertyIter iter;

  if (are_equal (record, ours, from, theirs))
    return NULL;
  pairs = g_ptr_array_new_with_free_func (g_free);
  for (wz_property_iter_init (&iter, record, ours); wz_property_iter_next (&iter);)
    add_pair (pairs, iter.id, iter.value);
  for (wz_property_iter_init (&iter, from, theirs); wz_property_iter_next (&iter);)
    changed |= add (pairs, iter.id, iter.value, theirs == WZ_ROOT);
  if (!changed)
    return NULL;
  g_ptr_array_add (pairs, NULL);
  return (GStrv) g_ptr_array_free (g_steal_pointer (&pairs), FALSE);
}
