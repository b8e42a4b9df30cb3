#include "ui/pages/wz-player-card.h"

#include "ui/widgets/wz-stone-icon.h"
#include "ui/widgets/wz-widgets.h"

#include <glib/gi18n.h>

#define STONE_SIZE 34
#define COMPACT_STONE_SIZE 20

struct _WzPlayerCard
{
  WzPane parent_instance;

  WzStone stone;

  GtkWidget *icon;
  GtkLabel *name;
  GtkLabel *state;
  GtkWidget *score;
  GtkWidget *clock;
};

enum
{
  PROP_STONE = 1,
  PROP_COMPACT
};

G_DEFINE_FINAL_TYPE (WzPlayerCard, wz_player_card, WZ_TYPE_PANE)

static void
update_clock (WzPlayerCard *self, WzMatch *match)
{
  g_autofree char *time = wz_time_display (wz_match_get_time_left (match, self->stone));

  wz_label_show (self->clock,
                 wz_match_get_time_control (match).kind != WZ_CLOCK_NONE ? time : NULL);
  wz_widget_set_class (self->clock, "low", wz_match_is_time_low (match, self->stone));
}

static void
add_part (GString *text, const char *part)
{
  g_string_append_printf (text, text->len > 0 ? " · %s" : "%s", part);
}

static void
show_state (WzPlayerCard *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->state),
                          *gtk_label_get_text (self->state) != '\0' &&
                              !gtk_widget_has_css_class (GTK_WIDGET (self), "compact"));
}

/* While a game is going, the cards tell of the live position, whose clock is the one that runs. */
static void
update (WzPane *pane, WzWorkspace *workspace)
{
  WzPlayerCard *self = WZ_PLAYER_CARD (pane);
  WzMatch *match = wz_workspace_get_match (workspace);
  const WzPosition *shown = wz_game_get_position (wz_match_get_game (match));
  const WzPosition *position = wz_match_is_thinking (match) || wz_match_is_on_the_clock (match)
                                   ? wz_match_get_live_position (match)
                                   : shown;
  const WzStone stone =
      position->swapped == shown->swapped ? self->stone : wz_stone_other (self->stone);
  const char *name = wz_match_get_shown_name (match, self->stone);
  const WzStepKind step = wz_position_step (position)->kind;
  const gboolean over = wz_position_is_over (position);
  const gboolean active =
      over ? position->outcome.result == (WzResult) stone : wz_position_actor (position) == stone;
  g_autofree char *score = g_strdup_printf ("%g", wz_match_get_score (match, self->stone));
  g_autoptr (GString) state = g_string_new (name != NULL ? wz_stone_label (self->stone) : "");

  if (active && over)
    add_part (state, _ ("Winner"));
  else if (active && wz_match_is_thinking (match))
    add_part (state, _ ("Thinking…"));
  else if (active)
    add_part (state,
              step == WZ_STEP_CHOOSE || step == WZ_STEP_DECLARE ? _ ("To choose") : _ ("To move"));
  wz_label_show (self->score, wz_match_has_score (match) ? score : NULL);
  gtk_label_set_text (self->name, name != NULL ? name : wz_stone_label (self->stone));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), name);
  gtk_label_set_text (self->state, state->str);
  show_state (self);
  wz_widget_set_class (GTK_WIDGET (self), "active", active);
  update_clock (self, match);
}

static void
attach (WzPane *self, WzWorkspace *workspace)
{
  g_signal_connect_object (wz_workspace_get_match (workspace), "tick", G_CALLBACK (update_clock),
                           self, G_CONNECT_SWAPPED);
}

static void
set_compact (WzPlayerCard *self, gboolean compact)
{
  const int size = compact ? COMPACT_STONE_SIZE : STONE_SIZE;

  g_object_set (self->icon, "content-width", size, "content-height", size, NULL);
  wz_widget_set_class (GTK_WIDGET (self), "compact", compact);
  show_state (self);
}

static void
wz_player_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_STONE)
    WZ_PLAYER_CARD (object)->stone = (WzStone) g_value_get_int (value);
  else
    set_compact (WZ_PLAYER_CARD (object), g_value_get_boolean (value));
}

static void
wz_player_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_int (value, (int) WZ_PLAYER_CARD (object)->stone);
}

static void
wz_player_card_class_init (WzPlayerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = wz_player_card_set_property;
  G_OBJECT_CLASS (klass)->get_property = wz_player_card_get_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_STONE,
      g_param_spec_int ("stone", NULL, NULL, WZ_BLACK, WZ_WHITE, WZ_BLACK,
                        G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));
  WZ_PANE_CLASS (klass)->attach = attach;
  WZ_PANE_CLASS (klass)->update = update;
  g_type_ensure (WZ_TYPE_STONE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/wz-player-card.ui");
  gtk_widget_class_bind_template_child (widget_class, WzPlayerCard, icon);
  gtk_widget_class_bind_template_child (widget_class, WzPlayerCard, name);
  gtk_widget_class_bind_template_child (widget_class, WzPlayerCard, state);
  gtk_widget_class_bind_template_child (widget_class, WzPlayerCard, score);
  gtk_widget_class_bind_template_child (widget_class, WzPlayerCard, clock);
}

static void
wz_player_card_init (WzPlayerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
