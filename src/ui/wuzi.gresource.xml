<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wuzi/Wuzi">
    <file>menus.ui</file>
    <file>wz-new-game-dialog.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.wuzi.Wuzi.svg">icons/org.wuzi.Wuzi.svg</file>
  </gresource>
</gresources>
