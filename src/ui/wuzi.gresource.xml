<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wuzi/Wuzi">
    <file>board/controls/declare.ui</file>
    <file>board/controls/marks.ui</file>
    <file>board/controls/set-up.ui</file>
    <file>board/wz-prompt-bar.ui</file>
    <file>dialogs/wz-details-dialog.ui</file>
    <file>dialogs/wz-new-game-dialog.ui</file>
    <file>dialogs/wz-preferences.ui</file>
    <file>dialogs/wz-reading-window.ui</file>
    <file>menus.ui</file>
    <file>pages/wz-comment-pane.ui</file>
    <file>pages/wz-explorer-page.ui</file>
    <file>pages/wz-filter-bar.ui</file>
    <file>pages/wz-games-page.ui</file>
    <file>pages/wz-move-list-page.ui</file>
    <file>pages/wz-move-row.ui</file>
    <file>pages/wz-play-panel.ui</file>
    <file>pages/wz-player-card.ui</file>
    <file>pages/wz-side-panel.ui</file>
    <file>pages/wz-study-panel.ui</file>
    <file>pages/wz-tree-pane.ui</file>
    <file>style.css</file>
    <file>uncomposited.css</file>
    <file>widgets/wz-item-row.ui</file>
    <file>widgets/wz-item-view.ui</file>
    <file>widgets/wz-notice-row.ui</file>
    <file>wz-arrangement.ui</file>
    <file>wz-window.ui</file>
    <file alias="icons/scalable/apps/org.wuzi.Wuzi.svg">icons/org.wuzi.Wuzi.svg</file>
  </gresource>
</gresources>
