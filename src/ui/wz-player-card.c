#include "ui/wz-player-card.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

#define STONE_SIZE 34
#define FOLDED_STONE_SIZE 20

struct _WzPlayerCard
{
  GtkBox parent_instance;

  WzMatch *match;
  WzStone stone;
  GtkWidget *icon;
  GtkWidget *name;
  GtkWidget *state;
  GtkWidget *clock;
};

G_DEFINE_FINAL_TYPE (WzPlayerCard, wz_player_card, GTK_TYPE_BOX)

static void
update_clock (WzPlayerCard *self)
{
  g_autofree char *time = wz_time_display (wz_match_get_time_left (self->match, self->stone));

  gtk_widget_set_visible (self->clock,
                          wz_match_get_time_control (self->match).kind != WZ_CLOCK_NONE);
  gtk_label_set_text (GTK_LABEL (self->clock), time);
  wz_widget_set_class (self->clock, "low", wz_match_is_time_low (self->match, self->stone));
}

static void
add_part (GString *text, const char *part)
{
  g_string_append_printf (text, text->len > 0 ? " · %s" : "%s", part);
}

static void
update (WzPlayerCard *self)
{
  const WzPosition *position = wz_game_get_position (wz_match_get_game (self->match));
  const char *name = wz_match_get_shown_name (self->match, self->stone);
  const WzStepKind step = wz_position_step (position)->kind;
  const gboolean over = wz_position_is_over (position);
  const gboolean active = over ? position->outcome.result == (WzResult) self->stone
                               : wz_position_actor (position) == self->stone;
  /* The stone shows the colour too, and there is no room for both it and the score. */
  g_autoptr (GString) state = g_string_new (
      name != NULL && !wz_match_has_score (self->match) ? wz_stone_label (self->stone) : "");

  if (active && over)
    add_part (state, _ ("Winner"));
  else if (active && wz_match_is_thinking (self->match))
    add_part (state, _ ("Thinking…"));
  else if (active)
    add_part (state,
              step == WZ_STEP_CHOOSE || step == WZ_STEP_DECLARE ? _ ("To choose") : _ ("To move"));
  if (wz_match_has_score (self->match))
    {
      /* Translators: a player's points in the games of this sitting, such as 2.5 */
      g_autofree char *score =
          g_strdup_printf (_ ("Score %g"), wz_match_get_score (self->match, self->stone));

      add_part (state, score);
    }
  gtk_label_set_text (GTK_LABEL (self->name), name != NULL ? name : wz_stone_label (self->stone));
  gtk_widget_set_tooltip_text (self->name, name);
  gtk_label_set_text (GTK_LABEL (self->state), state->str);
  wz_widget_set_class (GTK_WIDGET (self), "active", active);
  update_clock (self);
}

static void
wz_player_card_dispose (GObject *object)
{
  g_clear_object (&WZ_PLAYER_CARD (object)->match);
  G_OBJECT_CLASS (wz_player_card_parent_class)->dispose (object);
}

static void
wz_player_card_class_init (WzPlayerCardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_player_card_dispose;
}

static GtkWidget *
add_line (GtkWidget *box, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                    "max-width-chars", 1, "single-line-mode", TRUE, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static void
wz_player_card_init (WzPlayerCard *self)
{
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_valign (lines, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (GTK_WIDGET (self), "player");
  self->name = add_line (lines, "heading");
  self->state = add_line (lines, "caption");
  self->clock = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, "css-classes",
                              (const char *[]){ "clock", "numeric", NULL }, NULL);
  gtk_box_append (GTK_BOX (self), lines);
  gtk_box_append (GTK_BOX (self), self->clock);
}

GtkWidget *
wz_player_card_new (WzMatch *match, WzStone stone)
{
  WzPlayerCard *self = g_object_new (WZ_TYPE_PLAYER_CARD, "spacing", 8, NULL);

  self->match = g_object_ref (match);
  self->stone = stone;
  self->icon = wz_stone_icon_new (stone, STONE_SIZE);
  gtk_box_prepend (GTK_BOX (self), self->icon);
  g_signal_connect_object (match, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "tick", G_CALLBACK (update_clock), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

void
wz_player_card_set_folded (WzPlayerCard *self, gboolean folded)
{
  const int size = folded ? FOLDED_STONE_SIZE : STONE_SIZE;

  g_object_set (self->icon, "content-width", size, "content-height", size, NULL);
  gtk_widget_set_visible (self->state, !folded);
  wz_widget_set_class (GTK_WIDGET (self), "folded", folded);
}
