brain_lib = static_library(
  'wz-brain',
  'wz-brain.c',
  'wz-brain-info.c',
  'wz-brain-openings.c',
  'wz-brain-report.c',
  'wz-brain-stones.c',
  'wz-brain-think.c',
  dependencies: levels_dep,
)
brain_dep = declare_dependency(link_with: brain_lib, dependencies: levels_dep)
