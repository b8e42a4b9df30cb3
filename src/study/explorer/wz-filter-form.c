#include "study/explorer/wz-filter-form.h"

#include <string.h>

enum
{
  PROP_PLAYER = 1,
  PROP_SINCE,
  PROP_UNTIL,
  PROP_RULE,
  PROP_COLOUR,
  PROP_SINCE_WRONG,
  PROP_UNTIL_WRONG,
  N_PROPS
};

struct _WzFilterForm
{
  GObject parent_instance;

  char *texts[PROP_COLOUR]; /* by property */
  WzStone colour;
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (WzFilterForm, wz_filter_form, G_TYPE_OBJECT)

static const char *
filled (WzFilterForm *self, guint id)
{
  const char *text = self->texts[id];

  return text != NULL && text[strspn (text, " ")] != '\0' ? text : NULL;
}

static WzDays
days_in (WzFilterForm *self, guint id)
{
  WzDays days;

  return filled (self, id) != NULL && wz_days_parse (self->texts[id], &days) ? days : (WzDays){ 0 };
}

WzGameFilter
wz_filter_form_get_filter (WzFilterForm *self)
{
  return (WzGameFilter){ filled (self, PROP_PLAYER), self->colour, days_in (self, PROP_SINCE).first,
                         days_in (self, PROP_UNTIL).last, filled (self, PROP_RULE) };
}

void
wz_filter_form_clear (WzFilterForm *self)
{
  g_object_set (self, "player", "", "since", "", "until", "", "rule", "", "colour", WZ_EMPTY, NULL);
}

static void
wz_filter_form_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WzFilterForm *self = WZ_FILTER_FORM (object);

  if (id == PROP_COLOUR)
    {
      self->colour = g_value_get_uint (value);
      return;
    }
  g_free (self->texts[id]);
  self->texts[id] = g_value_dup_string (value);
  if (id == PROP_SINCE || id == PROP_UNTIL)
    g_object_notify_by_pspec (object, properties[id - PROP_SINCE + PROP_SINCE_WRONG]);
}

static void
wz_filter_form_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  WzFilterForm *self = WZ_FILTER_FORM (object);
  const guint date = id == PROP_SINCE_WRONG ? PROP_SINCE : PROP_UNTIL;

  if (id < PROP_COLOUR)
    g_value_set_string (value, self->texts[id] != NULL ? self->texts[id] : "");
  else if (id == PROP_COLOUR)
    g_value_set_uint (value, self->colour);
  else
    g_value_set_boolean (value, filled (self, date) != NULL && days_in (self, date).first == 0);
}

static void
wz_filter_form_finalize (GObject *object)
{
  for (guint id = 0; id < PROP_COLOUR; id++)
    g_free (WZ_FILTER_FORM (object)->texts[id]);
  G_OBJECT_CLASS (wz_filter_form_parent_class)->finalize (object);
}

static void
wz_filter_form_class_init (WzFilterFormClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags answer = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags field = answer | G_PARAM_WRITABLE;

  object_class->set_property = wz_filter_form_set_property;
  object_class->get_property = wz_filter_form_get_property;
  object_class->finalize = wz_filter_form_finalize;
  properties[PROP_PLAYER] = g_param_spec_string ("player", NULL, NULL, "", field);
  properties[PROP_SINCE] = g_param_spec_string ("since", NULL, NULL, "", field);
  properties[PROP_UNTIL] = g_param_spec_string ("until", NULL, NULL, "", field);
  properties[PROP_RULE] = g_param_spec_string ("rule", NULL, NULL, "", field);
  properties[PROP_COLOUR] = g_param_spec_uint ("colour", NULL, NULL, 0, WZ_WHITE, 0, field);
  properties[PROP_SINCE_WRONG] = g_param_spec_boolean ("since-wrong", NULL, NULL, FALSE, answer);
  properties[PROP_UNTIL_WRONG] = g_param_spec_boolean ("until-wrong", NULL, NULL, FALSE, answer);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
wz_filter_form_init (WzFilterForm *self)
{
}

WzFilterForm *
wz_filter_form_new (void)
{
  return g_object_new (WZ_TYPE_FILTER_FORM, NULL);
}
