game_sources = files(
  'wz-autosave.c',
  'wz-autosave-slot.c',
  'wz-clock.c',
  'wz-document.c',
  'wz-game.c',
  'wz-game-edits.c',
  'wz-history.c',
  'wz-match.c',
  'wz-match-clocks.c',
  'wz-match-requests.c',
  'wz-match-sitting.c',
  'wz-match-words.c',
  'wz-narrate.c',
  'wz-person.c',
  'wz-player.c',
  'wz-setup.c',
  'wz-source.c',
)
game_deps = [record_dep]

# Adds to both lists.
subdir('players')

game_lib = static_library('wz-game', game_sources, dependencies: game_deps)
game_dep = declare_dependency(link_with: game_lib, dependencies: game_deps)
