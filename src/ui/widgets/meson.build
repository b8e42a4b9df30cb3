ui_sources += files(
  'wz-item-view.c',
  'wz-line-list.c',
  'wz-notice-list.c',
  'wz-pane.c',
  'wz-rating-graph.c',
  'wz-remark-list.c',
  'wz-stone-icon.c',
  'wz-style.c',
  'wz-thumbnail-view.c',
  'wz-widgets.c',
)
