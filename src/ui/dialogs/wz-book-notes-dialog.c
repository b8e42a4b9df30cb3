#include "ui/dialogs/wz-book-notes-dialog.h"

#include "study/book/wz-book-notes.h"
#include "ui/dialogs/wz-dialogs.h"
#include "workspace/features/wz-user-book.h"

#include <glib/gi18n.h>

typedef struct
{
  WzWorkspace *workspace;
  WzPosition position;
  GtkEditable *label;
  GtkTextBuffer *comment;
} Dialog;

static void
dialog_free (gpointer data, GClosure *closure)
{
  Dialog *self = data;

  g_object_unref (self->workspace);
  g_object_unref (self->label);
  g_object_unref (self->comment);
  g_free (self);
}

static void
save (Dialog *self)
{
  g_auto (WzBookNotes) notes = { .label = g_strdup (gtk_editable_get_text (self->label)) };

  g_object_get (self->comment, "text", &notes.comment, NULL);
  wz_book_notes_write (wz_user_book_open (self->workspace), &self->position, &notes);
  wz_user_book_note_change (self->workspace);
}

void
wz_book_notes_dialog_present (GtkWindow *parent, WzWorkspace *workspace, const WzPosition *position)
{
  const WzButton buttons[] = { { "cancel", _ ("_Cancel"), WZ_BUTTON_PLAIN },
                               { "save", _ ("_Save"), WZ_BUTTON_SUGGESTED },
                               { 0 } };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/wuzi/Wuzi/dialogs/wz-book-notes-dialog.ui");
  g_auto (WzBookNotes) notes = wz_book_notes_read (wz_user_book_open (workspace), position);
  /* Translators: %s is a point such as h8 */
  g_autofree char *title =
      g_strdup_printf (_ ("Label for %s"), wz_point_name (position->last_move));
  GtkWindow *window = wz_dialog_ask (parent, _ ("Notes in the Book"), "", buttons);
  Dialog *self = g_new (Dialog, 1);

  *self = (Dialog){ g_object_ref (workspace), *position,
                    GTK_EDITABLE (g_object_ref (gtk_builder_get_object (builder, "label"))),
                    g_object_ref (gtk_text_view_get_buffer (
                        GTK_TEXT_VIEW (gtk_builder_get_object (builder, "comment")))) };
  g_object_set (gtk_builder_get_object (builder, "label_title"), "label", title, NULL);
  g_object_set (gtk_builder_get_object (builder, "label_row"), "visible", notes.label != NULL,
                NULL);
  g_object_set (self->label, "text", notes.label != NULL ? notes.label : "", NULL);
  gtk_entry_set_max_length (GTK_ENTRY (self->label), WZ_BOOK_MAX_LABEL);
  gtk_text_buffer_set_text (self->comment, notes.comment, -1);
  wz_dialog_set_child (window, GTK_WIDGET (gtk_builder_get_object (builder, "notes")));
  gtk_widget_grab_focus (GTK_WIDGET (gtk_builder_get_object (builder, "comment")));
  g_signal_connect_data (window, "response::save", G_CALLBACK (save), self, dialog_free,
                         G_CONNECT_SWAPPED);
}
