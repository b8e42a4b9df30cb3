workspace_sources = files(
  'wz-analysis-marks.c',
  'wz-computers.c',
  'wz-features.c',
  'wz-mode.c',
  'wz-move-list.c',
  'wz-notice.c',
  'wz-prompt.c',
  'wz-remarks.c',
  'wz-worksheet-job.c',
  'wz-workspace-commands.c',
  'wz-workspace-modes.c',
  'wz-workspace-words.c',
  'wz-workspace.c',
)
subdir('modes')
subdir('features')
subdir('meeting')

workspace_deps = [study_dep, net_dep, game_dep, render_dep, solver_dep, levels_dep, libm]
workspace_lib = static_library('wz-workspace', workspace_sources, dependencies: workspace_deps)
workspace_dep = declare_dependency(link_with: workspace_lib, dependencies: workspace_deps)
