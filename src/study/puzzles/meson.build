study_sources += files(
  'wz-attempt-words.c',
  'wz-attempt.c',
  'wz-course.c',
  'wz-pick-answers.c',
  'wz-puzzle-group.c',
  'wz-puzzle-import.c',
  'wz-puzzle-item.c',
  'wz-puzzle-progress.c',
  'wz-puzzle.c',
  'wz-trainer-words.c',
  'wz-trainer.c',
  'wz-trial.c',
)

puzzles_dir = meson.project_source_root() / 'data/puzzles'
study_sources += gnome.compile_resources(
  'wz-puzzle-resources',
  puzzles_dir / 'puzzles.gresource.xml',
  source_dir: puzzles_dir,
  c_name: 'wz_puzzles',
  extra_args: '--internal',
)
