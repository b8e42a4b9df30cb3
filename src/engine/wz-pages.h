/* Memory for a large table that is read at random. */
#pragma once

#include <glib.h>

/* Zeroed, and aligned to a cache line. */
typedef struct
{
  gpointer start;
  gsize size;
  gpointer allocation;
} WzPages;

/* Takes about @bytes, or less if the system will not give that much. The pages stay untouched until
 * they are used, so a large table costs no time here. */
void wz_pages_init (WzPages *self, gsize bytes);
void wz_pages_clear (WzPages *self);
