study_sources += files(
  'wz-alternatives.c',
  'wz-judge.c',
  'wz-opening-stones.c',
  'wz-reason.c',
  'wz-review-knowledge.c',
  'wz-review-save.c',
  'wz-review-summary.c',
  'wz-review-work.c',
  'wz-review.c',
)
