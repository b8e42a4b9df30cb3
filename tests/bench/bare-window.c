/* The least that a libadwaita program is: one window of Wuzi's size, with one label. */
#include <adwaita.h>

static void
activate (GtkApplication *application)
{
  gtk_window_present (g_object_new (GTK_TYPE_APPLICATION_WINDOW, "application", application,
                                    "default-width", 1200, "default-height", 692, "child",
                                    gtk_label_new ("Hello"), NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new (WZ_APP_ID ".Bare", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
