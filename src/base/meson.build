# Headers are included by layer, as "rules/wz-board.h", so a file shows which layers it uses.
src_include = include_directories('..')

base_lib = static_library(
  'wz-base',
  'wz-database.c',
  'wz-exit-guard.c',
  'wz-language.c',
  'wz-paths.c',
  'wz-printable.c',
  'wz-salvage.c',
  'wz-save.c',
  'wz-settings.c',
  'wz-store.c',
  c_args: ['-DWZ_DATADIR="@0@"'.format(get_option('prefix') / get_option('datadir'))],
  include_directories: src_include,
  dependencies: [gio, sqlite],
)
base_dep = declare_dependency(link_with: base_lib, include_directories: src_include, dependencies: gio)
