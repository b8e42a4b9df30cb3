game_sources += files(
  'wz-computer.c',
  'wz-contest.c',
  'wz-contest-openings.c',
  'wz-dialogue.c',
  'wz-elo.c',
  'wz-engine-log.c',
  'wz-engine-report.c',
  'wz-external.c',
  'wz-players.c',
  'wz-process.c',
  'wz-results.c',
  'wz-store.c',
)
game_deps += levels_dep
