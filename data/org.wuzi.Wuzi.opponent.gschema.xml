<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.wuzi.Wuzi.opponent" path="/org/wuzi/Wuzi/opponent/">
    <key name="offer-first-game" type="b">
      <default>true</default>
      <summary>Offer a game against the computer or a friend</summary>
      <description>Turned off by the first choice or move</description>
    </key>
    <key name="warn-threats" type="b">
      <default>false</default>
      <summary>Warn of the opponent’s open threes and fours</summary>
    </key>
    <key name="thinking-time" type="d">
      <range min="0.1" max="600"/>
      <default>2</default>
      <summary>The most seconds that a computer takes for a move</summary>
    </key>
    <key name="use-clock" type="b">
      <default>true</default>
      <summary>With a clock for the whole game, computers share out that time instead</summary>
    </key>
    <key name="ponder" type="b">
      <default>false</default>
      <summary>Level 10 thinks in the opponent’s time</summary>
    </key>
    <key name="threads" type="i">
      <range min="1" max="64"/>
      <default>1</default>
      <summary>Threads of level 10 and of added engines</summary>
    </key>
  </schema>
</schemalist>
