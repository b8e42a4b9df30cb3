/* The side page with the tree, the buttons for branches, and the comment on the position shown. */
#include "ui/editor/wz-editor.h"
#include "ui/pages/wz-tree-view.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

#define WZ_TYPE_BRANCHES_PAGE (wz_branches_page_get_type ())
G_DECLARE_FINAL_TYPE (WzBranchesPage, wz_branches_page, WZ, BRANCHES_PAGE, GObject)

struct _WzBranchesPage
{
  GObject parent_instance;

  WzWindow *window;
  WzGame *game;
  GtkWidget *page;
  GtkWidget *comment;
  GtkWidget *placeholder;
  GtkTextBuffer *buffer;
  gboolean offered; /* the page has been shown for this record */
  gboolean syncing;
  WzNode node;         /* whose comment is in the box */
  WzNode overtaken;    /* where play has gone on to during the typing, or WZ_NO_NODE */
  guint32 typed_state; /* the game's state after the last key, while one comment is being typed */
};

G_DEFINE_FINAL_TYPE (WzBranchesPage, wz_branches_page, G_TYPE_OBJECT)

static char *
buffer_text (WzBranchesPage *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

/* Each key changes the record, so that Save and the autosave never miss one. It replaces the edit
 * of the key before, so that the whole comment is one edit. */
static void
on_typed (WzBranchesPage *self)
{
  g_autofree char *text = buffer_text (self);
  const WzNode node = self->node;
  const char *value = *text != '\0' ? text : NULL;

  gtk_widget_set_visible (self->placeholder, value == NULL);
  if (self->syncing)
    return;
  self->syncing = TRUE;
  if (self->typed_state == wz_game_get_state (self->game) && wz_game_is_modified (self->game))
    wz_game_undo (self->game);
  self->typed_state = 0;
  if (g_strcmp0 (value, wz_record_get (wz_game_get_record (self->game), node, "C")) != 0)
    {
      wz_game_set_value (self->game, node, "C", value);
      self->typed_state = wz_game_get_state (self->game);
    }
  self->syncing = FALSE;
}

static gboolean
is_branch (const WzRecord *record, WzNode node)
{
  return node != WZ_ROOT &&
         wz_record_next_sibling (
             record, wz_record_first_child (record, wz_record_parent (record, node))) != WZ_NO_NODE;
}

/* The first branch adds the page's tab, but leaves in front what the person is looking at. */
static void
offer_page (WzBranchesPage *self)
{
  GtkNotebook *pages = GTK_NOTEBOOK (gtk_widget_get_ancestor (self->page, GTK_TYPE_NOTEBOOK));
  const int front = gtk_notebook_get_current_page (pages);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));

  self->offered = TRUE;
  wz_window_show_page (self->window, self->page, TRUE);
  gtk_notebook_set_current_page (pages, front);
  gtk_window_set_focus (GTK_WINDOW (self->window), focus);
}

static void
show_comment (WzBranchesPage *self)
{
  const WzNode node = wz_game_get_current (self->game);
  const char *comment = wz_record_get (wz_game_get_record (self->game), node, "C");

  self->node = node;
  self->overtaken = WZ_NO_NODE;
  self->typed_state = 0;
  self->syncing = TRUE;
  gtk_text_buffer_set_text (self->buffer, comment != NULL ? comment : "", -1);
  self->syncing = FALSE;
}

static void
end_typing (WzBranchesPage *self)
{
  self->typed_state = 0;
  if (self->overtaken != WZ_NO_NODE)
    show_comment (self);
}

/* A computer's reply must not take the rest of a sentence to its own move. */
static void
on_edited (WzBranchesPage *self, WzEditKind kind)
{
  if (kind == WZ_EDIT_PLAY && gtk_widget_is_focus (self->comment))
    self->overtaken = wz_game_get_current (self->game);
}

static void
on_changed (WzBranchesPage *self)
{
  const WzRecord *record = wz_game_get_record (self->game);

  if (self->syncing)
    return;
  if (self->overtaken != wz_game_get_current (self->game) ||
      !wz_record_is_attached (record, self->node))
    show_comment (self);
  if (!self->offered && is_branch (record, wz_game_get_current (self->game)))
    offer_page (self);
}

static void
on_loaded (WzBranchesPage *self)
{
  const WzRecord *record = wz_game_get_record (self->game);
  WzNode node = WZ_ROOT;

  self->overtaken = WZ_NO_NODE;
  /* Whatever branches a tree has, one of them leaves its main line. */
  while (node != WZ_NO_NODE && !is_branch (record, node) &&
         wz_record_get (record, node, "C") == NULL)
    node = wz_record_first_child (record, node);
  self->offered = node != WZ_NO_NODE;
  if (self->offered && wz_document_get_collection (wz_window_get_document (self->window)) != NULL)
    offer_page (self);
  else
    wz_window_show_page (self->window, self->page, self->offered);
}

static void
on_visible (WzBranchesPage *self)
{
  wz_board_view_set_browsing (wz_window_get_board (self->window),
                              gtk_widget_get_visible (self->page));
}

static void
on_comment (WzBranchesPage *self)
{
  wz_window_flush (self->window);
  wz_window_show_page (self->window, self->page, TRUE);
  gtk_widget_grab_focus (self->comment);
}

static gboolean
on_comment_key (WzBranchesPage *self, guint keyval)
{
  return keyval == GDK_KEY_Escape &&
         gtk_widget_grab_focus (GTK_WIDGET (wz_window_get_board (self->window)));
}

static GtkWidget *
build_comment (WzBranchesPage *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkWidget *overlay = gtk_overlay_new ();

  self->comment = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                                FALSE, NULL);
  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->comment));
  self->placeholder =
      g_object_new (GTK_TYPE_LABEL, "label", _ ("Comment"), "halign", GTK_ALIGN_START, "valign",
                    GTK_ALIGN_START, "margin-start", 8, "margin-top", 7, "can-target", FALSE, NULL);
  gtk_widget_add_css_class (self->placeholder, "dim-label");
  wz_widget_set_accessible_label (self->comment, _ ("Comment"));
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (end_typing), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_comment_key), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->comment, focus);
  gtk_widget_add_controller (self->comment, keys);
  gtk_overlay_set_child (GTK_OVERLAY (overlay),
                         g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->comment,
                                       "has-frame", TRUE, "vexpand", TRUE, "min-content-height", 50,
                                       NULL));
  gtk_widget_add_css_class (overlay, "comment-box");
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->placeholder);
  return overlay;
}

static GtkWidget *
build_buttons (void)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  gtk_box_append (row, wz_icon_button_new ("go-top-symbolic", _ ("Make Main Line"), "win.promote"));
  gtk_box_append (
      row, wz_icon_button_new ("user-trash-symbolic", _ ("Delete Branch"), "win.delete-branch"));
  gtk_box_append (
      row, wz_icon_button_new ("document-edit-symbolic", _ ("Labels and marks"), "win.mark"));
  gtk_box_append (row, wz_icon_button_new ("object-rotate-right-symbolic", _ ("Turn Clockwise"),
                                           "win.turn::clockwise"));
  gtk_box_append (row, wz_icon_button_new ("object-flip-horizontal-symbolic",
                                           _ ("Mirror Left and Right"), "win.turn::columns"));
  return GTK_WIDGET (row);
}

static void
wz_branches_page_class_init (WzBranchesPageClass *klass)
{
}

static void
wz_branches_page_init (WzBranchesPage *self)
{
  self->overtaken = WZ_NO_NODE;
}

void
wz_branches_page_attach (WzWindow *window)
{
  WzBranchesPage *self = g_object_new (WZ_TYPE_BRANCHES_PAGE, NULL);
  g_autoptr (GSimpleAction) comment = g_simple_action_new ("comment", NULL);
  GtkBox *top = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *tree = g_object_new (WZ_TYPE_TREE_VIEW, "game", wz_window_get_game (window), NULL);
  GtkWidget *bottom = build_comment (self);

  self->window = window;
  self->game = wz_window_get_game (window);
  g_signal_connect_swapped (tree, "node-chosen", G_CALLBACK (wz_game_go_to), self->game);
  gtk_box_append (top, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", tree, "vexpand", TRUE,
                                     "min-content-height", 110, NULL));
  gtk_box_append (top, build_buttons ());
  self->page = g_object_new (GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL, "start-child",
                             top, "end-child", bottom, "shrink-start-child", FALSE,
                             "shrink-end-child", FALSE, NULL);
  wz_editor_add_page (window, self->page, "branches", _ ("Branches"));
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (comment));
  g_signal_connect_object (comment, "activate", G_CALLBACK (on_comment), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->page, "notify::visible", G_CALLBACK (on_visible), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  wz_window_keep (window, self);
}
