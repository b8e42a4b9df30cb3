solver_lib = static_library(
  'wz-solver',
  'wz-proof-table.c',
  'wz-solver-imitate.c',
  'wz-solver-moves.c',
  'wz-solver-search.c',
  'wz-solver-zone.c',
  'wz-solver.c',
  dependencies: engine_dep,
)
solver_dep = declare_dependency(link_with: solver_lib, dependencies: engine_dep)
