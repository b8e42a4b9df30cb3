ui_sources += files(
  'wz-book-notes-dialog.c',
  'wz-details-dialog.c',
  'wz-dialogs.c',
  'wz-engine-dialog.c',
  'wz-engine-row.c',
  'wz-engines-page.c',
  'wz-how-to-play.c',
  'wz-log-window.c',
  'wz-preferences.c',
)
