test_include = include_directories('..')

support_lib = static_library(
  'wz-test-support',
  'wz-peer.c',
  'wz-test.c',
  'wz-test-folder.c',
  include_directories: test_include,
  dependencies: [record_dep, gio, json_glib],
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: test_include,
  dependencies: [record_dep, gio, json_glib],
)
