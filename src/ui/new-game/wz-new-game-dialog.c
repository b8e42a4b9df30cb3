#include "ui/new-game/wz-new-game-dialog.h"

#include "base/wz-settings.h"
#include "engine/levels/wz-levels.h"
#include "ui/my-games/wz-person-chooser.h"
#include "ui/new-game/wz-handicap-row.h"
#include "ui/new-game/wz-rules-row.h"
#include "ui/widgets/wz-stone-icon.h"
#include "workspace/features/wz-keeping.h"
#include "workspace/features/wz-new-game.h"
#include "workspace/wz-computers.h"

#include <glib/gi18n.h>

struct _WzNewGameDialog
{
  GtkWindow parent_instance;

  WzWorkspace *workspace;
  GStrv computer_ids; /* both lists of computers have one more entry before these */
  char *matched_id;

  GtkToggleButton *computer;
  GtkToggleButton *friend;
  GtkToggleButton *elsewhere;
  GtkWidget *person;
  GtkDropDown *strength;
  GtkExpander *watching;
  GtkDropDown *stand_in;
  GtkEditable *own_name;
  GtkEditable *friend_name;
  GtkMenuButton *own_names;
  GtkMenuButton *friend_names;
  GtkToggleButton *white;
  GtkToggleButton *by_lot;
  WzRulesRow *rules;
  WzHandicapRow *handicap;
};

G_DEFINE_FINAL_TYPE (WzNewGameDialog, wz_new_game_dialog, GTK_TYPE_WINDOW)

static const char *
chosen_id (WzNewGameDialog *self, GtkDropDown *list, const char *first)
{
  const guint index = gtk_drop_down_get_selected (list);

  return index > 0 ? self->computer_ids[index - 1] : first;
}

static void
choose_id (WzNewGameDialog *self, GtkDropDown *list, const char *id)
{
  for (guint i = 0; self->computer_ids[i] != NULL; i++)
    if (g_str_equal (self->computer_ids[i], id))
      gtk_drop_down_set_selected (list, i + 1);
}

/* Seat 0 is the person's own until the colour is applied. */
static void
remember (WzNewGameDialog *self)
{
  GSettings *settings = wz_settings_get (NULL);
  const gboolean white = gtk_toggle_button_get_active (self->white);
  const char *colour = white ? "white" : "black";
  const gboolean elsewhere = gtk_toggle_button_get_active (self->elsewhere);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);

  /* A game with someone elsewhere leaves the players of the next game here as they were. */
  WzSetup setup = elsewhere ? wz_new_game_recall (strings)
                            : (WzSetup){ .handicap = wz_handicap_row_read (self->handicap) };

  wz_rules_row_read (self->rules, &setup);
  if (gtk_toggle_button_get_active (self->computer))
    {
      setup.players[0] = chosen_id (self, self->stand_in, NULL);
      setup.players[1] = chosen_id (self, self->strength, self->matched_id);
      g_settings_set_boolean (settings, "matched",
                              gtk_drop_down_get_selected (self->strength) == 0);
    }
  else if (!elsewhere)
    {
      setup.names[0] = gtk_editable_get_text (self->own_name);
      setup.names[1] = gtk_editable_get_text (self->friend_name);
      g_settings_set_string (settings, "friend-name", setup.names[1]);
    }
  if (white && !elsewhere)
    wz_setup_change_sides (&setup);
  wz_new_game_remember (&setup);
  g_settings_set_string (settings, "colour",
                         gtk_toggle_button_get_active (self->by_lot) ? "lot" : colour);
}

static void
on_start (WzNewGameDialog *self)
{
  g_autoptr (WzWorkspace) workspace = g_object_ref (self->workspace);
  const char *command = gtk_toggle_button_get_active (self->elsewhere) ? "invite" : "start-game";

  remember (self);
  gtk_window_destroy (GTK_WINDOW (self));
  wz_workspace_run (workspace, command);
}

static void
update (WzNewGameDialog *self)
{
  if (self->workspace == NULL)
    return;
  wz_handicap_row_set_friend (self->handicap, gtk_toggle_button_get_active (self->friend));
}

static void
offer_names (GtkMenuButton *button, GListModel *people, const char *action)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < g_list_model_get_n_items (people); i++)
    {
      g_autoptr (WzProfile) profile = g_list_model_get_item (people, i);
      g_autoptr (GString) label = g_string_new (wz_profile_get_name (profile));
      g_autoptr (GMenuItem) item = NULL;

      if (label->len == 0)
        continue;
      g_string_replace (label, "_", "__", 0);
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, action, "s", wz_profile_get_name (profile));
      g_menu_append_item (menu, item);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (button), g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 0);
}

static void
take_name (GtkWidget *widget, const char *action, GVariant *name)
{
  WzNewGameDialog *self = WZ_NEW_GAME_DIALOG (widget);

  gtk_editable_set_text (g_str_equal (action, "names.own") ? self->own_name : self->friend_name,
                         g_variant_get_string (name, NULL));
}

static void
follow_people (WzNewGameDialog *self)
{
  WzPeople *people = wz_workspace_get_people (self->workspace);
  const char *name = wz_profile_get_name (wz_people_get_current (people));
  const guint strength = gtk_drop_down_get_selected (self->strength);
  g_autofree char *label = NULL;

  g_free (self->matched_id);
  self->matched_id = wz_new_game_dup_matched_id (self->workspace);
  label = g_strdup_printf (_ ("Matched to me (level %s)"),
                           wz_level_shown_name (wz_player_id_get_level (self->matched_id)));
  gtk_string_list_splice (GTK_STRING_LIST (gtk_drop_down_get_model (self->strength)), 0, 1,
                          (const char *const[]){ label, NULL });
  gtk_drop_down_set_selected (self->strength, strength);
  gtk_editable_set_text (self->own_name, name != NULL ? name : "");
  offer_names (self->own_names, G_LIST_MODEL (people), "names.own");
  offer_names (self->friend_names, G_LIST_MODEL (people), "names.friend");
}

static void
show_remembered (WzNewGameDialog *self)
{
  GSettings *settings = wz_settings_get (NULL);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *colour = g_settings_get_string (settings, "colour");
  g_autofree char *friend_name = g_settings_get_string (settings, "friend-name");
  const gboolean newcomer =
      g_settings_get_boolean (wz_settings_get ("opponent"), "offer-first-game");
  WzSetup setup = wz_new_game_recall (strings);
  const gboolean alike = (*setup.players[0] == '\0') == (*setup.players[1] == '\0');
  const gboolean white = alike ? g_str_equal (colour, "white") : *setup.players[0] != '\0';
  gboolean friends;

  if (white)
    wz_setup_change_sides (&setup);
  friends = *setup.players[1] == '\0' &&
            (!newcomer || *setup.names[0] != '\0' || *setup.names[1] != '\0');
  gtk_toggle_button_set_active (friends ? self->friend : self->computer, TRUE);
  if (white || g_str_equal (colour, "lot"))
    gtk_toggle_button_set_active (g_str_equal (colour, "lot") ? self->by_lot : self->white, TRUE);
  if (friends)
    gtk_editable_set_text (self->own_name, setup.names[0]);
  gtk_editable_set_text (self->friend_name, friends ? setup.names[1] : friend_name);
  choose_id (self, self->stand_in, setup.players[0]);
  gtk_expander_set_expanded (self->watching, gtk_drop_down_get_selected (self->stand_in) > 0);
  if (!g_settings_get_boolean (settings, "matched") || *setup.players[0] != '\0')
    choose_id (self, self->strength, setup.players[1]);
  wz_rules_row_show (self->rules, &setup);
  wz_handicap_row_show (self->handicap, setup.handicap);
}

static void
wz_new_game_dialog_dispose (GObject *object)
{
  WzNewGameDialog *self = WZ_NEW_GAME_DIALOG (object);

  g_clear_pointer (&self->computer_ids, g_strfreev);
  g_clear_pointer (&self->matched_id, g_free);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (wz_new_game_dialog_parent_class)->dispose (object);
}

static void
wz_new_game_dialog_class_init (WzNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wz_new_game_dialog_dispose;
  g_type_ensure (WZ_TYPE_HANDICAP_ROW);
  g_type_ensure (WZ_TYPE_PERSON_CHOOSER);
  g_type_ensure (WZ_TYPE_RULES_ROW);
  g_type_ensure (WZ_TYPE_STONE_ICON);
  gtk_widget_class_install_action (widget_class, "names.own", "s", take_name);
  gtk_widget_class_install_action (widget_class, "names.friend", "s", take_name);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/new-game/wz-new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, computer);
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, friend);
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, elsewhere);
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, person);
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, strength);
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, watching);
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, stand_in);
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, own_name);
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, friend_name);
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, own_names);
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, friend_names);
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, white);
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, by_lot);
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, rules);
  gtk_widget_class_bind_template_child (widget_class, WzNewGameDialog, handicap);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
wz_new_game_dialog_init (WzNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->computer_ids = wz_players_list_ids (wz_computers_get ());
  for (char **id = self->computer_ids; *id != NULL; id++)
    {
      g_autofree char *label = wz_player_id_describe (*id);

      gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->strength)), label);
      gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->stand_in)), label);
    }
}

GtkWindow *
wz_new_game_dialog_new (WzWorkspace *workspace)
{
  WzNewGameDialog *self = g_object_new (WZ_TYPE_NEW_GAME_DIALOG, NULL);
  WzPeople *people = wz_workspace_get_people (workspace);

  self->workspace = g_object_ref (workspace);
  wz_people_reload (people, NULL);
  g_object_set (self->person, "workspace", workspace, NULL);
  g_signal_connect_object (people, "changed", G_CALLBACK (follow_people), self, G_CONNECT_SWAPPED);
  gtk_widget_set_visible (
      GTK_WIDGET (self->elsewhere),
      g_action_group_has_action (wz_workspace_get_actions (workspace), "invite"));
  follow_people (self);
  show_remembered (self);
  update (self);
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
  return GTK_WINDOW (self);
}
