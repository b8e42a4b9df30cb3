#include "record/wz-collection.h"

WzCollection *
wz_collection_new (void)
{
  WzCollection *self = g_atomic_rc_box_new0 (WzCollection);

  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) wz_record_free);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  return self;
}

WzCollection *
wz_collection_ref (WzCollection *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  WzCollection *self = data;

  g_ptr_array_unref (self->games);
  g_ptr_array_unref (self->notes);
  g_free (self->encoding);
  g_clear_error (&self->damage);
}

void
wz_collection_unref (WzCollection *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
