<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wuzi/page">
    <file>index.html</file>
    <file>style.css</file>
    <file>chat.js</file>
    <file>connection.js</file>
    <file>dom.js</file>
    <file>forms.js</file>
    <file>game.js</file>
    <file>i18n.js</file>
    <file>invitation.js</file>
    <file>labels.js</file>
    <file>lobby.js</file>
    <file>main.js</file>
    <file>memory.js</file>
    <file>narrate.js</file>
    <file>picture.js</file>
    <file>players.js</file>
    <file>points.js</file>
    <file>record.js</file>
    <file>zh_CN.mo</file>
    <file>zh_TW.mo</file>
    <file alias="icon.svg">org.wuzi.Wuzi.svg</file>
  </gresource>
</gresources>
