engine_lib = static_library(
  'wz-engine',
  'wz-grid.c',
  'wz-moves.c',
  'wz-patterns.c',
  'wz-score.c',
  dependencies: [rules_dep, threads, libm],
)
engine_dep = declare_dependency(link_with: engine_lib, dependencies: [rules_dep, threads, libm])

foreach part : ['solver', 'levels']
  if fs.exists(part / 'meson.build')
    subdir(part)
  endif
endforeach
