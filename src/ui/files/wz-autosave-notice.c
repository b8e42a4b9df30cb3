#include "ui/files/wz-autosave-notice.h"
#include "game/wz-narrate.h"

#include <glib/gi18n.h>

static void
update (WzAutosave *autosave, GParamSpec *spec, WzWorkspace *workspace)
{
  const char *heading = _ ("Autosave is not working, so save the game yourself");
  const GError *error = wz_autosave_get_error (autosave);
  GListModel *notices = wz_workspace_get_notices (workspace);
  g_autofree char *text = error != NULL ? wz_narrate_join (heading, error->message) : NULL;

  for (guint i = g_list_model_get_n_items (notices); i-- > 0;)
    {
      g_autoptr (WzNotice) notice = g_list_model_get_item (notices, i);

      if (g_str_has_prefix (notice->text, heading))
        wz_workspace_remove_notice (workspace, notice);
    }
  if (text != NULL)
    wz_workspace_add_notice (workspace, wz_notice_new (text));
}

void
wz_autosave_notice_attach (WzAutosave *autosave, WzWorkspace *workspace)
{
  g_signal_connect_object (autosave, "notify::error", G_CALLBACK (update), workspace, 0);
}
