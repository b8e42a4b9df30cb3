game_sources += files(
  'wz-clock.c',
  'wz-handicap.c',
  'wz-match-clocks.c',
  'wz-match-requests.c',
  'wz-match-offers.c',
  'wz-match-seats.c',
  'wz-match-series.c',
  'wz-match-words.c',
  'wz-match.c',
  'wz-person.c',
  'wz-player.c',
  'wz-setup.c',
)
