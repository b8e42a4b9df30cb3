#include "ui/friend/wz-friend-dialogs.h"

#include "ui/dialogs/wz-dialogs.h"
#include "ui/friend/wz-invite-dialog.h"
#include "ui/friend/wz-link-dialog.h"

#include <glib/gi18n.h>

static void
show_link (GtkWindow *window, GVariant *value, WzWorkspace *workspace)
{
  wz_dialog_present (wz_link_dialog_new (workspace), window);
}

static void
invite (GtkWindow *window, GVariant *value, WzWorkspace *workspace)
{
  wz_dialog_present (wz_invite_dialog_new (workspace, FALSE), window);
}

static void
join (GtkWindow *window, GVariant *value, WzWorkspace *workspace)
{
  wz_dialog_present (wz_invite_dialog_new (workspace, TRUE), window);
}

static void
free_seat (WzWorkspace *workspace)
{
  wz_workspace_run (workspace, "free-seat");
}

static void
ask_to_free_seat (GtkWindow *window, GVariant *value, WzWorkspace *workspace)
{
  const WzButton buttons[] = { { "cancel", _ ("_Cancel"), WZ_BUTTON_PLAIN },
                               { "free", _ ("_Free the Seat"), WZ_BUTTON_DESTRUCTIVE },
                               { 0 } };

  g_signal_connect_object (
      wz_dialog_ask (
          window, _ ("Free Your Friend’s Seat?"),
          _ ("Their link will stop working, and you get a new one to give to anyone. The position stays."),
          buttons),
      "response::free", G_CALLBACK (free_seat), workspace, G_CONNECT_SWAPPED);
}

void
wz_friend_dialogs_attach (GtkWindow *window, WzWorkspace *workspace)
{
  g_signal_connect_object (workspace, "request::invite", G_CALLBACK (invite), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::join", G_CALLBACK (join), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::show-link", G_CALLBACK (show_link), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::ask-free-seat", G_CALLBACK (ask_to_free_seat),
                           window, G_CONNECT_SWAPPED);
}
