#include "study/explorer/wz-list-item.h"

#include <glib/gi18n.h>

#define MAX_CHARACTERS 300

enum
{
  PROP_TITLE = 1,
  PROP_FIGURE,
  PROP_DETAILS,
  PROP_TOOLTIP,
  PROP_CURRENT,
  N_PROPS
};

typedef struct
{
  char *texts[PROP_CURRENT]; /* by property */
  gboolean current;
} WzListItemPrivate;

static GParamSpec *properties[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (WzListItem, wz_list_item, G_TYPE_OBJECT)

static char *
one_line (const char *text)
{
  const char *end = text;

  for (int i = 0; i < MAX_CHARACTERS && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  return g_strdelimit (g_strndup (text, end - text), "\n\r\t", ' ');
}

void
wz_list_item_describe (WzListItem *self, const char *title, const char *figure, const char *details)
{
  WzListItemPrivate *priv = wz_list_item_get_instance_private (self);

  priv->texts[PROP_TITLE] = one_line (title);
  priv->texts[PROP_FIGURE] = one_line (figure);
  priv->texts[PROP_DETAILS] = one_line (details);
  priv->texts[PROP_TOOLTIP] =
      g_strchomp (g_strjoin ("\n", priv->texts[PROP_TITLE], priv->texts[PROP_DETAILS], NULL));
}

void
wz_list_item_describe_tally (WzListItem *self,
                             const char *name,
                             const WzTally *tally,
                             WzStone stone,
                             const char *details)
{
  const double score = wz_tally_score (tally, stone);
  g_autofree char *games =
      g_strdup_printf (ngettext ("%u game", "%u games", tally->games), tally->games);
  g_autofree char *title = g_strdup_printf ("%s · %s", name, games);
  /* Translators: the share of the points that a side took with a move or in an opening */
  g_autofree char *figure = g_strdup_printf (_ ("scores %.0f%%"), 100 * score);

  wz_list_item_describe (self, title, score >= 0 ? figure : "", details);
}

const char *
wz_list_item_get_title (WzListItem *self)
{
  const WzListItemPrivate *priv = wz_list_item_get_instance_private (self);

  return priv->texts[PROP_TITLE];
}

const char *
wz_list_item_get_details (WzListItem *self)
{
  const WzListItemPrivate *priv = wz_list_item_get_instance_private (self);

  return priv->texts[PROP_DETAILS];
}

void
wz_list_item_set_current (WzListItem *self, gboolean current)
{
  WzListItemPrivate *priv = wz_list_item_get_instance_private (self);

  if (priv->current == current)
    return;
  priv->current = current;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CURRENT]);
}

static void
wz_list_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const WzListItemPrivate *priv = wz_list_item_get_instance_private (WZ_LIST_ITEM (object));

  if (id == PROP_CURRENT)
    g_value_set_boolean (value, priv->current);
  else
    g_value_set_string (value, priv->texts[id]);
}

static void
wz_list_item_finalize (GObject *object)
{
  WzListItemPrivate *priv = wz_list_item_get_instance_private (WZ_LIST_ITEM (object));

  for (gsize i = 0; i < G_N_ELEMENTS (priv->texts); i++)
    g_free (priv->texts[i]);
  G_OBJECT_CLASS (wz_list_item_parent_class)->finalize (object);
}

static void
wz_list_item_class_init (WzListItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = wz_list_item_get_property;
  object_class->finalize = wz_list_item_finalize;
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_FIGURE] = g_param_spec_string ("figure", NULL, NULL, NULL, flags);
  properties[PROP_DETAILS] = g_param_spec_string ("details", NULL, NULL, NULL, flags);
  properties[PROP_TOOLTIP] = g_param_spec_string ("tooltip", NULL, NULL, NULL, flags);
  properties[PROP_CURRENT] = g_param_spec_boolean ("current", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
wz_list_item_init (WzListItem *self)
{
}
