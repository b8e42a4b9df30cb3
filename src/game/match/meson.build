game_sources += files(
  'wz-clock.c',
  'wz-match-clocks.c',
  'wz-match-requests.c',
  'wz-match-sitting.c',
  'wz-match-words.c',
  'wz-match.c',
  'wz-person.c',
  'wz-player.c',
  'wz-setup.c',
)
