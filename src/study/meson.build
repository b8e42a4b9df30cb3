study_sources = files(
  'wz-analysis.c',
  'wz-analyst.c',
  'wz-figure.c',
  'wz-judge.c',
  'wz-reason.c',
  'wz-review-save.c',
  'wz-review.c',
)
if fs.exists('explorer/meson.build')
  subdir('explorer')
endif

study_deps = [game_dep, solver_dep, json_glib]
study_lib = static_library('wz-study', study_sources, dependencies: study_deps)
study_dep = declare_dependency(link_with: study_lib, dependencies: study_deps)
