#include "record/formats/wz-move-lists.h"

/* Prose mentions one or two points in a row; more are a list. */
#define MIN_RUN 3
#define MAX_SUGGESTION 12

/* Nothing wraps text narrower than this. */
#define MIN_WRAP_WIDTH 40
#define MOVE_WIDTH 4

typedef struct
{
  guint first;
  guint end;
  guint n_moves;
  guint n_words;
  guint longest_run;
  gboolean is_list;
} Line;

static WzToken *
token_at (const GArray *tokens, guint index)
{
  return &g_array_index (tokens, WzToken, index);
}

static gboolean
is_move (const WzToken *token)
{
  return token->kind == WZ_TOKEN_MOVE;
}

/* The first word from @from on, or @end, and how many moves come before it. */
static guint
end_of_run (const GArray *tokens, guint from, guint end, guint *n_moves)
{
  for (*n_moves = 0; from < end && token_at (tokens, from)->kind != WZ_TOKEN_WORD; from++)
    *n_moves += is_move (token_at (tokens, from));
  return from;
}

static gboolean
starts_numbered (const GArray *tokens, guint from, guint end)
{
  guint n_numbers = 0;

  for (; from < end && (token_at (tokens, from)->kind == WZ_TOKEN_NUMBER ||
                        token_at (tokens, from)->kind == WZ_TOKEN_COLOUR);
       from++)
    n_numbers += token_at (tokens, from)->kind == WZ_TOKEN_NUMBER;
  return n_numbers == 1 && from < end && is_move (token_at (tokens, from));
}

static Line
describe_line (GArray *tokens, guint first)
{
  Line line = { .first = first, .end = tokens->len };
  guint n_points = 0;

  for (guint i = first; i < line.end; i++)
    n_points += is_move (token_at (tokens, i)) && !token_at (tokens, i)->doubtful;
  /* Dashes on a line without moves are a signature's, or a rule. */
  if (n_points == 0 && !starts_numbered (tokens, first, line.end))
    for (guint i = first; i < line.end; i++)
      if (is_move (token_at (tokens, i)))
        token_at (tokens, i)->kind = WZ_TOKEN_ASIDE;
  for (guint i = first, run; i < line.end; i++)
    {
      i = end_of_run (tokens, i, line.end, &run);
      line.n_words += i < line.end;
      line.n_moves += run;
      line.longest_run = MAX (line.longest_run, run);
    }
  line.is_list = line.n_moves > 0 && (line.n_words == 0 || line.longest_run >= MIN_RUN ||
                                      (line.n_moves >= MIN_RUN && line.n_moves > line.n_words) ||
                                      starts_numbered (tokens, first, line.end));
  return line;
}

static GArray *
scan_lines (WzReader *reader, const char *text, GArray *tokens)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));
  const gsize length = strlen (text);

  for (const char *at = text; *at != '\0' && wz_reader_step (reader, at - text, 2 * length);)
    {
      const char *end = at + strcspn (at, "\n");
      const guint first = tokens->len;
      Line line;

      wz_tokens_scan (tokens, at, end, lines->len + 1);
      line = describe_line (tokens, first);
      g_array_append_val (lines, line);
      at = end + (*end != '\0');
    }
  return lines;
}

/* A line with few moves and some words is part of a list if its neighbours say so. */
static void
settle_mixed_line (WzReader *reader,
                   const GArray *tokens,
                   GArray *lines,
                   guint index,
                   gboolean any_list)
{
  Line *line = &g_array_index (lines, Line, index);
  const gboolean after_list = index > 0 && line[-1].is_list;
  const gboolean before_list = index + 1 < lines->len && line[1].is_list;
  const WzToken *first = token_at (tokens, line->first);
  const WzToken *last = token_at (tokens, line->end - 1);
  const gboolean leads = is_move (first) || (first->kind == WZ_TOKEN_COLOUR &&
                                             line->end - line->first > 1 && is_move (first + 1));

  if (line->longest_run >= 2)
    line->is_list = (leads && (after_list || (!any_list && line->n_words == 1))) ||
                    (is_move (last) && (before_list || !any_list));
  if (leads && before_list && (after_list || line[1].n_moves < MIN_RUN))
    line->is_list = TRUE;
  if (!line->is_list && leads && after_list)
    wz_reader_note (reader, _ ("Line %u was taken for a remark, not for moves"), first->line);
}

/* "D4" alone above a game names its opening. */
static gboolean
is_opening_code (const GArray *tokens, const GArray *lines, guint index)
{
  const Line *line = &g_array_index (lines, Line, index);
  const WzToken *token = token_at (tokens, line->first);

  if (line->end - line->first != 1 || (*token->text != 'D' && *token->text != 'I') ||
      (index > 0 && line[-1].is_list))
    return FALSE;
  do
    index++;
  while (index < lines->len && g_array_index (lines, Line, index).n_moves == 0);
  return index < lines->len && g_array_index (lines, Line, index).n_moves >= MIN_RUN;
}

/* Leaves out the words before and after the moves. A single word between moves stays, to be
 * reported, and so does one that is nearly a move. */
static WzMoveList
trim (WzReader *reader, const GArray *tokens, const Line *line)
{
  WzMoveList list = { .first = line->first, .end = line->first };
  gboolean certain = FALSE;

  for (guint from = line->first, run; from < line->end; from++)
    {
      const guint end = end_of_run (tokens, from, line->end, &run);
      const gboolean numbered = starts_numbered (tokens, from, end);
      const gboolean near =
          list.n_moves > 0 && from - list.end == 1 &&
          (certain || list.first == line->first || token_at (tokens, list.end)->doubtful);

      if (run > 0 && certain && !near && !numbered)
        {
          wz_reader_note (reader, _ ("The end of line %u was taken for a remark, not for moves"),
                          token_at (tokens, from)->line);
          break;
        }
      if (run > 0)
        {
          if (!certain && !near)
            list = (WzMoveList){ .first = from };
          list.end = end;
          list.n_moves += run;
          certain |= numbered || list.n_moves >= MIN (MIN_RUN, line->longest_run);
        }
      from = end;
    }
  if (list.end < line->end && token_at (tokens, list.end)->doubtful && list.end + 1 == line->end)
    list.end++;
  if (list.first == line->first + 1 && token_at (tokens, line->first)->doubtful)
    list.first--;
  return list;
}

/* The number of a list's first move, or 0. A lone number before many moves counts games. */
static int
first_number (GArray *tokens, WzMoveList *list)
{
  guint n_numbers = 0;
  guint first_move = list->first;
  int number = 0;

  for (guint i = list->first; i < list->end; i++)
    n_numbers += token_at (tokens, i)->kind == WZ_TOKEN_NUMBER;
  for (; !is_move (token_at (tokens, first_move)); first_move++)
    if (token_at (tokens, first_move)->kind == WZ_TOKEN_NUMBER)
      {
        /* Of "Game 2: 1. h8", only the last is a move's. */
        list->first = first_move;
        number = token_at (tokens, first_move)->value;
        n_numbers--;
      }
  if (number == 0 || n_numbers > 0 || list->n_moves < MIN_RUN ||
      g_ascii_isdigit (token_at (tokens, first_move)->text[-1]))
    return number;
  list->first = first_move;
  return 0;
}

/* "Game 2" */
static gboolean
is_numbered_title (const GArray *tokens, const Line *line)
{
  return line->end - line->first == 2 && line->n_words == 1 &&
         (token_at (tokens, line->first)->kind == WZ_TOKEN_NUMBER ||
          token_at (tokens, line->first + 1)->kind == WZ_TOKEN_NUMBER);
}

static GArray *
collect (WzReader *reader, GArray *tokens, const GArray *lines)
{
  GArray *lists = g_array_new (FALSE, FALSE, sizeof (WzMoveList));
  WzGap gap = WZ_GAP_GAME;
  guint skipped = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      const Line *line = &g_array_index (lines, Line, i);
      const WzToken *only = line->end - line->first == 1 ? token_at (tokens, line->first) : NULL;
      WzMoveList list;
      gboolean titled;
      int number;

      /* A result or a mistyped move on a line of its own belongs to the list above. */
      if (only != NULL && gap == WZ_GAP_LINE &&
          (only->kind == WZ_TOKEN_RESULT || (only->kind == WZ_TOKEN_WORD && only->doubtful)))
        {
          list = (WzMoveList){ line->first, line->end, 0, WZ_GAP_NONE, 0 };
          g_array_append_val (lists, list);
          gap = only->kind == WZ_TOKEN_RESULT ? WZ_GAP_GAME : gap;
          continue;
        }
      if (!line->is_list)
        {
          gap = is_numbered_title (tokens, line) ? WZ_GAP_GAME : MAX (gap, WZ_GAP_PARAGRAPH);
          skipped = line->n_words > 0 ? i + 1 : skipped;
          continue;
        }
      list = trim (reader, tokens, line);
      titled = list.first > line->first;
      number = first_number (tokens, &list);
      if (number == 1 || (number == 0 && titled))
        gap = WZ_GAP_GAME;
      else if (number > 1 && gap != WZ_GAP_GAME)
        gap = WZ_GAP_NONE;
      list.gap = gap;
      list.skipped = number == 0 ? skipped : 0;
      g_array_append_val (lists, list);
      gap = token_at (tokens, list.end - 1)->kind == WZ_TOKEN_RESULT ? WZ_GAP_GAME : WZ_GAP_LINE;
      skipped = 0;
    }
  return lists;
}

static guint
width_of (const GArray *tokens, const WzMoveList *list)
{
  const WzToken *last = token_at (tokens, list->end - 1);

  return last->text + last->length - token_at (tokens, list->first)->text;
}

static gboolean
is_glued (const GArray *tokens, const WzMoveList *list)
{
  guint width = 0;

  for (guint i = list->first; i < list->end; i++)
    width += is_move (token_at (tokens, i)) ? token_at (tokens, i)->length : 0;
  return width == width_of (tokens, list);
}

/* Whether the lists are laid out as a list of openings is, and not as one game would be: wrapped
 * lines are equally wide, and typed ones hold equally many moves. */
static gboolean
are_openings (const GArray *tokens, const WzMoveList *lists, guint count, gboolean clash)
{
  gboolean glued = TRUE;
  gboolean uneven = FALSE;
  guint widest = 0;
  guint narrowest = G_MAXUINT;

  for (guint i = 0; i < count; i++)
    {
      glued &= is_glued (tokens, &lists[i]);
      widest = MAX (widest, width_of (tokens, &lists[i]));
      if (i + 1 < count)
        narrowest = MIN (narrowest, width_of (tokens, &lists[i]));
      uneven |=
          i + 1 < count ? lists[i].n_moves != lists->n_moves : lists[i].n_moves > lists->n_moves;
    }
  if (count < 2 || (!glued && !clash))
    return FALSE;
  return (glued && widest < MIN_WRAP_WIDTH) ||
         (uneven && (widest < MIN_WRAP_WIDTH || widest - narrowest > MOVE_WIDTH));
}

/* Lines are either one wrapped game or a game each, and so are paragraphs. Separate games soon use
 * the same points, which one game never does. Returns the list after those that it settled. */
static guint
settle_gaps (WzReader *reader, const GArray *tokens, GArray *lists, guint from, WzGap level)
{
  guint users[WZ_N_POINTS] = { 0 };
  guint n_parts = 1;
  guint n_clashes = 0;
  guint n_clashing = 0;
  guint last_clashing = 0;
  guint n_moves = 0;
  guint end;
  gboolean separate;

  for (end = from; end < lists->len; end++)
    {
      const WzMoveList *list = &g_array_index (lists, WzMoveList, end);

      if (end > from && list->gap > level)
        break;
      n_parts += end > from && list->gap == level;
      n_moves += list->n_moves;
      for (guint i = list->first; i < list->end; i++)
        {
          const WzPoint point = is_move (token_at (tokens, i))
                                    ? wz_token_point (token_at (tokens, i), WZ_MAX_SIZE)
                                    : WZ_NO_POINT;

          if (point >= 0 && users[point] != 0 && users[point] != n_parts)
            {
              /* Games that begin alike are two beyond doubt. */
              n_clashes += i == list->first ? 2 : 1;
              n_clashing += last_clashing != n_parts;
              last_clashing = n_parts;
            }
          if (point >= 0)
            users[point] = n_parts;
        }
    }
  separate = n_clashing * 2 >= n_parts && n_moves >= MIN_RUN * n_parts;
  if (separate && n_clashes == 1)
    wz_reader_note (reader, _ ("Two lines use the same point, so they were read as two games"));
  if (!separate && n_parts == end - from && n_moves >= MIN_RUN * n_parts &&
      are_openings (tokens, &g_array_index (lists, WzMoveList, from), n_parts, n_clashes > 0))
    {
      wz_reader_note (reader, _ ("Each line was read as a game of its own"));
      separate = TRUE;
    }
  for (guint i = from + 1; i < end; i++)
    if (g_array_index (lists, WzMoveList, i).gap == level)
      g_array_index (lists, WzMoveList, i).gap = separate ? WZ_GAP_GAME : WZ_GAP_NONE;
  return end;
}

/* Beside a game that has lines to itself, a few moves amid words are someone's suggestion. */
static gboolean
is_suggestion (const GArray *tokens, const GArray *lines, guint index, guint n_plain_moves)
{
  const Line *line = &g_array_index (lines, Line, index);

  return line->is_list && line->n_words > 0 &&
         line->n_moves <= MIN (n_plain_moves, MAX_SUGGESTION) &&
         token_at (tokens, line->first)->kind == WZ_TOKEN_WORD &&
         !(is_move (token_at (tokens, line->end - 1)) && index + 1 < lines->len && line[1].is_list);
}

GArray *
wz_move_lists_find (WzReader *reader, const char *text, GArray *tokens)
{
  g_autoptr (GArray) lines = scan_lines (reader, text, tokens);
  gboolean any_list = FALSE;
  guint n_plain_moves = 0;
  GArray *lists;

  for (guint i = 0; i < lines->len; i++)
    if (g_array_index (lines, Line, i).n_words == 0)
      n_plain_moves += g_array_index (lines, Line, i).n_moves;
  for (guint i = 0; i < lines->len; i++)
    {
      Line *line = &g_array_index (lines, Line, i);

      if (line->is_list &&
          (is_opening_code (tokens, lines, i) || is_suggestion (tokens, lines, i, n_plain_moves)))
        {
          line->is_list = FALSE;
          line->n_moves = 0;
          wz_reader_note (reader, _ ("Line %u was taken for a remark, not for moves"), i + 1);
        }
      any_list |= line->is_list;
    }
  for (guint i = 0; i < lines->len; i++)
    if (!g_array_index (lines, Line, i).is_list && g_array_index (lines, Line, i).n_moves > 0)
      settle_mixed_line (reader, tokens, lines, i, any_list);
  lists = collect (reader, tokens, lines);
  for (WzGap level = WZ_GAP_LINE; level <= WZ_GAP_PARAGRAPH; level++)
    for (guint from = 0; from < lists->len;)
      from = settle_gaps (reader, tokens, lists, from, level);
  return lists;
}
