<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wuzi/Wuzi">
    <file>dialogs/wz-details-dialog.ui</file>
    <file>pages/wz-comment-pane.ui</file>
    <file>pages/wz-explorer-page.ui</file>
    <file>pages/wz-filter-bar.ui</file>
    <file>pages/wz-games-page.ui</file>
    <file>pages/wz-tree-pane.ui</file>
    <file>widgets/wz-item-row.ui</file>
    <file>widgets/wz-item-view.ui</file>
  </gresource>
</gresources>
