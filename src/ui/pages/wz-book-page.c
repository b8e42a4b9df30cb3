#include "ui/pages/wz-book-page.h"

#include "ui/dialogs/wz-book-notes-dialog.h"
#include "ui/widgets/wz-line-list.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/features/wz-book-browser.h"
#include "workspace/features/wz-user-book.h"

#include <glib/gi18n.h>

struct _WzBookPage
{
  WzPane parent_instance;

  GtkButton *grow;
  GtkWidget *notes;
  GtkWidget *transfer;
  GtkProgressBar *progress;
  GtkWidget *comment_box;
  GtkWidget *comment;
  GtkWidget *heading;
  GtkWidget *moves;
  GtkWidget *status;
};

G_DEFINE_FINAL_TYPE (WzBookPage, wz_book_page, WZ_TYPE_PANE)

static void
edit_notes (WzBookPage *self)
{
  WzWorkspace *workspace = wz_pane_get_workspace (self);

  wz_book_notes_dialog_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), workspace,
                                wz_book_browser_get_position (wz_book_browser_for (workspace)));
}

static void
update (WzPane *pane, WzWorkspace *workspace)
{
  WzBookPage *self = WZ_BOOK_PAGE (pane);
  WzBookBrowser *browser = wz_book_browser_for (workspace);
  g_autofree char *status = NULL;
  double fraction;
  const gboolean busy = wz_user_book_is_busy (workspace, &fraction);

  if (!wz_workspace_shows_page (workspace, WZ_PAGE_BOOK))
    return;
  status = wz_book_browser_describe (browser);
  gtk_button_set_label (self->grow, wz_user_book_get_growth (workspace) != NULL
                                        ? _ ("Stop Growing")
                                        : _ ("Grow from Here"));
  gtk_widget_set_sensitive (self->notes, !busy && wz_book_browser_get_position (browser) != NULL);
  gtk_widget_set_visible (self->transfer, busy);
  gtk_progress_bar_set_fraction (self->progress, fraction);
  gtk_widget_set_visible (self->comment_box, wz_book_browser_get_comment (browser) != NULL);
  wz_label_show (self->comment, wz_book_browser_get_comment (browser));
  wz_label_show (self->heading, wz_book_browser_get_heading (browser));
  wz_label_show (self->status, status);
}

static void
on_browsed (WzPane *pane)
{
  update (pane, wz_pane_get_workspace (pane));
}

static void
attach (WzPane *pane, WzWorkspace *workspace)
{
  WzBookBrowser *browser = wz_book_browser_for (workspace);

  g_object_set (WZ_BOOK_PAGE (pane)->moves, "model", wz_book_browser_get_moves (browser), NULL);
  g_signal_connect_object (browser, "changed", G_CALLBACK (on_browsed), pane, G_CONNECT_SWAPPED);
}

static void
wz_book_page_class_init (WzBookPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->attach = attach;
  WZ_PANE_CLASS (klass)->update = update;
  g_type_ensure (WZ_TYPE_LINE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/wz-book-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WzBookPage, grow);
  gtk_widget_class_bind_template_child (widget_class, WzBookPage, notes);
  gtk_widget_class_bind_template_child (widget_class, WzBookPage, transfer);
  gtk_widget_class_bind_template_child (widget_class, WzBookPage, progress);
  gtk_widget_class_bind_template_child (widget_class, WzBookPage, comment_box);
  gtk_widget_class_bind_template_child (widget_class, WzBookPage, comment);
  gtk_widget_class_bind_template_child (widget_class, WzBookPage, heading);
  gtk_widget_class_bind_template_child (widget_class, WzBookPage, moves);
  gtk_widget_class_bind_template_child (widget_class, WzBookPage, status);
  gtk_widget_class_bind_template_callback (widget_class, edit_notes);
}

static void
wz_book_page_init (WzBookPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
