/* What a format is. To add one, define a WzFormat in a file of its own and list it in
 * wz-formats.c. */
#pragma once

#include "record/formats/wz-reader.h"

typedef enum
{
  WZ_MATCH_NO,
  WZ_MATCH_WEAK, /* if nothing else claims the file */
  WZ_MATCH_SURE,
} WzMatchStrength;

/* What a record can hold besides one line of alternating moves. */
typedef enum
{
  WZ_HOLDS_GAMES = 1 << 0,
  WZ_HOLDS_SIZE = 1 << 1,
  WZ_HOLDS_BRANCHES = 1 << 2,
  WZ_HOLDS_COMMENTS = 1 << 3,
  WZ_HOLDS_LOOSE_NOTES = 1 << 4, /* comments and labels on nodes that are no moves */
  WZ_HOLDS_LABELS = 1 << 5,
  WZ_HOLDS_MARKS = 1 << 6,
  WZ_HOLDS_HOTSPOTS = 1 << 7,
  WZ_HOLDS_SETUP = 1 << 8,
  WZ_HOLDS_COLOURS = 1 << 9,
  WZ_HOLDS_PASSES = 1 << 10,
  WZ_HOLDS_TAKEN = 1 << 11,
  WZ_HOLDS_PLAYERS = 1 << 12,
  WZ_HOLDS_RESULT = 1 << 13,
  WZ_HOLDS_ENDING = 1 << 14, /* by resignation or forfeit */
  WZ_HOLDS_RULE = 1 << 15,
  WZ_HOLDS_DETAILS = 1 << 16,
  WZ_HOLDS_OPENING = 1 << 17,
  WZ_HOLDS_COMPUTERS = 1 << 18,
  WZ_HOLDS_CLOCKS = 1 << 19,
  WZ_HOLDS_TIMES = 1 << 20,
  WZ_HOLDS_OTHER = 1 << 21,
  WZ_HOLDS_TIMEOUT = 1 << 22,
  WZ_HOLDS_TASK = 1 << 23,
  WZ_HOLDS_ALL = (1 << 24) - 1,
} WzHolds;

struct WzFormat
{
  const char *id;
  const char *label;
  const char *extensions[6];
  gboolean binary;      /* recognised by the reader's data, not by its head */
  const char *magic;    /* a text that starts so is in no other format; may be NULL */
  gboolean needs_moves; /* a file of it without any is taken for something else */
  WzMatchStrength (*match) (const WzReader *reader); /* NULL for a form that is only written */
  void (*read) (WzReader *reader);

  WzRule rule; /* that its games open with, unless it keeps their own */
  guint keeps; /* WzHolds */
  gboolean (*write) (GString *out, const WzRecord *game, gboolean one_of_many, GError **error);
  guint (*also_drops) (const WzRecord *game); /* WzHolds that it keeps only in part; may be NULL */
};

extern const WzFormat wz_format_archive;
extern const WzFormat wz_format_bdt;
extern const WzFormat wz_format_c5;
extern const WzFormat wz_format_lib;
extern const WzFormat wz_format_link;
extern const WzFormat wz_format_moves;
extern const WzFormat wz_format_offsets;
extern const WzFormat wz_format_playok;
extern const WzFormat wz_format_pos;
extern const WzFormat wz_format_problems;
extern const WzFormat wz_format_psq;
extern const WzFormat wz_format_rec;
extern const WzFormat wz_format_renjuoffline;
extern const WzFormat wz_format_rif;
extern const WzFormat wz_format_sav;
extern const WzFormat wz_format_sgf;
extern const WzFormat wz_format_sgf_renlib;
extern const WzFormat wz_format_stones;

/* Reads a file that lay in @reader's archive, against what is left of @reader's limits. */
WzCollection *
wz_reader_read_member (WzReader *reader, GBytes *bytes, const char *name, GError **error);

/* Reads the text as PlayOK's, which some links carry inside them. */
void wz_playok_read_text (WzReader *reader, const char *text);

typedef struct
{
  WzPoint point;
  WzNode node;
} WzSpeltMove;

/* The main line by wz_format_spell_node(), as WzSpeltMoves, up to any move on a taken point. */
GArray *wz_format_spell_main_line (const WzRecord *game, GError **error);
