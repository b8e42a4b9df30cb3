#include "ui/files/wz-library-requests.h"

#include "ui/dialogs/wz-dialogs.h"
#include "ui/files/wz-loading.h"
#include "ui/files/wz-worksheet-dialog.h"
#include "workspace/features/wz-merging.h"

#include <glib/gi18n.h>

static void
activate_with (GtkWindow *window, GFile *file, gpointer action)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (uri != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), action, "s", uri);
}

static void
choose_file_to_merge (GtkWindow *window)
{
  wz_dialog_choose_file (window, _ ("Merge a File into This Record"), NULL,
                         wz_loading_new_filter (), activate_with, "win.merge-uri");
}

static void
choose_explorer_folder (GtkWindow *window)
{
  wz_dialog_choose_folder (window, _ ("Choose a Folder of Records"), activate_with,
                           "win.explore-folder");
}

static void
show_worksheet (WzWorkspace *workspace, GVariant *value, GtkWindow *window)
{
  wz_dialog_present (wz_worksheet_dialog_new (workspace), window);
}

static void
on_clipboard_text (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzWorkspace) workspace = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text != NULL)
    wz_workspace_paste_text_as_branch (workspace, text);
  else
    wz_workspace_refuse (workspace, _ ("The clipboard holds no text"));
}

static void
paste_branch (WzWorkspace *workspace)
{
  gdk_clipboard_read_text_async (gdk_display_get_clipboard (gdk_display_get_default ()), NULL,
                                 on_clipboard_text, g_object_ref (workspace));
}

void
wz_library_requests_attach (GtkWindow *window, WzWorkspace *workspace)
{
  g_signal_connect (workspace, "request::paste-branch", G_CALLBACK (paste_branch), NULL);
  g_signal_connect_object (workspace, "request::merge", G_CALLBACK (choose_file_to_merge), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::choose-explorer-folder",
                           G_CALLBACK (choose_explorer_folder), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::worksheet", G_CALLBACK (show_worksheet), window,
                           G_CONNECT_DEFAULT);
}
