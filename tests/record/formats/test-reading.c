/* What each reader makes of small files: whole ones, damaged ones, and those of other games. */
#include "wz-test-formats.h"

#include <string.h>

/* The outline is a pattern in which * stands for anything. */
typedef struct
{
  const char *data;
  gsize length;
  const char *outline;
} Case;

#define CASE(literal, outline)                                                                     \
  {                                                                                                \
    BYTES (literal), outline                                                                       \
  }
#define LIB "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
#define PSQ "Piskvorky 15x15, 11:11, 0\r\n"
#define TAGS                                                                                       \
  "[Event \"?\"]\n[Black \"ann\"]\n[White \"bo\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n"
#define FOUR "moves 15: h8 i9 j10 g7"

static const Case sgf[] = {
  CASE ("(;GM[4];B[hh];W[ig];B[];W[tt])", "sgf 15: h8 i9 pass pass"),
  CASE ("(;SZ[20];B[tt])", "sgf 20: t1"),
  CASE ("(;)", "sgf 15: "),
  CASE ("Ann wrote:\n> (;\n> SZ[15]\n> ;B[hh])", "sgf 15: h8"),
  CASE ("(;GM[1]SZ[19]KM[6.5]RU[Japanese];B[jj];W[ji];B[jh])", "sgf 19: j10 j11 j12"),
  CASE ("(;GM[1]SZ[15]KM[6.5];B[cc];W[mm])", "sgf 15: c13 m3"),
  CASE ("(;GM[5]C[x]B[hh]W[ig]B[gj];)", "sgf 15: h8 i9 g6"),
  CASE ("(;gm[4]sz[15];b[HH];White[ig])", "sgf 15: h8 i9"),
  CASE ("（；GM［4］；B［hh］;W[ig]）", "sgf 15: h8 i9"),
  CASE ("（；ＧＭ［４］；Ｂ［ｈｈ］）", "sgf 15: h8"),
  CASE ("My game (;-) see:\n[code](;FF[4]\n;B [hh]\n\n;W[ig])[/code] Thanks :)", "sgf 15: h8 i9"),
  CASE ("(GM[4]SZ[15];B[hh])", "sgf 15: h8"),
  CASE ("(;GM[4];QPR[hh,hg,jf];QSLW[ig];B[aa]5A[gg][gh])", "sgf 15: h8 h9 j10 i9 a15"),
  CASE ("(;SZ[15];B[hh](;)(;W[ig]))(;SZ[9];B[ee];W[ef])", "sgf 15: h8 | 9: e5 e4"),
  CASE ("(;C[see [1] and [2] here];B[hh])", "sgf 15: h8"),
  CASE ("(;B[hh];W[hh];W[ig])", "sgf 15: h8 h8 i9"),
  CASE ("(;B[h8];W[swap];W[i9])", "sgf 15: h8 i9 ? *like h8* ? *swap*"),
  CASE ("(;WZV[2];B[hh])", "sgf 15: h8 ? A newer Wuzi*"),
  CASE ("(;SZ[15];B[hh]\n;W[i", "sgf 15: h8 ! Line 2, column 3: The record is cut off"),
  CASE ("(;SZ[15];B[hh];W[ig]", "sgf 15: h8 i9 ! *cut off"),
  CASE ("(;SZ[15];B[hh])(;S", "sgf 15: h8 ! *cut off"),
  CASE ("(;SZ[15];B[hh];W[zz];B[aa])", "sgf 15: h8 ! *Move 2, “zz”, is outside the 15×15 board"),
  CASE ("(;SZ[15];B[hh](;W[h];B[aa])(;W[ig]))", "sgf 15: h8 i9 ! *Move 2, “h”*"),
  CASE ("(;SZ[15];B[hh]C[oops;W[ig];B[aa])", "sgf 15: h8 ! *never closed"),
  CASE ("(;SZ[15];B[hh]);W[ig];B[aa])", "sgf 15: h8 ! *outside the game’s brackets"),
  CASE ("(;SZ[15];B[hh](;W[ig]))(;W[aa]))", "sgf 15: h8 i9 ! *outside the game’s brackets"),
  CASE ("(;SZ[15];B[hh]?!;W[ig])(;SZ[15];B[aa])", "sgf 15: h8 | 15: a15 ! *“?!;W*"),
  CASE ("(;SZ[15]AB[hh][zz])", "sgf 15:  ! *set-up stone “zz”*"),
  CASE ("(;SZ[15]PB[An", "refused: *cut off"),
  CASE ("(;SZ[30];B[hh])", "refused: The board is 30×30*"),
  CASE ("(;SZ[15:19];B[hh])", "refused: The board is 15×19*"),
  CASE ("(;GM[1]SZ[19];B[pd];W[dp];B[pp];W[dd])", "refused: *record of Go*"),
  CASE ("(;GM[1]SZ[19]KM[6.5];B[pd];W[qc])", "refused: *record of Go*"),
  CASE ("(;KM[6.5];B[pd])", "refused: *record of Go*"),
  CASE ("(;GM[1]SZ[9]RE[W+2.5];B[ee];W[ef])", "refused: *record of Go*"),
  CASE ("(;GM[3];W[e4])", "refused: *record of chess*"),
  { 0 },
};

static const Case moves[] = {
  CASE ("h8i9j10g7", FOUR),
  CASE ("H8,I9,J10,G7\r\n", FOUR),
  CASE ("1. h8 i9 2. j10 g7 1-0", FOUR),
  CASE ("1.h8 2.i9 3.j10 4.g7", FOUR),
  CASE ("1.h82.i93.j104.g7", FOUR),
  CASE ("1) h8\n2) i9\n\n3) j10\n4) g7\n", FOUR),
  CASE ("1. h8 i9 2.\nj10 g7", FOUR),
  CASE ("1\th8\ti9\n2\tj10\tg7\n", FOUR),
  CASE ("h8\n\ni9\n\nj10\n\ng7", FOUR),
  CASE ("h8 i9\rj10 g7", FOUR),
  CASE ("Ｈ８，Ｉ９、Ｊ１０　Ｇ７。", FOUR),
  CASE ("h8-i9 -> j10 → g7", FOUR),
  CASE ("[\"h8\", \"i9\", \"j10\", \"g7\"]", FOUR),
  CASE ("(H,8) (I,9) (J,10) (G,7)", FOUR),
  CASE ("B(H,8);W(I,9);B(J,10);W(G,7)", FOUR),
  CASE ("H 8, I 9, J 10, G 7", FOUR),
  CASE ("黑1 H8 白2 I9 黑3 J10 白4 G7", FOUR),
  CASE ("第1手：黑H8\n第2手：白I9\n第3手：黑J10\n第4手：白G7\n黑胜", FOUR),
  CASE ("Black h8, White i9, Black j10, White g7", FOUR),
  CASE ("1. h8 the centre\n2. i9! diagonal\n3. j10?\n4. g7 (better was g8)", FOUR),
  CASE ("1. h8 centre 2. i9 3. j10 too far 4. g7", FOUR),
  CASE ("h8 0:05 i9 0:12 j10 1:00 g7 0:01", FOUR),
  CASE (
      "Game 12, 2024-04-25, opening I1, Windows10\n\nh8 i9 j10 g7\n\nI think that k11 wins.\n--\nAnn",
      FOUR),
  CASE ("Opening I1: h8 i9 j10 g7", FOUR),
  CASE ("昨天下的一盘：h8i9j10g7，请大家看看", FOUR),
  CASE ("Moves: h8 i9\nj10 g7 and he resigned", FOUR),
  CASE ("> h8 i9\n> j10 g7\n", FOUR),
  CASE ("[b]Game[/b] <h1>Look</h1>\n[code]h8 i9 j10 g7[/code]<br>", FOUR),
  CASE ("From https://example.org/a1/b2?c3 and renju.net/game/12\nh8 i9 j10 g7", FOUR),
  CASE ("h8\u00a0i9\u200b j10 g7", FOUR),
  CASE ("h8 i9 j10 g7 B+R", FOUR),
  CASE ("Game 2: 1. h8 i9 2. j10 g7", FOUR),
  CASE ("Why not a1 a2 a3?\n\nh8 i9 j10 g7\nOr try k11 l12 m13", FOUR " ? Line 1 * ? Line 4 *"),
  CASE ("Game 1\nh8 i9\n第2局\na1 a2", "moves 15: h8 i9 | 15: a1 a2"),
  CASE ("Ann: h8 i9 j10\nBo: a1 a2 a3", "moves 15: h8 i9 j10 | 15: a1 a2 a3"),
  CASE ("Final (19×19)\nj10 k11", "moves 19: j10 k11"),
  CASE ("h8", "moves 15: h8"),
  CASE ("h8 pass -- i9", "moves 15: h8 pass pass i9"),
  CASE ("Size: 9\ne5 e6", "moves 9: e5 e6"),
  CASE ("I1\nh8 i9 j10 g7", FOUR " ? Line 1 was taken for a remark*"),
  CASE ("h8 i9 j10 g7, and then maybe k11?", FOUR " ? The end of line 1*"),
  CASE ("h8 i9 j10\nh8 h9 h10\n", "moves 15: h8 i9 j10 | 15: h8 h9 h10"),
  CASE ("1. h8 i9 j10\n2. h8 h9 h10\n", "moves 15: h8 i9 j10 | 15: h8 h9 h10"),
  CASE ("h8 i9\nj10\n\nh8 h9\nh10", "moves 15: h8 i9 j10 | 15: h8 h9 h10"),
  CASE ("1. h8 i9\n\n1. a1 a2", "moves 15: h8 i9 | 15: a1 a2"),
  CASE ("h8 i9 1-0\na1 a2 0-1", "moves 15: h8 i9 | 15: a1 a2"),
  CASE ("h8 j9 p1", "moves 15: h8 i9 o1 ? *letter i*"),
  CASE ("j10 i9 r17", "moves 19: j10 i9 r17 ? *r17*19×19*"),
  CASE ("h8 i9 xx j10 g7", "moves 15: h8 i9 ! Line 1: Move 3, “xx”, is not a point*"),
  CASE ("h8 i9 j1O g7", "moves 15: h8 i9 ! *Move 3, “j1O”*"),
  CASE ("h8 i9 10 g7", "moves 15: h8 i9 ! *Move 3, “10”*"),
  CASE ("h8 i9 j10 g", "moves 15: h8 i9 j10 ! *Move 4, “g”*"),
  CASE ("h8i9j10g", "moves 15: h8 i9 j10 ! *Move 4, “g”*"),
  CASE ("h8 i9 j10 с7 g7", "moves 15: h8 i9 j10 ! *Move 4, “с7”*"),
  CASE ("h8 i9\nj10 h8", "moves 15: h8 i9 j10 ! Line 2: Move 4, “h8”, is on a point*"),
  CASE ("h8 i9 z99", "moves 15: h8 i9 ! *outside the 15×15 board"),
  CASE ("1. h8 i9 4. j10 g7", "moves 15: h8 i9 ! *missing or doubled"),
  CASE ("1. h8 i9 2.", "moves 15: h8 i9 ! *cut off"),
  CASE ("Black: h8 i9\nWhite: a1 a2", "stones 15:  ? *a position*"),
  CASE ("Black: h8 i9\nWhite: a1 h8", "stones 15:  ! *“h8” is given for both colours*"),
  CASE ("8,8 9,9 10,10", "refused: Pairs of numbers*"),
  CASE ("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6", "refused: *record of chess*"),
  CASE ("Dear Ann,\nthe meeting is in room B2 at ten.", "refused: No Gomoku game*"),
  CASE ("", "refused: It is empty"),
  CASE (" \n", "refused: No Gomoku game*"),
  CASE ("\x89PNG\r\n\x1a\n\0\0 h8 i9 j10", "refused: No Gomoku game*"),
  CASE ("Rar!\x1a\x07\0", "refused: The archive is damaged*"),
  CASE ("\x04\x22\x4d\x18\0\0", "refused: *Rapfi*"),
  { 0 },
};

static const Case binary[] = {
  CASE (LIB "\0\0\x78\0\x69\0\0\x08\x08Pass\0\x7b\x40", "lib 15: h8 i9 pass k8"),
  CASE (LIB "\x78\0\x01\0", "lib 15: h8 a15"),
  CASE (LIB "\x78\x80\xef\0", "lib 15: h8 o1 ? *either a position*"),
  CASE (LIB "\x78\xc0\xef\0", "lib 15: h8 ? *either a position*"),
  CASE (LIB, "lib 15: "),
  CASE ("\x78\0\x69\x40", "lib 15: h8 i9"),
  CASE (LIB "\x78\0\x69\xc0", "lib 15: h8 i9 ! Byte 24: The record is cut off"),
  CASE (LIB "\x78\0\x69", "lib 15: h8 ! *cut off"),
  CASE (LIB "\x78\x08Hell", "lib 15: h8 ! *cut off"),
  CASE (LIB "\x78\0\xf5\x40", "lib 15: h8 ! Byte 23: A move lies outside*"),
  CASE (LIB "\x78\x40\x69\x40", "lib 15: h8 ! Byte 23: There is more data*"),
  CASE ("\xffRenLib\xff\x03", "refused: *cut off"),
  CASE ("\x04\x70\x00\xf0\xe0", "pos 15: h8 a15 pass o1"),
  CASE ("\0", "pos 15: "),
  { 0 },
};

static const Case lines[] = {
  CASE (PSQ "10,8,0\r\n9,7,12\r\na.zip\r\nb.zip\r\n-1\r\n1,Renju\r\n", "psq 15: j8 i9"),
  CASE ("A game\n\nPISKVORKY 20X20, 0:0, 0\n1,1\n\n20，20\n-1\nThanks, all", "psq 20: a20 t1"),
  CASE (PSQ "8,8,0\n-1\n" PSQ "1,1,0\n-1\n", "psq 15: h8 | 15: a15"),
  CASE (PSQ "8,8,0\n", "psq 15: h8 ? *may be cut off"),
  CASE (PSQ "8,8,0\n9,1", "psq 15: h8 ! Line 3: The record is cut off"),
  CASE (PSQ "8,8,0\n9", "psq 15: h8 ! Line 3: The record is cut off"),
  CASE (PSQ "8,8,0\n9,x,0\n7,7,0\n-1", "psq 15: h8 ! Line 3: Move 2, “9,x,0”*"),
  CASE (PSQ "8,8,0\nhello\n7,7,0\n-1", "psq 15: h8 ! Line 3: Move 2, “hello”*"),
  CASE (PSQ "8,8,0\n0,7,0\n-1", "psq 15: h8 ! *outside*"),
  CASE ("Piskvorky 15x20, 0:0, 0\n", "refused: The board is 15×20*"),
  CASE ("ann\nbo\n0,0,5\n9,10,7\n0\n", "rec 20: a20 j10"),
  CASE ("15\n15\n2\n7 7\n0 1\n", "sav 15: h8 b15"),
  CASE ("Saved game\n20 2 1 19 0", "sav 20: a1"),
  CASE ("15\n15\n3\n7 7\n0 1\n5", "sav 15: h8 b15 ! Line 6: The record is cut off"),
  CASE ("15\n15\n1\n7 7\n0 1\n", "sav 15: h8 ! Line 5: There is more data*"),
  CASE ("Cup,1=[ann,bo,+,888700a1,,,]\n\n,=[,,,88,,,]", "bdt 15: h8 h7 pass j1 | 15: h8"),
  CASE (",=[,,,88,,,]\n,=", "bdt 15: h8 ! Line 2: The record is cut off"),
  CASE ("15\n15\n1\n7 1", "sav 15: b8 ? *may be cut off"),
  CASE ("{[C5", "refused: *cut off"),
  CASE (",=[,,,8887", "bdt 15: h8 h7 ! Line 1: The record is cut off"),
  CASE (",=[,,,88G7,,,]", "bdt 15: h8 ! *Move 2*"),
  CASE ("{[C5][a][b][先手胜][2017.07.29][e];B(H,8);W(J,10)MARK[-1];\nb(a, 1)}", "c5 15: h8 j10 a1"),
  CASE ("{C5;B（J，10）；W(H,8)}", "c5 15: j10 h8"),
  CASE ("{[C5];B(H,8);W(J,", "c5 15: h8 ! *cut off"),
  CASE ("{[C5];B(H,8);W(10);B(A,1)}", "c5 15: h8 ! *Move 2, “W(10)”*"),
  CASE (TAGS "1. f3 g3 2. h3 black 3. h5 1-0\n" TAGS
             "1. o8 a8 2. o9 white 3.\n-- k8 4. -- a1 1-0\nNice game, h8 next time",
        "playok 15: f3 g3 h3 h5 | 15: o8 a8 o9 k8 pass a1"),
  CASE ("1. b12 e14 2. c12 b10 3. c13 -- 4. white -- 5. e11", "playok 15: b12 e14 c12 b10 c13 e11"),
  CASE (TAGS "1. h8 i9 2. j10\n\nThanks,\nB2 club", "playok 15: h8 i9 j10 ? *may be cut off"),
  CASE (TAGS "1. h8 i9 3. j10 1-0", "playok 15: h8 i9 ! Line 7: *missing*"),
  CASE ("[Event \"?\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0", "refused: *record of chess*"),
  CASE ("[GameType \"20,W\"]\n\n1. 32-28", "refused: *another game*"),
  CASE ("<database><games><game><move>h8 i9</move></game><game><move/></game></games></database>",
        "rif 15: h8 i9 | 15: "),
  CASE ("<database><game><info>a & b</info><move>h8 h8</move></game></database>",
        "rif 15: h8 ? Game 1 *Move 2*"),
  CASE ("<database><game><move>h8</move></game>\n<game><move>h",
        "rif 15: h8 ! Line 2: The record is cut off"),
  CASE ("<database><game><move>h8</move></game><game <</database>",
        "rif 15: h8 ! *not well formed"),
  { 0 },
};

static const Case links[] = {
  CASE ("Look: https://www.gomocalc.com/#/h8i9j10.", "link 15: h8 i9 j10"),
  CASE ("https://lfz084.github.io/renju/renju.html#H8H9H10&A1&&13&0", "link 13: h8 h9 h10"),
  CASE ("https://lfz084.github.io/renju/#h8i9%%%15%0", "link 15: h8 i9"),
  CASE ("https://example.org/note/#gid:12,g:h8i9,c:1", "link 15: h8 i9"),
  CASE ("https://renjuportal.com/board?mvs=7786\nv1.renjuportal.com/board/?mv=0e",
        "link 15: h8 i9 | 15: a1"),
  CASE ("https://www.playok.com/p/?g=gm+h8i9#1", "link 15: h8 i9"),
  CASE ("playok.com/p/?g=gm.MS4gaDggaTkgMi4gajEwIDEtMA", "link 15: h8 i9 j10"),
  CASE ("https://example.org/board#h8i9j10", "link 15: h8 i9 j10"),
  CASE ("https://renjuportal.com/board?mvs=778", "link 15: h8 ! *cut off"),
  CASE ("https://gomocalc.com/#/h8i9j", "link 15: h8 i9 ! *Move 3*"),
  CASE ("https://www.playok.com/p/?g=gm123456", "refused: *only a game’s number*"),
  CASE ("https://www.renju.net/media/games.php?gameid=77", "refused: *only a game’s number*"),
  { 0 },
};

static void
test_cases (gconstpointer data)
{
  for (const Case *each = data; each->data != NULL; each++)
    {
      g_autofree char *outline = wz_test_outline (each->data, each->length, NULL);
      g_autofree char *input = g_strescape (each->data, NULL);

      if (!g_pattern_match_simple (each->outline, outline))
        {
          g_test_message ("%s\n gave %s\n  not %s", input, outline, each->outline);
          g_test_fail ();
        }
    }
}

static void
test_details (void)
{
  static const Case cases[] = {
    CASE (
        "(;FF[4]AP[x]XY[a][b]C[[要点\\]a\\\nb\r\nc];PB[ann];B[hh]LB[aa:1]LB[bb:2]WZC[];W[ig]C[a]C[b])",
        "15 C[[要点]ab\nc] PB[ann] XY[a] XY[b] .- Bh8 LB[aa:1] LB[bb:2]* Wi9 C[a\nb])"),
    CASE ("(;B[hh]C[one]W[ig]RE[W+R]GN[Soosyrv 8])",
          "15 GN[Soosyrv 8] RE[W+R] RU[renju] Bh8 C[one] Wi9*)"),
    CASE (LIB "\0\x08Title\x08"
              "a\r\nb\0\0\x78\x14\x69\xc1\0\1A\0\x01\xc3\0\1xy\0\0\x68\x60{}\x80\0",
          "15 C[Title\na\nb] RU[renju] Bh8 HO[1] LB[aa:xy] LB[ig:A]* (Wi9) Wh9 C[äå])"),
    CASE (PSQ "8,8,0\n9,9,7\nann\nbo\n15\n1,Standard2\n",
          "15 PB[ann] PW[bo] RE[W+T] RU[standard] Bh8 Wi7 WZM[7]*)"),
    CASE (PSQ "1,1,0\n1,2,1\n2,1\n2,2\n3,1\n3,2\n4,1\n4,2\n5,1\nann\nbo\n-1\n1,Renju",
          "15 PB[ann] PW[bo] RE[B+] RU[renju] *"),
    CASE (TAGS "1. f3 g3 2. h3 black 1-0",
          "15 GC[Swap2: 3] PB[bo] PW[ann] RE[W+] RU[standard] Bf3 Wg3 Bh3*)"),
    CASE (TAGS "1. n4 m2 2. k2 a15 3. b15 -- 4. black 1-0",
          "15 GC[Swap2: 5] PB[ann] PW[bo] RE[B+] *"),
    CASE ("{[C5][甲][乙][后手胜][2017.07.29 重庆][杯];B(H,8)}",
          "15 DT[2017.07.29 重庆] EV[杯] PB[甲] PW[乙] RE[W+] Bh8*)"),
    CASE ("Cup,1=[ann,bo,=,88,h9,R,a, b]",
          "15 C[a, b] EV[Cup,1] GC[5A: h9] PB[ann] PW[bo] RE[0] SW[R] Bh8*)"),
    CASE ("黑方：李（明）\nWhite: Bo\nRule: Renju\nh8 {centre} i9 0-1",
          "15 PB[李（明）] PW[Bo] RE[W+] RU[Renju] Bh8 C[centre] Wi9*)"),
    CASE ("Black: h8 i9\nWhite: a1", "15 AB[hh] AB[ig] AW[ao]*)"),
    CASE ("Piskvorky 15x15, 11:11, 0\n8,8,0\n(GM[4]x\n<database>\n-1\n",
          "15 PB[(GM[4]x] PW[<database>] Bh8*)"),
    CASE ("#g:h8i9,c:1,b:a1,w:a2,o:i", "15 AB[ao] AW[an] Wh8* Bi9)"),
    CASE (
        "<database><rule id='7' name='Classic' category='1'/><game black='1' white='2' rule='7' tournament='3' bresult='0'>"
        "<move>h8</move></game><player id='1' name='Ann' surname='Li'/><tournament id='3' name='A &amp; B' year='2001'/></database>",
        "15 DT[2001] EV[A & B] PB[Ann Li] RE[W+] RU[renju] Bh8*)"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (WzCollection) collection = wz_test_read (cases[i].data, cases[i].length);
      g_autofree char *tree = wz_test_describe (wz_collection_game (collection, 0));

      if (g_str_has_suffix (cases[i].outline, " *"))
        tree[MIN (strlen (tree), strlen (cases[i].outline) - 1)] = '\0';
      if (!g_str_has_suffix (cases[i].outline, " *") || !g_str_has_prefix (cases[i].outline, tree))
        g_assert_cmpstr (tree, ==, cases[i].outline);
    }
}

static void
test_names (void)
{
  g_autofree char *cut = wz_test_outline (BYTES ("\x05\x70\x61"), "a.POS");
  g_autofree char *misnamed = wz_test_outline (BYTES ("h8 i9"), "a.pos");
  g_autofree char *refused = wz_test_outline (BYTES ("hello"), "五子棋.sgf");

  g_assert_cmpstr (
      cut, ==, "pos 15: h8 h9 ! Only part of “a.POS” could be read. Byte 3: The record is cut off");
  g_assert_cmpstr (misnamed, ==, "moves 15: h8 i9");
  g_assert_cmpstr (refused, ==,
                   "refused: Could not open “五子棋.sgf”: No Gomoku game was found in it");
}

static void
test_strict_moves (void)
{
  static const char *const refused[][2] = {
    { "h8 p16", "Move 2, “p16”, is outside" },
    { "h8 i9 H8", "Move 3, “h8”, is on a point" },
    { "h8 then i9", "Move 2, “then”" },
    { "hello h8", "Move 1, “hello”" },
    { "h8 9 j10", "Move 2, “9”" },
    { "h0", "Move 1, “h0”, is outside" },
  };
  g_autoptr (WzCollection) empty = wz_formats_read_moves ("", 0, NULL);
  g_autoptr (WzCollection) large = wz_formats_read_moves ("1. P16\npass 2. h8i9", 19, NULL);
  g_autofree char *line = wz_test_main_line (wz_collection_game (large, 0));

  g_assert_cmpuint (wz_record_count_moves (wz_collection_game (empty, 0)), ==, 0);
  g_assert_cmpstr (line, ==, "p16 pass h8 i9");
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (wz_formats_read_moves (refused[i][0], 0, &error));
      wz_assert_contains (error->message, refused[i][1]);
    }
}

static GBytes *
compress (const char *text)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  char packed[256];
  gsize n_read;
  gsize n_written;

  g_converter_convert (G_CONVERTER (gzip), text, strlen (text), packed, sizeof packed,
                       G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
  return g_bytes_new (packed, n_written);
}

static void
test_gzip (void)
{
  g_autoptr (GBytes) packed = compress ("<database><game><move>h8 i9</move></game></database>");
  g_autofree char *whole =
      wz_test_outline (g_bytes_get_data (packed, NULL), g_bytes_get_size (packed), NULL);
  g_autofree char *cut =
      wz_test_outline (g_bytes_get_data (packed, NULL), g_bytes_get_size (packed) - 4, NULL);

  g_assert_cmpstr (whole, ==, "rif 15: h8 i9");
  wz_assert_contains (cut, "compressed data is damaged");
}

static GString *
repeat (const char *start, gsize start_length, const char *part, gsize part_length, guint count)
{
  GString *text = g_string_new_len (start, (gssize) start_length);

  for (guint i = 0; i < count; i++)
    g_string_append_len (text, part, (gssize) part_length);
  return text;
}

static void
test_limits (void)
{
  GString *deep[] = {
    repeat (BYTES ("(;SZ[15]"), BYTES ("(;B[]"), 1000000),
    repeat (BYTES ("(;SZ[15]"), BYTES ("("), 1000000),
    repeat (BYTES (LIB), BYTES ("\x78\0"), 1000000),
    repeat (BYTES ("<database>"), BYTES ("<a>"), 100000),
    repeat (BYTES ("(;AB"), BYTES ("[aa]"), 100000),
    repeat (BYTES ("h8"), BYTES (" pass"), WZ_MAX_DEPTH),
  };
  g_autoptr (GString) allowed = repeat (BYTES ("(;SZ[15]"), BYTES ("(;B[]"), WZ_MAX_DEPTH);
  g_autoptr (WzCollection) collection = NULL;
  g_autoptr (GBytes) written = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (deep); i++)
    {
      g_autoptr (GString) text = deep[i];
      g_autoptr (GError) error = NULL;

      g_assert_null (wz_test_try_read (text->str, text->len, NULL, &error));
      g_assert_error (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_LIMIT);
    }
  for (guint i = 0; i <= WZ_MAX_DEPTH; i++)
    g_string_append_c (allowed, ')');
  collection = wz_test_read (allowed->str, allowed->len);
  written = wz_test_write ("lib", wz_collection_game (collection, 0));
  g_assert_cmpuint (g_bytes_get_size (written), >, 2 * (gsize) WZ_MAX_DEPTH);
}

static void
test_too_large (void)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) missing = NULL;

  g_assert_true (g_seekable_truncate (G_SEEKABLE (stream), WZ_MAX_FILE_SIZE + 1, NULL, NULL));
  g_assert_null (wz_formats_read_file (file, NULL, &error));
  g_assert_error (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_LIMIT);
  g_file_delete (file, NULL, NULL);
  g_assert_null (wz_formats_read_file (file, NULL, &missing));
  g_assert_error (missing, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
cancel_half_way (double fraction, gpointer cancellable)
{
  if (fraction > 0.5)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (GBytes) bytes =
      g_string_free_to_bytes (repeat (BYTES (LIB), BYTES ("\x78\xc0"), 100000));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  const WzReadOptions options = { .cancellable = cancellable,
                                  .progress = cancel_half_way,
                                  .user_data = cancellable };

  g_assert_null (wz_formats_read (bytes, &options, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_pos_that_spells_sgf (void)
{
  static const char data[] = "\f@i1(;C[A8,0\r";
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, strlen (data));
  g_autoptr (WzCollection) read =
      wz_formats_read (bytes, &(WzReadOptions){ .name = "a.pos" }, NULL);

  g_assert_nonnull (read);
  g_assert_cmpuint (wz_record_count_moves (wz_collection_game (read, 0)), ==, 12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/reading/sgf", sgf, test_cases);
  g_test_add_data_func ("/reading/moves", moves, test_cases);
  g_test_add_data_func ("/reading/binary", binary, test_cases);
  g_test_add_data_func ("/reading/lines", lines, test_cases);
  g_test_add_data_func ("/reading/links", links, test_cases);
  g_test_add_func ("/reading/details", test_details);
  g_test_add_func ("/reading/names", test_names);
  g_test_add_func ("/reading/strict-moves", test_strict_moves);
  g_test_add_func ("/reading/gzip", test_gzip);
  g_test_add_func ("/reading/limits", test_limits);
  g_test_add_func ("/reading/too-large", test_too_large);
  g_test_add_func ("/reading/cancel", test_cancel);
  g_test_add_func ("/reading/pos-that-spells-sgf", test_pos_that_spells_sgf);
  return g_test_run ();
}
