#include "record/formats/wz-lookalikes.h"

#define SNIFFED_LENGTH 4096
#define LZ4_MAGIC "\x04\x22\x4d\x18"

/* In a database of positions: a count, a key's length, then the key's rule and board size. */
#define FIRST_KEY 6

static const struct
{
  const char *pattern;
  const char *name;
} documents[] = {
  { "\\A\\s*+<(\\?xml|database[\\s>]|svg[\\s>])(?!(?s:.{0,400}?)<html)",
    N_ ("XML of another program") },
  { "\\A\\s*+(\\[\\s*+)?\\{\\s*+\"[^\"\\n]*+\"\\s*+:", N_ ("JSON of another program") },
  { "\\A%(PDF-|!PS)", N_ ("a PDF or PostScript document") },
  { "\\A\\{\\\\rtf", N_ ("an RTF document; copy the moves out of it") },
}, games[] = {
  { "\\{\\s*\\[?\\s*C6\\s*[];]", N_ ("Connect6") },
  { "\\{\\s*\\[(HEX|GO|NG|AM|DB|SU|DT)\\]", N_ ("another game") },
  { "\\A\\s*+(f5|e6|d3|c4)(\\s*+(?![de][45])[a-h][1-8]){19,}+\\s*+\\z", N_ ("Reversi") },
};

static void
refuse_as (WzReader *reader, const char *name)
{
  /* Translators: %s is a kind of file, such as "PNG image" */
  wz_reader_fail (reader, WZ_FORMAT_ERROR_UNKNOWN,
                  _ ("No Gomoku game was found in it; it seems to be: %s"), name);
}

gboolean
wz_lookalikes_refuse_text (WzReader *reader, const char *head)
{
  for (gsize i = 0; i < G_N_ELEMENTS (documents); i++)
    if (wz_text_matches (head, documents[i].pattern))
      refuse_as (reader, _ (documents[i].name));
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    if (wz_text_matches (head, games[i].pattern))
      wz_reader_fail_other_game (reader, _ (games[i].name));
  return reader->error != NULL;
}

static gboolean
is_position_database (const WzReader *reader)
{
  const guint8 *data = (const guint8 *) reader->data;

  return wz_reader_starts_with (reader, LZ4_MAGIC) ||
         (reader->options.name != NULL && wz_text_matches (reader->options.name, "\\.db\\z") &&
          reader->length > FIRST_KEY + 2 && data[FIRST_KEY - 1] < 4 && data[FIRST_KEY] <= 2 &&
          data[FIRST_KEY + 1] <= 32 && data[FIRST_KEY + 2] <= 32);
}

void
wz_lookalikes_refuse_unknown (WzReader *reader)
{
  g_autofree char *type = g_content_type_guess (NULL, (const guchar *) reader->data,
                                                MIN (reader->length, SNIFFED_LENGTH), NULL);
  g_autofree char *description = g_content_type_get_description (type);

  if (reader->length == 0)
    wz_reader_fail (reader, WZ_FORMAT_ERROR_UNKNOWN, _ ("It is empty"));
  else if (is_position_database (reader))
    wz_reader_fail (
        reader, WZ_FORMAT_ERROR_UNSUPPORTED,
        _ ("This looks like a Rapfi or Yixin database, which holds positions and no games; import it into the book"));
  else if (!g_content_type_is_unknown (type) && !g_str_equal (type, "text/plain"))
    refuse_as (reader, description);
  else
    wz_reader_fail (reader, WZ_FORMAT_ERROR_UNKNOWN, _ ("No Gomoku game was found in it"));
}
