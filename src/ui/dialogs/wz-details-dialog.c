#include "ui/dialogs/wz-details-dialog.h"
#include "game/editing/wz-details.h"
#include "game/wz-narrate.h"

#include <glib/gi18n.h>

struct _WzDetailsDialog
{
  GtkWindow parent_instance;

  WzGame *game;
  WzDetails before;

  GtkWidget *rows[WZ_N_DETAILS];
  AdwComboRow *result;
  AdwComboRow *rule;
  GtkStringList *results;
  GtkStringList *rules;
};

enum
{
  PROP_GAME = 1
};

G_DEFINE_FINAL_TYPE (WzDetailsDialog, wz_details_dialog, GTK_TYPE_WINDOW)

static void
on_apply (WzDetailsDialog *self)
{
  g_auto (WzDetails) details = { .result = adw_combo_row_get_selected (self->result),
                                 .rule = adw_combo_row_get_selected (self->rule) };

  for (WzDetail detail = 0; detail < WZ_N_WRITTEN_DETAILS; detail++)
    details.texts[detail] = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->rows[detail])));
  wz_details_apply (&details, &self->before, self->game);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
fill (WzDetailsDialog *self)
{
  const WzDetails *details = &self->before;

  for (WzDetail detail = 0; detail < WZ_N_WRITTEN_DETAILS; detail++)
    gtk_editable_set_text (GTK_EDITABLE (self->rows[detail]), details->texts[detail]);
  for (WzDetail detail = WZ_N_WRITTEN_DETAILS; detail < WZ_N_DETAILS; detail++)
    {
      g_autofree char *markup = g_markup_escape_text (details->texts[detail], -1);

      g_object_set (self->rows[detail], "subtitle", markup, "visible", *markup != '\0', NULL);
    }
  adw_combo_row_set_selected (self->result, details->result);
  adw_combo_row_set_selected (self->rule, details->rule);
  if (details->result_fixed)
    g_object_set (self->result, "sensitive", FALSE, "subtitle",
                  _ ("The main line’s last move decides the result"), NULL);
}

static void
wz_details_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WzDetailsDialog *self = WZ_DETAILS_DIALOG (object);

  self->game = g_value_dup_object (value);
  wz_details_init (&self->before, wz_game_get_record (self->game));
  fill (self);
  g_signal_connect_object (self->game, "loaded", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
}

static void
wz_details_dialog_finalize (GObject *object)
{
  WzDetailsDialog *self = WZ_DETAILS_DIALOG (object);

  wz_details_clear (&self->before);
  g_object_unref (self->game);
  G_OBJECT_CLASS (wz_details_dialog_parent_class)->finalize (object);
}

static void
wz_details_dialog_class_init (WzDetailsDialogClass *klass)
{
  static const char *const rows[WZ_N_DETAILS] = { "black",         "white", "event",
                                                  "round",         "date",  "place",
                                                  "recorded_rule", "swaps", "offers" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = wz_details_dialog_set_property;
  object_class->finalize = wz_details_dialog_finalize;
  g_object_class_install_property (
      object_class, PROP_GAME,
      g_param_spec_object ("game", NULL, NULL, WZ_TYPE_GAME,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/dialogs/wz-details-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, WzDetailsDialog, result);
  gtk_widget_class_bind_template_child (widget_class, WzDetailsDialog, rule);
  gtk_widget_class_bind_template_child (widget_class, WzDetailsDialog, results);
  gtk_widget_class_bind_template_child (widget_class, WzDetailsDialog, rules);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
  for (gsize i = 0; i < WZ_N_DETAILS; i++)
    gtk_widget_class_bind_template_child_full (
        widget_class, rows[i], FALSE,
        (gssize) (offsetof (WzDetailsDialog, rows) + i * sizeof (GtkWidget *)));
}

static void
wz_details_dialog_init (WzDetailsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (WzResult result = WZ_RESULT_BLACK; result <= WZ_RESULT_DRAW; result++)
    gtk_string_list_append (self->results,
                            wz_narrate_result ((WzOutcome){ result, WZ_END_UNKNOWN }));
  for (WzRule rule = 0; rule < WZ_N_RULES; rule++)
    gtk_string_list_append (self->rules, wz_rule_label (rule));
}

GtkWindow *
wz_details_dialog_new (WzGame *game)
{
  return g_object_new (WZ_TYPE_DETAILS_DIALOG, "game", game, NULL);
}
