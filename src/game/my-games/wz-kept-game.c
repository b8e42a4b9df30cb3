#include "game/my-games/wz-kept-game.h"
#include "base/wz-printable.h"
#include "engine/levels/wz-levels.h"
#include "game/players/wz-players.h"
#include "game/wz-narrate.h"

#include <glib/gi18n.h>

struct _WzKeptGame
{
  GObject parent_instance;

  WzGameRow row;
  WzRecord *record;
  GDateTime *time;
  GError *error;
};

enum
{
  PROP_TITLE = 1,
  PROP_OUTCOME,
  PROP_DETAILS
};

G_DEFINE_FINAL_TYPE (WzKeptGame, wz_kept_game, G_TYPE_OBJECT)

WzKeptGame *
wz_kept_game_new (WzMyGames *games, gint64 id)
{
  WzKeptGame *self = g_object_new (WZ_TYPE_KEPT_GAME, NULL);

  self->row.id = id;
  self->record = wz_my_games_load (games, id, &self->row, &self->error);
  if (self->record == NULL)
    self->record = wz_record_new (WZ_DEFAULT_SIZE);
  self->time =
      g_date_time_new_from_unix_local (CLAMP (self->row.time / G_USEC_PER_SEC, 0, G_MAXUINT32));
  return self;
}

const GError *
wz_kept_game_get_error (WzKeptGame *self)
{
  return self->error;
}

gint64
wz_kept_game_get_id (WzKeptGame *self)
{
  return self->row.id;
}

const WzRecord *
wz_kept_game_get_record (WzKeptGame *self)
{
  return self->record;
}

GDateTime *
wz_kept_game_get_time (WzKeptGame *self)
{
  return self->time;
}

void
wz_kept_game_get_position (WzKeptGame *self, WzPosition *position)
{
  wz_record_position (self->record, wz_record_line_end (self->record, WZ_ROOT), position);
}

char *
wz_kept_game_dup_player (WzKeptGame *self, WzStone stone)
{
  const char *id = wz_kept_record_get_player_id (self->record, stone);
  const char *name = wz_record_get_player (self->record, stone);

  if (wz_player_id_get_level (id) > 0)
    return wz_level_dup_player_name (wz_player_id_get_level (id));
  if (id != NULL && name == NULL)
    return wz_player_id_describe (id);
  if (name != NULL)
    return wz_printable_name (name);
  return g_strdup (wz_kept_record_get_player_id (self->record, wz_stone_other (stone)) != NULL
                       ? _ ("Me")
                       : wz_stone_label (stone));
}

char *
wz_kept_game_dup_title (WzKeptGame *self)
{
  g_autofree char *black = wz_kept_game_dup_player (self, WZ_BLACK);
  g_autofree char *white = wz_kept_game_dup_player (self, WZ_WHITE);

  /* Translators: the players of a game, Black first */
  return g_strdup_printf (C_ ("players", "%s vs %s"), black, white);
}

char *
wz_kept_game_dup_outcome (WzKeptGame *self)
{
  g_autofree char *winner = NULL;
  WzPosition end;

  wz_kept_game_get_position (self, &end);
  if (self->error != NULL)
    return g_strdup (self->error->message);
  if (!wz_position_is_over (&end))
    return g_strdup (_ ("Unfinished"));
  if (end.outcome.result == WZ_RESULT_DRAW)
    return g_strdup (wz_narrate_result (end.outcome));
  if (wz_kept_record_get_player_id (self->record, (WzStone) end.outcome.result) != NULL &&
      wz_kept_record_get_player_id (self->record, wz_stone_other ((WzStone) end.outcome.result)) ==
          NULL)
    return g_strdup (_ ("The computer won"));
  winner = wz_kept_game_dup_player (self, (WzStone) end.outcome.result);
  return g_str_equal (winner, _ ("Me")) ? g_strdup (_ ("I won"))
                                        : g_strdup_printf (_ ("%s won"), winner);
}

static char *
describe_time (GDateTime *time)
{
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();
  const int days_ago =
      g_date_time_get_year (today) == g_date_time_get_year (time)
          ? g_date_time_get_day_of_year (today) - g_date_time_get_day_of_year (time)
          : -1;

  /* Translators: formats for g_date_time_format(); %R is a time such as 19:05 */
  if (days_ago == 0)
    /* xgettext:no-c-format */
    return g_date_time_format (time, _ ("Today %R"));
  /* xgettext:no-c-format */
  return g_date_time_format (time, days_ago == 1 ? _ ("Yesterday %R") : "%F");
}

static char *
dup_details (WzKeptGame *self)
{
  g_autofree char *time = describe_time (self->time);
  g_autofree char *moves = NULL;
  WzPosition end;

  wz_kept_game_get_position (self, &end);
  moves = g_strdup_printf (ngettext ("%u move", "%u moves", end.n_moves), (guint) end.n_moves);
  return g_strjoin (" · ", time, wz_rule_label (end.rule), moves, NULL);
}

static void
wz_kept_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  static char *(*const getters[]) (WzKeptGame *) = { [PROP_TITLE] = wz_kept_game_dup_title,
                                                     [PROP_OUTCOME] = wz_kept_game_dup_outcome,
                                                     [PROP_DETAILS] = dup_details };

  g_value_take_string (value, getters[id](WZ_KEPT_GAME (object)));
}

static void
wz_kept_game_finalize (GObject *object)
{
  WzKeptGame *self = WZ_KEPT_GAME (object);

  wz_record_free (self->record);
  g_date_time_unref (self->time);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (wz_kept_game_parent_class)->finalize (object);
}

static void
wz_kept_game_class_init (WzKeptGameClass *klass)
{
  static const char *const names[] = {
    [PROP_TITLE] = "title", [PROP_OUTCOME] = "outcome", [PROP_DETAILS] = "details"
  };

  G_OBJECT_CLASS (klass)->get_property = wz_kept_game_get_property;
  G_OBJECT_CLASS (klass)->finalize = wz_kept_game_finalize;
  for (guint id = PROP_TITLE; id < G_N_ELEMENTS (names); id++)
    g_object_class_install_property (
        G_OBJECT_CLASS (klass), id,
        g_param_spec_string (names[id], NULL, NULL, NULL,
                             G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
wz_kept_game_init (WzKeptGame *self)
{
}
