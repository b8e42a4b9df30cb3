ui_sources += files(
  'wz-engines-page.c',
  'wz-hint.c',
  'wz-log-window.c',
  'wz-opponent.c',
  'wz-progress.c',
  'wz-sides.c',
  'wz-threat-warning.c',
)
