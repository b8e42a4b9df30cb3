ui_sources = files(
  'wz-application.c',
  'wz-arrangement.c',
  'wz-first-windows.c',
  'wz-menus.c',
  'wz-shortcuts.c',
  'wz-window.c',
)
ui_sources += gnome.compile_resources(
  'wz-resources',
  'wuzi.gresource.xml',
  source_dir: ['.', '../../data'],
  c_name: 'wz',
)

gsound = dependency('gsound', required: get_option('sound'), include_type: 'system')
ui_deps = [workspace_dep, gtk, adwaita, gsound, libm]

# Each folder adds its files to ui_sources.
foreach name : ['widgets', 'board', 'dialogs', 'friend', 'my-games', 'new-game', 'pages', 'files']
  subdir(name)
endforeach

ui_lib = static_library(
  'wz-ui',
  ui_sources,
  c_args: '-DWZ_HAVE_GSOUND=@0@'.format(gsound.found().to_int()),
  dependencies: ui_deps,
)
# Whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)
