#include "ui/pages/puzzles/wz-puzzle-tile.h"

#include "study/puzzles/wz-puzzle-item.h"
#include "ui/widgets/wz-widgets.h"

struct _WzPuzzleTile
{
  AdwBin parent_instance;

  GSignalGroup *item;
};

G_DEFINE_FINAL_TYPE (WzPuzzleTile, wz_puzzle_tile, ADW_TYPE_BIN)

static void
show_item (WzPuzzleTile *self)
{
  static const char *const states[] = { "done", "missed", "current" };
  g_autoptr (WzPuzzleItem) item = g_signal_group_dup_target (self->item);
  g_autofree char *label = NULL;
  g_autofree char *description = NULL;

  if (item == NULL)
    return;
  g_object_get (item, "label", &label, "description", &description, NULL);
  gtk_label_set_text (GTK_LABEL (adw_bin_get_child (ADW_BIN (self))), label);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), description);
  wz_widget_set_accessible_label (GTK_WIDGET (self), description);
  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    {
      gboolean on;

      g_object_get (item, states[i], &on, NULL);
      wz_widget_set_class (GTK_WIDGET (self), states[i], on);
    }
}

static void
wz_puzzle_tile_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  g_signal_group_set_target (WZ_PUZZLE_TILE (object)->item, g_value_get_object (value));
  show_item (WZ_PUZZLE_TILE (object));
}

static void
wz_puzzle_tile_finalize (GObject *object)
{
  g_object_unref (WZ_PUZZLE_TILE (object)->item);
  G_OBJECT_CLASS (wz_puzzle_tile_parent_class)->finalize (object);
}

static void
wz_puzzle_tile_class_init (WzPuzzleTileClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = wz_puzzle_tile_set_property;
  G_OBJECT_CLASS (klass)->finalize = wz_puzzle_tile_finalize;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_object ("item", NULL, NULL, G_TYPE_OBJECT,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tile");
}

static void
wz_puzzle_tile_init (WzPuzzleTile *self)
{
  self->item = g_signal_group_new (WZ_TYPE_PUZZLE_ITEM);
  g_signal_group_connect_swapped (self->item, "notify::label", G_CALLBACK (show_item), self);
  adw_bin_set_child (ADW_BIN (self), gtk_label_new (NULL));
}
