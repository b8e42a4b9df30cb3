#include "ui/wz-shortcuts.h"
#include "ui/wz-dialogs.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  WzShortcutGroup group;
  const char *title;
  const char *action;
  const char *keys;
} Shortcut;

static GArray *shortcuts;

void
wz_shortcuts_add (WzShortcutGroup group, const char *title, const char *action, const char *keys)
{
  const Shortcut shortcut = { group, title, action, keys };
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);

  g_array_append_val (shortcuts, shortcut);
  if (action != NULL)
    gtk_application_set_accels_for_action (GTK_APPLICATION (g_application_get_default ()), action,
                                           (const char *const *) accelerators);
}

void
wz_shortcuts_startup (void)
{
  static const Shortcut own[] = {
    { WZ_SHORTCUTS_GAME, N_ ("New Game"), "win.new-game", "<Control>n" },
    { WZ_SHORTCUTS_GAME, N_ ("Open"), "win.open", "<Control>o" },
    { WZ_SHORTCUTS_GAME, N_ ("Save"), "win.save", "<Control>s" },
    { WZ_SHORTCUTS_GAME, N_ ("Save As"), "win.save-as", "<Control><Shift>s" },
    { WZ_SHORTCUTS_GAME, N_ ("Undo Move"), "win.undo", "<Control>z" },
    { WZ_SHORTCUTS_GAME, N_ ("Redo Move"), "win.redo", "<Control><Shift>z <Control>y" },
    { WZ_SHORTCUTS_GAME, N_ ("Copy the game"), "win.copy", "<Control>c" },
    { WZ_SHORTCUTS_GAME, N_ ("Paste a game"), "win.paste", "<Control>v" },
    { WZ_SHORTCUTS_GAME, N_ ("Make the computer move now"), "win.move-now", "<Control>m" },
    { WZ_SHORTCUTS_GAME, N_ ("Pause or resume"), "win.pause", "<Control>period Pause" },
    { WZ_SHORTCUTS_BOARD, N_ ("Move the cursor"), NULL, "Left Right Up Down" },
    { WZ_SHORTCUTS_BOARD, N_ ("Place a stone"), NULL, "Return space" },
    { WZ_SHORTCUTS_BOARD, N_ ("Play the point that you typed, such as h8"), NULL, "Return" },
    { WZ_SHORTCUTS_BOARD, N_ ("Hide the cursor"), NULL, "Escape" },
    { WZ_SHORTCUTS_BOARD, N_ ("Show move numbers"), "app.show-numbers", "<Control>1" },
    { WZ_SHORTCUTS_BOARD, N_ ("Go between the board and the side page"), "win.switch-focus", "F6" },
    { WZ_SHORTCUTS_BROWSING, N_ ("Back"), "win.go-back", "<Alt>Left Page_Up" },
    { WZ_SHORTCUTS_BROWSING, N_ ("Forward"), "win.go-forward", "<Alt>Right Page_Down" },
    { WZ_SHORTCUTS_BROWSING, N_ ("First Move"), "win.go-first", "Home" },
    { WZ_SHORTCUTS_BROWSING, N_ ("Last Move"), "win.go-last", "End" },
    { WZ_SHORTCUTS_BROWSING, N_ ("Step through a finished game"), NULL, "Left Right" },
    { WZ_SHORTCUTS_GENERAL, N_ ("New window"), "app.new-window", "<Control><Shift>n" },
    { WZ_SHORTCUTS_GENERAL, N_ ("Preferences"), "app.preferences", "<Control>comma" },
    { WZ_SHORTCUTS_GENERAL, N_ ("How to Play"), "app.how-to-play", "F1" },
    { WZ_SHORTCUTS_GENERAL, N_ ("Keyboard Shortcuts"), "app.shortcuts", "<Control>question" },
    { WZ_SHORTCUTS_GENERAL, N_ ("Fullscreen"), "win.fullscreen", "F11" },
    { WZ_SHORTCUTS_GENERAL, N_ ("Close the window"), "win.close", "<Control>w" },
    { WZ_SHORTCUTS_GENERAL, N_ ("Quit"), "app.quit", "<Control>q" },
  };

  shortcuts = g_array_new (FALSE, FALSE, sizeof (Shortcut));
  for (gsize i = 0; i < G_N_ELEMENTS (own); i++)
    wz_shortcuts_add (own[i].group, _ (own[i].title), own[i].action, own[i].keys);
}

static gboolean
is_editing_key (guint keyval, GdkModifierType state)
{
  if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    return TRUE;
  keyval = gdk_keyval_to_lower (keyval);
  return (state & GDK_CONTROL_MASK) &&
         (keyval == GDK_KEY_c || keyval == GDK_KEY_v || keyval == GDK_KEY_z || keyval == GDK_KEY_y);
}

static gboolean
on_key (GtkEventControllerKey *keys,
        guint keyval,
        guint keycode,
        GdkModifierType state,
        GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (!(GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus)) || !is_editing_key (keyval, state))
    return GDK_EVENT_PROPAGATE;
  gtk_event_controller_key_forward (keys, focus);
  return GDK_EVENT_STOP;
}

/* Accelerators are handled on the way down to the focus; the controller added last comes first. */
void
wz_shortcuts_spare_text_fields (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key), window);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

/* An arrow key is shown as its arrow, which needs none of GTK's translations. */
static guint
key_to_show (guint key)
{
  static const guint arrows[] = { GDK_KEY_leftarrow, GDK_KEY_uparrow, GDK_KEY_rightarrow,
                                  GDK_KEY_downarrow };

  return key >= GDK_KEY_Left && key <= GDK_KEY_Down ? arrows[key - GDK_KEY_Left] : key;
}

/* "Ctrl+Shift+Z / Ctrl+Y" */
static char *
describe_keys (const char *keys)
{
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);

  for (char **each = accelerators; *each != NULL; each++)
    {
      GdkModifierType modifiers;
      guint key;

      gtk_accelerator_parse (*each, &key, &modifiers);
      g_free (*each);
      *each = gtk_accelerator_get_label (key_to_show (key), modifiers);
    }
  return g_strjoinv (" / ", accelerators);
}

static GtkWidget *
group_new (WzShortcutGroup group, const char *title)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  gtk_box_append (box, wz_wrapping_label_new (title, "title-4"));
  for (guint i = 0; i < shortcuts->len; i++)
    if (g_array_index (shortcuts, Shortcut, i).group == group)
      {
        const Shortcut *shortcut = &g_array_index (shortcuts, Shortcut, i);
        g_autofree char *keys = describe_keys (shortcut->keys);
        GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18));

        gtk_box_append (row, wz_wrapping_label_new (shortcut->title, NULL));
        gtk_box_append (row,
                        g_object_new (GTK_TYPE_LABEL, "label", keys, "valign", GTK_ALIGN_CENTER,
                                      "css-classes", (const char *[]){ "keys", NULL }, NULL));
        gtk_box_append (box, GTK_WIDGET (row));
      }
  return GTK_WIDGET (box);
}

/* Not GtkShortcutsWindow, which is too wide for large text and is deprecated from GTK 4.18. */
GtkWindow *
wz_shortcuts_window_new (void)
{
  static const char *const titles[WZ_N_SHORTCUT_GROUPS] = { N_ ("Game"), N_ ("Board"),
                                                            N_ ("Browsing"), N_ ("Study"),
                                                            N_ ("General") };
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 24));

  for (WzShortcutGroup group = 0; group < WZ_N_SHORTCUT_GROUPS; group++)
    gtk_box_append (column, group_new (group, _ (titles[group])));
  return wz_dialog_new_to_read (_ ("Keyboard Shortcuts"), GTK_WIDGET (column));
}
