rules_lib = static_library(
  'wz-rules',
  'wz-board.c',
  'wz-gomocup.c',
  'wz-named-openings.c',
  'wz-opening.c',
  'wz-point.c',
  'wz-position-key.c',
  'wz-position.c',
  'wz-renju.c',
  'wz-rule.c',
  'wz-turning.c',
  dependencies: base_dep,
)
rules_dep = declare_dependency(link_with: rules_lib, dependencies: base_dep)
