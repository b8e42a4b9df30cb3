study_sources += files('wz-branch-search.c', 'wz-index.c', 'wz-index-files.c', 'wz-index-search.c')
