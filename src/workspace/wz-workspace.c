/* The workspace as an object: what it holds, what it listens to, and the side panel's state. */
#include "game/my-games/wz-keeper.h"
#include "workspace/wz-computers.h"
#include "workspace/wz-workspace-private.h"

#define REPLY_DELAY_MS 400

G_DEFINE_FINAL_TYPE (WzWorkspace, wz_workspace, G_TYPE_OBJECT)

WzDocument *
wz_workspace_get_document (WzWorkspace *self)
{
  return self->document;
}

WzMatch *
wz_workspace_get_match (WzWorkspace *self)
{
  return self->match;
}

WzGame *
wz_workspace_get_game (WzWorkspace *self)
{
  return wz_match_get_game (self->match);
}

gpointer
wz_workspace_get_state (WzWorkspace *self, GType type)
{
  for (guint i = 0; i < self->states->len; i++)
    if (G_OBJECT_TYPE (g_ptr_array_index (self->states, i)) == type)
      return g_ptr_array_index (self->states, i);
  g_return_val_if_reached (NULL);
}

void
wz_workspace_update (WzWorkspace *self)
{
  if (!self->running || self->frozen > 0 || wz_game_is_loading (wz_workspace_get_game (self)))
    return;
  wz_workspace_follow_game (self);
  wz_workspace_settle_mode (self);
  wz_workspace_update_actions (self);
  wz_workspace_update_prompt (self);
  g_signal_emit_by_name (self, "changed");
}

void
wz_workspace_redraw (WzWorkspace *self)
{
  g_signal_emit_by_name (self, "redraw");
}

gboolean
wz_workspace_may_help (WzWorkspace *self)
{
  if (!wz_match_can_edit (self->match))
    return self->help_agreed || !wz_match_is_going (self->match);
  return !wz_match_is_on_the_clock (self->match) ||
         g_settings_get_boolean (wz_settings_get (NULL), "help-on-clock");
}

gboolean
wz_workspace_ask_help (WzWorkspace *self)
{
  if (wz_workspace_may_help (self))
    return TRUE;
  wz_workspace_refuse (
      self,
      wz_match_can_edit (self->match)
          ? _ ("The coach does not help in a game with a clock, unless you allow it in Preferences")
          : _ ("The coach helps in this game only if you both agree"));
  return FALSE;
}

void
wz_workspace_set_help_agreed (WzWorkspace *self, gboolean agreed)
{
  self->help_agreed = agreed;
  wz_workspace_update (self);
}

void
wz_workspace_go_ahead (WzWorkspace *self, GClosure *closure)
{
  g_auto (GValue) workspace = G_VALUE_INIT;

  g_value_set_object (g_value_init (&workspace, WZ_TYPE_WORKSPACE), self);
  g_closure_invoke (closure, NULL, 1, &workspace, NULL);
}

void
wz_workspace_confirm_discard (WzWorkspace *self,
                              WzWorkspaceFunc function,
                              gpointer data,
                              GClosureNotify destroy)
{
  g_autoptr (GClosure) closure =
      g_closure_ref (g_cclosure_new (G_CALLBACK (function), data, destroy));
  gboolean handled = FALSE;

  g_closure_sink (closure);
  g_closure_set_marshal (closure, g_cclosure_marshal_VOID__VOID);
  g_signal_emit_by_name (self, "confirm-discard", closure, &handled);
  if (!handled && wz_keeper_secure (wz_workspace_get_state (self, WZ_TYPE_KEEPER)))
    wz_workspace_go_ahead (self, closure);
}

gboolean
wz_workspace_is_studying (WzWorkspace *self)
{
  return self->studying;
}

void
wz_workspace_set_studying (WzWorkspace *self, gboolean studying)
{
  self->studying = studying;
  wz_workspace_update (self);
}

const char *
wz_workspace_get_page (WzWorkspace *self)
{
  return self->page;
}

gboolean
wz_workspace_shows_page (WzWorkspace *self, const char *name)
{
  const char *panel = self->mode != NULL ? WZ_MODE_GET_CLASS (self->mode)->panel : NULL;

  return panel != NULL ? g_str_equal (panel, name)
                       : self->studying && g_str_equal (self->page, name);
}

void
wz_workspace_show_page (WzWorkspace *self, const char *name)
{
  self->page = g_intern_string (name);
  wz_workspace_set_studying (self, TRUE);
}

void
wz_workspace_focus_page (WzWorkspace *self, const char *name)
{
  wz_workspace_show_page (self, name);
  g_signal_emit_by_name (self, "page-asked", name);
}

void
wz_workspace_hide_page (WzWorkspace *self, const char *name)
{
  if (!g_str_equal (self->page, name))
    return;
  self->page = WZ_PAGE_RECORD;
  wz_workspace_update (self);
}

static void
on_loaded (WzWorkspace *self)
{
  self->help_agreed = FALSE;
  self->shown_node = WZ_NO_NODE;
  wz_workspace_drop_game_notices (self);
  wz_workspace_leave_mode_here (self);
}

static void
on_played (WzWorkspace *self)
{
  WzGame *game = wz_workspace_get_game (self);

  if (wz_match_shows_live (self->match) &&
      wz_record_point (wz_game_get_record (game), wz_game_get_current (game)) >= 0)
    wz_workspace_land_stone (self, TRUE);
}

static void
wz_workspace_dispose (GObject *object)
{
  WzWorkspace *self = WZ_WORKSPACE (object);

  if (self->running)
    {
      self->running = FALSE;
      wz_workspace_update_actions (self);
      g_object_run_dispose (G_OBJECT (self->mode));
      for (guint i = self->states->len; i > 0; i--)
        g_object_run_dispose (g_ptr_array_index (self->states, i - 1));
      g_object_run_dispose (G_OBJECT (self->match));
    }
  wz_workspace_drop_message (self);
  G_OBJECT_CLASS (wz_workspace_parent_class)->dispose (object);
}

static void
wz_workspace_finalize (GObject *object)
{
  WzWorkspace *self = WZ_WORKSPACE (object);

  g_object_unref (self->mode);
  g_ptr_array_unref (self->states);
  g_object_unref (self->actions);
  g_object_unref (self->notices);
  g_object_unref (self->document);
  g_object_unref (self->match);
  wz_prompt_clear (&self->prompt);
  G_OBJECT_CLASS (wz_workspace_parent_class)->finalize (object);
}

static void
add_signal (const char *name, guint n_parameters, GType type)
{
  g_signal_new (name, WZ_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL, NULL, NULL,
                G_TYPE_NONE, n_parameters, type, type);
}

static void
wz_workspace_class_init (WzWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_workspace_dispose;
  G_OBJECT_CLASS (klass)->finalize = wz_workspace_finalize;

  add_signal ("changed", 0, G_TYPE_NONE);
  add_signal ("redraw", 0, G_TYPE_NONE);
  add_signal ("mode-changed", 0, G_TYPE_NONE);
  add_signal ("stone-landed", 1, G_TYPE_BOOLEAN);
  add_signal ("announce", 1, G_TYPE_STRING);
  add_signal ("report", 2, G_TYPE_STRING);
  add_signal ("page-asked", 1, G_TYPE_STRING);
  add_signal ("request", 1, G_TYPE_VARIANT);
  g_signal_new ("confirm-discard", WZ_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0,
                g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_CLOSURE);
}

static void
wz_workspace_init (WzWorkspace *self)
{
  self->match = wz_match_new ();
  self->document = wz_document_new (self->match);
  self->states = g_ptr_array_new_with_free_func (g_object_unref);
  self->actions = g_simple_action_group_new ();
  self->notices = g_list_store_new (WZ_TYPE_NOTICE);
  self->page = WZ_PAGE_RECORD;
  self->resting = TRUE;
  wz_match_set_reply_delay (self->match, REPLY_DELAY_MS);
  wz_match_set_factory (self->match, wz_players_make, wz_computers_get (), NULL);
}

static void
watch (WzWorkspace *self, gpointer source, const char *signal, void (*function) (WzWorkspace *))
{
  g_signal_connect_object (source, signal, G_CALLBACK (function), self, G_CONNECT_SWAPPED);
}

WzWorkspace *
wz_workspace_new (void)
{
  WzWorkspace *self = g_object_new (WZ_TYPE_WORKSPACE, NULL);
  WzGame *game = wz_workspace_get_game (self);

  watch (self, game, "loaded", on_loaded);
  watch (self, game, "notify::modified", wz_workspace_update);
  watch (self, self->match, "changed", wz_workspace_update);
  watch (self, self->match, "played", on_played);
  watch (self, self->document, "changed", wz_workspace_update);
  watch (self, wz_settings_get (NULL), "changed", wz_workspace_update);
  watch (self, wz_settings_get ("opponent"), "changed", wz_workspace_update);
  watch (self, wz_settings_get ("editor"), "changed", wz_workspace_update);
  for (const WzWorkspaceFeature *const *feature = wz_features_list (); *feature != NULL; feature++)
    {
      gpointer state = (*feature)->attach != NULL ? (*feature)->attach (self) : NULL;

      if (state != NULL)
        g_ptr_array_add (self->states, state);
    }
  self->running = TRUE;
  wz_workspace_settle_mode (self);
  wz_workspace_add_actions (self);
  wz_workspace_update (self);
  return self;
}
