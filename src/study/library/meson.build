study_sources += files(
  'wz-answers.c',
  'wz-comment-search.c',
  'wz-drill.c',
  'wz-library-store.c',
  'wz-next-moves.c',
  'wz-tree-layout.c',
)
