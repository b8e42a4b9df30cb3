#include "ui/my-games/wz-people-page.h"

#include "game/my-games/wz-standing.h"
#include "game/players/wz-players.h"
#include "ui/my-games/wz-person-chooser.h"
#include "ui/widgets/wz-rating-graph.h"
#include "workspace/features/wz-keeping.h"

#include <glib/gi18n.h>

#define MOST_GAMES_DRAWN 500

struct _WzPeoplePage
{
  WzPane parent_instance;

  GtkLabel *rating;
  GtkLabel *meaning;
  WzRatingGraph *graph;
  GtkListBox *results;
};

G_DEFINE_FINAL_TYPE (WzPeoplePage, wz_people_page, WZ_TYPE_PANE)

static char *
describe_level (int level)
{
  g_autofree char *id = wz_player_id_for_level (level);

  return wz_player_id_describe (id);
}

static int
count_games (WzTally tally)
{
  return tally.wins + tally.losses + tally.draws;
}

static void
add_result (WzPeoplePage *self, const char *title, WzTally tally)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Won %d, lost %d, drawn %d"), tally.wins, tally.losses, tally.draws);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);

  adw_action_row_add_suffix (row, gtk_label_new (text));
  gtk_list_box_append (self->results, GTK_WIDGET (row));
}

static void
show_results (WzPeoplePage *self, const WzStanding *standing)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->results, 0)) != NULL;)
    gtk_list_box_remove (self->results, GTK_WIDGET (row));
  for (int level = WZ_MIN_LEVEL; level <= WZ_MAX_LEVEL; level++)
    {
      g_autofree char *title = describe_level (level);

      if (count_games (standing->levels[level]) > 0)
        add_result (self, title, standing->levels[level]);
    }
  if (gtk_list_box_get_row_at_index (self->results, 1) != NULL)
    add_result (self, _ ("In all"), standing->total);
  gtk_widget_set_visible (GTK_WIDGET (self->results), count_games (standing->total) > 0);
}

static char *
explain (const WzStanding *standing)
{
  g_autofree char *level = describe_level (wz_standing_get_matched_level (standing));

  if (count_games (standing->total) == 0)
    return g_strdup (_ ("Finish a game against the computer to get a rating"));
  /* Translators: %s is a level such as "Level 2 · Easy" */
  return g_strdup_printf (wz_rating_is_provisional (standing->rating)
                              ? _ ("A good match: %s. A few more games will make the rating surer.")
                              : _ ("A good match: %s"),
                          level);
}

static void
refresh (WzPeoplePage *self)
{
  WzMyGames *games = wz_workspace_get_my_games (wz_pane_get_workspace (self));
  const gint64 person = wz_people_get_current_id (wz_my_games_get_people (games));
  g_autoptr (GError) error = NULL;
  g_autofree char *rating = NULL;
  g_autofree char *meaning = NULL;
  WzStanding standing;

  meaning = wz_standing_load (&standing, wz_my_games_get_database (games), person, &error)
                ? explain (&standing)
                : g_strdup (error->message);
  rating = g_strdup_printf (wz_rating_is_provisional (standing.rating) ? "%.0f?" : "%.0f",
                            standing.rating.value);
  gtk_label_set_text (self->rating, count_games (standing.total) > 0 ? rating : "–");
  gtk_label_set_text (self->meaning, meaning);
  wz_rating_graph_set_points (
      self->graph,
      wz_standing_list_ratings (wz_my_games_get_database (games), person, MOST_GAMES_DRAWN));
  show_results (self, &standing);
}

static void
attach (WzPane *self, WzWorkspace *workspace)
{
  g_signal_connect_object (wz_workspace_get_people (workspace), "changed", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_workspace_get_keeper (workspace), "counted", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  refresh (WZ_PEOPLE_PAGE (self));
}

static void
wz_people_page_class_init (WzPeoplePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->attach = attach;
  g_type_ensure (WZ_TYPE_PERSON_CHOOSER);
  g_type_ensure (WZ_TYPE_RATING_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/my-games/wz-people-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WzPeoplePage, rating);
  gtk_widget_class_bind_template_child (widget_class, WzPeoplePage, meaning);
  gtk_widget_class_bind_template_child (widget_class, WzPeoplePage, graph);
  gtk_widget_class_bind_template_child (widget_class, WzPeoplePage, results);
}

static void
wz_people_page_init (WzPeoplePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
