#include "study/puzzles/wz-course.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *id;
  const char *black;
  const char *white;
  const char *answer;
  const char *title;
  const char *text;
  WzPuzzleKind kind;
  WzMade made;
  int plies;
  gboolean renju;
  gboolean for_white;
} Lesson;

/* Each lesson uses only the words that it or an earlier one explains. */
static const Lesson lessons[] = {
  { "five", "f8 g8 h8 i8", "e8 g9 h9 h7", "j8", N_ ("Five in a Row"),
    N_ ("Five stones in an unbroken line win: across, down or on a slant. You have the black stones. Make five."),
    .kind = WZ_PUZZLE_MAKE, .made = WZ_MADE_FIVE },
  { "four", "h7 h8 h9 j7", "h6 g8 i9 g10", "h10", N_ ("The Four"),
    N_ ("Four stones that one more would turn into five are a four. The opponent has to block it, and has no time to attack. Make a four."),
    .kind = WZ_PUZZLE_MAKE, .made = WZ_MADE_FOUR },
  { "block-four", "e5 h7 g8 i8", "f6 g7 h8 i9", "j10", N_ ("Block a Four"),
    N_ ("White has a four: one more stone would make five. Block it."), .kind = WZ_PUZZLE_BLOCK },
  { "open-four", "g7 h8 i9", "h7 g9 j8", "j10", N_ ("The Open Four"),
    N_ ("Four in a row with both ends free is an open four. Only one end can be blocked, so it always wins. Make one."),
    .kind = WZ_PUZZLE_MAKE, .made = WZ_MADE_OPEN_FOUR },
  { "open-three", "g8 h8", "h9 i7", "i8", N_ ("The Open Three"),
    N_ ("Three stones that can become an open four are an open three. They may have a gap between them. Make an open three."),
    .kind = WZ_PUZZLE_MAKE, .made = WZ_MADE_THREE },
  { "block-three", "g7 h9 j7", "f8 h8 i8", "g8", N_ ("Block an Open Three"),
    N_ ("An open three must be answered at once, or it becomes an open four. White has one with a gap in it, called a split three. Block it."),
    .kind = WZ_PUZZLE_BLOCK },
  { "double-three", "f8 g8 h9 h10", "g9 f10 i7 j10", "h8", N_ ("Two Threes at Once"),
    N_ ("One stone can block only one threat. Find the point where you make two open threes at once."),
    .kind = WZ_PUZZLE_MAKE, .made = WZ_MADE_DOUBLE_THREE },
  { "four-three", "f8 g8 h8 i9 i10", "e8 g9 h10 g7 j7", "i8", N_ ("The Four-Three"),
    N_ ("A four and an open three with one stone: the opponent must block the four, and your three becomes an open four. Find it, and play on to five."),
    .plies = 5 },
  { "fours", "e7 f7 g7 h8 h9 i6 j6", "d7 h10 g9 f10 j9 e5 l8", "h7", N_ ("One Four After Another"),
    N_ ("While you make fours, the opponent can only block. Use a four to bring a stone where you need it, then finish."),
    .made = WZ_MADE_FOUR, .plies = 7 },
  { "foul-33", "f8 g8 h6 h7", "g7 f9 i6 j9", "h8", N_ ("Renju: Double Three"),
    N_ ("Under Renju rules, Black may not make two open threes with one stone. Point at the place that is forbidden to Black."),
    .kind = WZ_PUZZLE_FIND_FOUL, .renju = TRUE },
  { "foul-44", "e8 f8 g8 h9 h10 h11", "d8 h12 g6 i10 j7 e10", "h8", N_ ("Renju: Double Four"),
    N_ ("Nor may Black make two fours with one stone. A four-three is allowed. Point at the forbidden place."),
    .kind = WZ_PUZZLE_FIND_FOUL, .renju = TRUE },
  { "foul-6", "e8 f8 g8 i8 j8", "f9 g6 i10 j7 h5", "h8", N_ ("Renju: Overline"),
    N_ ("Six or more in a row is an overline. It wins for White, but is forbidden to Black. Point at the forbidden place."),
    .kind = WZ_PUZZLE_FIND_FOUL, .renju = TRUE },
  { "trap", "h8 f6 f7 h7 g2 g8", "g6 g5 g4 j9 d8", "g3", N_ ("Renju: Setting a Trap"),
    N_ ("Now you have the white stones. Make a four that Black could block only on a forbidden point, then make five."),
    .plies = 3, .renju = TRUE, .for_white = TRUE },
};

GArray *
wz_course_load (void)
{
  GArray *puzzles = g_array_new (FALSE, FALSE, sizeof (WzPuzzle));

  for (const Lesson *lesson = lessons; lesson < lessons + G_N_ELEMENTS (lessons); lesson++)
    {
      WzPuzzle puzzle = {
        .rule = lesson->renju ? WZ_RULE_RENJU : WZ_RULE_FREESTYLE,
        .to_move = lesson->for_white ? WZ_WHITE : WZ_BLACK,
        .kind = lesson->kind,
        .task = { WZ_TASK_WIN_IN_STONES, (lesson->plies + 1) / 2 },
        .made = lesson->made,
        .plies = lesson->plies,
        .n_answers = 1,
        .title = _ (lesson->title),
        .lesson = _ (lesson->text),
      };

      g_strlcpy (puzzle.id, lesson->id, sizeof puzzle.id);
      wz_board_init (&puzzle.board, WZ_DEFAULT_SIZE);
      wz_puzzle_place (&puzzle.board, lesson->black, WZ_BLACK);
      wz_puzzle_place (&puzzle.board, lesson->white, WZ_WHITE);
      wz_point_parse (lesson->answer, WZ_DEFAULT_SIZE, puzzle.answers);
      g_array_append_val (puzzles, puzzle);
    }
  return puzzles;
}
