ui_sources += files(
  'wz-autosave-notice.c',
  'wz-book-files.c',
  'wz-clipboard.c',
  'wz-library-requests.c',
  'wz-loading.c',
  'wz-recent.c',
  'wz-saving.c',
  'wz-sharing.c',
  'wz-worksheet-dialog.c',
)
