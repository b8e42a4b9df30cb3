/* The games of My Games that pass a filter, newest first, as a GListModel of WzKeptGame. It holds
 * only their ids, and reads a game when it is asked for. */
#pragma once

#include "game/my-games/wz-kept-game.h"

/* Won and lost are meant for the filter's person, or without one for any person. */
typedef enum
{
  WZ_RESULTS_ALL,
  WZ_RESULTS_WON,
  WZ_RESULTS_LOST,
  WZ_RESULTS_DRAWN,
  WZ_RESULTS_UNFINISHED,
} WzResultFilter;

/* All zero lets every game pass. */
typedef struct
{
  const char *text;   /* each word must be in a name, a level, the rule, the title or the date */
  const char *player; /* the whole name of either player, in any case */
  const char *rule;   /* a wz_rule_id() */
  gint64 person;
  WzResultFilter show;
} WzKeptFilter;

#define WZ_TYPE_KEPT_LIST (wz_kept_list_get_type ())
G_DECLARE_FINAL_TYPE (WzKeptList, wz_kept_list, WZ, KEPT_LIST, GObject)

/* Empty until the first search. */
WzKeptList *wz_kept_list_new (WzMyGames *games);

/* Reports as changed only what has, so that a view keeps its place when it searches again. */
gboolean wz_kept_list_search (WzKeptList *self, const WzKeptFilter *filter, GError **error);

/* An array of gint64. */
GArray *wz_kept_list_dup_ids (WzKeptList *self);
