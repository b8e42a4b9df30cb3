study_sources = files(
  'wz-analysis.c',
  'wz-analyst.c',
  'wz-attempt.c',
  'wz-branch.c',
  'wz-course.c',
  'wz-figure.c',
  'wz-inquiry.c',
  'wz-judge.c',
  'wz-opening-stones.c',
  'wz-progress.c',
  'wz-puzzle.c',
  'wz-reason.c',
  'wz-review-save.c',
  'wz-review-summary.c',
  'wz-review.c',
)
puzzles_dir = meson.project_source_root() / 'data/puzzles'
study_sources += gnome.compile_resources(
  'wz-puzzle-resources',
  puzzles_dir / 'puzzles.gresource.xml',
  source_dir: puzzles_dir,
  c_name: 'wz_puzzles',
  extra_args: '--internal',
)
subdir('explorer')

study_deps = [game_dep, solver_dep, json_glib]
study_lib = static_library('wz-study', study_sources, dependencies: study_deps)
study_dep = declare_dependency(link_with: study_lib, dependencies: study_deps)
