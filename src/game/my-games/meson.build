game_sources += files(
  'wz-my-games.c',
  'wz-people.c',
  'wz-rating.c',
  'wz-standing.c',
)
game_deps += libm
