render_sources += files('wz-picture.c')
render_deps += [
  dependency('cairo-pdf', include_type: 'system'),
  dependency('cairo-svg', include_type: 'system'),
]
