<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.wuzi.Wuzi.network" path="/org/wuzi/Wuzi/network/">
    <key name="address" type="s">
      <default>''</default>
      <summary>The address that the window listens on while it hosts; empty for the likeliest</summary>
    </key>
    <key name="port" type="i">
      <range min="0" max="65535"/>
      <default>7356</default>
      <summary>The port that it listens on; if that is taken, a free one replaces it</summary>
    </key>
    <key name="linger" type="i">
      <range min="0" max="86400"/>
      <default>600</default>
      <summary>The seconds for which it goes on hosting a finished game once the friend has gone</summary>
    </key>
    <key name="use-server" type="b">
      <default>false</default>
      <summary>Start games with a friend on a club’s server</summary>
    </key>
    <key name="server" type="s">
      <default>''</default>
      <summary>The URL of that server</summary>
    </key>
    <key name="name" type="s">
      <default>''</default>
      <summary>The name that a friend sees, for a person who has none in Wuzi</summary>
    </key>
  </schema>
</schemalist>
