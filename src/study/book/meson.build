study_sources += files(
  'wz-book-carry.c',
  'wz-book-edits.c',
  'wz-book-notes.c',
  'wz-book-rows.c',
  'wz-book-transfer.c',
  'wz-book-value.c',
  'wz-book.c',
  'wz-rapfi-records.c',
  'wz-rapfi-stream.c',
)
study_deps += dependency('liblz4', include_type: 'system')
