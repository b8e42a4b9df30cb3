#include "study/analysis/wz-recorded-offers.h"

/* Databases name the offers in the game's details. */
static char *
find_list (const WzRecord *record)
{
  const char *details = wz_record_get (record, WZ_ROOT, "GC");
  const char *list = details != NULL ? strstr (details, WZ_FIFTHS_PREFIX) : NULL;

  if (list == NULL)
    return g_strdup (wz_record_get (record, WZ_ROOT, "5A"));
  list += strlen (WZ_FIFTHS_PREFIX);
  return g_strndup (list, strcspn (list, "\n"));
}

static WzNode
find_fifth_move (const WzRecord *record)
{
  int n_moves = 0;

  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_first_child (record, node))
    if (wz_record_stone (record, node) != WZ_EMPTY && ++n_moves == 5)
      return node;
  return WZ_NO_NODE;
}

static int
read_list (const WzRecord *record, WzNode node, WzPoint offers[WZ_MAX_OFFERS])
{
  const WzNode fifth = find_fifth_move (record);
  g_autofree char *list = find_list (record);
  g_auto (GStrv) names = NULL;
  WzPosition position;
  int n = 0;

  if (list == NULL || fifth == WZ_NO_NODE ||
      (node != fifth && node != wz_record_parent (record, fifth)))
    return 0;
  wz_record_position (record, wz_record_parent (record, fifth), &position);
  if (position.board.n_stones != 4 ||
      !wz_board_is_free (&position.board, wz_record_point (record, fifth)))
    return 0;
  offers[n++] = wz_record_point (record, fifth);
  names = g_strsplit_set (list, ", ;", -1);
  for (char **name = names; *name != NULL && n < WZ_MAX_OFFERS; name++)
    if (wz_point_parse (*name, position.board.size, &offers[n]) &&
        wz_board_is_free (&position.board, offers[n]) && !wz_points_contain (offers, n, offers[n]))
      n++;
  return n > 1 ? n : 0;
}

int
wz_recorded_offers (const WzRecord *record, WzNode node, WzPoint offers[WZ_MAX_OFFERS])
{
  WzPosition before;

  if (node == WZ_ROOT || wz_record_stone (record, node) == WZ_EMPTY)
    return 0;
  wz_record_position (record, wz_record_parent (record, node), &before);
  if (wz_position_step (&before)->kind != WZ_STEP_PICK)
    return read_list (record, node, offers);
  memcpy (offers, before.offers, sizeof before.offers);
  return before.n_offers;
}
