#include "engine/wz-pages.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#define CACHE_LINE 64
#define HUGE_PAGE ((gsize) 2 << 20)
#define MIN_BYTES 4096

void
wz_pages_init (WzPages *self, gsize bytes)
{
  gsize alignment;

  bytes = MAX (bytes, MIN_BYTES);
  while ((self->allocation = g_try_malloc0 (bytes)) == NULL && bytes > MIN_BYTES)
    bytes /= 2;
  if (self->allocation == NULL)
    self->allocation = g_malloc0 (bytes);

  /* Huge pages make probes faster, but clearing many at first touch would delay a stop. */
  alignment = bytes >= 8 * HUGE_PAGE && bytes <= 64 * HUGE_PAGE ? HUGE_PAGE : CACHE_LINE;
  self->start = (char *) self->allocation + -(guintptr) self->allocation % alignment;
  self->size = bytes - alignment;
#ifdef MADV_HUGEPAGE
  if (alignment == HUGE_PAGE)
    madvise (self->start, self->size, MADV_HUGEPAGE);
#endif
}

void
wz_pages_clear (WzPages *self)
{
  g_free (self->allocation);
  *self = (WzPages){ 0 };
}
