ui_sources += files(
  'wz-details-dialog.c',
  'wz-dialogs.c',
  'wz-engines-page.c',
  'wz-how-to-play.c',
  'wz-log-window.c',
  'wz-new-game-dialog.c',
  'wz-preferences.c',
)
