#include "ui/dialogs/wz-preferences.h"

#include "ui/dialogs/wz-engines-page.h"
#include "ui/widgets/wz-thumbnail-view.h"

#include <glib/gi18n.h>

/* Not AdwPreferencesWindow, which never frees its pages in libadwaita 1.2. */
struct _WzPreferences
{
  GtkWindow parent_instance;

  AdwViewStack *pages;
};

G_DEFINE_FINAL_TYPE (WzPreferences, wz_preferences, GTK_TYPE_WINDOW)

static void
wz_preferences_class_init (WzPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (WZ_TYPE_THUMBNAIL_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/dialogs/wz-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, WzPreferences, pages);
}

static void
wz_preferences_init (WzPreferences *self)
{
  gtk_widget_insert_action_group (GTK_WIDGET (self), "app",
                                  G_ACTION_GROUP (g_application_get_default ()));
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_view_stack_add_titled_with_icon (self->pages, GTK_WIDGET (wz_engines_page_new ()), NULL,
                                       _ ("Engines"), "computer-symbolic");
}

GtkWindow *
wz_preferences_new (void)
{
  return g_object_new (WZ_TYPE_PREFERENCES, NULL);
}
