<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-queuescope-snapshot">
    <comment>QueueScope incident snapshot</comment>
    <comment xml:lang="de">QueueScope-Snapshot eines Vorfalls</comment>
    <icon name="queuescope"/>
    <glob pattern="*.qscope"/>
  </mime-type>
</mime-info>
