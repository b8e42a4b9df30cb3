workspace_sources += files(
  'wz-defences-mode.c',
  'wz-error-mode.c',
  'wz-inquiry-mode.c',
  'wz-looking-back-mode.c',
  'wz-marks-mode.c',
  'wz-playing-mode.c',
  'wz-proof-mode.c',
  'wz-puzzle-mode.c',
  'wz-retry-mode.c',
  'wz-set-up-mode.c',
  'wz-steering-mode.c',
  'wz-tool-mode.c',
)
