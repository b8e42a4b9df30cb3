/* A position typed as two lists, as puzzles are: "Black: h8 i9" and "White: h9". */
#include "record/formats/wz-move-tokens.h"

#define LIST " *:? *((?:[a-z]\\d\\d?[ ,;.]*+)++)$"
#define BLACK "^ *(?:black(?: stones)?|b|黑(?:方|棋|子)?)" LIST
#define WHITE "^ *(?:white(?: stones)?|w|白(?:方|棋|子)?)" LIST

static guint
count_matches (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = wz_text_regex (pattern);
  g_autoptr (GMatchInfo) match = NULL;
  guint count = 0;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    count++;
  return count;
}

/* Lines of that form that take turns are moves. */
static WzMatchStrength
match_stones (const WzReader *reader)
{
  g_autofree char *black = wz_text_find (reader->head, BLACK);

  return black != NULL && wz_text_matches (black, "\\d\\W*[a-z]") &&
                 count_matches (reader->head, BLACK) == 1 &&
                 count_matches (reader->head, WHITE) == 1
             ? WZ_MATCH_WEAK
             : WZ_MATCH_NO;
}

static void
read_stones (WzReader *reader)
{
  g_autofree char *black = wz_text_find (reader->head, BLACK);
  g_autofree char *white = wz_text_find (reader->head, WHITE);
  WzLine game;

  if (!wz_line_start (&game, reader, wz_reader_default_size (reader),
                      wz_reader_default_size (reader)))
    return;
  if (wz_tokens_set_up (black, &game, WZ_BLACK, 0))
    wz_tokens_set_up (white, &game, WZ_WHITE, 0);
  if (wz_text_matches (reader->head, "(black|white) to (move|play)|黑先|白先"))
    wz_line_set (&game, "PL",
                 wz_text_matches (reader->head, "white to (move|play)|白先") ? "W" : "B");
  wz_reader_note (
      reader, _ ("The stones are listed by colour, so they were read as a position, not as moves"));
}

const WzFormat wz_format_stones = {
  .id = "stones",
  .label = N_ ("List of stones"),
  .match = match_stones,
  .read = read_stones,
};
