game_sources += files(
  'wz-comment.c',
  'wz-details.c',
  'wz-game-merge.c',
)
