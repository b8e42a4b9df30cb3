#include "ui/wz-first-windows.h"
#include "base/wz-settings.h"
#include "ui/wz-window.h"
#include "workspace/features/wz-keeping.h"
#include "workspace/meeting/wz-meeting.h"
#include "workspace/wz-computers.h"

#include <glib/gi18n.h>

/* Takes @text, which may be NULL. */
static void
complain (GPtrArray *complaints, char *text)
{
  if (text != NULL)
    g_ptr_array_add (complaints, text);
}

/* A small game is there when its window appears; a large one is read behind a progress bar. */
static gboolean
recover (WzWindow *window, WzSlot *slot, WzStartKind kind, GError **error)
{
  if (!wz_slot_is_small (slot))
    {
      gtk_window_present (GTK_WINDOW (window));
      wz_window_recover (window, slot);
      return TRUE;
    }
  if (!wz_autosave_recover (wz_window_get_autosave (window), slot, error))
    return FALSE;
  if (kind != WZ_START_AGAIN)
    wz_workspace_say (wz_window_get_workspace (window), _ ("Your last game has been brought back"));
  gtk_window_present (GTK_WINDOW (window));
  return TRUE;
}

/* Those whose games the autosave has not brought back, such as one without a move. */
static void
resume_meetings (GtkApplication *application, WzWindow *window)
{
  while (wz_meeting_was_interrupted ())
    {
      WzMeeting *meeting;

      if (!wz_window_is_blank (window))
        window = wz_window_new (application);
      gtk_window_present (GTK_WINDOW (window));
      meeting = wz_workspace_get_meeting (wz_window_get_workspace (window));
      wz_meeting_resume (meeting);
      if (!wz_meeting_is_on (meeting))
        return;
    }
}

void
wz_first_windows_open (GtkApplication *application, WzStartKind kind)
{
  g_autoptr (GPtrArray) slots = wz_slot_claim_orphans ();
  g_autoptr (GPtrArray) complaints = g_ptr_array_new_with_free_func (g_free);
  /* Windows are numbered as they are made, so one that a damaged slot has left empty is reused. */
  WzWindow *empty = wz_window_new (application);
  WzWindow *shown = NULL;

  complain (complaints, wz_settings_take_complaint ());
  for (guint i = 0; i < slots->len; i++)
    {
      g_autoptr (GError) error = NULL;

      if (empty == NULL)
        empty = wz_window_new (application);
      if (recover (empty, g_ptr_array_index (slots, i), kind, &error))
        shown = g_steal_pointer (&empty);
      else
        complain (complaints, g_strdup (error->message));
    }
  if (shown == NULL)
    {
      shown = g_steal_pointer (&empty);
      if (kind != WZ_START_WITH_FILES)
        wz_workspace_resume (wz_window_get_workspace (shown));
      gtk_window_present (GTK_WINDOW (shown));
    }
  if (empty != NULL)
    gtk_window_destroy (GTK_WINDOW (empty));
  resume_meetings (application, shown);
  complain (complaints, wz_computers_take_complaint ());
  for (guint i = 0; i < complaints->len; i++)
    wz_workspace_add_notice (wz_window_get_workspace (shown),
                             wz_notice_new (g_ptr_array_index (complaints, i)));
}
