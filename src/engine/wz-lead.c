#include "engine/wz-lead.h"

void
wz_lead_init (WzLead *self)
{
  g_mutex_init (&self->mutex);
  atomic_init (&self->depth, 0);
}

void
wz_lead_clear (WzLead *self)
{
  g_mutex_clear (&self->mutex);
}

int
wz_lead_exchange (WzLead *self, int depth, WzSearchLine *lines, int n_lines)
{
  g_mutex_lock (&self->mutex);
  if (depth > atomic_load (&self->depth))
    {
      memcpy (self->lines, lines, n_lines * sizeof *lines);
      atomic_store (&self->depth, depth);
    }
  else
    {
      memcpy (lines, self->lines, n_lines * sizeof *lines);
      depth = atomic_load (&self->depth);
    }
  g_mutex_unlock (&self->mutex);
  return depth;
}
