ui_sources = files(
  'wz-application.c',
  'wz-board-input.c',
  'wz-board-view.c',
  'wz-clipboard.c',
  'wz-dialogs.c',
  'wz-how-to-play.c',
  'wz-menus.c',
  'wz-move-list.c',
  'wz-new-game-dialog.c',
  'wz-notice.c',
  'wz-loading.c',
  'wz-play-actions.c',
  'wz-play-feedback.c',
  'wz-player-card.c',
  'wz-preferences.c',
  'wz-recent.c',
  'wz-saving.c',
  'wz-settings.c',
  'wz-shortcuts.c',
  'wz-side-panel.c',
  'wz-sound.c',
  'wz-status-bar.c',
  'wz-style.c',
  'wz-widgets.c',
  'wz-window.c',
)
ui_sources += gnome.compile_resources(
  'wz-resources',
  'wuzi.gresource.xml',
  source_dir: ['.', '../../data'],
  c_name: 'wz',
)

gsound = dependency('gsound', required: get_option('sound'), include_type: 'system')
ui_deps = [study_dep, game_dep, render_dep, solver_dep, levels_dep, gtk, adwaita, gsound, libm]

# Each feature adds its files to ui_sources.
foreach name : ['opponent', 'editor', 'coach']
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
