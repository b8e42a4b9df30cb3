/* Yixin's .sav: height, width, the number of moves, then each move's row and column. */
#include "record/formats/wz-format-private.h"

#define HEADER_LENGTH 3
#define MAX_NUMBERS (HEADER_LENGTH + 2 * WZ_N_POINTS)

typedef struct
{
  gint64 values[MAX_NUMBERS];
  guint lines[MAX_NUMBERS];
  int count;
  guint last_line;
} Numbers;

/* The first stretch of lines that hold only numbers. */
static void
scan (const char *text, Numbers *numbers)
{
  g_auto (WzLines) lines;

  numbers->count = 0;
  for (wz_lines_init (&lines, text); wz_lines_next (&lines);)
    {
      const int count = wz_text_read_numbers (lines.line->str, numbers->values + numbers->count,
                                              MAX_NUMBERS - numbers->count);

      numbers->last_line = lines.number;
      if (count < 0 && numbers->count >= HEADER_LENGTH)
        return;
      if (count < 0)
        numbers->count = 0;
      for (int i = 0; i < count; i++)
        numbers->lines[numbers->count++] = lines.number;
    }
}

/* The width's place once held the rule's number. */
static gint64
width_of (const Numbers *numbers)
{
  return numbers->values[numbers->values[1] >= WZ_MIN_SIZE];
}

static WzMatchStrength
match_sav (const WzReader *reader)
{
  g_autofree Numbers *numbers = g_new (Numbers, 1);

  scan (reader->head, numbers);
  if (numbers->count < HEADER_LENGTH || numbers->values[0] < WZ_MIN_SIZE ||
      numbers->values[1] < 0 || numbers->values[2] < 0)
    return WZ_MATCH_NO;
  if (numbers->count == HEADER_LENGTH + 2 * numbers->values[2])
    return WZ_MATCH_WEAK;
  /* Without the right count, only the header's own lines tell it from a list of pairs. */
  return width_of (numbers) == numbers->values[0] && numbers->lines[0] != numbers->lines[1]
             ? WZ_MATCH_WEAK
             : WZ_MATCH_NO;
}

static void
read_sav (WzReader *reader)
{
  g_autofree Numbers *numbers = g_new0 (Numbers, 1);
  WzLine game;
  gint64 end;

  scan (reader->head, numbers);
  end = HEADER_LENGTH + 2 * numbers->values[2];
  if (!wz_line_start (&game, reader, width_of (numbers), numbers->values[0]))
    return;
  for (int i = HEADER_LENGTH; i + 1 < MIN (numbers->count, end); i += 2)
    {
      const gint64 *pair = numbers->values + i;
      g_autofree char *text = g_strdup_printf ("%d %d", (int) pair[0], (int) pair[1]);
      const WzPoint point =
          pair[0] == -1 && pair[1] == -1
              ? WZ_PASS
              : wz_point_checked (pair[1], game.board.size - 1 - pair[0], game.board.size);

      if (!wz_line_play (&game, point, WZ_LINE (numbers->lines[i]), text, strlen (text)))
        return;
    }
  if (numbers->count < end)
    wz_reader_cut_off (reader, WZ_LINE (numbers->last_line));
  else if (numbers->count > end)
    wz_reader_damage (reader, WZ_LINE (numbers->lines[end]),
                      _ ("There is more data after the end of the record"));
  /* The last column may be the first digit of a larger one. */
  else if (wz_text_matches (reader->head, "\\n\\d+ +1\\z"))
    wz_reader_note (reader, _ ("The last line is not ended, so its move may be cut off"));
}

const WzFormat wz_format_sav = {
  .id = "sav",
  .label = N_ ("Yixin game"),
  .extensions = { "sav" },
  .match = match_sav,
  .read = read_sav,
};
