solver_lib = static_library(
  'wz-solver',
  'wz-proof-table.c',
  'wz-proof-tree.c',
  'wz-solver-guide.c',
  'wz-solver-history.c',
  'wz-solver-imitate.c',
  'wz-solver-line.c',
  'wz-solver-moves.c',
  'wz-solver-rounds.c',
  'wz-solver-search.c',
  'wz-solver-strategy.c',
  'wz-solver-weigh.c',
  'wz-solver-zone.c',
  'wz-solver.c',
  dependencies: engine_dep,
)
solver_dep = declare_dependency(link_with: solver_lib, dependencies: engine_dep)
