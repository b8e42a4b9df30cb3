/* Gomocup's lists of openings: one a line, as "dx,dy, dx,dy" from the centre, with y downwards. */
#include "record/formats/wz-format-private.h"

#define MAX_NUMBERS (2 * WZ_MAX_SIZE * WZ_MAX_SIZE)
#define GOMOCUP_SIZE 20

typedef struct
{
  gint64 numbers[MAX_NUMBERS];
  int count; /* -1 for a line that begins as a list and is none */
} Opening;

/* Steps over titles, remarks and empty lines. */
static gboolean
next_opening (WzLines *lines, Opening *opening)
{
  while (wz_lines_next (lines))
    {
      char *text = lines->line->str;

      text[strcspn (text, "#")] = '\0';
      g_strdelimit (text, "()[]\"", ' ');
      opening->count = wz_text_read_numbers (text, opening->numbers, MAX_NUMBERS);
      if (opening->count > 0 ||
          (opening->count < 0 && wz_text_matches (text, "-?\\b\\d\\d? ?[,;] ?-?\\d\\d? ?[,;]")))
        return TRUE;
    }
  return FALSE;
}

static WzPoint
point_at (const gint64 *offset, int size)
{
  return wz_point_checked (size / 2 + offset[0], size - 1 - (size / 2 + offset[1]), size);
}

static int
choose_size (WzReader *reader, const char *text)
{
  g_auto (WzLines) lines;
  Opening opening;
  int size = WZ_DEFAULT_SIZE;

  for (wz_lines_init (&lines, text); next_opening (&lines, &opening);)
    for (int i = 0; i + 1 < opening.count; i += 2)
      if (point_at (opening.numbers + i, WZ_DEFAULT_SIZE) == WZ_NO_POINT)
        size = GOMOCUP_SIZE;
  wz_reader_note (
      reader,
      _ ("The openings are offsets from the centre and state no size, so %d×%d was assumed"), size,
      size);
  return size;
}

static void
play (WzLine *game, const Opening *opening, guint line)
{
  for (int i = 0; i < opening->count; i += 2)
    {
      const gint64 *offset = opening->numbers + i;
      g_autofree char *text = g_strdup_printf ("%d,%d", (int) offset[0], (int) offset[1]);

      if (!wz_line_play (game, point_at (offset, game->board.size), WZ_LINE (line), text,
                         strlen (text)))
        return;
    }
}

static void
read_offsets (WzReader *reader)
{
  g_autofree char *text = wz_text_fold (wz_reader_text (reader));
  const gsize length = strlen (text);
  const int size = reader->options.size != 0 ? reader->options.size : choose_size (reader, text);
  g_auto (WzLines) lines;
  Opening opening;
  WzLine game;

  for (wz_lines_init (&lines, text);
       next_opening (&lines, &opening) && wz_reader_step (reader, lines.rest - text, length);)
    if (opening.count < 0 || opening.count % 2 != 0)
      wz_reader_damage (reader, WZ_LINE (lines.number),
                        _ ("An opening must be pairs of numbers, such as 0,0, 1,-1"));
    else if (wz_line_start (&game, reader, size, size))
      play (&game, &opening, lines.number);
}

/* Pairs counted from a corner look the same, but never go below 0 except for -1,-1, a pass, and do
 * not begin in that corner. */
static gboolean
shows_centre (const Opening *opening)
{
  const gint64 *numbers = opening->numbers;

  for (int i = 0; i < opening->count; i += 2)
    if (MIN (numbers[i], numbers[i + 1]) < 0 && (numbers[i] != -1 || numbers[i + 1] != -1))
      return TRUE;
  return numbers[0] <= 0 && numbers[1] <= 0;
}

static WzMatchStrength
match_offsets (const WzReader *reader)
{
  g_auto (WzLines) lines;
  Opening opening;
  gboolean centred = FALSE;
  gboolean long_line = FALSE;
  int lead = 0;

  for (wz_lines_init (&lines, reader->head); next_opening (&lines, &opening);)
    {
      const gboolean pairs = opening.count > 0 && opening.count % 2 == 0;

      lead += pairs ? 1 : -1;
      centred |= pairs && shows_centre (&opening);
      long_line |= pairs && opening.count > 2;
    }
  return lead >= 0 && centred && long_line &&
                 !wz_text_matches (reader->head, "^ *(\\d+\\. *)?([a-z]\\d\\d?[ ,]*){3}")
             ? WZ_MATCH_WEAK
             : WZ_MATCH_NO;
}

const WzFormat wz_format_offsets = {
  .id = "offsets",
  .label = N_ ("Gomocup opening list"),
  .match = match_offsets,
  .read = read_offsets,
};
