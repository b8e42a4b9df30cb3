study_sources += files(
  'wz-comment-search.c',
  'wz-tree-layout.c',
)
