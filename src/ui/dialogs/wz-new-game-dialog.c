#include "ui/dialogs/wz-new-game-dialog.h"
#include "base/wz-settings.h"
#include "workspace/features/wz-new-game.h"
#include "workspace/wz-computers.h"

#include <glib/gi18n.h>

#define SECOND ((gint64) 1000)
#define MINUTE (60 * SECOND)

static const char *const name_keys[] = { "black-name", "white-name" };
static const char *const player_keys[] = { "black-player", "white-player" };

struct _WzNewGameDialog
{
  GtkWindow parent_instance;

  WzWorkspace *workspace;
  GStrv player_ids;

  GtkDropDown *players[2];
  GtkEditable *names[2];
  GtkDropDown *rule;
  GtkLabel *rule_summary;
  GtkDropDown *opening;
  GtkLabel *opening_summary;
  GtkSpinButton *size;
  GtkDropDown *clock;
  GtkSpinButton *minutes;
  GtkSpinButton *move_seconds;
  GtkSpinButton *increment;
};

G_DEFINE_FINAL_TYPE (WzNewGameDialog, wz_new_game_dialog, GTK_TYPE_WINDOW)

static gint64
spin_value (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value_as_int (spin);
}

static void
remember (WzNewGameDialog *self)
{
  GSettings *settings = wz_settings_get (NULL);
  const WzClockKind kind = gtk_drop_down_get_selected (self->clock);
  const WzTimeControl time = { kind,
                               kind == WZ_CLOCK_PER_MOVE ? spin_value (self->move_seconds) * SECOND
                                                         : spin_value (self->minutes) * MINUTE,
                               spin_value (self->increment) * SECOND };
  g_autofree char *clock = wz_time_control_format (time);

  for (int seat = 0; seat < 2; seat++)
    {
      g_settings_set_string (settings, name_keys[seat], gtk_editable_get_text (self->names[seat]));
      g_settings_set_string (settings, player_keys[seat],
                             self->player_ids[gtk_drop_down_get_selected (self->players[seat])]);
    }
  g_settings_set_string (settings, "rule", wz_rule_id (gtk_drop_down_get_selected (self->rule)));
  g_settings_set_string (settings, "opening",
                         wz_opening_id (gtk_drop_down_get_selected (self->opening)));
  g_settings_set_int (settings, "size", (int) spin_value (self->size));
  g_settings_set_string (settings, "clock", clock);
}

static void
on_start (WzNewGameDialog *self)
{
  WzWorkspace *workspace = self->workspace;

  remember (self);
  gtk_window_destroy (GTK_WINDOW (self));
  wz_workspace_run (workspace, "start-game");
}

static void
show_with_unit (GtkSpinButton *spin, gboolean shown)
{
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (spin)), shown);
}

static void
update (WzNewGameDialog *self)
{
  const WzOpening opening = gtk_drop_down_get_selected (self->opening);
  const WzClockKind kind = gtk_drop_down_get_selected (self->clock);

  for (int seat = 0; seat < 2; seat++)
    gtk_widget_set_sensitive (GTK_WIDGET (self->names[seat]),
                              gtk_drop_down_get_selected (self->players[seat]) == 0);
  gtk_label_set_text (self->rule_summary,
                      wz_rule_summary (gtk_drop_down_get_selected (self->rule)));
  gtk_label_set_text (self->opening_summary, wz_opening_summary (opening));
  gtk_spin_button_set_range (self->size, wz_opening_min_size (opening), WZ_MAX_SIZE);
  show_with_unit (self->move_seconds, kind == WZ_CLOCK_PER_MOVE);
  show_with_unit (self->minutes, kind == WZ_CLOCK_SUDDEN_DEATH || kind == WZ_CLOCK_INCREMENT);
  show_with_unit (self->increment, kind == WZ_CLOCK_INCREMENT);
}

static void
on_exchange (WzNewGameDialog *self)
{
  const guint first = gtk_drop_down_get_selected (self->players[0]);
  g_autofree char *name = g_strdup (gtk_editable_get_text (self->names[0]));

  gtk_drop_down_set_selected (self->players[0], gtk_drop_down_get_selected (self->players[1]));
  gtk_drop_down_set_selected (self->players[1], first);
  gtk_editable_set_text (self->names[0], gtk_editable_get_text (self->names[1]));
  gtk_editable_set_text (self->names[1], name);
}

/* Enter in a number starts the game, as it does in a name. */
static void
activate_default_from (GtkSpinButton *spin)
{
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
}

static void
fill_lists (WzNewGameDialog *self)
{
  g_auto (GStrv) computers = wz_players_list_ids (wz_computers_get ());
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  g_strv_builder_add (ids, "");
  g_strv_builder_add (labels, _ ("Person"));
  for (char **id = computers; *id != NULL; id++)
    {
      g_autofree char *name = wz_player_id_describe (*id);
      /* Translators: %s is a level such as "Level 2 · Easy" */
      g_autofree char *label = wz_player_id_get_level (*id) > 0
                                   ? g_strdup_printf (_ ("Computer: %s"), name)
                                   : g_strdup (name);

      g_strv_builder_add (ids, *id);
      g_strv_builder_add (labels, label);
    }
  self->player_ids = g_strv_builder_end (ids);
  names = g_strv_builder_end (labels);
  for (int seat = 0; seat < 2; seat++)
    gtk_string_list_splice (GTK_STRING_LIST (gtk_drop_down_get_model (self->players[seat])), 0, 0,
                            (const char *const *) names);
  for (WzRule rule = 0; rule < WZ_N_RULES; rule++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->rule)),
                            wz_rule_label (rule));
  for (WzOpening opening = 0; opening < WZ_N_OPENINGS; opening++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->opening)),
                            wz_opening_label (opening));
}

static void
show_setup (WzNewGameDialog *self, const WzSetup *setup)
{
  for (int seat = 0; seat < 2; seat++)
    {
      gtk_editable_set_text (self->names[seat], setup->names[seat]);
      for (guint i = 0; self->player_ids[i] != NULL; i++)
        if (g_str_equal (self->player_ids[i], setup->players[seat]))
          gtk_drop_down_set_selected (self->players[seat], i);
    }
  gtk_drop_down_set_selected (self->rule, setup->rule);
  gtk_drop_down_set_selected (self->opening, setup->opening);
  gtk_spin_button_set_value (self->size, setup->size);
  gtk_drop_down_set_selected (self->clock, setup->time.kind);
  if (setup->time.kind == WZ_CLOCK_PER_MOVE)
    gtk_spin_button_set_value (self->move_seconds, (double) setup->time.base / SECOND);
  else if (setup->time.kind != WZ_CLOCK_NONE)
    gtk_spin_button_set_value (self->minutes, (double) setup->time.base / MINUTE);
  if (setup->time.kind == WZ_CLOCK_INCREMENT)
    gtk_spin_button_set_value (self->increment, (double) setup->time.increment / SECOND);
}

static void
wz_new_game_dialog_dispose (GObject *object)
{
  g_clear_pointer (&WZ_NEW_GAME_DIALOG (object)->player_ids, g_strfreev);
  G_OBJECT_CLASS (wz_new_game_dialog_parent_class)->dispose (object);
}

static void
wz_new_game_dialog_class_init (WzNewGameDialogClass *klass)
{
  static const struct
  {
    const char *id;
    gssize offset;
  } children[] = {
#define CHILD(id, field) { id, G_STRUCT_OFFSET (WzNewGameDialog, field) }
    CHILD ("black_player", players[0]),
    CHILD ("white_player", players[1]),
    CHILD ("black_name", names[0]),
    CHILD ("white_name", names[1]),
    CHILD ("rule", rule),
    CHILD ("rule_summary", rule_summary),
    CHILD ("opening", opening),
    CHILD ("opening_summary", opening_summary),
    CHILD ("size", size),
    CHILD ("clock", clock),
    CHILD ("minutes", minutes),
    CHILD ("move_seconds", move_seconds),
    CHILD ("increment", increment),
#undef CHILD
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wz_new_game_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/dialogs/wz-new-game-dialog.ui");
  for (gsize i = 0; i < G_N_ELEMENTS (children); i++)
    gtk_widget_class_bind_template_child_full (widget_class, children[i].id, FALSE,
                                               children[i].offset);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_exchange);
}

static void
wz_new_game_dialog_init (WzNewGameDialog *self)
{
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  const WzSetup setup = wz_new_game_recall (strings);

  gtk_widget_init_template (GTK_WIDGET (self));
  fill_lists (self);
  show_setup (self, &setup);
  for (GtkDropDown *const *list =
           (GtkDropDown *const[]){ self->players[0], self->players[1], self->rule, self->opening,
                                   self->clock, NULL };
       *list != NULL; list++)
    g_signal_connect_object (*list, "notify::selected", G_CALLBACK (update), self,
                             G_CONNECT_SWAPPED);
  for (GtkSpinButton *const *spin =
           (GtkSpinButton *const[]){ self->size, self->minutes, self->move_seconds, self->increment,
                                     NULL };
       *spin != NULL; spin++)
    activate_default_from (*spin);
  update (self);
}

GtkWindow *
wz_new_game_dialog_new (WzWorkspace *workspace)
{
  WzNewGameDialog *self = g_object_new (WZ_TYPE_NEW_GAME_DIALOG, NULL);

  self->workspace = workspace;
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
  return GTK_WINDOW (self);
}
