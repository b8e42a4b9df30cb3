workspace_sources += files(
  'wz-error-mode.c',
  'wz-looking-back-mode.c',
  'wz-marks-mode.c',
  'wz-playing-mode.c',
  'wz-puzzle-mode.c',
  'wz-retry-mode.c',
  'wz-set-up-mode.c',
  'wz-tool-mode.c',
)
