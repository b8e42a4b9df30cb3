#include "ui/my-games/wz-person-chooser.h"

#include "ui/dialogs/wz-dialogs.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/features/wz-keeping.h"

#include <glib/gi18n.h>

struct _WzPersonChooser
{
  WzPane parent_instance;

  WzPeople *people;
  gboolean following; /* the list is being set to match the people */
  gboolean adding;    /* the name being asked for is a new person's */
  GtkEntryBuffer *name;

  GtkDropDown *list;
};

G_DEFINE_FINAL_TYPE (WzPersonChooser, wz_person_chooser, WZ_TYPE_PANE)

static void ask_name (WzPersonChooser *self, const char *complaint);

static GtkWindow *
window_of (WzPersonChooser *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
follow (WzPersonChooser *self)
{
  const guint n_people = g_list_model_get_n_items (G_LIST_MODEL (self->people));
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (self->list));

  if (self->following)
    return;
  self->following = TRUE;
  gtk_string_list_splice (names, 0, g_list_model_get_n_items (G_LIST_MODEL (names)), NULL);
  for (guint i = 0; i < n_people; i++)
    {
      g_autoptr (WzProfile) profile = g_list_model_get_item (G_LIST_MODEL (self->people), i);

      gtk_string_list_append (names, wz_profile_get_label (profile));
      if (profile == wz_people_get_current (self->people))
        gtk_drop_down_set_selected (self->list, i);
    }
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "person.remove", n_people > 1);
  self->following = FALSE;
}

static void
on_selected (WzPersonChooser *self)
{
  g_autoptr (WzProfile) profile = NULL;

  if (self->following || self->people == NULL)
    return;
  profile =
      g_list_model_get_item (G_LIST_MODEL (self->people), gtk_drop_down_get_selected (self->list));
  self->following = TRUE;

  /* If the choice cannot be stored, it still holds for this run. */
  if (profile != NULL)
    wz_people_set_current (self->people, wz_profile_get_id (profile), NULL);
  self->following = FALSE;
}

static void
on_named (WzPersonChooser *self)
{
  const char *name = gtk_entry_buffer_get_text (self->name);
  g_autoptr (GError) error = NULL;

  if (self->adding)
    {
      const gint64 id = wz_people_add (self->people, name, &error);

      if (id != WZ_NOBODY)
        wz_people_set_current (self->people, id, NULL);
    }
  else
    wz_people_rename (self->people, wz_people_get_current_id (self->people), name, &error);
  if (error != NULL)
    ask_name (self, error->message);
}

static void
ask_name (WzPersonChooser *self, const char *complaint)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "buffer", self->name, "activates-default", TRUE,
                                   "placeholder-text", _ ("Name"), NULL);
  const char *explanation =
      self->adding ? _ ("Each player has their own results, rating and puzzles.") : NULL;
  GtkWindow *question =
      wz_dialog_ask (window_of (self), self->adding ? _ ("Add a Player") : _ ("What Is Your Name?"),
                     complaint != NULL ? complaint : explanation,
                     (const WzButton[]){ { "cancel", _ ("_Cancel"), WZ_BUTTON_PLAIN },
                                         { "ok", _ ("_OK"), WZ_BUTTON_SUGGESTED },
                                         { 0 } });

  wz_widget_set_accessible_label (entry, _ ("Name"));
  wz_dialog_set_child (question, entry);
  gtk_widget_grab_focus (entry);
  g_signal_connect_object (question, "response::ok", G_CALLBACK (on_named), self,
                           G_CONNECT_SWAPPED);
}

static void
name_person (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WzPersonChooser *self = WZ_PERSON_CHOOSER (widget);
  const char *name = wz_profile_get_name (wz_people_get_current (self->people));

  self->adding = g_str_equal (action, "person.add");
  gtk_entry_buffer_set_text (self->name, self->adding || name == NULL ? "" : name, -1);
  ask_name (self, NULL);
}

static void
on_removal_confirmed (WzPersonChooser *self)
{
  g_autoptr (GError) error = NULL;

  if (!wz_people_remove (self->people, wz_people_get_current_id (self->people), &error))
    wz_dialog_error (window_of (self), _ ("The Player Could Not Be Removed"), error->message);
}

static void
remove_person (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WzPersonChooser *self = WZ_PERSON_CHOOSER (widget);
  g_autofree char *heading = g_strdup_printf (
      _ ("Remove “%s”?"), wz_profile_get_label (wz_people_get_current (self->people)));
  GtkWindow *question = wz_dialog_ask (
      window_of (self), heading,
      _ ("Their results, rating and puzzle progress will be gone for good. Their games stay."),
      (const WzButton[]){ { "cancel", _ ("_Cancel"), WZ_BUTTON_PLAIN },
                          { "remove", _ ("_Remove"), WZ_BUTTON_DESTRUCTIVE },
                          { 0 } });

  g_signal_connect_object (question, "response::remove", G_CALLBACK (on_removal_confirmed), self,
                           G_CONNECT_SWAPPED);
}

static void
attach (WzPane *pane, WzWorkspace *workspace)
{
  WzPersonChooser *self = WZ_PERSON_CHOOSER (pane);

  self->people = wz_workspace_get_people (workspace);
  g_signal_connect_object (self->people, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  follow (self);
}

static gboolean
wz_person_chooser_mnemonic_activate (GtkWidget *widget, gboolean cycling)
{
  return gtk_widget_mnemonic_activate (GTK_WIDGET (WZ_PERSON_CHOOSER (widget)->list), cycling);
}

static void
wz_person_chooser_dispose (GObject *object)
{
  WZ_PERSON_CHOOSER (object)->following = TRUE;
  g_clear_object (&WZ_PERSON_CHOOSER (object)->name);
  G_OBJECT_CLASS (wz_person_chooser_parent_class)->dispose (object);
}

static void
wz_person_chooser_class_init (WzPersonChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wz_person_chooser_dispose;
  widget_class->mnemonic_activate = wz_person_chooser_mnemonic_activate;
  WZ_PANE_CLASS (klass)->attach = attach;
  gtk_widget_class_install_action (widget_class, "person.add", NULL, name_person);
  gtk_widget_class_install_action (widget_class, "person.rename", NULL, name_person);
  gtk_widget_class_install_action (widget_class, "person.remove", NULL, remove_person);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/my-games/wz-person-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, WzPersonChooser, list);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
wz_person_chooser_init (WzPersonChooser *self)
{
  self->name = gtk_entry_buffer_new (NULL, 0);
  gtk_widget_init_template (GTK_WIDGET (self));
}
