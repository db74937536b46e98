<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.stormahead.Stormahead</id>
  <name>Stormahead</name>
  <summary>Design a storm at sea</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      A sailing ship rides a procedural sea while you tune waves, weather, light and sound, and key them over time. Save the
      result as a small preset, play it fullscreen, or export stills, video, a web page, and the sea itself as code for a game.
    </p>
  </description>
  <launchable type="desktop-id">stormahead.desktop</launchable>
  <provides>
    <binary>stormahead</binary>
    <mediatype>application/x-stormahead+json</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.3.0" date="2027-01-03"/>
    <release version="0.2.0" date="2027-01-01"/>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
