record_sources = files(
  'wz-collection.c',
  'wz-exercise.c',
  'wz-problem.c',
  'wz-properties.c',
  'wz-record.c',
  'wz-record-dump.c',
  'wz-replay.c',
)
record_deps = [rules_dep, gio, json_glib, dependency('libarchive', include_type: 'system')]

# Each adds to both lists.
subdir('formats')
subdir('library')

record_lib = static_library('wz-record', record_sources, dependencies: record_deps)
record_dep = declare_dependency(link_with: record_lib, dependencies: record_deps)
