levels_lib = static_library(
  'wz-levels',
  'wz-instinct.c',
  'wz-levels.c',
  'wz-opener.c',
  dependencies: engine_dep,
)
levels_dep = declare_dependency(link_with: levels_lib, dependencies: engine_dep)
