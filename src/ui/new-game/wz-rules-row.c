#include "ui/new-game/wz-rules-row.h"

#include <glib/gi18n.h>

#define SECOND ((gint64) 1000)
#define MINUTE (60 * SECOND)

struct _WzRulesRow
{
  GtkBox parent_instance;

  gboolean ready;

  AdwExpanderRow *expander;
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

G_DEFINE_FINAL_TYPE (WzRulesRow, wz_rules_row, GTK_TYPE_BOX)

static WzTimeControl
read_clock (WzRulesRow *self)
{
  const WzClockKind kind = gtk_drop_down_get_selected (self->clock);

  return (WzTimeControl){ kind,
                          kind == WZ_CLOCK_PER_MOVE
                              ? gtk_spin_button_get_value_as_int (self->move_seconds) * SECOND
                              : gtk_spin_button_get_value_as_int (self->minutes) * MINUTE,
                          gtk_spin_button_get_value_as_int (self->increment) * SECOND };
}

void
wz_rules_row_read (WzRulesRow *self, WzSetup *setup)
{
  GtkSpinButton *const numbers[] = { self->size, self->minutes, self->move_seconds,
                                     self->increment };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    gtk_spin_button_update (numbers[i]);
  setup->rule = gtk_drop_down_get_selected (self->rule);
  setup->opening = gtk_drop_down_get_selected (self->opening);
  setup->size = gtk_spin_button_get_value_as_int (self->size);
  setup->time = read_clock (self);
}

static char *
describe_clock (WzTimeControl time)
{
  const int minutes = (int) (time.base / MINUTE);

  switch (time.kind)
    {
    case WZ_CLOCK_PER_MOVE:
      return g_strdup_printf (_ ("%d s a move"), (int) (time.base / SECOND));
    case WZ_CLOCK_SUDDEN_DEATH:
      return g_strdup_printf (_ ("%d min each"), minutes);
    case WZ_CLOCK_INCREMENT:
      return g_strdup_printf (_ ("%d min + %d s"), minutes, (int) (time.increment / SECOND));
    default:
      return g_strdup (_ ("No clock"));
    }
}

static void
show_with_label (GtkSpinButton *spin, gboolean shown)
{
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (spin)), shown);
}

static void
update (WzRulesRow *self)
{
  g_autoptr (GString) summary = g_string_new (NULL);
  g_autofree char *clock = NULL;
  WzOpening opening;
  WzTimeControl time;
  int size;

  if (!self->ready)
    return;
  opening = gtk_drop_down_get_selected (self->opening);
  time = read_clock (self);
  gtk_label_set_text (self->rule_summary,
                      wz_rule_summary (gtk_drop_down_get_selected (self->rule)));
  gtk_label_set_text (self->opening_summary, wz_opening_summary (opening));
  gtk_spin_button_set_range (self->size, wz_opening_min_size (opening), WZ_MAX_SIZE);
  show_with_label (self->move_seconds, time.kind == WZ_CLOCK_PER_MOVE);
  show_with_label (self->minutes,
                   time.kind == WZ_CLOCK_SUDDEN_DEATH || time.kind == WZ_CLOCK_INCREMENT);
  show_with_label (self->increment, time.kind == WZ_CLOCK_INCREMENT);

  size = gtk_spin_button_get_value_as_int (self->size);
  clock = describe_clock (time);
  g_string_append (summary, wz_rule_label (gtk_drop_down_get_selected (self->rule)));
  if (opening != WZ_OPENING_FREE)
    g_string_append_printf (summary, " · %s", wz_opening_label (opening));
  g_string_append_printf (summary, " · %d×%d · %s", size, size, clock);
  adw_expander_row_set_subtitle (self->expander, summary->str);
}

void
wz_rules_row_show (WzRulesRow *self, const WzSetup *setup)
{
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
  self->ready = TRUE;
  update (self);
}

static void
wz_rules_row_dispose (GObject *object)
{
  WZ_RULES_ROW (object)->ready = FALSE;
  G_OBJECT_CLASS (wz_rules_row_parent_class)->dispose (object);
}

static void
wz_rules_row_class_init (WzRulesRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wz_rules_row_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/new-game/wz-rules-row.ui");
  gtk_widget_class_bind_template_child (widget_class, WzRulesRow, expander);
  gtk_widget_class_bind_template_child (widget_class, WzRulesRow, rule);
  gtk_widget_class_bind_template_child (widget_class, WzRulesRow, rule_summary);
  gtk_widget_class_bind_template_child (widget_class, WzRulesRow, opening);
  gtk_widget_class_bind_template_child (widget_class, WzRulesRow, opening_summary);
  gtk_widget_class_bind_template_child (widget_class, WzRulesRow, size);
  gtk_widget_class_bind_template_child (widget_class, WzRulesRow, clock);
  gtk_widget_class_bind_template_child (widget_class, WzRulesRow, minutes);
  gtk_widget_class_bind_template_child (widget_class, WzRulesRow, move_seconds);
  gtk_widget_class_bind_template_child (widget_class, WzRulesRow, increment);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

/* Enter in a number starts the game, as it does in a name. */
static void
activate_default_from (GtkSpinButton *spin)
{
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
}

static void
wz_rules_row_init (WzRulesRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (WzRule rule = 0; rule < WZ_N_RULES; rule++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->rule)),
                            wz_rule_label (rule));
  for (WzOpening opening = 0; opening < WZ_N_OPENINGS; opening++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->opening)),
                            wz_opening_label (opening));
  activate_default_from (self->size);
  activate_default_from (self->minutes);
  activate_default_from (self->move_seconds);
  activate_default_from (self->increment);
}
