#include "ui/new-game/wz-handicap-row.h"

#include <glib/gi18n.h>

struct _WzHandicapRow
{
  GtkBox parent_instance;

  AdwExpanderRow *expander;
  GtkWidget *whom;
  GtkToggleButton *for_friend;
  GtkCheckButton *warnings;
  GtkCheckButton *hints;
  GtkSpinButton *stones;
};

G_DEFINE_FINAL_TYPE (WzHandicapRow, wz_handicap_row, GTK_TYPE_BOX)

WzHandicap
wz_handicap_row_read (WzHandicapRow *self)
{
  return (WzHandicap){ gtk_widget_get_visible (self->whom) &&
                           gtk_toggle_button_get_active (self->for_friend),
                       gtk_check_button_get_active (self->warnings),
                       gtk_check_button_get_active (self->hints),
                       gtk_spin_button_get_value_as_int (self->stones) };
}

static void
update (WzHandicapRow *self)
{
  const WzHandicap handicap = wz_handicap_row_read (self);
  g_autofree char *help = wz_handicap_describe (handicap);
  g_autofree char *summary =
      help != NULL
          ? g_strdup_printf (handicap.seat == 0 ? _ ("For me: %s") : _ ("For my friend: %s"), help)
          : NULL;

  adw_expander_row_set_subtitle (self->expander,
                                 summary != NULL ? summary : C_ ("handicap", "None"));
}

void
wz_handicap_row_show (WzHandicapRow *self, WzHandicap handicap)
{
  if (handicap.seat == 1)
    gtk_toggle_button_set_active (self->for_friend, TRUE);
  gtk_check_button_set_active (self->warnings, handicap.warnings);
  gtk_check_button_set_active (self->hints, handicap.hints);
  gtk_spin_button_set_value (self->stones, handicap.stones);
}

void
wz_handicap_row_set_friend (WzHandicapRow *self, gboolean friend)
{
  /* Help that was meant for a friend does not pass to the person. */
  if (!friend && wz_handicap_row_read (self).seat == 1)
    wz_handicap_row_show (self, (WzHandicap){ 0 });
  gtk_widget_set_visible (self->whom, friend);
  update (self);
}

static void
wz_handicap_row_class_init (WzHandicapRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/new-game/wz-handicap-row.ui");
  gtk_widget_class_bind_template_child (widget_class, WzHandicapRow, expander);
  gtk_widget_class_bind_template_child (widget_class, WzHandicapRow, whom);
  gtk_widget_class_bind_template_child (widget_class, WzHandicapRow, for_friend);
  gtk_widget_class_bind_template_child (widget_class, WzHandicapRow, warnings);
  gtk_widget_class_bind_template_child (widget_class, WzHandicapRow, hints);
  gtk_widget_class_bind_template_child (widget_class, WzHandicapRow, stones);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
wz_handicap_row_init (WzHandicapRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
