#include "ui/dialogs/wz-how-to-play.h"
#include "render/wz-renderer.h"
#include "ui/dialogs/wz-dialogs.h"
#include "ui/widgets/wz-style.h"
#include "ui/widgets/wz-widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define DIAGRAM_SIDE 170

/* With a size, the moves are played on a board of that size and drawn beside the text. */
typedef struct
{
  const char *title;
  const char *text;
  int size;
  WzRule rule;
  WzOpening opening;
  const char *moves;
} Lesson;

static const Lesson lessons[] = {
  { N_ ("Five in a row"),
    N_ ("Black starts, and the players take turns to place a stone where two lines cross. The first to make five in a row, across, down or diagonally, wins. If the board fills up, the game is a draw."),
    7, WZ_RULE_FREESTYLE, WZ_OPENING_FREE, "d4 d5 c3 c4 e5 e3 b2 e4 f6" },
  { N_ ("Placing stones"),
    N_ ("Click or tap a point. With the keyboard, move the cursor with the arrow keys and press Enter, or type a point such as h8 and press Enter. Undo takes a move back, as often as you like."),
    0, 0, 0, NULL },
  { N_ ("Threes and fours"),
    N_ ("Three in a row with both ends open must be blocked at once: otherwise it becomes an open four, which cannot be stopped. You win by making two such threats with one stone."),
    7, WZ_RULE_FREESTYLE, WZ_OPENING_FREE, "d4 d5 c4 c3 e4" },
  { N_ ("Standard: exactly five"),
    N_ ("Under Freestyle rules, six or more in a row win too. Under Standard rules they do not, and play goes on."),
    8, WZ_RULE_STANDARD, WZ_OPENING_FREE, "b4 c5 c4 d6 d4 e3 f4 f5 g4 c2 e4" },
  { N_ ("Caro"),
    N_ ("Exactly five win, unless the opponent has a stone right at each end. The edge of the board does not block."),
    7, WZ_RULE_CARO, WZ_OPENING_FREE, "b4 a4 c4 g4 d4 d5 e4 c3 f4" },
  { N_ ("Renju: double three"),
    N_ ("Starting is an advantage, so Renju forbids Black, and only Black, three kinds of move. The first is making two open threes at once. A three counts only if Black could really turn it into an open four."),
    9, WZ_RULE_RENJU, WZ_OPENING_FREE, "d5 c7 f5 g3 e4 c3 e6 g7" },
  { N_ ("Renju: double four"),
    N_ ("Black may not make two fours at once, open or not. A four together with a three is allowed, and is how Black usually wins."),
    9, WZ_RULE_RENJU, WZ_OPENING_FREE, "c5 b5 d5 f9 e5 c3 f6 h3 f7 c8 f8 h7" },
  { N_ ("Renju: overline"),
    N_ ("Black may not make six or more in a row, while White wins with them. Exactly five always win, whatever else the stone makes. After the first three stones a player may pass; two passes in a row are a draw."),
    9, WZ_RULE_RENJU, WZ_OPENING_FREE, "b5 c7 c5 d3 d5 f7 f5 g3 g5 h7" },
  { N_ ("Pro openings"),
    N_ ("Opening rules make the start fair. In Pro and Long Pro, Black begins in the centre and must place the third stone well away from it. Where no stone may go, the board is darkened."),
    9, WZ_RULE_STANDARD, WZ_OPENING_PRO, "e5 f6" },
  { N_ ("Swapping"),
    N_ ("One player places the first stones, and the other then picks a colour, so it pays to make the position even. In Swap2 the second player may instead add two stones and hand the choice back. The bar above the board always says what to do."),
    7, WZ_RULE_STANDARD, WZ_OPENING_SWAP2, "c3 d4 f5" },
  { N_ ("Offering fifth moves"),
    N_ ("In Renju’s openings, Black offers several fifth moves and White keeps one, the worst for Black. No offer may mirror another. The first three stones make one of 26 named openings."),
    11, WZ_RULE_RENJU, WZ_OPENING_RIF, "f6 f7 g7 e5 g6 h8" },
  { N_ ("Clocks"),
    N_ ("New Game can give each player a time for every move or for the whole game, with or without seconds added at each move. The clocks start after the first stone. Whoever runs out of time loses."),
    0, 0, 0, NULL },
};

static void
play_lesson (const Lesson *lesson, WzPosition *position)
{
  g_auto (GStrv) names = g_strsplit (lesson->moves, " ", -1);

  wz_position_init (position, lesson->size, lesson->rule, lesson->opening);
  for (guint i = 0; names[i] != NULL; i++)
    {
      WzPoint point = WZ_NO_POINT;

      if (wz_position_step (position)->kind == WZ_STEP_CHOOSE)
        wz_position_apply (position, (WzAction){ .kind = WZ_ACTION_KEEP });
      wz_point_parse (names[i], lesson->size, &point);
      g_return_if_fail (
          wz_position_check (position, wz_position_action_at (position, point), NULL));
      wz_position_apply (position, wz_position_action_at (position, point));
    }
}

static void
draw_diagram (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Lesson *lesson = data;
  g_auto (WzScene) scene = { 0 };
  WzPosition position;

  play_lesson (lesson, &position);
  position.last_move = WZ_NO_POINT;
  wz_scene_init (&scene, &position);
  scene.theme = wz_style_get_theme ();
  scene.coordinates = FALSE;
  scene.numbers = lesson->opening != WZ_OPENING_FREE;
  wz_scene_add_forbidden (&scene);
  wz_render_scene (cr, &scene, DIAGRAM_SIDE);
}

static GtkWidget *
lesson_new (const Lesson *lesson)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18));
  GtkBox *words = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  gtk_box_append (words, wz_wrapping_label_new (_ (lesson->title), "title-4"));
  gtk_box_append (words, wz_wrapping_label_new (_ (lesson->text), "body"));
  gtk_box_append (row, GTK_WIDGET (words));
  if (lesson->size > 0)
    {
      GtkWidget *diagram = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", DIAGRAM_SIDE,
                                         "content-height", DIAGRAM_SIDE, "valign", GTK_ALIGN_START,
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (diagram), draw_diagram, (gpointer) lesson,
                                      NULL);
      wz_widget_set_accessible_label (diagram, _ (lesson->title));
      wz_style_watch (diagram);
      gtk_box_append (row, diagram);
    }
  return GTK_WIDGET (row);
}

GtkWindow *
wz_how_to_play_new (void)
{
  GtkBox *column;
  GtkWindow *window = wz_dialog_new_to_read (_ ("How to Play"), &column);

  for (gsize i = 0; i < G_N_ELEMENTS (lessons); i++)
    gtk_box_append (column, lesson_new (&lessons[i]));
  return window;
}
