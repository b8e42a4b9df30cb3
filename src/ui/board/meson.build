ui_sources += files(
  'wz-board-input.c',
  'wz-board-view.c',
  'wz-prompt-bar.c',
  'wz-sound.c',
)
