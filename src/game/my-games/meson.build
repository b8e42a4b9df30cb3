game_sources += files(
  'wz-keeper.c',
  'wz-kept-game.c',
  'wz-kept-list.c',
  'wz-kept-record.c',
  'wz-my-games.c',
  'wz-people.c',
  'wz-rating.c',
  'wz-standing.c',
)
game_deps += libm
