- id: fabric.keys-at-start
  source: "Standard 5.0, Fabric Support Definitions: Fabric Support Definitions"
  level: must
  binds: library
  statement: The coordinates, endpoints and distances that a host has registered can be got from the start, without an exchange.
- id: fabric.key-identity
  source: "manual PMIx_Fabric_register: FABRIC INFORMATION ATTRIBUTES; Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: may
  binds: host
  statement: FABRIC_VENDOR, FABRIC_IDENTIFIER, FABRIC_INDEX and FABRIC_NUM_DEVICES describe the default fabric.
- id: fabric.key-qualified
  source: "manual PMIx_Fabric_register: FABRIC INFORMATION ATTRIBUTES; Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: may
  binds: host
  statement: A qualifier, such as FABRIC_INDEX or FABRIC_PLANE, selects another fabric.
- id: fabric.key-any-process
  source: "Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: must
  binds: library
  statement: A get of a fabric key that belongs to no realm ignores its process.
- id: fabric.key-groups
  source: "manual PMIx_Fabric_register: FABRIC INFORMATION ATTRIBUTES; Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: may
  binds: host
  statement: FABRIC_GROUPS gives each group's number, a colon and its nodes, with semicolons between groups.
- id: fabric.key-planes
  source: "Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: may
  binds: host
  statement: As a key, FABRIC_PLANE gives an array of the ids of all planes.
- id: fabric.key-switches
  source: "manual PMIx_Fabric_register: FABRIC INFORMATION ATTRIBUTES; Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: may
  binds: host
  statement: As a key, FABRIC_SWITCH gives an array of the ids of all switches. As a qualifier it selects one.
- id: fabric.key-dims
  source: "manual PMIx_Fabric_register: FABRIC INFORMATION ATTRIBUTES; Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: may
  binds: host
  statement: FABRIC_DIMS is a uint32 for a named plane, and otherwise an array with one for each plane.
- id: fabric.key-shape
  source: "manual PMIx_Fabric_register: FABRIC INFORMATION ATTRIBUTES; Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: may
  binds: host
  statement: FABRIC_SHAPE is the size of each dimension of a named plane, and otherwise a pair of plane and shape for each.
- id: fabric.key-shape-string
  source: "manual PMIx_Fabric_register: FABRIC INFORMATION ATTRIBUTES; Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: may
  binds: host
  statement: FABRIC_SHAPE_STRING is the same as text, with an x between the sizes.
- id: fabric.key-devices
  source: "manual PMIx_Fabric_register: FABRIC INFORMATION ATTRIBUTES; Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: may
  binds: host
  statement: FABRIC_DEVICES has a FABRIC_DEVICE for each device of the node that is named.
- id: fabric.key-device
  source: "Standard 5.0, Fabric Support Definitions: Fabric Support Definitions"
  level: may
  binds: host
  statement: FABRIC_DEVICE describes the device that DEVICE_ID names, or FABRIC_DEVICE_NAME and HOSTNAME do.
- id: fabric.device-id-first
  source: "manual PMIx_Fabric_register: FABRIC INFORMATION ATTRIBUTES; Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: must
  binds: host
  statement: The first entry of a device's description is its DEVICE_ID.
- id: fabric.device-required-entries
  source: "Standard 5.0, Fabric Support Definitions: Fabric Support Definitions"
  level: must
  binds: host
  statement: A device's description has its node, id, name, vendor and type of bus.
- id: fabric.device-pci-id
  source: "manual PMIx_Fabric_register: FABRIC INFORMATION ATTRIBUTES; Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: must
  binds: host
  statement: A PCI id is four hexadecimal fields of 4, 2, 2 and 2 digits with colons between, and is unique on its node.
- id: fabric.device-optional-entries
  source: "manual PMIx_Fabric_register: FABRIC INFORMATION ATTRIBUTES; Standard 5.0, Fabric Support Definitions: Fabric Support Definitions"
  level: may
  binds: host
  statement: A device's description may have its index, product, driver, firmware, address, coordinates, MTU, speed, state and type.
- id: fabric.key-coordinates
  source: "manual PMIx_Fabric_register: FABRIC INFORMATION ATTRIBUTES; Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: may
  binds: host
  statement: FABRIC_COORDINATES has a geometry for each device of the named node, by default the caller's.
- id: fabric.coordinates-unique
  source: "manual pmix_coord_t: DESCRIPTION; Standard 5.0, Fabric Support Definitions: pmix_coord_t"
  level: must
  binds: host
  statement: No two devices of a fabric have the same coordinate in one view.
- id: fabric.key-endpoints
  source: "manual PMIx_Fabric_register: FABRIC INFORMATION ATTRIBUTES; Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: may
  binds: host
  statement: FABRIC_ENDPT has an endpoint of the process on each device that it may use.
- id: fabric.key-switch-peers
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Fabric Support Definitions: Fabric Support Attributes"
  level: may
  binds: host
  statement: For each of a process's devices, SWITCH_PEERS gives the device, its switch, and the ranks that share that switch.
