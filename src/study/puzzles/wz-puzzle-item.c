#include "study/puzzles/wz-puzzle-item.h"

#include <glib/gi18n.h>

struct _WzPuzzleItem
{
  GObject parent_instance;

  WzPuzzle puzzle;
  char *title;
  guint number;
  gboolean rated;
  gboolean done;
  gboolean missed;
  gboolean current;
};

G_DEFINE_FINAL_TYPE (WzPuzzleItem, wz_puzzle_item, G_TYPE_OBJECT)

enum
{
  PROP_LABEL = 1,
  PROP_DESCRIPTION,
  PROP_DONE,
  PROP_MISSED,
  PROP_CURRENT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
describe (WzPuzzleItem *self)
{
  /* Translators: %s is the title of a puzzle or lesson */
  if (self->done)
    return g_strdup_printf (_ ("%s: solved"), self->title);
  return self->missed ? g_strdup_printf (_ ("%s: missed"), self->title) : g_strdup (self->title);
}

static void
wz_puzzle_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  WzPuzzleItem *self = WZ_PUZZLE_ITEM (object);
  const char *if_open = self->missed ? "?" : "";

  if (id == PROP_LABEL)
    g_value_take_string (value, g_strdup_printf ("%u%s", self->number, self->done ? "✓" : if_open));
  else if (id == PROP_DESCRIPTION)
    g_value_take_string (value, describe (self));
  else if (id == PROP_CURRENT)
    g_value_set_boolean (value, self->current);
  else
    g_value_set_boolean (value, id == PROP_DONE ? self->done : self->missed);
}

static void
wz_puzzle_item_finalize (GObject *object)
{
  g_free (WZ_PUZZLE_ITEM (object)->title);
  G_OBJECT_CLASS (wz_puzzle_item_parent_class)->finalize (object);
}

static void
wz_puzzle_item_class_init (WzPuzzleItemClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  G_OBJECT_CLASS (klass)->finalize = wz_puzzle_item_finalize;
  G_OBJECT_CLASS (klass)->get_property = wz_puzzle_item_get_property;
  properties[PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL, flags);
  properties[PROP_DESCRIPTION] = g_param_spec_string ("description", NULL, NULL, NULL, flags);
  properties[PROP_DONE] = g_param_spec_boolean ("done", NULL, NULL, FALSE, flags);
  properties[PROP_MISSED] = g_param_spec_boolean ("missed", NULL, NULL, FALSE, flags);
  properties[PROP_CURRENT] = g_param_spec_boolean ("current", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
wz_puzzle_item_init (WzPuzzleItem *self)
{
}

WzPuzzleItem *
wz_puzzle_item_new (const WzPuzzle *puzzle, guint number, gboolean rated)
{
  WzPuzzleItem *self = g_object_new (WZ_TYPE_PUZZLE_ITEM, NULL);

  self->puzzle = *puzzle;
  self->number = number;
  self->rated = rated;
  /* A list view may hold an item for longer than its collection lasts. */
  self->title =
      puzzle->title != NULL ? g_strdup (puzzle->title) : g_strdup_printf (_ ("Puzzle %u"), number);
  return self;
}

const WzPuzzle *
wz_puzzle_item_get_puzzle (WzPuzzleItem *self)
{
  return &self->puzzle;
}

gboolean
wz_puzzle_item_is_rated (WzPuzzleItem *self)
{
  return self->rated;
}

gboolean
wz_puzzle_item_is_done (WzPuzzleItem *self)
{
  return self->done;
}

const char *
wz_puzzle_item_get_title (WzPuzzleItem *self)
{
  return self->title;
}

void
wz_puzzle_item_set_state (WzPuzzleItem *self, gboolean done, gboolean missed, gboolean current)
{
  if (self->done == done && self->missed == missed && self->current == current)
    return;
  self->done = done;
  self->missed = missed;
  self->current = current;
  for (guint id = PROP_LABEL; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}
