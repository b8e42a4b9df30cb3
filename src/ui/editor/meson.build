ui_sources += files(
  'wz-autoplay.c',
  'wz-board-tools.c',
  'wz-branch-actions.c',
  'wz-branches-page.c',
  'wz-details-dialog.c',
  'wz-draft.c',
  'wz-editor.c',
  'wz-explorer-page.c',
  'wz-found-game.c',
  'wz-games-page.c',
  'wz-other-branches.c',
  'wz-row-list.c',
  'wz-sharing.c',
)

ui_sources += files(
  '../dialogs/wz-details-dialog.c',
  '../pages/wz-comment-pane.c',
  '../pages/wz-explorer-page.c',
  '../pages/wz-filter-bar.c',
  '../pages/wz-games-page.c',
  '../pages/wz-tree-painter.c',
  '../pages/wz-tree-pane.c',
  '../pages/wz-tree-view.c',
  '../widgets/wz-item-view.c',
)
ui_sources += gnome.compile_resources('wz-pages', 'pages.gresource.xml', source_dir: '..', c_name: 'wz_pages')
