study_sources += files('wz-index.c', 'wz-index-files.c', 'wz-index-search.c')
