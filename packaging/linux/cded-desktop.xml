<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cded-case">
    <comment>CDED case</comment>
    <icon name="cded-desktop"/>
    <glob pattern="*.cded"/>
  </mime-type>
</mime-info>
