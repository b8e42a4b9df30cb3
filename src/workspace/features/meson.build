workspace_sources += files(
  'wz-autoplay.c',
  'wz-branches.c',
  'wz-browsing.c',
  'wz-game-commands.c',
  'wz-hand-over.c',
  'wz-hint.c',
  'wz-keeping.c',
  'wz-new-game.c',
  'wz-pages.c',
  'wz-threat-warning.c',
  'wz-window-commands.c',
)
