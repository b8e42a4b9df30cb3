/* Searching and sorting an index by the games' details. */
#include "game/wz-narrate.h"
#include "rules/wz-named-openings.h"
#include "study/explorer/wz-fold.h"
#include "study/explorer/wz-index.h"

#include <string.h>

typedef struct
{
  guint game;
  int rank;        /* negative if the game lacks the detail */
  const char *key; /* where the detail is text */
} Entry;

/* The index keeps each string once, so what is made from one can be found by its address. */
static const char *
remember (GHashTable *cache, const char *text, char *(*make) (const char *, gssize))
{
  char *made = g_hash_table_lookup (cache, text);

  if (made == NULL)
    g_hash_table_insert (cache, (gpointer) text, made = make (text, -1));
  return made;
}

const char *
wz_result_score (WzResult result)
{
  static const char *const scores[] = { "", "1–0", "0–1", "½–½" };

  return scores[result];
}

typedef struct
{
  GStrv words;
  GHashTable *folded;
  const char *results[WZ_RESULT_DRAW + 1];
  const char *openings[WZ_N_NAMED_OPENINGS];
} Search;

static gboolean
matches (const Search *search, const WzIndexedGame *game)
{
  const char *const details[] = { game->black,
                                  game->white,
                                  game->title,
                                  game->event,
                                  game->date,
                                  search->results[game->result],
                                  wz_result_score (game->result),
                                  game->opening >= 0 ? search->openings[game->opening] : "" };

  for (char **word = search->words; *word != NULL; word++)
    {
      /* "I1" must not find I12. */
      gboolean found = game->opening >= 0 &&
                       g_ascii_strcasecmp (*word, wz_named_opening_code (game->opening)) == 0;

      for (gsize i = 0; i < G_N_ELEMENTS (details) && !found; i++)
        found = strstr (remember (search->folded, details[i], wz_fold), *word) != NULL;
      if (!found)
        return FALSE;
    }
  return TRUE;
}

static Entry
make_entry (const WzIndexedGame *game, guint number, WzOrder order, GHashTable *keys)
{
  const char *const texts[] = {
    [WZ_ORDER_BLACK] = game->black, game->white, game->event, game->date
  };

  if (order == WZ_ORDER_FILE)
    return (Entry){ number, (int) number, "" };
  if (order == WZ_ORDER_OPENING || order == WZ_ORDER_RESULT)
    return (Entry){ number, order == WZ_ORDER_OPENING ? game->opening : (int) game->result - 1,
                    "" };
  return (Entry){ number, *texts[order] != '\0' ? 0 : -1,
                  remember (keys, remember (keys, texts[order], wz_fold),
                            g_utf8_collate_key_for_filename) };
}

static int
compare_entries (gconstpointer a, gconstpointer b, gpointer descending)
{
  const Entry *first = a;
  const Entry *second = b;
  const int order =
      first->rank != second->rank ? first->rank - second->rank : strcmp (first->key, second->key);

  if (first->rank < 0 || second->rank < 0)
    return (first->rank < 0) - (second->rank < 0);
  return descending != NULL ? -order : order;
}

GArray *
wz_index_search (const WzIndex *self, const char *text, WzOrder order, gboolean descending)
{
  g_autofree char *phrase = g_strstrip (wz_fold (text, -1));
  g_auto (GStrv) words = g_strsplit (phrase, " ", -1);
  g_autoptr (GHashTable) folded = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  GArray *games = g_array_new (FALSE, FALSE, sizeof (guint));
  Search search = { .words = words, .folded = folded, .results = { "" } };

  for (WzResult result = WZ_RESULT_BLACK; result <= WZ_RESULT_DRAW; result++)
    search.results[result] = wz_narrate_result ((WzOutcome){ result, WZ_END_UNKNOWN });
  for (int i = 0; i < WZ_N_NAMED_OPENINGS; i++)
    search.openings[i] = wz_named_opening_label (i);
  for (guint i = 0; i < wz_index_get_n_games (self); i++)
    if (matches (&search, wz_index_get_game (self, i)))
      {
        const Entry entry = make_entry (wz_index_get_game (self, i), i, order, keys);

        g_array_append_val (entries, entry);
      }
  g_array_sort_with_data (entries, compare_entries, descending ? entries : NULL);
  for (guint i = 0; i < entries->len; i++)
    g_array_append_val (games, g_array_index (entries, Entry, i).game);
  return games;
}
