#include "game/storage/wz-recovery.h"
#include "game/storage/wz-home.h"
#include "record/wz-record-dump.h"

void
wz_recovery_free (WzRecovery *self)
{
  wz_slot_unref (self->slot);
  g_clear_pointer (&self->state, g_variant_dict_unref);
  wz_record_free (self->record);
  g_clear_pointer (&self->source, wz_source_free);
  g_free (self);
}

WzRecovery *
wz_recovery_read (WzSlot *slot, GError **error)
{
  g_autoptr (WzRecovery) self = g_new0 (WzRecovery, 1);
  g_autoptr (GVariant) base = NULL;
  g_autoptr (GVariant) state = NULL;
  WzHome home = { 0 };

  self->slot = wz_slot_ref (slot);
  if (wz_slot_read (slot, &base, &state))
    {
      self->state = g_variant_dict_new (state);
      if (base != NULL)
        self->record = wz_record_undump (base);
      else
        home = wz_home_restore (self->state);
    }
  if (home.file != NULL)
    {
      self->source =
          wz_source_read (home.file, &(WzReadOptions){ .encoding = home.encoding }, error);
      if (self->source != NULL && self->source->collection->damage != NULL)
        {
          g_propagate_error (error, g_steal_pointer (&self->source->collection->damage));
          g_clear_pointer (&self->source, wz_source_free);
        }
      if (self->source == NULL)
        wz_slot_remove (slot, 0);
    }
  else if (self->record == NULL)
    wz_slot_set_aside (slot, error);
  wz_home_clear (&home);
  return self->record != NULL || self->source != NULL ? g_steal_pointer (&self) : NULL;
}

static void
read_in_thread (GTask *task, gpointer object, gpointer slot, GCancellable *cancellable)
{
  GError *error = NULL;
  WzRecovery *self = wz_recovery_read (slot, &error);

  if (self == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, self, (GDestroyNotify) wz_recovery_free);
}

void
wz_recovery_read_async (WzSlot *slot, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, wz_slot_ref (slot), (GDestroyNotify) wz_slot_unref);
  g_task_run_in_thread (task, read_in_thread);
}

WzRecovery *
wz_recovery_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
