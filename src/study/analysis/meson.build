study_sources += files(
  'wz-analysis-plan.c',
  'wz-analysis.c',
  'wz-analyst.c',
  'wz-appraisal.c',
  'wz-branch.c',
  'wz-grow.c',
  'wz-inquiry.c',
  'wz-opening-advice.c',
  'wz-opening-task.c',
  'wz-proof-branches.c',
  'wz-search-job.c',
)
