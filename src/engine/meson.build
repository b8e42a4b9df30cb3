weights_source = custom_target(
  'weights',
  input: meson.project_source_root() / 'data/weights/wuzi.weights',
  output: 'wz-weights-data.c',
  command: [find_program('embed.sh'), '@INPUT@'],
  capture: true,
)

engine_lib = static_library(
  'wz-engine',
  'wz-bench.c',
  'wz-engine.c',
  'wz-fours.c',
  'wz-grid.c',
  'wz-kernels-avx2.c',
  'wz-kernels.c',
  'wz-moves.c',
  'wz-net.c',
  'wz-patterns.c',
  'wz-root.c',
  'wz-score.c',
  'wz-search.c',
  'wz-table.c',
  'wz-weights.c',
  'wz-worker.c',
  weights_source,
  dependencies: [rules_dep, threads, libm],
)
engine_dep = declare_dependency(link_with: engine_lib, dependencies: [rules_dep, threads, libm])

subdir('solver')
subdir('levels')
