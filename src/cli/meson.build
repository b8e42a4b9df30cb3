cli_sources = files('wz-cli.c', 'wz-cli-game.c', 'wz-terminal-game.c', 'wz-text-board.c')
cli_deps = [game_dep, render_dep, json_glib, libm]
foreach name : ['study_dep', 'engine_dep', 'solver_dep', 'levels_dep']
  if is_variable(name)
    cli_deps += get_variable(name)
  endif
endforeach
foreach name : ['play', 'info', 'convert', 'best', 'solve', 'review', 'find', 'match', 'bench']
  if fs.exists('wz-command-' + name + '.c')
    cli_sources += files('wz-command-' + name + '.c')
  endif
endforeach

cli_lib = static_library('wz-cli', cli_sources, dependencies: cli_deps)
cli_dep = declare_dependency(link_whole: cli_lib, dependencies: cli_deps)
