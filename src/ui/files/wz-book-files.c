#include "ui/files/wz-book-files.h"

#include "ui/dialogs/wz-dialogs.h"
#include "workspace/features/wz-user-book.h"
#include "workspace/modes/wz-proof-mode.h"

#include <glib/gi18n.h>

static void
import_file (GtkWindow *parent, GFile *file, gpointer workspace)
{
  if (file == NULL)
    return;
  wz_user_book_import (workspace, file);
  wz_workspace_run (workspace, "book");
}

static void
on_import (WzWorkspace *workspace, GVariant *target, GtkWindow *window)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Rapfi and Yixin databases, and Wuzi books"));
  gtk_file_filter_add_suffix (filter, "db");
  gtk_file_filter_add_suffix (filter, "lz4");
  gtk_file_filter_add_suffix (filter, "sqlite");
  wz_dialog_choose_file (window, _ ("Merge into the Book"), NULL, filter, import_file, workspace);
}

static void
export_plain (GtkWindow *parent, GFile *file, gpointer workspace)
{
  if (file != NULL)
    wz_user_book_export (workspace, file, FALSE);
}

static void
export_compressed (GtkWindow *parent, GFile *file, gpointer workspace)
{
  if (file != NULL)
    wz_user_book_export (workspace, file, TRUE);
}

static void
on_export (WzWorkspace *workspace, GVariant *target, GtkWindow *window)
{
  const char *kind = g_variant_get_string (target, NULL);
  const gboolean compress = g_str_equal (kind, "lz4");
  const char *name = compress ? "rapfi.db" : "yixin.db";

  wz_dialog_choose_file (window, _ ("Export the Book"),
                         g_str_equal (kind, "book") ? "wuzi-book.sqlite" : name, NULL,
                         compress ? export_compressed : export_plain, workspace);
}

static void
save_proof (GtkWindow *parent, GFile *file, gpointer workspace)
{
  if (file != NULL)
    wz_proof_mode_save (workspace, file);
}

/* RenLib has only the usual board. */
static void
on_save_proof (WzWorkspace *workspace, GVariant *target, GtkWindow *window)
{
  const gboolean suits_renlib =
      wz_workspace_get_position (workspace)->board.size == WZ_DEFAULT_SIZE;
  g_autofree char *name =
      g_strconcat (C_ ("file name", "Proof"), suits_renlib ? ".lib" : ".sgf", NULL);

  wz_dialog_choose_file (window, _ ("Save the Proof"), name, NULL, save_proof, workspace);
}

void
wz_book_files_attach (GtkWindow *window, WzWorkspace *workspace)
{
  g_signal_connect_object (workspace, "request::import-book", G_CALLBACK (on_import), window, 0);
  g_signal_connect_object (workspace, "request::export-book", G_CALLBACK (on_export), window, 0);
  g_signal_connect_object (workspace, "request::save-proof-tree", G_CALLBACK (on_save_proof),
                           window, 0);
}
