study_sources = files('wz-figure.c', 'wz-purpose.c')
study_deps = [game_dep, solver_dep, json_glib]

# Each adds to both lists.
foreach part : ['book', 'analysis', 'review', 'explorer', 'library', 'puzzles']
  subdir(part)
endforeach

study_lib = static_library('wz-study', study_sources, dependencies: study_deps)
study_dep = declare_dependency(link_with: study_lib, dependencies: study_deps)
