#include "ui/pages/wz-filter-bar.h"

struct _WzFilterBar
{
  GtkGrid parent_instance;

  WzFilterForm *form;
  gboolean filling;

  GtkWidget *player;
  GtkWidget *colour;
  GtkWidget *since;
  GtkWidget *until;
  GtkDropDown *rule;
  GtkStringList *rules; /* the first stands for any */
};

enum
{
  PROP_FORM = 1,
  PROP_RULES
};

G_DEFINE_FINAL_TYPE (WzFilterBar, wz_filter_bar, GTK_TYPE_GRID)

static void
on_rule_chosen (WzFilterBar *self)
{
  const guint chosen = gtk_drop_down_get_selected (self->rule);

  if (self->form != NULL && !self->filling)
    g_object_set (self->form, "rule",
                  chosen > 0 ? gtk_string_list_get_string (self->rules, chosen) : "", NULL);
}

static void
on_clear (WzFilterBar *self)
{
  gtk_drop_down_set_selected (self->rule, 0);
  wz_filter_form_clear (self->form);
}

/* The rule in use stays among the choices, even if these games lack it. */
static void
set_rules (WzFilterBar *self, const char *const *rules)
{
  const char *used = self->form != NULL ? wz_filter_form_get_filter (self->form).rule : NULL;

  self->filling = TRUE;
  gtk_drop_down_set_selected (self->rule, 0);
  gtk_string_list_splice (self->rules, 1, g_list_model_get_n_items (G_LIST_MODEL (self->rules)) - 1,
                          (const char *[]){ used, NULL });
  gtk_drop_down_set_selected (self->rule, used != NULL);
  for (; rules != NULL && *rules != NULL; rules++)
    if (g_strcmp0 (*rules, used) != 0)
      gtk_string_list_append (self->rules, *rules);
  self->filling = FALSE;
}

static void
show_wrong (GtkWidget *entry, GParamSpec *spec, GObject *form)
{
  gboolean wrong;

  g_object_get (form, spec->name, &wrong, NULL);
  (wrong ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (entry, "error");
}

static void
bind_form (WzFilterBar *self)
{
  const GBindingFlags flags = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  g_object_bind_property (self->form, "player", self->player, "text", flags);
  g_object_bind_property (self->form, "colour", self->colour, "selected", flags);
  g_object_bind_property (self->form, "since", self->since, "text", flags);
  g_object_bind_property (self->form, "until", self->until, "text", flags);
  g_signal_connect_object (self->form, "notify::since-wrong", G_CALLBACK (show_wrong), self->since,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->form, "notify::until-wrong", G_CALLBACK (show_wrong), self->until,
                           G_CONNECT_SWAPPED);
}

static void
wz_filter_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WzFilterBar *self = WZ_FILTER_BAR (object);

  if (id == PROP_RULES)
    set_rules (self, g_value_get_boxed (value));
  else if (g_set_object (&self->form, g_value_get_object (value)))
    bind_form (self);
}

static void
wz_filter_bar_finalize (GObject *object)
{
  g_clear_object (&WZ_FILTER_BAR (object)->form);
  G_OBJECT_CLASS (wz_filter_bar_parent_class)->finalize (object);
}

static void
wz_filter_bar_class_init (WzFilterBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = wz_filter_bar_set_property;
  object_class->finalize = wz_filter_bar_finalize;
  g_object_class_install_property (
      object_class, PROP_FORM,
      g_param_spec_object ("form", NULL, NULL, WZ_TYPE_FILTER_FORM, flags));
  g_object_class_install_property (object_class, PROP_RULES,
                                   g_param_spec_boxed ("rules", NULL, NULL, G_TYPE_STRV, flags));
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/wz-filter-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, WzFilterBar, player);
  gtk_widget_class_bind_template_child (widget_class, WzFilterBar, colour);
  gtk_widget_class_bind_template_child (widget_class, WzFilterBar, since);
  gtk_widget_class_bind_template_child (widget_class, WzFilterBar, until);
  gtk_widget_class_bind_template_child (widget_class, WzFilterBar, rule);
  gtk_widget_class_bind_template_child (widget_class, WzFilterBar, rules);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
}

static void
wz_filter_bar_init (WzFilterBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
