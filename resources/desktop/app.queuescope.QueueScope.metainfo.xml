<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.queuescope.QueueScope</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>QueueScope</name>
  <summary>Watch and mend job queues</summary>
  <summary xml:lang="de">Job-Queues beobachten und reparieren</summary>
  <description>
    <p>
      A console for the people on call for job queues and workflow engines. It reads a queue's own database, says
      which workers are alive and why, evicts the dead ones through actions that can be undone, and hands an incident
      over as one file.
    </p>
  </description>
  <launchable type="desktop-id">queuescope.desktop</launchable>
  <provides>
    <binary>queuescope</binary>
    <mediatype>application/x-queuescope-snapshot</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
