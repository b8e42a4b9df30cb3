#include "rules/wz-position-key.h"
#include "support/wz-test.h"

static WzPositionKey
key_of (const char *moves)
{
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, moves);
  WzPositionKey key;

  wz_position_key_init (&key, &position.board, position.to_move);
  return key;
}

static gboolean
is_same (const char *first, const char *second)
{
  const WzPositionKey keys[] = { key_of (first), key_of (second) };

  return wz_position_key_equal (&keys[0], &keys[1]);
}

static void
test_equal (void)
{
  g_assert_true (is_same ("h8 g9 i6", "h8 i9 g6"));
  g_assert_true (is_same ("h8 g9 i6", "j9 g7 h8"));
  g_assert_false (is_same ("h8 g9 i6", "g9 h8 i6"));
  g_assert_false (is_same ("h8 i9 j9", "h8 i9 j9 pass"));
}

/* Databases hold these bytes. */
static void
test_form (void)
{
  const WzPositionKey key = key_of ("h8 i9");
  const guint8 bytes[] = { 15, WZ_BLACK, 0x01, 0x8d, 0x01, 0xce };
  WzStone to_move;
  WzBoard board;

  g_assert_cmpmem (key.bytes, key.length, bytes, sizeof bytes);
  g_assert_true (wz_position_key_decode (bytes, sizeof bytes, &board, &to_move));
  g_assert_cmpint (wz_board_get (&board, wz_test_point ("g7")), ==, WZ_WHITE);
  g_assert_false (wz_position_key_decode (bytes, sizeof bytes - 1, &board, &to_move));
}

static void
test_points (void)
{
  const WzPositionKey key = key_of ("h8 i9");
  const WzPositionKey turned = key_of ("h8 g9");
  const WzPoint stored = wz_position_key_from_board (&key, wz_test_point ("i6"));
  g_autofree char *moves =
      g_strconcat ("h8 g9 ", wz_point_name (wz_position_key_to_board (&turned, stored)), NULL);

  g_assert_cmpint (wz_position_key_from_board (&key, wz_test_point ("f9")), ==, stored);
  g_assert_true (is_same (moves, "h8 i9 i6"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/position-key/equal", test_equal);
  g_test_add_func ("/position-key/form", test_form);
  g_test_add_func ("/position-key/points", test_points);
  return g_test_run ();
}
