study_sources += files(
  'wz-analysis.c',
  'wz-analyst.c',
  'wz-branch.c',
  'wz-inquiry.c',
  'wz-proof-branches.c',
)
