record_sources += files(
  'wz-library.c',
  'wz-merge-properties.c',
  'wz-merge.c',
  'wz-packed-branch.c',
)
