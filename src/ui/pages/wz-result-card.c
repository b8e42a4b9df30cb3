#include "ui/pages/wz-result-card.h"

#include "game/match/wz-match-ending.h"
#include "game/my-games/wz-standing.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/features/wz-keeping.h"

#include <glib/gi18n.h>

struct _WzResultCard
{
  WzPane parent_instance;

  GtkWidget *ending;
  GtkOrientable *figures;
  GtkLabel *winner;
  GtkWidget *reason;
  GtkWidget *score;
  GtkWidget *rating;
  GtkWidget *next_level;
  GtkWidget *easier_level;
};

G_DEFINE_FINAL_TYPE (WzResultCard, wz_result_card, WZ_TYPE_PANE)

void
wz_result_card_set_compact (WzResultCard *self, gboolean compact)
{
  gtk_widget_set_visible (self->ending, !compact);
  gtk_orientable_set_orientation (self->figures,
                                  compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
}

static const char *
short_name (WzMatch *match, WzStone stone)
{
  const char *name = wz_match_get_shown_name (match, stone);

  if (wz_match_get_computer (match, stone) != NULL &&
      wz_match_count_players (match, WZ_PLAYER_COMPUTER) == 1)
    return _ ("Computer");
  return name != NULL ? name : wz_stone_label (stone);
}

/* The only person here comes first, whatever their colour in this game. */
static char *
describe_score (WzMatch *match)
{
  const WzStone first = wz_match_count_players (match, WZ_PLAYER_HERE) == 1
                            ? wz_match_get_person_side (match)
                            : WZ_BLACK;
  const WzStone second = wz_stone_other (first);

  return g_strdup_printf ("%s  %g : %g  %s", short_name (match, first),
                          wz_match_get_score (match, first), wz_match_get_score (match, second),
                          short_name (match, second));
}

static void
show_standing (WzResultCard *self, WzWorkspace *workspace)
{
  const WzCountedResult count = wz_keeper_get_counted (wz_workspace_get_keeper (workspace));
  g_autofree char *text = NULL;
  WzStanding standing;
  const gboolean counted =
      count.person != WZ_NOBODY &&
      wz_standing_load (&standing, wz_my_games_get_database (wz_workspace_get_my_games (workspace)),
                        count.person, NULL);

  if (counted)
    text = g_strdup_printf (_ ("Rating %.0f (%+.0f)"), standing.rating.value, count.change);
  wz_label_show (self->rating, text);
  gtk_widget_set_visible (self->easier_level,
                          counted && wz_standing_is_struggling (&standing, count.level));
}

static void
update (WzPane *pane, WzWorkspace *workspace)
{
  WzResultCard *self = WZ_RESULT_CARD (pane);
  WzMatch *match = wz_workspace_get_match (workspace);
  WzPosition last;
  const WzPosition *end = wz_match_find_end (match, &last) ? &last : NULL;
  g_autofree char *winner = NULL;
  g_autofree char *reason = NULL;
  g_autofree char *score = NULL;
  gboolean you_won;

  gtk_widget_set_visible (GTK_WIDGET (self), end != NULL);
  if (end == NULL)
    return;
  you_won = end->outcome.result != WZ_RESULT_DRAW &&
            wz_match_is_you (match, end, (WzStone) end->outcome.result);
  winner = wz_match_name_winner (match, end);
  reason = wz_match_name_reason (match, end);
  if (wz_match_has_score (match) ||
      wz_document_get_file (wz_workspace_get_document (workspace)) == NULL)
    score = describe_score (match);
  gtk_label_set_text (self->winner, winner);
  wz_label_show (self->reason, reason);
  wz_label_show (self->score, score);
  wz_widget_set_class (GTK_WIDGET (self), "won",
                       you_won || (end->outcome.result != WZ_RESULT_DRAW &&
                                   wz_match_count_players (match, WZ_PLAYER_HERE) == 2));
  gtk_widget_set_visible (self->next_level,
                          you_won && wz_workspace_can_run (workspace, "next-level"));
  show_standing (self, workspace);
}

static void
wz_result_card_class_init (WzResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->update = update;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/wz-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, WzResultCard, ending);
  gtk_widget_class_bind_template_child (widget_class, WzResultCard, figures);
  gtk_widget_class_bind_template_child (widget_class, WzResultCard, winner);
  gtk_widget_class_bind_template_child (widget_class, WzResultCard, reason);
  gtk_widget_class_bind_template_child (widget_class, WzResultCard, score);
  gtk_widget_class_bind_template_child (widget_class, WzResultCard, rating);
  gtk_widget_class_bind_template_child (widget_class, WzResultCard, next_level);
  gtk_widget_class_bind_template_child (widget_class, WzResultCard, easier_level);
}

static void
wz_result_card_init (WzResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
