#include "study/analysis/wz-line-item.h"

enum
{
  PROP_MOVE = 1,
  PROP_VALUE,
  PROP_NOTE,
  PROP_DETAILS,
  PROP_SUMMARY,
  N_PROPS
};

struct _WzLineItem
{
  GObject parent_instance;

  char *texts[N_PROPS];
};

G_DEFINE_FINAL_TYPE (WzLineItem, wz_line_item, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static void
wz_line_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_string (value, WZ_LINE_ITEM (object)->texts[id]);
}

static void
wz_line_item_finalize (GObject *object)
{
  for (int id = 0; id < N_PROPS; id++)
    g_free (WZ_LINE_ITEM (object)->texts[id]);
  G_OBJECT_CLASS (wz_line_item_parent_class)->finalize (object);
}

static void
wz_line_item_class_init (WzLineItemClass *klass)
{
  static const char *const names[N_PROPS] = { NULL, "move", "value", "note", "details", "summary" };

  G_OBJECT_CLASS (klass)->get_property = wz_line_item_get_property;
  G_OBJECT_CLASS (klass)->finalize = wz_line_item_finalize;
  for (int id = PROP_MOVE; id < N_PROPS; id++)
    properties[id] =
        g_param_spec_string (names[id], NULL, NULL, "", G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
wz_line_item_init (WzLineItem *self)
{
}

static void
set_text (WzLineItem *self, int id, const char *given)
{
  const char *text = given != NULL ? given : "";

  if (g_strcmp0 (self->texts[id], text) == 0)
    return;
  g_free (self->texts[id]);
  self->texts[id] = g_strdup (text);
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

void
wz_line_items_set (GListStore *items, guint index, WzLineWords words)
{
  g_autoptr (WzLineItem) known = g_list_model_get_item (G_LIST_MODEL (items), index);
  g_autoptr (WzLineItem) self =
      known != NULL ? g_object_ref (known) : g_object_new (WZ_TYPE_LINE_ITEM, NULL);
  g_autofree char *summary = NULL;

  set_text (self, PROP_MOVE, words.move);
  set_text (self, PROP_VALUE, words.value);
  set_text (self, PROP_NOTE, words.note);
  set_text (self, PROP_DETAILS, words.details);
  summary = g_strdup_printf ("%s: %s %s", self->texts[PROP_MOVE], self->texts[PROP_VALUE],
                             self->texts[PROP_NOTE]);
  set_text (self, PROP_SUMMARY, g_strchomp (summary));
  if (known == NULL)
    g_list_store_append (items, self);
}

void
wz_line_items_truncate (GListStore *items, guint length)
{
  const guint n_items = g_list_model_get_n_items (G_LIST_MODEL (items));

  if (length < n_items)
    g_list_store_splice (items, length, n_items - length, NULL, 0);
}
