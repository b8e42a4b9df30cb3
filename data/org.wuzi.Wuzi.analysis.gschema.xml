<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.wuzi.Wuzi.analysis" path="/org/wuzi/Wuzi/analysis/">
    <key name="lines" type="i">
      <range min="1" max="20"/>
      <default>4</default>
      <summary>How many lines live analysis shows</summary>
    </key>
    <key name="heat-map" type="b">
      <default>false</default>
      <summary>Whether live analysis colours the points by their value</summary>
    </key>
    <key name="book-on-board" type="b">
      <default>true</default>
      <summary>Whether the book's values and labels are shown on the board in Study</summary>
    </key>
  </schema>
</schemalist>
