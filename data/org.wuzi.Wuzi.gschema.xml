<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.wuzi.Wuzi" path="/org/wuzi/Wuzi/">
    <key name="language" type="s">
      <default>''</default>
      <summary>Language</summary>
      <description>en, zh_CN or zh_TW; empty to follow the system</description>
    </key>
    <key name="theme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
        <choice value="contrast"/>
      </choices>
      <default>'system'</default>
      <summary>Appearance</summary>
    </key>
    <key name="board-style" type="s">
      <choices>
        <choice value="wood"/>
        <choice value="jade"/>
        <choice value="paper"/>
      </choices>
      <default>'wood'</default>
      <summary>Style of the board and stones</summary>
    </key>
    <key name="text-size" type="i">
      <range min="80" max="200"/>
      <default>100</default>
      <summary>Size of text, in percent of the system's</summary>
    </key>
    <key name="show-coordinates" type="b">
      <default>true</default>
      <summary>Show coordinates</summary>
    </key>
    <key name="show-numbers" type="b">
      <default>false</default>
      <summary>Show move numbers</summary>
    </key>
    <key name="show-forbidden" type="b">
      <default>true</default>
      <summary>Mark Black’s forbidden points</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play the stone sound</summary>
    </key>
    <key name="tap-twice" type="b">
      <default>false</default>
      <summary>Tap twice to place a stone</summary>
    </key>
    <key name="fouls-lose" type="b">
      <default>false</default>
      <summary>A forbidden move loses, and is not refused</summary>
    </key>
    <key name="help-on-clock" type="b">
      <default>false</default>
      <summary>Allow hints and analysis in games with a clock</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1200, 760)</default>
      <summary>Window size</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="play-width" type="i">
      <default>0</default>
      <summary>Width of the side panel in Play; 0 to suit the window</summary>
    </key>
    <key name="study-width" type="i">
      <default>0</default>
      <summary>Width of the side panel in Study; 0 to suit the window</summary>
    </key>
    <key name="tree-width" type="i">
      <default>240</default>
      <summary>Width of the tree and the comment beside a page of Study</summary>
    </key>
    <key name="tree-height" type="i">
      <default>340</default>
      <summary>Height of the tree above the comment</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>Recent files, as URIs, newest first</summary>
    </key>
    <key name="last-folder" type="s">
      <default>''</default>
      <summary>The folder of the last file, as a URI</summary>
    </key>
    <key name="size" type="i">
      <range min="5" max="22"/>
      <default>15</default>
      <summary>Board size of a new game</summary>
    </key>
    <key name="rule" type="s">
      <default>'freestyle'</default>
      <summary>Rule set of a new game</summary>
    </key>
    <key name="opening" type="s">
      <default>'free'</default>
      <summary>Opening rule of a new game</summary>
    </key>
    <key name="clock" type="s">
      <default>'none'</default>
      <summary>Clock of a new game</summary>
      <description>In seconds: none, 30/move, 600 or 300+5</description>
    </key>
    <key name="colour" type="s">
      <choices>
        <choice value="black"/>
        <choice value="white"/>
        <choice value="lot"/>
      </choices>
      <default>'black'</default>
      <summary>The colour chosen in New Game</summary>
      <description>With lot, each new game draws which of the two players starts</description>
    </key>
    <key name="matched" type="b">
      <default>false</default>
      <summary>Whether a person's computer opponent is the level that suits their rating</summary>
    </key>
    <key name="handicap" type="(ibbi)">
      <default>(0, false, false, 0)</default>
      <summary>Help for one player of a new game</summary>
      <description>0 for the player who starts or 1 for the other; warnings; hints; extra stones</description>
    </key>
    <key name="friend-name" type="s">
      <default>''</default>
      <summary>Name of the last friend played</summary>
    </key>
    <key name="black-name" type="s">
      <default>''</default>
      <summary>Name of the player who starts</summary>
    </key>
    <key name="white-name" type="s">
      <default>''</default>
      <summary>Name of the other player</summary>
    </key>
    <key name="black-player" type="s">
      <default>''</default>
      <summary>Who starts</summary>
      <description>Empty for a person, level:N or engine:NAME</description>
    </key>
    <key name="white-player" type="s">
      <default>''</default>
      <summary>Who plays second</summary>
      <description>Empty for a person, level:N or engine:NAME</description>
    </key>
  </schema>
</schemalist>
