#include "net/protocol/wz-message.h"

/* The parser recurses for each bracket. Chat can hold 4,000 of them. */
#define MAX_BRACKETS 5000

static gboolean
is_surrogate (const char *escape, const char *second_digits)
{
  return g_str_has_prefix (escape, "\\u") && g_ascii_tolower (escape[2]) == 'd' &&
         escape[3] != '\0' && strchr (second_digits, g_ascii_tolower (escape[3])) != NULL &&
         g_ascii_isxdigit (escape[4]) && g_ascii_isxdigit (escape[5]);
}

/* Keeps from json-glib 1.6 what it cannot take: it asserts on half a surrogate pair. */
static gboolean
is_safe_to_parse (const char *text)
{
  guint n_brackets = 0;

  for (const char *c = text; *c != '\0'; c++)
    if (*c == '[' || *c == '{')
      n_brackets++;
    else if (is_surrogate (c, "89ab") && is_surrogate (c + 6, "cdef"))
      c += 11;
    else if (is_surrogate (c, "89abcdef"))
      return FALSE;
    else if (g_str_has_prefix (c, "\\\\"))
      c++;
  return n_brackets <= MAX_BRACKETS && text[strspn (text, " \t\r\n")] == '{';
}

JsonObject *
wz_message_parse (const char *text, gsize length)
{
  g_autofree char *whole =
      g_utf8_validate_len (text, length, NULL) ? g_strndup (text, length) : NULL;
  g_autoptr (JsonNode) root =
      whole != NULL && is_safe_to_parse (whole) ? json_from_string (whole, NULL) : NULL;

  return root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_dup_object (root) : NULL;
}

JsonObject *
wz_message_new (const char *type)
{
  JsonObject *message = json_object_new ();

  json_object_set_string_member (message, "type", type);
  return message;
}

char *
wz_message_format (JsonObject *message)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), message);

  return json_to_string (root, FALSE);
}

static JsonNode *
of_type (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

static JsonNode *
member (JsonObject *message, const char *name, GType type)
{
  return message != NULL ? of_type (json_object_get_member (message, name), type) : NULL;
}

static JsonNode *
element (JsonArray *array, guint index, GType type)
{
  if (array == NULL || index >= json_array_get_length (array))
    return NULL;
  return of_type (json_array_get_element (array, index), type);
}

/* An escape can spell bytes that are no UTF-8. */
static const char *
valid_string (JsonNode *node)
{
  const char *text = node != NULL ? json_node_get_string (node) : NULL;

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

const char *
wz_message_string (JsonObject *message, const char *name)
{
  return valid_string (member (message, name, G_TYPE_STRING));
}

gint64
wz_message_int (JsonObject *message, const char *name, gint64 fallback)
{
  JsonNode *node = member (message, name, G_TYPE_INT64);

  return node != NULL ? json_node_get_int (node) : fallback;
}

double
wz_message_double (JsonObject *message, const char *name)
{
  JsonNode *node = member (message, name, G_TYPE_DOUBLE);

  return node != NULL ? json_node_get_double (node) : (double) wz_message_int (message, name, 0);
}

gboolean
wz_message_boolean (JsonObject *message, const char *name)
{
  JsonNode *node = member (message, name, G_TYPE_BOOLEAN);

  return node != NULL && json_node_get_boolean (node);
}

JsonObject *
wz_message_object (JsonObject *message, const char *name)
{
  JsonNode *node = member (message, name, JSON_TYPE_OBJECT);

  return node != NULL ? json_node_get_object (node) : NULL;
}

JsonArray *
wz_message_array (JsonObject *message, const char *name)
{
  JsonNode *node = member (message, name, JSON_TYPE_ARRAY);

  return node != NULL ? json_node_get_array (node) : NULL;
}

const char *
wz_message_string_at (JsonArray *array, guint index)
{
  return valid_string (element (array, index, G_TYPE_STRING));
}

JsonObject *
wz_message_object_at (JsonArray *array, guint index)
{
  JsonNode *node = element (array, index, JSON_TYPE_OBJECT);

  return node != NULL ? json_node_get_object (node) : NULL;
}

JsonObject *
wz_message_add_object (JsonObject *message, const char *name)
{
  JsonObject *member = json_object_new ();

  json_object_set_object_member (message, name, member);
  return member;
}

JsonArray *
wz_message_add_array (JsonObject *message, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (message, name, array);
  return array;
}

static gboolean
changes_direction (gunichar c)
{
  return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

char *
wz_message_clean (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  GString *line = g_string_new (NULL);

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      const gunichar c = g_utf8_get_char (next);

      if (g_unichar_isspace (c) || g_unichar_iscntrl (c))
        g_string_append_c (line, ' ');
      else if (!changes_direction (c))
        g_string_append_unichar (line, c);
    }
  return g_strstrip (g_string_free (line, FALSE));
}
