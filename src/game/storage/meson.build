game_sources += files(
  'wz-autosave-slot.c',
  'wz-autosave.c',
  'wz-document.c',
  'wz-results.c',
  'wz-source.c',
)
