<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="stormahead" _label="Stormahead" gl="yes">
  <command arg="--root"/>
  <string id="preset" _label="Preset or playlist" arg="%"/>
  <number id="fps" type="slider" arg="--fps %" _label="Frames a second" _low-label="5" _high-label="60" low="5" high="60" default="30"/>
  <_description>A storm at sea. Give it the name of a built-in preset, or the path of your own.</_description>
</screensaver>
