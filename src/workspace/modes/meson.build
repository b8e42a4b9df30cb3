workspace_sources += files(
  'wz-looking-back-mode.c',
  'wz-marks-mode.c',
  'wz-playing-mode.c',
  'wz-set-up-mode.c',
  'wz-tool-mode.c',
)
