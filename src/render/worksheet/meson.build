render_sources += files(
  'wz-diagram.c',
  'wz-worksheet.c',
)
