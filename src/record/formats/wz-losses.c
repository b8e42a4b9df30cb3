/* What a record loses in a format that holds less than SGF. */
#include "record/formats/wz-format-private.h"

static const struct
{
  guint what;
  const char *phrase;
  const char *ids;
} kinds[] = {
  { WZ_HOLDS_GAMES, N_ ("all games but the first"), "" },
  { WZ_HOLDS_SIZE, N_ ("the board’s size"), "" },
  { WZ_HOLDS_BRANCHES, N_ ("branches"), "" },
  { WZ_HOLDS_COMMENTS, N_ ("comments"), " C " },
  { WZ_HOLDS_LOOSE_NOTES, N_ ("comments and labels that belong to no move"), "" },
  { WZ_HOLDS_LABELS, N_ ("board labels"), " LB " },
  { WZ_HOLDS_MARKS, N_ ("board marks"), " TR SQ CR MA SL AR LN " },
  { WZ_HOLDS_HOTSPOTS, N_ ("highlighted moves"), " HO " },
  { WZ_HOLDS_SETUP, N_ ("the set-up position (its stones become moves)"), " AB AW AE " },
  { WZ_HOLDS_COLOURS, N_ ("turns out of order"), "" },
  { WZ_HOLDS_PASSES, N_ ("passes and the moves after them"), "" },
  { WZ_HOLDS_TAKEN, N_ ("moves on taken points and the moves after them"), "" },
  { WZ_HOLDS_PLAYERS, N_ ("the players’ names"), " PB PW " },
  { WZ_HOLDS_RESULT, N_ ("the result"), "" },
  { WZ_HOLDS_ENDING | WZ_HOLDS_TIMEOUT, N_ ("how the game ended"), "" },
  { WZ_HOLDS_RULE, N_ ("the rule"), "" },
  { WZ_HOLDS_DETAILS, N_ ("game details such as the event and the date"),
    " EV DT GN PC RO BR WR BT WT GC ON SO US AN CP " },
  { WZ_HOLDS_OPENING, N_ ("the opening rule and its choices"),
    " " WZ_PROPERTY_HANDICAP " " WZ_PROPERTY_OPENING " " WZ_PROPERTY_CHOICE " " WZ_PROPERTY_OFFER
    " 5A SW " },
  { WZ_HOLDS_COMPUTERS, N_ ("which side the computer plays"),
    " " WZ_PROPERTY_BLACK " " WZ_PROPERTY_WHITE " " },
  { WZ_HOLDS_CLOCKS, N_ ("the clocks"),
    " " WZ_PROPERTY_CLOCK " " WZ_PROPERTY_LEFT " TM OT BL WL " },
  { WZ_HOLDS_TIMES, N_ ("thinking times"), " " WZ_PROPERTY_SPENT " " },
  { WZ_HOLDS_TASK, N_ ("the problem’s task"),
    " " WZ_PROPERTY_TASK " " WZ_PROPERTY_ANSWER " " WZ_PROPERTY_LEVEL " " },
  { WZ_HOLDS_OTHER, N_ ("other programs’ properties"), "" },
};

static gboolean
lists (const char *ids, const char *id)
{
  const gsize length = strlen (id);

  for (const char *at = strstr (ids, id); at != NULL; at = strstr (at + 1, id))
    if (at > ids && at[-1] == ' ' && at[length] == ' ')
      return TRUE;
  return FALSE;
}

static guint
property_holds (const char *id, const char *value)
{
  /* These are judged by their effect, or only say how another program showed the file. */
  if (lists (" RU RE PL ST FG PM " WZ_PROPERTY_END " " WZ_PROPERTY_KEY " ", id) ||
      value[strspn (value, " \t\n")] == '\0')
    return 0;
  if (g_str_equal (id, WZ_PROPERTY_OPENING) && g_str_equal (value, wz_opening_id (WZ_OPENING_FREE)))
    return 0;
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (lists (kinds[i].ids, id))
      return kinds[i].what;
  return WZ_HOLDS_OTHER;
}

static WzStone
next_colour (const WzRecord *game, WzNode node)
{
  for (; node != WZ_NO_NODE; node = wz_record_parent (game, node))
    if (wz_record_stone (game, node) != WZ_EMPTY)
      return wz_stone_other (wz_record_stone (game, node));
    else if (wz_record_is_setup (game, node))
      return WZ_EMPTY;
  return WZ_BLACK;
}

static guint
node_holds (const WzRecord *game, WzNode node)
{
  const WzStone stone = wz_record_stone (game, node);
  const char *player = wz_record_get (game, node, "PL");
  WzPropertyIter iter;
  guint holds = 0;

  for (wz_property_iter_init (&iter, game, node); wz_property_iter_next (&iter);)
    holds |= property_holds (iter.id, iter.value);
  if (node != WZ_ROOT && stone == WZ_EMPTY &&
      (holds & (WZ_HOLDS_COMMENTS | WZ_HOLDS_LABELS | WZ_HOLDS_HOTSPOTS)))
    holds |= WZ_HOLDS_LOOSE_NOTES;
  if (wz_record_next_sibling (game, node) != WZ_NO_NODE)
    holds |= WZ_HOLDS_BRANCHES;
  if (wz_record_point (game, node) == WZ_PASS)
    holds |= WZ_HOLDS_PASSES;
  if (stone != WZ_EMPTY &&
      next_colour (game, wz_record_parent (game, node)) == wz_stone_other (stone))
    holds |= WZ_HOLDS_COLOURS;
  if (player != NULL &&
      next_colour (game, node) == (strchr ("Ww2", *player) != NULL ? WZ_BLACK : WZ_WHITE))
    holds |= WZ_HOLDS_COLOURS;
  return holds;
}

/* A result counts only where the moves alone would not give it. */
static guint
outcome_holds (const WzRecord *game)
{
  g_autoptr (GArray) path = wz_record_path (game, wz_record_line_end (game, WZ_ROOT));
  const char *text = wz_record_get (game, WZ_ROOT, "RE");
  WzOutcome stated = wz_outcome_parse (text);
  WzPosition position;
  guint holds = 0;

  wz_record_start (game, &position);
  for (guint i = 0; i < path->len; i++)
    wz_record_advance (game, g_array_index (path, WzNode, i), &position);
  if (position.outcome.end >= WZ_END_RESIGNATION)
    {
      stated = position.outcome;
      position.outcome.result = WZ_RESULT_NONE;
    }
  if (stated.result != WZ_RESULT_NONE && stated.result != position.outcome.result)
    holds |= WZ_HOLDS_RESULT;
  if (stated.end >= WZ_END_RESIGNATION && stated.result != WZ_RESULT_DRAW)
    holds |= stated.end == WZ_END_TIME ? WZ_HOLDS_TIMEOUT : WZ_HOLDS_ENDING;
  if (stated.result == WZ_RESULT_NONE && text != NULL && text[strspn (text, " ?")] != '\0')
    holds |= WZ_HOLDS_DETAILS;
  return holds | (position.broken ? WZ_HOLDS_TAKEN : 0);
}

/* Whether the main line ends in another way under @rule. */
static gboolean
depends_on_rule (const WzRecord *game, WzRule rule)
{
  g_autoptr (WzRecord) other = wz_record_copy (game);
  const WzNode end = wz_record_line_end (game, WZ_ROOT);
  WzPosition before;
  WzPosition after;

  wz_record_set_rule (other, rule);
  wz_record_position (game, end, &before);
  wz_record_position (other, end, &after);
  return before.outcome.result != after.outcome.result;
}

static guint
game_holds (const WzRecord *game, WzRule assumed)
{
  const char *rule = wz_record_get (game, WZ_ROOT, "RU");
  guint holds = outcome_holds (game);

  if (wz_record_get_size (game) != WZ_DEFAULT_SIZE)
    holds |= WZ_HOLDS_SIZE;
  if (wz_record_get_rule (game) != assumed && (rule != NULL || depends_on_rule (game, assumed)))
    holds |= WZ_HOLDS_RULE;
  /* Free text, such as the name of an opening rule, says more than the rule that is read from it.
   */
  if (rule != NULL &&
      !wz_text_matches (rule, "\\A\\s*(\\d*|freestyle|standard|renju|caro|caro-overline)\\s*\\z"))
    holds |= WZ_HOLDS_DETAILS;
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_walk (game, node, WZ_ROOT))
    holds |= node_holds (game, node);
  return holds;
}

GStrv
wz_format_list_losses (const WzFormat *self, const WzRecord *const *games, guint n_games)
{
  g_autoptr (GStrvBuilder) phrases = g_strv_builder_new ();
  guint lost = n_games > 1 ? WZ_HOLDS_GAMES & ~self->keeps : 0;

  if (lost != 0)
    n_games = 1;
  for (guint i = 0; i < n_games && self->keeps != WZ_HOLDS_ALL; i++)
    lost |= (game_holds (games[i], self->rule) & ~self->keeps) |
            (self->also_drops != NULL ? self->also_drops (games[i]) : 0);
  if (!(self->keeps & WZ_HOLDS_COMMENTS))
    lost &= ~WZ_HOLDS_LOOSE_NOTES;
  if (lost & WZ_HOLDS_RESULT)
    lost &= ~(WZ_HOLDS_ENDING | WZ_HOLDS_TIMEOUT);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (lost & kinds[i].what)
      g_strv_builder_add (phrases, _ (kinds[i].phrase));
  return g_strv_builder_end (phrases);
}
