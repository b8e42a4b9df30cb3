ui_sources += files(
  'wz-kept-page.c',
  'wz-kept-row.c',
  'wz-my-games-dialog.c',
  'wz-people-page.c',
  'wz-person-chooser.c',
)
