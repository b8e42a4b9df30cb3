#include "study/review/wz-reason.h"

#include <glib/gi18n.h>

WzReason
wz_reason_for_win (WzReasonKind kind, WzStone winner, const WzProof *proof)
{
  WzReason reason = { .kind = kind,
                      .side = winner,
                      .point = proof->line[0],
                      .moves = wz_proof_moves (proof),
                      .means = proof->means,
                      .n_line = proof->n_line };

  memcpy (reason.line, proof->line, sizeof reason.line);
  return reason;
}

gboolean
wz_reason_for_foul (const WzPosition *position, WzPoint point, WzReason *reason)
{
  WzForbiddenShapes shapes;

  if (position->rule != WZ_RULE_RENJU || position->to_move != WZ_BLACK)
    return FALSE;
  *reason = (WzReason){ .kind = WZ_REASON_FOUL,
                        .side = WZ_BLACK,
                        .point = point,
                        .foul = wz_renju_judge (&position->board, point, &shapes) };
  reason->figure.n_stones = shapes.n_stones;
  memcpy (reason->figure.stones, shapes.stones, shapes.n_stones * sizeof (WzPoint));
  return reason->foul != WZ_FORBIDDEN_NONE;
}

static gboolean
is_trapped (const WzPosition *position, WzReason *reason)
{
  WzFigure four;
  WzPosition blocked = *position;
  const WzPoint five = wz_figure_find_four (position, WZ_WHITE, &four);

  if (five == WZ_NO_POINT || wz_figure_find_four (position, WZ_BLACK, &four) != WZ_NO_POINT)
    return FALSE;
  /* Against an open four the foul makes no difference. */
  wz_board_set (&blocked.board, five, WZ_BLACK);
  return wz_figure_find_four (&blocked, WZ_WHITE, &four) == WZ_NO_POINT &&
         wz_reason_for_foul (position, five, reason);
}

gboolean
wz_reason_for_trap (const WzPosition *position, const WzPoint *line, int n_line, WzReason *reason)
{
  WzPosition played = *position;
  int n = 0;

  if (position->rule != WZ_RULE_RENJU)
    return FALSE;
  for (; !is_trapped (&played, reason); n++)
    {
      if (n == n_line)
        return FALSE;
      wz_position_replay (&played, played.to_move, line[n]);
    }
  reason->kind = WZ_REASON_CANNOT_BLOCK;
  for (; reason->n_line < n; reason->n_line++)
    reason->line[reason->n_line] = line[reason->n_line];
  return TRUE;
}

gboolean
wz_reason_for_made (const WzPosition *position, WzPoint point, WzMade least, WzReason *reason)
{
  *reason = (WzReason){ .kind = WZ_REASON_MAKES, .side = position->to_move, .point = point };
  reason->made = wz_figure_made (position, point, &reason->figure);
  return reason->made >= least;
}

gboolean
wz_reason_for_purpose (const WzPosition *position, WzPoint move, WzReason *reason)
{
  *reason = (WzReason){ .kind = WZ_REASON_PURPOSE,
                        .side = position->to_move,
                        .point = move,
                        .purpose = wz_purpose_find (position, move) };
  reason->figure = reason->purpose.figure;
  return reason->purpose.kind != WZ_PURPOSE_NONE;
}

const char *
wz_reason_id (WzReasonKind kind)
{
  static const char *const ids[] = { "makes",       "foul",         "blocks-four",  "blocks-three",
                                     "leaves-four", "leaves-three", "missed-win",   "quicker-win",
                                     "has-win",     "keeps-win",    "already-lost", "cannot-block",
                                     "defence",     "escapes",      "unproved",     "estimate",
                                     "reply",       "falls-short",  "allowed",      "opening",
                                     "purpose",     "only-delays",  "not-asked" };

  G_STATIC_ASSERT (G_N_ELEMENTS (ids) == WZ_REASON_NOT_ASKED + 1);
  return ids[kind];
}

char *
wz_sentences_join (const char *first, const char *second)
{
  /* Translators: two sentences, each with its own full stop */
  return g_strdup_printf (C_ ("two sentences", "%s %s"), first, second);
}

char *
wz_line_to_text (const WzPoint *line, int n_line)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < n_line; i++)
    g_string_append_printf (text, i > 0 ? " %s" : "%s", wz_point_name (line[i]));
  return g_string_free (text, FALSE);
}

int
wz_chance_percent (double chance)
{
  const int percent = (int) lround (100 * chance);

  return chance > 0 && chance < 1 ? CLAMP (percent, 1, 99) : percent;
}

static char *
name_answers (const WzReason *self)
{
  const char *first = wz_point_name (self->answers[0]);

  if (self->n_answers <= 1)
    return g_strdup (first);
  /* Translators: points of the board, such as "g7 or k11" */
  if (self->n_answers == 2)
    return g_strdup_printf (_ ("%s or %s"), first, wz_point_name (self->answers[1]));
  return g_strdup_printf (_ ("%s, %s or %s"), first, wz_point_name (self->answers[1]),
                          wz_point_name (self->answers[2]));
}

static const char *
made_text (WzMade made)
{
  switch (made)
    {
    case WZ_MADE_THREE:
      return _ ("This makes an open three.");
    case WZ_MADE_DOUBLE_THREE:
      return _ ("This makes two open threes at once.");
    case WZ_MADE_FOUR:
      return _ ("This makes a four.");
    case WZ_MADE_FOUR_THREE:
      return _ ("This makes a four-three: a four and an open three at once.");
    case WZ_MADE_DOUBLE_FOUR:
      return _ ("This makes two fours at once.");
    case WZ_MADE_OPEN_FOUR:
      return _ ("This makes an open four, which cannot be stopped.");
    case WZ_MADE_FIVE:
      return _ ("This makes five in a row.");
    case WZ_MADE_NOTHING:
      break;
    }
  return _ ("This makes neither an open three nor a four.");
}

/* In the words that the course has taught by the time it asks for @wanted. */
static const char *
shortfall_text (WzMade wanted, WzMade made)
{
  if (wanted == WZ_MADE_FIVE)
    return _ ("That does not make five.");
  if (wanted == WZ_MADE_FOUR)
    return _ ("That is not a four: one more stone would not make five.");
  if (wanted == WZ_MADE_OPEN_FOUR)
    return made == WZ_MADE_FOUR
               ? _ ("This four has only one point that makes five, so it can be blocked. An open four has two.")
               : _ ("That does not make four in a row with both ends free.");
  if (wanted == WZ_MADE_DOUBLE_THREE && made == WZ_MADE_THREE)
    return _ (
        "This makes only one open three, which can be blocked. Look for a point where two lines cross.");
  return made == WZ_MADE_NOTHING
             ? _ ("That is not an open three: one more stone would not make an open four.")
             : made_text (made);
}

static char *
foul_text (const WzReason *self)
{
  static const char *const plays[] = { NULL, N_ ("Black may not play %s: double three."),
                                       N_ ("Black may not play %s: double four."),
                                       N_ ("Black may not play %s: overline.") };
  static const char *const blocks[] = { NULL, N_ ("Black cannot block at %s: double three."),
                                        N_ ("Black cannot block at %s: double four."),
                                        N_ ("Black cannot block at %s: overline.") };
  static const char *const later[] = { NULL,
                                       N_ ("In the end Black cannot block at %s: double three."),
                                       N_ ("In the end Black cannot block at %s: double four."),
                                       N_ ("In the end Black cannot block at %s: overline.") };
  const char *const *formats = self->n_line > 0 ? later : blocks;

  return g_strdup_printf (_ ((self->kind == WZ_REASON_FOUL ? plays : formats)[self->foul]),
                          wz_point_name (self->point));
}

static char *
figure_text (const WzReason *self)
{
  g_autofree char *span =
      g_strdup_printf ("%s–%s", wz_point_name (self->figure.stones[0]),
                       wz_point_name (self->figure.stones[self->figure.n_stones - 1]));
  g_autofree char *answers = name_answers (self);

  /* Translators: in these sentences the first %s is a line of stones, such as "h8–j10", and the
   * second one or more points */
  if (self->kind == WZ_REASON_BLOCKS_FOUR)
    return g_strdup_printf (_ ("The four %s had to be blocked."), span);
  if (self->kind == WZ_REASON_BLOCKS_THREE)
    return g_strdup_printf (_ ("This blocks the open three %s."), span);
  if (self->n_answers == 0)
    return g_strdup_printf (self->kind == WZ_REASON_LEAVES_FOUR
                                ? _ ("This leaves the four %s unanswered.")
                                : _ ("This leaves the open three %s unanswered."),
                            span);
  if (self->kind == WZ_REASON_LEAVES_FOUR)
    return g_strdup_printf (_ ("This leaves the four %s unanswered; %s blocks it."), span, answers);
  if (self->holds)
    return g_strdup_printf (_ ("This leaves the open three %s unanswered; %s holds."), span,
                            answers);
  return g_strdup_printf (_ ("This leaves the open three %s unanswered; %s resists longer."), span,
                          answers);
}

static char *
win_text (const WzReason *self, WzStone reader)
{
  /* Translators: a side, the number of its moves up to the five, and a point */
  static const char *const has[] = { N_ ("%s has a win in %d by continuous fours, from %s."),
                                     N_ ("%s has a win in %d by threes and fours, from %s."),
                                     N_ ("%s has a win in %d, from %s.") };
  static const char *const had[] = { N_ ("%s had a win in %d by continuous fours, from %s."),
                                     N_ ("%s had a win in %d by threes and fours, from %s."),
                                     N_ ("%s had a win in %d, from %s.") };
  static const char *const you_had[] = { N_ ("You had a win in %d by continuous fours, from %s."),
                                         N_ ("You had a win in %d by threes and fours, from %s."),
                                         N_ ("You had a win in %d, from %s.") };
  const char *side = wz_stone_label (self->side);
  const char *point = wz_point_name (self->point);
  const WzMeans means = self->moves > 2 ? self->means : WZ_MEANS_ANY;

  if (self->kind == WZ_REASON_HAS_WIN)
    return self->moves == 1 ? g_strdup_printf (_ ("%s can make five at %s."), side, point)
                            : g_strdup_printf (_ (has[means]), side, self->moves, point);
  if (self->side == reader)
    return self->moves == 1 ? g_strdup_printf (_ ("You could have made five at %s."), point)
                            : g_strdup_printf (_ (you_had[means]), self->moves, point);
  return self->moves == 1 ? g_strdup_printf (_ ("%s could have made five at %s."), side, point)
                          : g_strdup_printf (_ (had[means]), side, self->moves, point);
}

static char *
defence_text (const WzReason *self)
{
  g_autofree char *answers = name_answers (self);

  /* Translators: %s is one or more points */
  return g_strdup_printf (_ ("Playing %s instead holds."), answers);
}

char *
wz_reason_to_text (const WzReason *self, WzStone reader)
{
  const char *side = wz_stone_label (self->side);
  const char *point = wz_point_name (self->point);

  switch (self->kind)
    {
    case WZ_REASON_MAKES:
      return g_strdup (made_text (self->made));
    case WZ_REASON_FOUL:
    case WZ_REASON_CANNOT_BLOCK:
      return foul_text (self);
    case WZ_REASON_BLOCKS_FOUR:
    case WZ_REASON_BLOCKS_THREE:
    case WZ_REASON_LEAVES_FOUR:
    case WZ_REASON_LEAVES_THREE:
      return figure_text (self);
    case WZ_REASON_MISSED_WIN:
    case WZ_REASON_HAS_WIN:
      return win_text (self, reader);
    case WZ_REASON_QUICKER_WIN:
      return g_strdup_printf (_ ("This still wins, but %s was quicker: a win in %d."), point,
                              self->moves);
    case WZ_REASON_KEEPS_WIN:
      return g_strdup_printf (ngettext ("Whatever the reply, %s makes five in %d more move.",
                                        "Whatever the reply, %s makes five within %d more moves.",
                                        self->moves),
                              side, self->moves);
    case WZ_REASON_ALREADY_LOST:
      return g_strdup_printf (_ ("No move could save %s any more."), side);
    case WZ_REASON_DEFENCE:
      return defence_text (self);
    case WZ_REASON_ESCAPES:
      return g_strdup_printf (_ ("%s answers at %s, and then no forced win can be found."), side,
                              point);
    case WZ_REASON_UNPROVED:
      return g_strdup (
          _ ("This is strong, but it could not be proved to win. There is a surer way."));
    case WZ_REASON_ESTIMATE:
      return g_strdup_printf (
          _ ("The engine prefers %s. It estimates that %s’s chances fall from %d%% to %d%%."),
          point, side, wz_chance_percent (self->chances[0]), wz_chance_percent (self->chances[1]));
    case WZ_REASON_REPLY:
      /* Translators: a side, a point, the other side, and its chances of winning */
      return g_strdup_printf (
          _ ("%s answers at %s, and the engine then puts %s’s chances at %d%%."), side, point,
          wz_stone_label (wz_stone_other (self->side)), wz_chance_percent (self->chances[1]));
    case WZ_REASON_FALLS_SHORT:
      return g_strdup (shortfall_text (self->wanted, self->made));
    case WZ_REASON_ALLOWED:
      return g_strdup (_ ("That point is not forbidden."));
    case WZ_REASON_PURPOSE:
      return wz_purpose_to_text (&self->purpose);
    case WZ_REASON_ONLY_DELAYS:
      return g_strdup_printf (_ ("%s blocks the four at %s, and the threat is still there."), side,
                              point);
    case WZ_REASON_NOT_ASKED:
      return g_strdup_printf (_ ("%s is not one of them."), point);
    case WZ_REASON_OPENING:
      break;
    }
  return g_strdup (
      _ ("This stone belongs to the opening, where the aim may be balance, so it is not judged."));
}
