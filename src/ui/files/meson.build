ui_sources += files(
  'wz-clipboard.c',
  'wz-loading.c',
  'wz-recent.c',
  'wz-saving.c',
  'wz-sharing.c',
)
