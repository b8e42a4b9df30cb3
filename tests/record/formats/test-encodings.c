/* A file gives the same text in whatever encoding it was saved. */
#include "wz-test-formats.h"

#include <string.h>

static void
check_comment (const char *data, gsize length, const char *encoding, const char *comment)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, length);
  g_autoptr (WzCollection) collection =
      wz_formats_read (bytes, &(WzReadOptions){ .encoding = encoding }, NULL);
  g_autofree char *line = wz_test_main_line (wz_collection_game (collection, 0));

  g_assert_no_error (collection->damage);
  g_assert_cmpstr (wz_record_get (wz_collection_game (collection, 0), WZ_ROOT, "C"), ==, comment);
  g_assert_cmpstr (line, ==, "h8 i9");
}

static void
test_saved_as (void)
{
  static const char *const texts[][2] = {
    { "GB18030", "黑先胜" },
    { "GB18030", "天元" },
    { "GB18030", "这里应该冲四，否则白棋反击。" },
    { "GB18030", "祁观" },
    { "GB18030", "遊星一打白必勝" },
    { "GB18030", "吴镝 对 曹冬 😀" },
    { "BIG5", "許功蓋" },
    { "BIG5", "黑先勝" },
    { "BIG5", "這是原因" },
    { "BIG5", "(原因)也在此" },
    { "BIG5", "林書玄" },
    { "BIG5", "陳科翰" },
    { "CP932", "これは黒の勝ちです" },
    { "CP932", "中村茂" },
    { "CP932", "ソ連の表" },
    { "CP932", "名人戦" },
    { "CP1251", "Чёрные выигрывают" },
    { "CP1251", "Иван Петров" },
    { "CP1251", "ход" },
    { "CP1251", "Сушков" },
    { "CP1252", "Soosõrv" },
    { "CP1252", "Björn är bäst" },
    { "UTF-8", "黑先胜 ё" },
    { "UTF-16", "黑先胜" },
    { "UTF-16LE", "黑先胜" },
    { "UTF-16BE", "黑先胜" },
  };
  static const char *const declarations[] = { "", "CA[UTF-8]", "CA[nonsense]" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (declarations); j++)
      {
        g_autofree char *text =
            g_strdup_printf ("(;GM[4]%sC[%s];B[hh]\r\n;W[ig])", declarations[j], texts[i][1]);
        gsize length;
        g_autofree char *data = g_convert (text, -1, texts[i][0], "UTF-8", NULL, &length, NULL);

        check_comment (data, length, NULL, texts[i][1]);
      }
}

static void
test_awkward_bytes (void)
{
  check_comment (BYTES ("\xef\xbb\xbf(;C[胜];B[hh];W[ig])"), NULL, "胜");
  /* Declared, and valid UTF-8 by chance. */
  check_comment (BYTES ("(;CA[gb2312]C[\xd2\xbb];B[hh];W[ig])"), NULL, "一");
  check_comment (BYTES ("(;CA[ISO-8859-1]C[\xba\xda\xcf\xc8\xca\xa4];B[hh];W[ig])"), NULL,
                 "黑先胜");
  check_comment (BYTES ("(;CA[KOI8-R]C[\xc8\xcf\xc4];B[hh];W[ig])"), NULL, "ход");
  /* Second bytes that were escaped, and a first byte on its own. */
  check_comment (BYTES ("(;CA[Big5]C[\xb3\\\\\xa6\\]\xbb\\\\];B[hh];W[ig])"), NULL, "許因蓋");
  check_comment (BYTES ("(;CA[GBK]C[\xba\xda\xcf];B[hh];W[ig])"), NULL, "黑\ufffd");
  check_comment (BYTES ("(;CA[GBK]C[\xba\xda\xef\xbf\xbd];B[hh];W[ig])"), NULL, "黑\ufffd");
  check_comment (BYTES ("(;C[黑先胜，白棋\xff];B[hh];W[ig])"), NULL, "黑先胜，白棋\ufffd");
}

static void
test_picked (void)
{
  g_autoptr (WzCollection) guessed = wz_test_read (BYTES ("(;C[\xba\xda\xcf\xc8])"));
  g_autoptr (WzCollection) declared = wz_test_read (BYTES ("(;CA[GB2312]C[\xba\xda\xcf\xc8])"));

  g_assert_cmpstr (guessed->encoding, ==, "GB18030");
  g_assert_true (guessed->encoding_guessed);
  g_assert_false (declared->encoding_guessed);
  check_comment (BYTES ("(;CA[GBK]C[\xba\xda];B[hh];W[ig])"), "Big5", "窪");
  check_comment (BYTES ("(;C[黑先];B[hh];W[ig])"), "Big5", "黑先");
  for (const char *const *encoding = wz_formats_list_encodings (); *encoding != NULL; encoding++)
    check_comment (BYTES ("(;C[plain];B[hh];W[ig])"), *encoding, "plain");
}

static void
test_each_game_its_own (void)
{
  g_autoptr (WzCollection) collection =
      wz_test_read (BYTES ("(;CA[gb2312]C[\xba\xda])(;C[黑])(;CA[Big5]C[\xb6\xc2])"));

  g_assert_cmpuint (collection->games->len, ==, 3);
  for (guint i = 0; i < collection->games->len; i++)
    g_assert_cmpstr (wz_record_get (wz_collection_game (collection, i), WZ_ROOT, "C"), ==, "黑");
}

static void
test_pasted (void)
{
  g_autoptr (WzCollection) collection =
      wz_formats_read_text ("(;GM[4]CA[GB2312]SZ[15]C[黑先胜])", NULL, NULL);

  g_assert_cmpstr (wz_record_get (wz_collection_game (collection, 0), WZ_ROOT, "C"), ==, "黑先胜");
}

/* They are never guessed, so the list that people pick from must have them. */
static void
test_picked_only (void)
{
  static const char *const cases[][3] = { { "EUC-KR", "(;PB[\xbf\xc0\xb8\xf1\x8c\x63])", "오목똠" },
                                          { "Windows-1250", "(;PB[pi\x9akvorky])", "piškvorky" },
                                          { "ISO-8859-2", "(;PB[pi\xb9kvorky])", "piškvorky" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i][1], strlen (cases[i][1]));
      g_autoptr (WzCollection) read =
          wz_formats_read (bytes, &(WzReadOptions){ .encoding = cases[i][0] }, NULL);

      g_assert_true (g_strv_contains (wz_formats_list_encodings (), cases[i][0]));
      g_assert_cmpstr (wz_record_get_player (wz_collection_game (read, 0), WZ_BLACK), ==,
                       cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/encodings/saved-as", test_saved_as);
  g_test_add_func ("/encodings/awkward-bytes", test_awkward_bytes);
  g_test_add_func ("/encodings/picked", test_picked);
  g_test_add_func ("/encodings/each-game-its-own", test_each_game_its_own);
  g_test_add_func ("/encodings/pasted", test_pasted);
  g_test_add_func ("/encodings/picked-only", test_picked_only);
  return g_test_run ();
}
