ui_sources += files('wz-puzzle-page.c', 'wz-puzzle-picker.c', 'wz-puzzle-tile.c')
