<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.wuzi.Wuzi.editor" path="/org/wuzi/Wuzi/editor/">
    <key name="show-next" type="b">
      <default>true</default>
      <summary>Mark the record’s next moves on the board</summary>
    </key>
    <key name="autoplay-interval" type="i">
      <range min="50" max="60000"/>
      <default>1000</default>
      <summary>Milliseconds between the moves of a replay</summary>
    </key>
    <key name="explorer-folder" type="s">
      <default>''</default>
      <summary>The folder that the explorer searches, as a URI</summary>
    </key>
  </schema>
</schemalist>
