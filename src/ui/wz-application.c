#include "ui/wz-application.h"
#include "base/wz-settings.h"
#include "ui/dialogs/wz-dialogs.h"
#include "ui/dialogs/wz-how-to-play.h"
#include "ui/dialogs/wz-preferences.h"
#include "ui/files/wz-recent.h"
#include "ui/widgets/wz-style.h"
#include "ui/wz-first-windows.h"
#include "ui/wz-menus.h"
#include "ui/wz-shortcuts.h"
#include "ui/wz-window.h"
#include "workspace/features/wz-keeping.h"
#include "workspace/meeting/wz-meeting.h"

#include <glib/gi18n.h>
#ifdef G_OS_UNIX
#include <glib-unix.h>
#endif

struct _WzApplication
{
  AdwApplication parent_instance;

  char *restart_language;
  gboolean restarted;
  gboolean recovered;
  gboolean painted;
};

G_DEFINE_FINAL_TYPE (WzApplication, wz_application, ADW_TYPE_APPLICATION)

static GtkWindow *
active_window (gpointer self)
{
  return gtk_application_get_active_window (GTK_APPLICATION (self));
}

static void
open_first_windows (WzApplication *self, WzStartKind kind)
{
  self->recovered = TRUE;
  wz_first_windows_open (GTK_APPLICATION (self), self->restarted ? WZ_START_AGAIN : kind);
}

static void
wz_application_activate (GApplication *application)
{
  WzApplication *self = WZ_APPLICATION (application);

  if (self->recovered)
    gtk_window_present (GTK_WINDOW (wz_window_new (GTK_APPLICATION (self))));
  else
    open_first_windows (self, WZ_START_PLAIN);
}

/* Returns FALSE unless a window is in the game that @link leads to. */
static gboolean
present_meeting (WzApplication *self, const char *link)
{
  for (const GList *each = gtk_application_get_windows (GTK_APPLICATION (self)); each != NULL;
       each = each->next)
    if (wz_meeting_has_link (wz_workspace_get_meeting (wz_window_get_workspace (each->data)), link))
      {
        gtk_window_present (each->data);
        return TRUE;
      }
  return FALSE;
}

static void
wz_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  WzApplication *self = WZ_APPLICATION (application);

  if (!self->recovered)
    open_first_windows (self, WZ_START_WITH_FILES);
  for (int i = 0; i < n_files; i++)
    {
      WzWindow *window = WZ_WINDOW (active_window (self));
      g_autofree char *uri = g_file_get_uri (files[i]);
      const gboolean is_link = !g_file_is_native (files[i]) && wz_link_is_invitation (uri);

      if (is_link && present_meeting (self, uri))
        continue;
      if (i > 0 || window == NULL || !wz_window_is_blank (window))
        window = wz_window_new (GTK_APPLICATION (self));
      gtk_window_present (GTK_WINDOW (window));
      if (is_link)
        wz_meeting_join (wz_workspace_get_meeting (wz_window_get_workspace (window)), uri);
      else
        wz_window_open (window, files[i]);
    }
}

static void
close_and_go_on (WzWorkspace *workspace, gpointer window)
{
  GApplication *application = G_APPLICATION (gtk_window_get_application (GTK_WINDOW (window)));

  wz_window_close_now (window);
  g_action_group_activate_action (G_ACTION_GROUP (application), "quit", NULL);
}

/* One window at a time, those with a question first, so that Cancel keeps the rest. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *next = active_window (self);

  for (const GList *each = gtk_application_get_windows (self); each != NULL; each = each->next)
    {
      if (!wz_keeper_secure (wz_workspace_get_keeper (wz_window_get_workspace (each->data))))
        {
          next = each->data;
          break;
        }
    }
  if (next != NULL)
    wz_workspace_confirm_discard (wz_window_get_workspace (WZ_WINDOW (next)), close_and_go_on, next,
                                  NULL);
}

static gboolean
flush_autosaves (WzApplication *self, GError **error)
{
  gboolean flushed = TRUE;

  for (const GList *each = gtk_application_get_windows (GTK_APPLICATION (self)); each != NULL;
       each = each->next)
    {
      flushed &= wz_autosave_flush (wz_window_get_autosave (each->data), flushed ? error : NULL);
    }
  return flushed;
}

static void
on_language (GSimpleAction *action, GVariant *state, gpointer data)
{
  WzApplication *self = data;
  const char *language = g_variant_get_string (state, NULL);
  g_autoptr (GVariant) old_state = g_action_get_state (G_ACTION (action));
  g_autoptr (GError) error = NULL;

  if (g_variant_equal (state, old_state) ||
      !g_strv_contains ((const char *const[]){ "", "en", "zh_CN", "zh_TW", NULL }, language))
    return;
  /* Without an autosave, starting anew would lose the games. */
  flush_autosaves (self, &error);
  if (error != NULL && !wz_settings_are_kept ())
    {
      wz_dialog_error (
          active_window (self), _ ("The Language Cannot Be Changed"),
          _ ("Wuzi cannot store its settings or your games here. Save your games, and start it with --language en, zh_CN or zh_TW."));
      return;
    }
  g_simple_action_set_state (action, state);
  g_settings_set_string (wz_settings_get (NULL), "language", language);
  if (error != NULL)
    {
      wz_dialog_error (active_window (self), _ ("The Language Will Change at the Next Start"),
                       error->message);
      return;
    }
  self->restart_language = g_strdup (language);
  g_application_quit (G_APPLICATION (self));
}

static void
on_new_window (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (GTK_WINDOW (wz_window_new (GTK_APPLICATION (self))));
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  wz_dialog_present (wz_preferences_new (), active_window (self));
}

static void
on_how_to_play (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  wz_dialog_present (wz_how_to_play_new (), active_window (self));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  wz_dialog_present (wz_shortcuts_window_new (), active_window (self));
}

/* Not AdwAboutWindow, whose own words libadwaita 1.2 does not have in Traditional Chinese. */
static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *version = g_strdup_printf (_ ("Version %s"), WZ_VERSION);
  g_autofree char *body = g_strjoin (
      "\n", _ ("Play and study Gomoku and Renju"), version, "", _ ("© 2026 The Wuzi developers"),
      _ ("Free software under the MIT licence, without any warranty"), NULL);
  GtkWindow *about =
      wz_dialog_ask (active_window (self), _ ("About Wuzi"), body,
                     (const WzButton[]){ { "close", _ ("_Close"), WZ_BUTTON_PLAIN }, { 0 } });

  wz_dialog_set_child (
      about, g_object_new (GTK_TYPE_IMAGE, "icon-name", WZ_APP_ID, "pixel-size", 128, NULL));
}

#ifdef G_OS_UNIX
/* A logout cannot wait for questions: the games stay in the autosave. */
static gboolean
on_terminate (gpointer self)
{
  flush_autosaves (self, NULL);
  g_application_quit (self);
  return G_SOURCE_CONTINUE;
}
#endif

static void
add_setting_actions (WzApplication *self)
{
  static const char *const keys[][2] = {
    { NULL, "show-numbers" },
    { NULL, "show-coordinates" },
    { NULL, "show-forbidden" },
    { NULL, "sound" },
    { NULL, "tap-twice" },
    { NULL, "theme" },
    { NULL, "board-style" },
    { NULL, "text-size" },
    { NULL, "fouls-lose" },
    { NULL, "help-on-clock" },
    { "opponent", "warn-threats" },
    { "editor", "show-next" },
    { "editor", "autoplay-interval" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action =
          g_settings_create_action (wz_settings_get (keys[i][0]), keys[i][1]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }
}

static void
wz_application_startup (GApplication *application)
{
  WzApplication *self = WZ_APPLICATION (application);

  g_set_application_name (_ ("Wuzi"));
  G_APPLICATION_CLASS (wz_application_parent_class)->startup (application);

  wz_style_startup ();
  add_setting_actions (self);
  wz_shortcuts_install (GTK_APPLICATION (self));
  wz_recent_startup (wz_menus_get ("recent"));
  wz_menus_install (GTK_APPLICATION (self));
#ifdef G_OS_UNIX
  g_unix_signal_add (SIGTERM, on_terminate, self);
  g_unix_signal_add (SIGHUP, on_terminate, self);
  g_unix_signal_add (SIGINT, on_terminate, self);
#endif
}

/* What the first frame does not show. */
static void
finish_startup (gpointer self)
{
  gtk_window_set_default_icon_name (WZ_APP_ID);
  for (const GList *each = gtk_application_get_windows (self); each != NULL; each = each->next)
    gtk_window_set_icon_name (each->data, WZ_APP_ID);
  wz_menus_fill (self);
}

static void
on_first_frame (GdkFrameClock *clock, WzApplication *self)
{
  g_signal_handlers_disconnect_by_func (clock, on_first_frame, self);
  if (!self->painted)
    g_idle_add_once (finish_startup, self);
  self->painted = TRUE;
}

static void
on_window_mapped (GtkWidget *window, WzApplication *self)
{
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (on_first_frame),
                    self);
}

static void
wz_application_window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (wz_application_parent_class)->window_added (application, window);
  g_signal_connect (window, "map", G_CALLBACK (on_window_mapped), application);
}

static void
wz_application_shutdown (GApplication *application)
{
  while (active_window (application) != NULL)
    gtk_window_destroy (active_window (application));
  G_APPLICATION_CLASS (wz_application_parent_class)->shutdown (application);
}

static int
wz_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  WZ_APPLICATION (application)->restarted = g_variant_dict_contains (options, "restarted");
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("wuzi %s\n", WZ_VERSION);
  return 0;
}

const char *
wz_application_get_restart_language (WzApplication *self)
{
  return self->restart_language;
}

static void
wz_application_finalize (GObject *object)
{
  g_free (WZ_APPLICATION (object)->restart_language);
  G_OBJECT_CLASS (wz_application_parent_class)->finalize (object);
}

static void
wz_application_class_init (WzApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wz_application_finalize;
  application_class->startup = wz_application_startup;
  application_class->shutdown = wz_application_shutdown;
  application_class->activate = wz_application_activate;
  GTK_APPLICATION_CLASS (klass)->window_added = wz_application_window_added;
  application_class->open = wz_application_open;
  application_class->handle_local_options = wz_application_handle_local_options;
}

static void
wz_application_init (WzApplication *self)
{
  static const GActionEntry actions[] = {
    { .name = "new-window", .activate = on_new_window },
    { .name = "quit", .activate = on_quit },
    { .name = "preferences", .activate = on_preferences },
    { .name = "how-to-play", .activate = on_how_to_play },
    { .name = "shortcuts", .activate = on_shortcuts },
    { .name = "about", .activate = on_about },
    { .name = "language", .parameter_type = "s", .state = "''", .change_state = on_language },
  };
  GApplication *application = G_APPLICATION (self);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_application_set_option_context_parameter_string (application, _ ("[FILE… | LINK]"));
  g_application_set_option_context_summary (application, _ ("Play and study Gomoku and Renju"));
  /* main() has already taken --language; it is here for --help. */
  g_application_add_main_option (application, "language", 0, 0, G_OPTION_ARG_STRING,
                                 _ ("The language of the window"), "en|zh_CN|zh_TW");
  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
  g_application_add_main_option (application, "restarted", 0, G_OPTION_FLAG_HIDDEN,
                                 G_OPTION_ARG_NONE, "", NULL);
}

WzApplication *
wz_application_new (const char *language)
{
  WzApplication *self = g_object_new (WZ_TYPE_APPLICATION, "application-id", WZ_APP_ID, "flags",
                                      G_APPLICATION_HANDLES_OPEN, NULL);

  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "language")),
      g_variant_new_string (language));
  return self;
}
