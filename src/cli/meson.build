cli_deps = [study_dep, game_dep, render_dep, solver_dep, levels_dep, json_glib, libm]
cli_lib = static_library(
  'wz-cli',
  'wz-cli.c',
  'wz-cli-game.c',
  'wz-cli-level.c',
  'wz-cli-setup.c',
  'wz-command-bench.c',
  'wz-command-best.c',
  'wz-command-convert.c',
  'wz-command-find.c',
  'wz-command-history.c',
  'wz-command-info.c',
  'wz-command-match.c',
  'wz-command-play.c',
  'wz-command-review.c',
  'wz-command-solve.c',
  'wz-standings.c',
  'wz-terminal-commands.c',
  'wz-terminal-game.c',
  'wz-text-board.c',
  dependencies: cli_deps,
)
cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)
