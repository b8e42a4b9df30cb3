#include "ui/friend/wz-invite-dialog.h"

#include "base/wz-settings.h"
#include "ui/friend/wz-address-row.h"
#include "ui/new-game/wz-rules-row.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/features/wz-keeping.h"
#include "workspace/meeting/wz-meeting.h"

#include <glib/gi18n.h>

struct _WzInviteDialog
{
  GtkWindow parent_instance;

  WzWorkspace *workspace;
  gboolean joining;

  GtkButton *go;
  GtkWidget *name;
  GtkWidget *link;
  AdwComboRow *begins; /* in the order of WzBegins */
  WzRulesRow *rules;
  GtkWidget *where;
  GtkCheckButton *here;
  GtkCheckButton *on_server;
  AdwComboRow *address;
  GtkWidget *server;
  GtkWidget *problem;
};

G_DEFINE_FINAL_TYPE (WzInviteDialog, wz_invite_dialog, GTK_TYPE_WINDOW)

static gboolean
check (WzInviteDialog *self, GError **error)
{
  const WzRefusal refusal = wz_request_set_text (&(WzRequest){ .kind = WZ_REQUEST_JOIN },
                                                 gtk_editable_get_text (GTK_EDITABLE (self->name)));
  g_autoptr (GUri) url = NULL;
  WzKey key;

  if (refusal != WZ_REFUSAL_NONE)
    return wz_refusal_set (error, refusal);
  if (!self->joining && !gtk_check_button_get_active (self->on_server))
    return TRUE;
  url = wz_link_parse (
      gtk_editable_get_text (GTK_EDITABLE (self->joining ? self->link : self->server)),
      self->joining ? &key : NULL, error);
  return url != NULL;
}

static void
remember_plan (WzInviteDialog *self)
{
  WzSetup setup = { 0 };

  wz_rules_row_read (self->rules, &setup);
  wz_meeting_set_plan (&setup, adw_combo_row_get_selected (self->begins));
}

static void
on_go (WzInviteDialog *self)
{
  g_autoptr (WzWorkspace) workspace = g_object_ref (self->workspace);
  g_autoptr (GError) error = NULL;
  GVariant *link;

  if (!check (self, &error))
    {
      wz_label_show (self->problem, error->message);
      return;
    }
  link = self->joining ? g_variant_new_string (gtk_editable_get_text (GTK_EDITABLE (self->link)))
                       : NULL;
  if (!self->joining)
    remember_plan (self);
  gtk_window_destroy (GTK_WINDOW (self));
  g_action_group_activate_action (wz_workspace_get_actions (workspace),
                                  link != NULL ? "join-link" : "start-inviting", link);
}

static void
wz_invite_dialog_finalize (GObject *object)
{
  g_object_unref (WZ_INVITE_DIALOG (object)->workspace);
  G_OBJECT_CLASS (wz_invite_dialog_parent_class)->finalize (object);
}

static void
wz_invite_dialog_class_init (WzInviteDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wz_invite_dialog_finalize;
  g_type_ensure (WZ_TYPE_RULES_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/friend/wz-invite-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, WzInviteDialog, go);
  gtk_widget_class_bind_template_child (widget_class, WzInviteDialog, name);
  gtk_widget_class_bind_template_child (widget_class, WzInviteDialog, link);
  gtk_widget_class_bind_template_child (widget_class, WzInviteDialog, begins);
  gtk_widget_class_bind_template_child (widget_class, WzInviteDialog, rules);
  gtk_widget_class_bind_template_child (widget_class, WzInviteDialog, where);
  gtk_widget_class_bind_template_child (widget_class, WzInviteDialog, here);
  gtk_widget_class_bind_template_child (widget_class, WzInviteDialog, on_server);
  gtk_widget_class_bind_template_child (widget_class, WzInviteDialog, address);
  gtk_widget_class_bind_template_child (widget_class, WzInviteDialog, server);
  gtk_widget_class_bind_template_child (widget_class, WzInviteDialog, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_go);
}

static void
wz_invite_dialog_init (WzInviteDialog *self)
{
  GSettings *settings = wz_settings_get ("network");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_check_button_set_group (self->on_server, self->here);
  gtk_check_button_set_active (
      g_settings_get_boolean (settings, "use-server") ? self->on_server : self->here, TRUE);
  g_settings_bind (settings, "use-server", self->on_server, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "server", self->server, "text", G_SETTINGS_BIND_DEFAULT);
  wz_address_row_bind (self->address);
}

GtkWindow *
wz_invite_dialog_new (WzWorkspace *workspace, gboolean joining)
{
  WzInviteDialog *self = g_object_new (WZ_TYPE_INVITE_DIALOG, "title",
                                       joining ? _ ("Join a Friend") : _ ("Invite a Friend"), NULL);
  const gboolean has_name =
      wz_profile_get_name (wz_people_get_current (wz_workspace_get_people (workspace))) != NULL;
  const WzTerms terms = wz_meeting_plan ();
  const WzSetup setup = wz_terms_to_setup (&terms);

  self->workspace = g_object_ref (workspace);
  self->joining = joining;
  if (!has_name)
    g_settings_bind (wz_settings_get ("network"), "name", self->name, "text",
                     G_SETTINGS_BIND_DEFAULT);
  wz_rules_row_show (self->rules, &setup);
  adw_combo_row_set_selected (self->begins, terms.begins);
  gtk_button_set_label (self->go, joining ? _ ("_Join") : _ ("_Invite"));
  gtk_widget_set_visible (self->name, !has_name);
  gtk_widget_set_visible (self->link, joining);
  gtk_widget_set_visible (GTK_WIDGET (self->begins), !joining);
  gtk_widget_set_visible (GTK_WIDGET (self->rules), !joining);
  gtk_widget_set_visible (self->where, !joining);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->go));
  if (joining || !has_name)
    gtk_widget_grab_focus (joining ? self->link : self->name);
  return GTK_WINDOW (self);
}
