game_sources = files(
  'wz-board-edits.c',
  'wz-game-edits.c',
  'wz-game.c',
  'wz-history.c',
  'wz-narrate.c',
)
game_deps = [record_dep]

# Each adds to both lists.
foreach part : ['editing', 'match', 'players', 'storage', 'my-games']
  subdir(part)
endforeach

game_lib = static_library('wz-game', game_sources, dependencies: game_deps)
game_dep = declare_dependency(link_with: game_lib, dependencies: game_deps)
