#include "ui/pages/wz-play-panel.h"

#include "game/wz-narrate.h"
#include "ui/friend/wz-chat-pane.h"
#include "ui/pages/wz-move-list-page.h"
#include "ui/pages/wz-player-card.h"
#include "ui/pages/wz-result-card.h"
#include "ui/widgets/wz-notice-list.h"
#include "ui/widgets/wz-widgets.h"

#include <glib/gi18n.h>

struct _WzPlayPanel
{
  WzPane parent_instance;

  gboolean narrow;
  gboolean begun;

  GtkOrientable *players;
  GtkWidget *black;
  GtkWidget *white;
  AdwButtonContent *undo;
  GtkButton *redo;
  GtkWidget *tools;
  GtkWidget *result;
  GtkWidget *notices;
  GtkWidget *places;
  GtkWidget *rules;
  GtkWidget *moves;
};

G_DEFINE_FINAL_TYPE (WzPlayPanel, wz_play_panel, WZ_TYPE_PANE)

/* Below the board, the result card takes the place of the buttons that a finished game cannot use.
 */
static void
make_room_for_result (WzPlayPanel *self)
{
  gtk_widget_set_visible (self->tools, !self->narrow || !gtk_widget_get_visible (self->result));
}

/* Below the board only the first rows are in sight, so the welcome comes first there. Once a game
 * is under way, nothing may push Undo and Hint aside. */
static void
order_rows (WzPlayPanel *self)
{
  const gboolean notices_first = self->narrow && !self->begun;

  gtk_box_reorder_child_after (GTK_BOX (self), self->places,
                               self->narrow ? self->result : self->moves);
  gtk_box_reorder_child_after (GTK_BOX (self), self->notices, notices_first ? NULL : self->result);
}

void
wz_play_panel_set_narrow (WzPlayPanel *self, gboolean narrow)
{
  gtk_orientable_set_orientation (self->players,
                                  narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  g_object_set (self->black, "compact", narrow, NULL);
  g_object_set (self->white, "compact", narrow, NULL);
  wz_result_card_set_compact (WZ_RESULT_CARD (self->result), narrow);

  self->narrow = narrow;
  order_rows (self);
  make_room_for_result (self);
}

void
wz_play_panel_focus_moves (WzPlayPanel *self)
{
  gtk_widget_child_focus (self->moves, GTK_DIR_TAB_FORWARD);
}

static char *
describe_handicap (WzMatch *match)
{
  WzGame *game = wz_match_get_game (match);
  const WzHandicap handicap = wz_record_get_handicap (wz_game_get_record (game));
  const WzStone stone = wz_position_seat (wz_game_get_position (game), WZ_BLACK) == handicap.seat
                            ? WZ_BLACK
                            : WZ_WHITE;
  const char *name = wz_match_get_name (match, stone);
  g_autofree char *help = wz_handicap_describe (handicap);

  /* Translators: a player's name or colour, and a list such as "hints, 2 extra stones" */
  return help != NULL ? g_strdup_printf (_ ("Help for %s: %s"),
                                         name != NULL ? name : wz_stone_label (stone), help)
                      : NULL;
}

static void
update (WzPane *pane, WzWorkspace *workspace)
{
  WzPlayPanel *self = WZ_PLAY_PANEL (pane);
  const WzPosition *position = wz_game_get_position (wz_workspace_get_game (workspace));
  g_autofree char *rules = wz_narrate_rules (position);
  g_autofree char *help = describe_handicap (wz_workspace_get_match (workspace));
  g_autofree char *summary = g_strjoin ("\n", rules, help, NULL);

  adw_button_content_set_label (self->undo, wz_workspace_undoes_move (workspace, -1)
                                                ? C_ ("move", "Undo")
                                                : C_ ("edit", "Undo"));
  gtk_button_set_label (self->redo, wz_workspace_undoes_move (workspace, 1) ? C_ ("move", "Redo")
                                                                            : C_ ("edit", "Redo"));
  if (self->begun == wz_document_is_blank (wz_workspace_get_document (workspace)))
    {
      self->begun = !self->begun;
      order_rows (self);
    }
  wz_label_show (self->rules, summary);
  gtk_widget_set_tooltip_text (self->rules, wz_rule_summary (position->rule));
}

static void
wz_play_panel_class_init (WzPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->update = update;
  g_type_ensure (WZ_TYPE_CHAT_PANE);
  g_type_ensure (WZ_TYPE_PLAYER_CARD);
  g_type_ensure (WZ_TYPE_RESULT_CARD);
  g_type_ensure (WZ_TYPE_NOTICE_LIST);
  g_type_ensure (WZ_TYPE_MOVE_LIST_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/wz-play-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, WzPlayPanel, players);
  gtk_widget_class_bind_template_child (widget_class, WzPlayPanel, black);
  gtk_widget_class_bind_template_child (widget_class, WzPlayPanel, white);
  gtk_widget_class_bind_template_child (widget_class, WzPlayPanel, undo);
  gtk_widget_class_bind_template_child (widget_class, WzPlayPanel, redo);
  gtk_widget_class_bind_template_child (widget_class, WzPlayPanel, tools);
  gtk_widget_class_bind_template_child (widget_class, WzPlayPanel, result);
  gtk_widget_class_bind_template_child (widget_class, WzPlayPanel, notices);
  gtk_widget_class_bind_template_child (widget_class, WzPlayPanel, places);
  gtk_widget_class_bind_template_child (widget_class, WzPlayPanel, rules);
  gtk_widget_class_bind_template_child (widget_class, WzPlayPanel, moves);
}

static void
wz_play_panel_init (WzPlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (self->result, "notify::visible", G_CALLBACK (make_room_for_result), self,
                           G_CONNECT_SWAPPED);
}
