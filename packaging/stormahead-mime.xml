<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-stormahead+json">
    <comment>Stormahead preset</comment>
    <sub-class-of type="application/json"/>
    <icon name="stormahead"/>
    <!-- The weight is below JSON's own, so that other JSON files never open in Stormahead. -->
    <glob pattern="*.json" weight="40"/>
    <!-- Every saved preset has these keys near its start. -->
    <magic priority="85">
      <match type="string" offset="0:16" value='"version": '>
        <match type="string" offset="16:2048" value='"waves": ['>
          <match type="string" offset="16:2048" value='"seed": '/>
        </match>
      </match>
    </magic>
  </mime-type>
</mime-info>
