/* Message, file and print dialogs. GTK and libadwaita have replaced these classes in later
 * versions, so every use of them is kept behind this file. Texts are plain text, never markup. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  WZ_BUTTON_PLAIN,
  WZ_BUTTON_SUGGESTED,
  WZ_BUTTON_DESTRUCTIVE
} WzButtonLook;

typedef struct
{
  const char *response;
  const char *label; /* translated, with a mnemonic */
  WzButtonLook look;
} WzButton;

/* Shows a question and returns its window, which emits "response" (const char *) once. @buttons
 * ends with an empty one. Escape gives the first, and Enter the suggested one or else the first. */
GtkWindow *
wz_dialog_ask (GtkWindow *parent, const char *heading, const char *body, const WzButton *buttons);
void wz_dialog_set_child (GtkWindow *question, GtkWidget *child);

void wz_dialog_error (GtkWindow *parent, const char *heading, const char *body);

/* Asks whether to write over @file; the responses are "cancel" and "overwrite". */
GtkWindow *wz_dialog_ask_replace (GtkWindow *parent, GFile *file);

/* Shows any window as a modal dialog of @parent, which Escape closes. */
void wz_dialog_present (GtkWindow *dialog, GtkWindow *parent);

/* A window in which what is added to @column scrolls, by the keys too. */
GtkWindow *wz_dialog_new_to_read (const char *title, GtkBox **column);

/* @file is NULL if the person cancelled. There is no call once @parent is closed. */
typedef void (*WzFileFunc) (GtkWindow *parent, GFile *file, gpointer user_data);

/* Chooses a file to open, or with a @save_name to suggest, a file to write. @filter (may be NULL)
 * is taken. A window has one chooser at a time: a second request is cancelled at once. */
void wz_dialog_choose_file (GtkWindow *parent,
                            const char *title,
                            const char *save_name,
                            GtkFileFilter *filter,
                            WzFileFunc callback,
                            gpointer user_data);
void wz_dialog_choose_folder (GtkWindow *parent,
                              const char *title,
                              WzFileFunc callback,
                              gpointer user_data);

/* Its pages are drawn in points. */
GtkPrintOperation *wz_dialog_new_print (const char *job_name, int n_pages);

/* Shows the print dialog for @print, which may go on after @parent is closed. */
void wz_dialog_print (GtkWindow *parent, GtkPrintOperation *print);

GFile *wz_file_add_extension (GFile *file, const char *extension);

/* Whether writing @file needs wz_dialog_ask_replace(): the chooser has asked only about the name
 * as it was @chosen. */
gboolean wz_file_is_taken (GFile *file, GFile *chosen);
