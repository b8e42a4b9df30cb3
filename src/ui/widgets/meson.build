ui_sources += files(
  'wz-item-view.c',
  'wz-notice-list.c',
  'wz-pane.c',
  'wz-stone-icon.c',
  'wz-style.c',
  'wz-widgets.c',
)
