/* What the tests of the book and of analysis share. All positions are under Renju rules. */
#pragma once

#include "study/book/wz-book.h"
#include "support/wz-test.h"

#define WZ_TEST_WIN(n) ((WzBookValue){ .kind = WZ_BOOK_WIN, .plies = (n), .depth = (n) })
#define WZ_TEST_LOSS(n) ((WzBookValue){ .kind = WZ_BOOK_LOSS, .plies = (n), .depth = (n) })

/* Keeps a search of all moves after @moves that found @found, such as "i9 60 g7 55", in percent. */
static inline void
wz_test_book_search (WzBook *book, const char *moves, const char *found, int depth)
{
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, moves);
  g_auto (GStrv) words = g_strsplit (found, " ", -1);
  WzBookLine lines[12];
  WzBookSearch search = { .engine = "Test", .of_all_moves = TRUE, .lines = lines };

  for (char **word = words; *word != NULL; word += 2)
    lines[search.n_lines++] =
        (WzBookLine){ wz_book_value_estimate (g_ascii_strtod (word[1], NULL) / 100, depth),
                      1,
                      { wz_test_point (word[0]) } };
  wz_book_add_search (book, &position, &search);
  g_assert_true (wz_book_check (book, NULL));
}

static inline void
wz_test_book_prove (WzBook *book, const char *moves, WzBookValue value)
{
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, moves);

  wz_book_add_value (book, &position, &(WzBookLine){ .value = value }, "Test");
}

/* The book's entry for @move after @moves, which must be there. */
static inline WzBookMove
wz_test_book_move (WzBook *book, const char *moves, const char *move)
{
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, moves);
  g_autoptr (GArray) known = wz_book_list_moves (book, &position);

  for (guint i = 0; i < known->len; i++)
    if (g_array_index (known, WzBookMove, i).point == wz_test_point (move))
      return g_array_index (known, WzBookMove, i);
  g_error ("the book has no %s after %s", move, moves);
}

#define wz_assert_book_move(book, moves, move, expected)                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *shown = wz_book_value_describe (wz_test_book_move (book, moves, move).value); \
                                                                                                   \
    g_assert_cmpstr (shown, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

#define wz_assert_book_comment(book, moves, expected)                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const WzPosition commented = wz_test_position (WZ_RULE_RENJU, moves);                          \
    g_auto (WzBookEntry) found = { 0 };                                                            \
                                                                                                   \
    wz_book_look_up (book, &commented, &found);                                                    \
    g_assert_cmpstr (found.comment, ==, expected);                                                 \
  }                                                                                                \
  G_STMT_END
