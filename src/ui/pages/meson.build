ui_sources += files(
  'wz-comment-pane.c',
  'wz-explorer-page.c',
  'wz-filter-bar.c',
  'wz-games-page.c',
  'wz-move-list-page.c',
  'wz-pages.c',
  'wz-play-panel.c',
  'wz-player-card.c',
  'wz-result-card.c',
  'wz-side-panel.c',
  'wz-study-panel.c',
  'wz-tree-painter.c',
  'wz-tree-pane.c',
  'wz-tree-view.c',
)
subdir('puzzles')
subdir('review')
