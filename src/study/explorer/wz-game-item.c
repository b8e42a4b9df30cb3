#include "study/explorer/wz-game-item.h"
#include "base/wz-printable.h"
#include "rules/wz-named-openings.h"

#include <glib/gi18n.h>

struct _WzGameItem
{
  WzListItem parent_instance;

  WzHit hit;
};

G_DEFINE_FINAL_TYPE (WzGameItem, wz_game_item, WZ_TYPE_LIST_ITEM)

static void
wz_game_item_class_init (WzGameItemClass *klass)
{
}

static void
wz_game_item_init (WzGameItem *self)
{
}

static char *
make_title (const WzIndexedGame *game)
{
  g_autofree char *file = game->file != NULL ? g_file_get_basename (game->file) : NULL;
  g_autofree char *black = wz_printable_name (*game->black != '\0' ? game->black : "?");
  g_autofree char *white = wz_printable_name (*game->white != '\0' ? game->white : "?");

  if (*game->black != '\0' || *game->white != '\0')
    return g_strdup_printf ("%s – %s", black, white);
  if (*game->title != '\0')
    return wz_printable_name (game->title);
  return file != NULL ? g_filename_display_name (file)
                      : g_strdup_printf (_ ("Game %u"), game->number + 1);
}

WzGameItem *
wz_game_item_new (const WzIndex *index, const WzHit *hit)
{
  WzGameItem *self = g_object_new (WZ_TYPE_GAME_ITEM, NULL);
  const WzIndexedGame *game = wz_index_get_game (index, hit->game);
  const char *const details[] = { game->opening >= 0 ? wz_named_opening_label (game->opening) : "",
                                  game->event, game->date };
  g_autofree char *title = make_title (game);
  g_autoptr (GString) line = g_string_new (NULL);

  g_string_printf (line, ngettext ("%u move", "%u moves", game->n_moves), game->n_moves);
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    if (*details[i] != '\0')
      {
        g_autofree char *detail = wz_printable_name (details[i]);

        g_string_append_printf (line, " · %s", detail);
      }
  self->hit = *hit;
  wz_list_item_describe (WZ_LIST_ITEM (self), title, wz_result_score (game->result), line->str);
  return self;
}

const WzHit *
wz_game_item_get_hit (WzGameItem *self)
{
  return &self->hit;
}
