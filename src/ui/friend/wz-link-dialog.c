#include "ui/friend/wz-link-dialog.h"

#include "ui/friend/wz-address-row.h"
#include "ui/friend/wz-qr-code.h"
#include "workspace/meeting/wz-meeting.h"

#include <glib/gi18n.h>

#define SECONDS_UNTIL_HELP 30

struct _WzLinkDialog
{
  GtkWindow parent_instance;

  WzGuest *guest;
  gboolean awaiting; /* the friend was not there when it opened */
  guint timer;

  GtkCheckButton *watching;
  GtkLabel *advice;
  WzQrCode *code;
  GtkLabel *link;
  GtkLabel *reach;
  GtkButton *copy;
  GtkWidget *waiting;
  GtkExpander *help;
  GtkLabel *help_text;
  AdwComboRow *address;
};

G_DEFINE_FINAL_TYPE (WzLinkDialog, wz_link_dialog, GTK_TYPE_WINDOW)

static void
update (WzLinkDialog *self)
{
  const WzAddressee *addressee = wz_guest_get_addressee (self->guest);
  const gboolean watching = gtk_check_button_get_active (self->watching);
  GUri *url = wz_guest_get_url (self->guest);
  g_autofree char *link =
      wz_link_format (url, watching ? &addressee->watching : &addressee->invitation);
  g_autofree char *help = NULL;

  if (self->awaiting && wz_guest_get_state (self->guest)->chairs[WZ_CHAIR_INVITED].present)
    {
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }
  if (g_str_equal (link, gtk_label_get_text (self->link)))
    return;
  help = g_strdup_printf (
      _ ("• Your friend must be on the same network as this computer, such as the same Wi-Fi. Guest and public networks often keep devices apart.\n"
         "• A firewall on this computer must let in TCP port %d.\n"
         "• With a VPN or several networks, try another address below.\n"
         "• For a friend in another place, start the game on a club server."),
      g_uri_get_port (url));
  gtk_label_set_text (
      self->advice,
      watching
          ? _ ("Anyone with this link can watch, but cannot play or read the chat.")
          : _ ("Let your friend scan the code, or send them the link. They need nothing but a browser."));
  gtk_label_set_text (self->link, link);
  gtk_label_set_text (self->reach, wz_address_describe_reach (g_uri_get_host (url)));
  gtk_label_set_text (self->help_text, help);
  gtk_button_set_label (self->copy, _ ("C_opy the Link"));
  wz_qr_code_set_text (self->code, link);
}

static void
on_copy (WzLinkDialog *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          gtk_label_get_text (self->link));
  gtk_button_set_label (self->copy, _ ("Copied"));
}

static gboolean
on_nobody_came (gpointer data)
{
  WzLinkDialog *self = data;

  self->timer = 0;
  gtk_expander_set_expanded (self->help, TRUE);
  return G_SOURCE_REMOVE;
}

static void
wz_link_dialog_dispose (GObject *object)
{
  WzLinkDialog *self = WZ_LINK_DIALOG (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->guest != NULL)
    g_signal_handlers_disconnect_by_data (self->guest, self);
  g_clear_object (&self->guest);
  G_OBJECT_CLASS (wz_link_dialog_parent_class)->dispose (object);
}

static void
wz_link_dialog_class_init (WzLinkDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wz_link_dialog_dispose;
  g_type_ensure (WZ_TYPE_QR_CODE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/friend/wz-link-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, WzLinkDialog, watching);
  gtk_widget_class_bind_template_child (widget_class, WzLinkDialog, advice);
  gtk_widget_class_bind_template_child (widget_class, WzLinkDialog, code);
  gtk_widget_class_bind_template_child (widget_class, WzLinkDialog, link);
  gtk_widget_class_bind_template_child (widget_class, WzLinkDialog, reach);
  gtk_widget_class_bind_template_child (widget_class, WzLinkDialog, copy);
  gtk_widget_class_bind_template_child (widget_class, WzLinkDialog, waiting);
  gtk_widget_class_bind_template_child (widget_class, WzLinkDialog, help);
  gtk_widget_class_bind_template_child (widget_class, WzLinkDialog, help_text);
  gtk_widget_class_bind_template_child (widget_class, WzLinkDialog, address);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

static void
wz_link_dialog_init (WzLinkDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wz_address_row_bind (self->address);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->copy));
}

GtkWindow *
wz_link_dialog_new (WzWorkspace *workspace)
{
  WzLinkDialog *self = g_object_new (WZ_TYPE_LINK_DIALOG, NULL);
  WzMeeting *meeting = wz_workspace_get_meeting (workspace);
  const gboolean inviting =
      wz_guest_get_addressee (wz_meeting_get_guest (meeting))->invitation.text[0] != '\0';

  self->guest = g_object_ref (wz_meeting_get_guest (meeting));
  self->awaiting = inviting && !wz_meeting_get_state (meeting)->chairs[WZ_CHAIR_INVITED].present;
  if (self->awaiting)
    self->timer = g_timeout_add_seconds (SECONDS_UNTIL_HELP, on_nobody_came, self);
  gtk_check_button_set_active (self->watching, !self->awaiting);
  gtk_widget_set_visible (GTK_WIDGET (self->watching), inviting);
  gtk_widget_set_visible (self->waiting, self->awaiting);
  gtk_widget_set_visible (GTK_WIDGET (self->help), wz_meeting_is_hosted_here (meeting));
  gtk_widget_set_visible (GTK_WIDGET (self->reach), wz_meeting_is_hosted_here (meeting));
  g_signal_connect_swapped (self->watching, "toggled", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->guest, "changed", G_CALLBACK (update), self);
  g_signal_connect_object (meeting, "ended", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WINDOW (self);
}
