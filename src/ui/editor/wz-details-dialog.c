/* The dialog for a game's players, event, date, result and rule. */
#include "game/wz-narrate.h"
#include "ui/editor/wz-editor.h"
#include "ui/wz-dialogs.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *label;
} fields[] = {
  { "PB", NC_ ("detail", "_Black") }, { "PW", NC_ ("detail", "_White") },
  { "EV", NC_ ("detail", "_Event") }, { "RO", NC_ ("detail", "Rou_nd") },
  { "DT", NC_ ("detail", "_Date") },  { "PC", NC_ ("detail", "_Place") },
};

#define N_FIELDS G_N_ELEMENTS (fields)

/* Only what the person changes is written, so the rest keeps the form that its file gave it. */
typedef struct
{
  WzGame *game;
  GtkWindow *dialog;
  GtkEditable *entries[N_FIELDS];
  char *texts[N_FIELDS];
  GtkDropDown *result;
  GtkDropDown *rule;
  guint old_result;
  guint old_rule;
} Details;

static void
details_free (gpointer data)
{
  Details *self = data;

  for (gsize i = 0; i < N_FIELDS; i++)
    g_free (self->texts[i]);
  g_object_unref (self->game);
  g_free (self);
}

static void
on_apply (Details *self)
{
  const WzOutcome outcome = { gtk_drop_down_get_selected (self->result), WZ_END_UNKNOWN };
  const WzRule rule = gtk_drop_down_get_selected (self->rule);

  wz_game_begin_edit (self->game);
  for (gsize i = 0; i < N_FIELDS; i++)
    {
      const char *text = gtk_editable_get_text (self->entries[i]);

      if (!g_str_equal (text, self->texts[i]))
        wz_game_set_value (self->game, WZ_ROOT, fields[i].id, *text != '\0' ? text : NULL);
    }
  if (outcome.result != self->old_result)
    wz_game_set_value (self->game, WZ_ROOT, "RE", wz_outcome_format (outcome));
  if (rule != self->old_rule)
    wz_game_set_value (self->game, WZ_ROOT, "RU", wz_rule_id (rule));
  wz_game_end_edit (self->game);
  gtk_window_destroy (self->dialog);
}

static gpointer
add_row (GtkGrid *grid, int row, const char *text, GtkWidget *control)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "use-underline", TRUE,
                                   "mnemonic-widget", control, "xalign", 1.0F, NULL);

  gtk_widget_set_hexpand (control, TRUE);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  label, NULL, -1);
  gtk_grid_attach (grid, label, 0, row, 1, 1);
  gtk_grid_attach (grid, control, 1, row, 1, 1);
  return control;
}

static void
add_choices (Details *self, GtkGrid *grid)
{
  const WzRecord *record = wz_game_get_record (self->game);
  const char *results[WZ_RESULT_DRAW + 2] = { _ ("No result") };
  const char *rules[WZ_N_RULES + 1] = { NULL };
  WzPosition end;

  for (WzResult result = WZ_RESULT_BLACK; result <= WZ_RESULT_DRAW; result++)
    results[result] = wz_narrate_result ((WzOutcome){ result, WZ_END_UNKNOWN });
  for (WzRule rule = 0; rule < WZ_N_RULES; rule++)
    rules[rule] = wz_rule_label (rule);
  self->result =
      add_row (grid, N_FIELDS, C_ ("detail", "_Result"), gtk_drop_down_new_from_strings (results));
  self->rule =
      add_row (grid, N_FIELDS + 1, C_ ("detail", "R_ule"), gtk_drop_down_new_from_strings (rules));

  wz_record_start (record, &end);
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_first_child (record, node))
    wz_record_advance (record, node, &end);
  self->old_result = wz_position_is_over (&end)
                         ? end.outcome.result
                         : wz_outcome_parse (wz_record_get (record, WZ_ROOT, "RE")).result;
  self->old_rule = end.rule;
  gtk_drop_down_set_selected (self->result, self->old_result);
  gtk_drop_down_set_selected (self->rule, self->old_rule);
  gtk_widget_set_sensitive (GTK_WIDGET (self->result), !wz_position_is_over (&end));
  if (wz_position_is_over (&end))
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->result),
                                 _ ("The main line’s last move decides the result"));
}

/* RenjuNet writes a sign for each chance to swap. Other text stays as it is. */
static char *
describe_swaps (const char *signs)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;

  if (signs == NULL || signs[strspn (signs, "+R-")] != '\0')
    return g_strdup (signs);
  for (; *signs != '\0'; signs++)
    g_strv_builder_add (builder,
                        *signs == '-' ? C_ ("swap", "not swapped") : C_ ("swap", "swapped"));
  words = g_strv_builder_end (builder);
  return g_strjoinv (C_ ("list separator", ", "), words);
}

/* What other programs record about the opening, to be read only. Returns the next free row. */
static int
add_recorded (GtkGrid *grid, int row, const WzRecord *record)
{
  static const char offers[] = "5A: ";
  const char *rule = wz_record_get (record, WZ_ROOT, "RU");
  const char *note = wz_record_get (record, WZ_ROOT, "GC");
  const gboolean plain = rule == NULL || rule[strspn (rule, "0123456789")] == '\0' ||
                         g_ascii_strcasecmp (rule, wz_rule_id (wz_record_get_rule (record))) == 0;
  const gboolean offered = note != NULL && g_str_has_prefix (note, offers);
  g_autofree char *swaps = describe_swaps (wz_record_get (record, WZ_ROOT, "SW"));
  const char *const rows[][2] = {
    { C_ ("detail", "Recorded rule"), plain ? NULL : rule },
    { C_ ("detail", "Swaps"), swaps },
    { C_ ("detail", "Fifth moves offered"), offered ? note + strlen (offers) : NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (rows[i][1] != NULL && *rows[i][1] != '\0')
      {
        GtkWidget *value = wz_wrapping_label_new (rows[i][1], NULL);

        g_object_set (value, "selectable", TRUE, "max-width-chars", 30, "lines", 3, "ellipsize",
                      PANGO_ELLIPSIZE_END, NULL);
        add_row (grid, row++, rows[i][0], value);
      }
  return row;
}

static GtkWidget *
build_buttons (Details *self)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, "halign",
                              GTK_ALIGN_END, "margin-top", 8, NULL);
  GtkWidget *apply = gtk_button_new_with_mnemonic (_ ("_OK"));

  gtk_box_append (row, g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Cancel"), "use-underline", TRUE,
                                     "action-name", "window.close", NULL));
  gtk_box_append (row, apply);
  gtk_widget_add_css_class (apply, "suggested-action");
  g_signal_connect_swapped (apply, "clicked", G_CALLBACK (on_apply), self);
  gtk_window_set_default_widget (self->dialog, apply);
  return GTK_WIDGET (row);
}

static void
on_details (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  Details *self = g_new0 (Details, 1);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);

  wz_window_flush (window);
  self->game = g_object_ref (wz_window_get_game (window));
  self->dialog = g_object_new (GTK_TYPE_WINDOW, "title", _ ("Game Details"), "default-width", 420,
                               "child", grid, NULL);
  g_object_set_data_full (G_OBJECT (self->dialog), "wz-details", self, details_free);
  gtk_widget_add_css_class (GTK_WIDGET (grid), "padded");
  for (gsize i = 0; i < N_FIELDS; i++)
    {
      const char *value = wz_record_get (wz_game_get_record (self->game), WZ_ROOT, fields[i].id);

      self->entries[i] = add_row (grid, (int) i, g_dpgettext2 (NULL, "detail", fields[i].label),
                                  g_object_new (GTK_TYPE_ENTRY, "text", value != NULL ? value : "",
                                                "activates-default", TRUE, NULL));
      self->texts[i] = g_strdup (gtk_editable_get_text (self->entries[i]));
    }
  add_choices (self, grid);
  gtk_grid_attach (grid, build_buttons (self), 0,
                   add_recorded (grid, N_FIELDS + 2, wz_game_get_record (self->game)), 2, 1);
  g_signal_connect_object (self->game, "loaded", G_CALLBACK (gtk_window_destroy), self->dialog,
                           G_CONNECT_SWAPPED);
  wz_dialog_present (self->dialog, window);
}

void
wz_details_dialog_attach (WzWindow *window)
{
  static const GActionEntry actions[] = { { .name = "details", .activate = on_details } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
