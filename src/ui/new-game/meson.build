ui_sources += files(
  'wz-handicap-row.c',
  'wz-new-game-dialog.c',
  'wz-rules-row.c',
)
