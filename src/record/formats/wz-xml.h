/* Reads the XML databases element by element. */
#pragma once

#include "record/formats/wz-format-private.h"

typedef struct
{
  const char **names;
  const char **values;
} WzAttributes;

/* The attribute's value, or "". Names of attributes and elements match in either case. */
const char *wz_xml_attribute (WzAttributes attributes, const char *name);
gboolean wz_xml_is (const char *element, const char *name);

typedef struct
{
  void (*start) (gpointer data, const char *element, WzAttributes attributes);
  /* @content is the text since the last start tag. */
  void (*end) (gpointer data, const char *element, const char *content, guint line);
} WzXmlHandlers;

/* Reads the first element named @root, in lower case, and passes over any text around it. */
void wz_xml_read (WzReader *reader, const char *root, const WzXmlHandlers *handlers, gpointer data);

/* Real databases have a few mistyped games among a hundred thousand. The file itself is whole, so
 * they are pointed out and do not count as damage. */
void wz_xml_play_moves (WzLine *game, const char *text, guint line);
