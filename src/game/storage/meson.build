game_sources += files(
  'wz-autosave-slot.c',
  'wz-autosave.c',
  'wz-document.c',
  'wz-home.c',
  'wz-recovery.c',
  'wz-source.c',
)
