<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wuzi/Wuzi/puzzles">
    <file compressed="true">puzzles.tsv</file>
  </gresource>
</gresources>
