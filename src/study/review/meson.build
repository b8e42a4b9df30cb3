study_sources += files(
  'wz-judge.c',
  'wz-opening-stones.c',
  'wz-reason.c',
  'wz-review-save.c',
  'wz-review-summary.c',
  'wz-review.c',
)
