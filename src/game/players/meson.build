game_sources += files(
  'wz-computer.c',
  'wz-contest-openings.c',
  'wz-contest.c',
  'wz-dialogue.c',
  'wz-elo.c',
  'wz-engine-info.c',
  'wz-engine-log.c',
  'wz-engine-report.c',
  'wz-external-session.c',
  'wz-external.c',
  'wz-players.c',
  'wz-process.c',
  'wz-question.c',
)
game_deps += levels_dep
