<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE topology SYSTEM "hwloc2.dtd">
<topology version="2.0">
  <object type="Machine" os_index="0" cpuset="0xff" complete_cpuset="0xff" nodeset="0x3" complete_nodeset="0x3" allowed_cpuset="0xff" allowed_nodeset="0x3" gp_index="31">
    <object type="Package" os_index="0" cpuset="0xf" complete_cpuset="0xf" nodeset="0x1" complete_nodeset="0x1" gp_index="15">
      <object type="NUMANode" os_index="0" cpuset="0xf" complete_cpuset="0xf" nodeset="0x1" complete_nodeset="0x1" gp_index="1"/>
      <object type="Core" os_index="0" cpuset="0x3" complete_cpuset="0x3" nodeset="0x1" complete_nodeset="0x1" gp_index="4">
        <object type="PU" os_index="0" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" gp_index="2"/>
        <object type="PU" os_index="1" cpuset="0x2" complete_cpuset="0x2" nodeset="0x1" complete_nodeset="0x1" gp_index="3"/>
      </object>
      <object type="Core" os_index="1" cpuset="0xc" complete_cpuset="0xc" nodeset="0x1" complete_nodeset="0x1" gp_index="7">
        <object type="PU" os_index="2" cpuset="0x4" complete_cpuset="0x4" nodeset="0x1" complete_nodeset="0x1" gp_index="5"/>
        <object type="PU" os_index="3" cpuset="0x8" complete_cpuset="0x8" nodeset="0x1" complete_nodeset="0x1" gp_index="6"/>
      </object>
      <object type="Bridge" bridge_type="0-1" depth="0" bridge_pci="0000:[00-00]" gp_index="14">
        <object type="PCIDev" pci_busid="0000:00:01.0" pci_type="0200 [1af4:1000] [1af4:0001] 00" pci_link_speed="0.000000" gp_index="9">
          <object type="OSDev" name="eth0" osdev_type="2" gp_index="8">
            <info name="Address" value="02:00:00:00:00:01"/>
          </object>
        </object>
        <object type="PCIDev" pci_busid="0000:00:02.0" pci_type="0207 [1af4:1000] [1af4:0001] 00" pci_link_speed="0.000000" gp_index="11">
          <object type="OSDev" name="mlx5_0" osdev_type="3" gp_index="10">
            <info name="NodeGUID" value="0200:0000:0000:0010"/>
            <info name="SysImageGUID" value="0200:0000:0000:0010"/>
          </object>
        </object>
        <object type="PCIDev" pci_busid="0000:00:03.0" pci_type="0106 [1af4:1000] [1af4:0001] 00" pci_link_speed="0.000000" gp_index="13">
          <object type="OSDev" name="sda" osdev_type="0" gp_index="12"/>
        </object>
      </object>
    </object>
    <object type="Package" os_index="1" cpuset="0xf0" complete_cpuset="0xf0" nodeset="0x2" complete_nodeset="0x2" gp_index="30">
      <object type="NUMANode" os_index="1" cpuset="0xf0" complete_cpuset="0xf0" nodeset="0x2" complete_nodeset="0x2" gp_index="16"/>
      <object type="Core" os_index="2" cpuset="0x30" complete_cpuset="0x30" nodeset="0x2" complete_nodeset="0x2" gp_index="19">
        <object type="PU" os_index="4" cpuset="0x10" complete_cpuset="0x10" nodeset="0x2" complete_nodeset="0x2" gp_index="17"/>
        <object type="PU" os_index="5" cpuset="0x20" complete_cpuset="0x20" nodeset="0x2" complete_nodeset="0x2" gp_index="18"/>
      </object>
      <object type="Core" os_index="3" cpuset="0xc0" complete_cpuset="0xc0" nodeset="0x2" complete_nodeset="0x2" gp_index="22">
        <object type="PU" os_index="6" cpuset="0x40" complete_cpuset="0x40" nodeset="0x2" complete_nodeset="0x2" gp_index="20"/>
        <object type="PU" os_index="7" cpuset="0x80" complete_cpuset="0x80" nodeset="0x2" complete_nodeset="0x2" gp_index="21"/>
      </object>
      <object type="Bridge" bridge_type="0-1" depth="0" bridge_pci="0000:[80-80]" gp_index="29">
        <object type="PCIDev" pci_busid="0000:80:01.0" pci_type="0200 [1af4:1000] [1af4:0001] 00" pci_link_speed="0.000000" gp_index="24">
          <object type="OSDev" name="eth1" osdev_type="2" gp_index="23">
            <info name="Address" value="02:00:00:00:00:02"/>
          </object>
        </object>
        <object type="PCIDev" pci_busid="0000:80:02.0" pci_type="0207 [1af4:1000] [1af4:0001] 00" pci_link_speed="0.000000" gp_index="26">
          <object type="OSDev" name="mlx5_1" osdev_type="3" gp_index="25">
            <info name="NodeGUID" value="0200:0000:0000:0011"/>
            <info name="SysImageGUID" value="0200:0000:0000:0011"/>
          </object>
        </object>
        <object type="PCIDev" pci_busid="0000:80:03.0" pci_type="0302 [1af4:1000] [1af4:0001] 00" pci_link_speed="0.000000" gp_index="28">
          <object type="OSDev" name="card0" osdev_type="1" gp_index="27"/>
        </object>
      </object>
    </object>
  </object>
</topology>
