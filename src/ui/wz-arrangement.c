#include "ui/wz-arrangement.h"

#include "ui/board/wz-prompt-bar.h"
#include "ui/pages/wz-side-panel.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/wz-feature.h"

/* A window that is narrower than this, or much taller than wide, has the panel below the board. */
#define NARROW_WIDTH 620
#define MIN_PANEL_HEIGHT 150

#define MIN_PANEL_WIDTH 320
#define MAX_PLAY_WIDTH 400
#define MAX_STUDY_WIDTH 820

/* Study makes room for two columns if that leaves the board this much. */
#define TWO_COLUMNS_WIDTH 570
#define ROOMY_BOARD 560

#define TOAST_SECONDS 4

struct _WzArrangement
{
  WzPane parent_instance;

  int width;
  int height;
  gboolean studying;
  AdwToast *toast;
  guint32 toast_state; /* of the game, for which the toast's Undo was meant */

  WzPromptBar *prompt_bar;
  GtkPaned *paned;
  WzBoardView *board;
  AdwToastOverlay *toasts;
  WzSidePanel *side;
};

G_DEFINE_FINAL_TYPE (WzArrangement, wz_arrangement, WZ_TYPE_PANE)

WzBoardView *
wz_arrangement_get_board (WzArrangement *self)
{
  return self->board;
}

static gboolean
is_narrow (WzArrangement *self)
{
  return self->width < NARROW_WIDTH || self->height > self->width * 6 / 5;
}

static const char *
width_key (WzArrangement *self)
{
  return self->studying ? "study-width" : "play-width";
}

/* The board is square, so unless the person has chosen, the panel takes what that leaves over. */
static int
choose_panel_width (WzArrangement *self, int room_height)
{
  const int chosen = g_settings_get_int (wz_settings_get (NULL), width_key (self));
  const int left_over = self->width - room_height;

  if (chosen > 0)
    return MIN (chosen, self->width * 3 / 5);
  if (!self->studying)
    return CLAMP (left_over, MIN_PANEL_WIDTH, MAX_PLAY_WIDTH);
  return CLAMP (left_over,
                self->width >= TWO_COLUMNS_WIDTH + ROOMY_BOARD ? TWO_COLUMNS_WIDTH
                                                               : MIN_PANEL_WIDTH,
                MAX_STUDY_WIDTH);
}

static void
place_panel (WzArrangement *self)
{
  const int width = self->width - gtk_paned_get_position (self->paned);

  if (is_narrow (self))
    wz_side_panel_set_place (self->side, WZ_PANEL_BELOW);
  else
    wz_side_panel_set_place (self->side,
                             width >= TWO_COLUMNS_WIDTH ? WZ_PANEL_BESIDE_WIDE : WZ_PANEL_BESIDE);
}

static void
arrange (WzArrangement *self)
{
  const GtkOrientation orientation =
      is_narrow (self) ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;
  int bar_height;
  int room;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->paned), orientation);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->prompt_bar), orientation);
  wz_widget_set_class (GTK_WIDGET (self), "narrow", is_narrow (self));
  gtk_widget_measure (GTK_WIDGET (self->prompt_bar), GTK_ORIENTATION_VERTICAL, -1, &bar_height,
                      NULL, NULL, NULL);
  room = self->height - bar_height;
  gtk_paned_set_position (
      self->paned, MAX (0, is_narrow (self) ? MIN (self->width, room - MIN_PANEL_HEIGHT)
                                            : self->width - choose_panel_width (self, room)));
  place_panel (self);
}

void
wz_arrangement_fit (WzArrangement *self, int width, int height)
{
  if (width == self->width && height == self->height)
    return;
  self->width = width;
  self->height = height;
  arrange (self);
}

static void
on_divider_moved (WzArrangement *self)
{
  if (is_narrow (self) || !wz_paned_is_held (self->paned))
    return;
  g_settings_set_int (wz_settings_get (NULL), width_key (self),
                      self->width - gtk_paned_get_position (self->paned));
  place_panel (self);
}

static void
focus_board (WzArrangement *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
switch_focus (WzArrangement *self)
{
  if (gtk_widget_is_focus (GTK_WIDGET (self->board)))
    wz_side_panel_focus_page (self->side);
  else
    focus_board (self);
}

/* In a side page, Escape first leads back to the board. */
gboolean
wz_arrangement_offer_key (WzArrangement *self, guint keyval, GdkModifierType state)
{
  if (keyval != GDK_KEY_Escape)
    return wz_board_view_offer_key (self->board, keyval, state) ||
           (!(state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) &&
            wz_prompt_bar_offer_key (self->prompt_bar, keyval));
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->side)) == NULL)
    wz_workspace_escape (wz_pane_get_workspace (self));
  focus_board (self);
  return TRUE;
}

/* libadwaita 1.2 crashes if a toast is dismissed while it slides in. So none is: a stale one loses
 * its button, and the next report takes it over. */
static void
disarm_toast (WzArrangement *self)
{
  if (self->toast != NULL)
    adw_toast_set_button_label (self->toast, NULL);
}

static void
on_toast_dismissed (WzArrangement *self, AdwToast *toast)
{
  if (toast == self->toast)
    g_clear_weak_pointer (&self->toast);
}

static void
on_report (WzArrangement *self, const char *text, const char *undo, WzWorkspace *workspace)
{
  GtkWidget *title = wz_wrapping_label_new (text, "heading");
  g_autofree char *action = undo != NULL ? g_strconcat ("win.", undo, NULL) : NULL;
  AdwToast *toast = self->toast != NULL ? g_object_ref (self->toast) : adw_toast_new ("");

  if (self->toast == NULL)
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                             G_CONNECT_SWAPPED);
  g_set_weak_pointer (&self->toast, toast);
  adw_toast_set_custom_title (toast, title);
  adw_toast_set_timeout (toast, TOAST_SECONDS);
  adw_toast_set_button_label (toast, action != NULL ? C_ ("edit", "Undo") : NULL);
  if (action != NULL)
    adw_toast_set_detailed_action_name (toast, action);
  self->toast_state = wz_game_get_state (wz_workspace_get_game (workspace));
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
update (WzPane *pane, WzWorkspace *workspace)
{
  WzArrangement *self = WZ_ARRANGEMENT (pane);
  const gboolean studying = wz_workspace_is_studying (workspace) &&
                            WZ_MODE_GET_CLASS (wz_workspace_get_mode (workspace))->panel == NULL;

  if (self->toast != NULL &&
      self->toast_state != wz_game_get_state (wz_workspace_get_game (workspace)))
    disarm_toast (self);
  if (studying == self->studying)
    return;
  self->studying = studying;
  if (self->width > 0)
    arrange (self);
  focus_board (self);
}

static void
on_mode_changed (WzArrangement *self, WzWorkspace *workspace)
{
  if (!wz_workspace_is_resting (workspace))
    focus_board (self);
}

/* Whoever goes through a list of games by keyboard stays in it. */
static void
on_loaded (WzArrangement *self)
{
  disarm_toast (self);
  if (!wz_workspace_shows_page (wz_pane_get_workspace (self), "games"))
    focus_board (self);
}

static void
attach (WzPane *pane, WzWorkspace *workspace)
{
  WzArrangement *self = WZ_ARRANGEMENT (pane);

  wz_prompt_bar_set_board (self->prompt_bar, GTK_WIDGET (self->board));
  g_signal_connect_object (workspace, "report", G_CALLBACK (on_report), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::switch-focus", G_CALLBACK (switch_focus), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "mode-changed", G_CALLBACK (on_mode_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_workspace_get_game (workspace), "loaded", G_CALLBACK (on_loaded),
                           self, G_CONNECT_SWAPPED);
}

static void
wz_arrangement_dispose (GObject *object)
{
  g_clear_weak_pointer (&WZ_ARRANGEMENT (object)->toast);
  G_OBJECT_CLASS (wz_arrangement_parent_class)->dispose (object);
}

static void
wz_arrangement_class_init (WzArrangementClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wz_arrangement_dispose;
  WZ_PANE_CLASS (klass)->attach = attach;
  WZ_PANE_CLASS (klass)->update = update;
  g_type_ensure (WZ_TYPE_PROMPT_BAR);
  g_type_ensure (WZ_TYPE_BOARD_VIEW);
  g_type_ensure (WZ_TYPE_SIDE_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/wuzi/Wuzi/wz-arrangement.ui");
  gtk_widget_class_bind_template_child (widget_class, WzArrangement, prompt_bar);
  gtk_widget_class_bind_template_child (widget_class, WzArrangement, paned);
  gtk_widget_class_bind_template_child (widget_class, WzArrangement, board);
  gtk_widget_class_bind_template_child (widget_class, WzArrangement, toasts);
  gtk_widget_class_bind_template_child (widget_class, WzArrangement, side);
  gtk_widget_class_bind_template_callback (widget_class, on_divider_moved);
}

static void
wz_arrangement_init (WzArrangement *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
