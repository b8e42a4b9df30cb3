/* Messages are JSON objects with a "type". Whatever is read here may come from anyone. */
#pragma once

#include <json-glib/json-glib.h>

/* NULL unless @text is a JSON object in valid UTF-8. */
JsonObject *wz_message_parse (const char *text, gsize length);

JsonObject *wz_message_new (const char *type);
char *wz_message_format (JsonObject *message);

/* A member that is missing or of another type gives NULL, FALSE or @fallback. */
const char *wz_message_string (JsonObject *message, const char *name);
gint64 wz_message_int (JsonObject *message, const char *name, gint64 fallback);
double wz_message_double (JsonObject *message, const char *name);
gboolean wz_message_boolean (JsonObject *message, const char *name);
JsonObject *wz_message_object (JsonObject *message, const char *name);
JsonArray *wz_message_array (JsonObject *message, const char *name);

/* The same for an element. @array may be NULL, as @message may be above. */
const char *wz_message_string_at (JsonArray *array, guint index);
JsonObject *wz_message_object_at (JsonArray *array, guint index);

/* Adds an empty member, and returns it to be filled. */
JsonObject *wz_message_add_object (JsonObject *message, const char *name);
JsonArray *wz_message_add_array (JsonObject *message, const char *name);

/* A person's text as one line: no control characters, none that reorder what follows, and no
 * space at its ends. NULL gives "". */
char *wz_message_clean (const char *text);
