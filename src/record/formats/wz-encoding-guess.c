/* Guessing an encoding. Validity cannot tell the code pages apart, so each reading of the bytes is
 * priced by how unusual its characters are, in rough bits, and the cheapest wins. */
#include "record/formats/wz-encoding.h"

#include <string.h>

#define SAMPLE_SIZE 3000

enum
{
  COST_LETTER = 5,
  COST_RARE_LETTER = 7,
  COST_EVERYDAY = 9,
  COST_USUAL = 13,
  COST_UNUSUAL = 18,
  COST_STRANGE = 24,
  COST_INVALID = 40,
};

/* What records, their comments and players' names are mostly made of, in all three scripts. */
static const char everyday[] =
    "，。、：；？！（）「」“”黑白黒棋子手先后後胜勝负負败敗和局必连連珠禁三四五一二六七八九十活冲衝眠"
    "防攻守点點打变變化开開谱譜盘盤星月花浦寒溪疏残殘雨金松丘新瑞山游遊长長峡峽恒恆水流云雲岚嵐银銀"
    "明斜名彗直指天元优優劣势勢平衡强強弱好最唯交换換规規则則赛賽比第轮輪方对對杀殺题題解正错錯"
    "的是不了在有人我他你这這那个個们們中来來上下大小为為到以说說时時要就出会會可也能得着著过過"
    "如果没沒很还還多都而之于於与與其此但因所只应應该該走看想法定式研究国國台臺湾灣北京海年日本"
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周林许許何郭高田村文华華功成分左右形位置注意见見问問请請"
    "弈心测測试試释釋註电電脑腦玩家雄志建永德海军軍生学學校杯盃队隊";

typedef struct
{
  guint16 first;
  guint16 last;
  int cost;
} Range;

/* The standards sort their characters by how common they are. */
static const struct
{
  const char *name;
  Range ranges[4];
} candidates[] = {
  { "GB18030",
    { { 0xa1a1, 0xa3fe, COST_USUAL },
      { 0xb0a1, 0xd7fe, COST_USUAL },
      { 0xd8a1, 0xf7fe, COST_UNUSUAL } } },
  { "Big5", { { 0xa140, 0xc67e, COST_USUAL }, { 0xc940, 0xf9d5, COST_UNUSUAL + 2 } } },
  { "Shift_JIS",
    { { 0x8140, 0x829e, COST_USUAL },
      { 0x829f, 0x8396, COST_EVERYDAY },
      { 0x889f, 0x9872, COST_USUAL },
      { 0x989f, 0xeaa4, COST_UNUSUAL + 2 } } },
  { "Windows-1251", { { 0 } } },
  { "Windows-1252", { { 0 } } },
  { WZ_UTF8, { { 0 } } },
};

static gboolean
is_cyrillic (gunichar c)
{
  return (c >= 0x410 && c <= 0x44f) || c == 0x401 || c == 0x451;
}

/* Cyrillic letters come in words of their own; accented ones stand amid ASCII letters. */
static int
letter_cost (gunichar before, gunichar c, gunichar after)
{
  const gboolean by_ascii =
      (before < 0x80 && g_ascii_isalpha (before)) || (after < 0x80 && g_ascii_isalpha (after));
  const int odd_capital = g_unichar_isupper (c) && g_unichar_islower (before) ? COST_EVERYDAY : 0;

  if (is_cyrillic (c))
    return (g_utf8_strchr ("оеаинтсрвлкмдпуыб", -1, c) != NULL ? COST_LETTER : COST_RARE_LETTER) +
           odd_capital + (by_ascii ? COST_RARE_LETTER : 0);
  if (c >= 0xc0 && c < 0x180 && g_unichar_isalpha (c))
    return (by_ascii ? COST_RARE_LETTER : COST_USUAL) + odd_capital +
           (before >= 0x80 ? COST_LETTER : 0);
  return g_utf8_strchr ("«»–—‘’“”…№°×½\u00a0", -1, c) != NULL ? COST_EVERYDAY : COST_UNUSUAL;
}

static int
cost_of_text (const char *text)
{
  gunichar before = ' ';
  int cost = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar c = g_utf8_get_char (text);

      if (c < 0x80)
        cost += c >= 0x40 ? COST_LETTER : 0;
      else if (c == 0xfffd)
        cost += COST_INVALID;
      else if (g_unichar_iswide (c))
        cost += g_utf8_strchr (everyday, -1, c) != NULL ? COST_EVERYDAY : COST_USUAL;
      else
        cost += letter_cost (before, c, g_utf8_get_char (g_utf8_next_char (text)));
      before = c;
    }
  return cost;
}

static int
cost_of_pair (gsize candidate, const guint8 *pair)
{
  const guint code = pair[0] << 8 | pair[1];

  /* GBK put its additions between the rows of GB2312. */
  if (g_str_equal (candidates[candidate].name, "GB18030") && pair[1] < 0xa1)
    return COST_STRANGE;
  for (const Range *range = candidates[candidate].ranges;
       range < candidates[candidate].ranges + G_N_ELEMENTS (candidates[0].ranges); range++)
    if (code >= range->first && code <= range->last)
      return range->cost;
  return COST_STRANGE;
}

static int
cost_of (gsize candidate, const GString *sample)
{
  const WzByteScheme scheme = wz_encoding_scheme (candidates[candidate].name);
  g_autoptr (WzDecoder) decoder = wz_decoder_new (candidates[candidate].name);
  g_autoptr (GString) text = g_string_new (NULL);
  const char *end = sample->str + sample->len;
  gsize length;
  int cost = 0;

  if (scheme == WZ_BYTES_SINGLE)
    {
      wz_decoder_append (decoder, sample->str, sample->len, text);
      return cost_of_text (text->str);
    }
  for (const char *at = sample->str; at < end; at += length)
    {
      length = wz_encoding_char_length (scheme, at, end);
      wz_decoder_append (decoder, at, length, g_string_truncate (text, 0));
      if (length == 1 || g_utf8_get_char (text->str) == 0xfffd)
        cost += cost_of_text (text->str);
      else if (strstr (everyday, text->str) != NULL)
        cost += COST_EVERYDAY;
      else
        cost += length == 2 ? cost_of_pair (candidate, (const guint8 *) at) : COST_STRANGE;
    }
  return cost;
}

/* The first bytes outside ASCII, with their neighbours. */
static GString *
take_sample (const char *data, gsize length)
{
  GString *sample = g_string_new (NULL);

  for (gsize i = 0; i < length && (sample->len < SAMPLE_SIZE || (data[i] & 0xc0) == 0x80); i++)
    {
      if (length - i >= 3 && memcmp (data + i, "\xef\xbf\xbd", 3) == 0)
        i += 2;
      else if (data[i] != '\0' && ((guint8) data[i] | (guint8) data[i > 0 ? i - 1 : i] |
                                   (guint8) data[MIN (i + 1, length - 1)]) >= 0x80)
        g_string_append_c (sample, data[i]);
      if (sample->len > 2 * (gsize) SAMPLE_SIZE)
        break;
    }
  return sample;
}

static gboolean
has_long_sequence (const GString *sample)
{
  for (gsize i = 0; i < sample->len; i++)
    if ((guint8) sample->str[i] >= 0xe0)
      return TRUE;
  return FALSE;
}

const char *
wz_encoding_detect (const char *data, gsize length, const char *declared, gboolean *guessed)
{
  const gsize utf8 = G_N_ELEMENTS (candidates) - 1;
  g_autoptr (GString) sample = take_sample (data, length);
  const gboolean valid = g_utf8_validate_len (data, length, NULL);
  int costs[G_N_ELEMENTS (candidates)];
  int declared_cost = -1;
  gsize best = 0;

  *guessed = FALSE;
  if (g_strcmp0 (declared, WZ_UTF8) == 0)
    declared = NULL;
  if (sample->len == 0 || (valid && (declared == NULL || has_long_sequence (sample))))
    return WZ_UTF8;
  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++)
    {
      costs[i] = cost_of (i, sample);
      if (costs[i] < costs[best])
        best = i;
      if (g_strcmp0 (declared, candidates[i].name) == 0)
        declared_cost = costs[i];
    }
  /* A few Chinese characters can be valid UTF-8 by chance. */
  if (valid)
    return declared_cost >= 0 && declared_cost < costs[utf8] ? declared : WZ_UTF8;
  /* A declaration stands unless it makes plain nonsense of the text. */
  if (declared != NULL && declared_cost <= costs[best] * 3 / 2 + COST_EVERYDAY)
    return declared;
  *guessed = TRUE;
  return candidates[best].name;
}

const char *
wz_encoding_choose (const char *text)
{
  const char *best = WZ_UTF8;
  int best_cost = G_MAXINT;

  if (wz_bytes_are_ascii (text, strlen (text)))
    return best;
  for (gsize i = 0; i + 1 < G_N_ELEMENTS (candidates); i++)
    {
      const char *name = candidates[i].name;
      /* Windows programs know GBK, not the rest of GB18030. */
      g_autofree char *bytes =
          wz_encoding_encode (g_str_equal (name, "GB18030") ? "GBK" : name, text);
      g_autoptr (WzDecoder) decoder = wz_decoder_new (name);
      g_autoptr (GString) back = g_string_new (NULL);
      g_autoptr (GString) sample = NULL;
      gboolean guessed;

      if (bytes == NULL ||
          !g_str_equal (wz_encoding_detect (bytes, strlen (bytes), NULL, &guessed), name))
        continue;
      wz_decoder_append (decoder, bytes, strlen (bytes), back);
      sample = take_sample (bytes, strlen (bytes));
      if (g_str_equal (back->str, text) && cost_of (i, sample) < best_cost)
        {
          best = name;
          best_cost = cost_of (i, sample);
        }
    }
  return best;
}
