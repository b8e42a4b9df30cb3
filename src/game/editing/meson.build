game_sources += files(
  'wz-comment.c',
  'wz-details.c',
)
