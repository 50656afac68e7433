id: fabric.key
title: A fabric key, by a query
requirements: ["fabric.${about}"]
skip_under_library: "${skip}"
nodes: &nodes [{name: "n[1-3]"}]
jobs: &jobs [{namespace: a, ranks: 3}]
fabric: &fabric
  - identifier: fast
    vendor: Acme
    plane: red
    device: hsn0
    nodes_per_switch: 2
    switches_per_group: 1
    type: InfiniBand
    product: x100
    driver: acme
    firmware: "1.2"
    mtu: 4096
    speed: 100000000000
  - {identifier: slow, vendor: Bolt, plane: green, device: eth0, nodes: "n[1-2]"}
rows: &keys
  - {name: vendor, about: key-identity, key: VENDOR, with: {}, want: {string: Acme}}
  - {name: identifier, about: key-identity, key: IDENTIFIER, with: {}, want: {string: fast}}
  - {name: num-devices, about: key-identity, key: NUM_DEVICES, with: &red {fabric_plane: red}, want: {size: 3}}
  - {name: index, about: key-identity, key: INDEX, with: {}, want: {type: size}}
  - {name: by-plane, about: key-qualified, key: VENDOR, with: {fabric_plane: green}, want: Bolt}
  - {name: by-identifier, about: key-qualified, key: NUM_DEVICES, with: {fabric_identifier: slow}, want: 2}
  - {name: by-index, about: key-qualified, key: IDENTIFIER, with: {fabric_index: 1}, want: slow}
  - {name: groups, about: key-groups, key: GROUPS, with: *red, want: "0:n1,n2;1:n3"}
  - {name: planes, about: key-planes, key: PLANE, with: {}, want: {members: [red, green]}}
  - {name: switches, about: key-switches, key: SWITCH, with: {}, want: {count: 3}}
  - {name: by-switch, about: key-switches, key: DEVICES, with: {fabric_switch: red-switch1}, want: [{fabric_device: {hostname: n3}}]}
  - {name: dims, about: key-dims, key: DIMS, with: *red, want: {uint32: 3}}
  - {name: all-dims, about: key-dims, key: DIMS, with: {}, want: {uint32: [3, 3]}}
  - {name: shape, about: key-shape, key: SHAPE, with: *red, want: {uint32: [2, 1, 2]}}
  - name: all-shapes
    about: key-shape
    key: SHAPE
    with: {}
    want: [{fabric_shape: [{fabric_plane: red}, {fabric_shape: [2, 1, 2]}]}, {fabric_shape: [{fabric_plane: green}, {fabric_shape: [1, 1, 2]}]}]
  - {name: shape-string, about: key-shape-string, key: SHAPE_STRING, with: *red, want: 2x1x2}
  - {name: all-shape-strings, about: key-shape-string, key: SHAPE_STRING, with: {}, want: {includes: [{fabric_shape_string: {fabric_plane: green, fabric_shape_string: 1x1x2}}]}}
  - name: cost-matrix
    about: cost-matrix
    key: COST_MATRIX
    with: {}
    want: {type: pointer}
    skip: the cost matrix is a pointer, which our host cannot give to another process
  - name: devices
    about: key-devices
    key: DEVICES
    with: {hostname: n2}
    want: {members: [{fabric_device: {fabric_device_name: hsn0, hostname: n2}}, {fabric_device: {fabric_device_name: eth0, hostname: n2}}]}
  - {name: device-by-name, about: key-device, key: DEVICE, with: {hostname: n2, fabric_device_name: eth0}, want: {hostname: n2, fabric_device_vendor: Bolt}}
  - {name: device-by-id, about: key-device, key: DEVICE, with: {device_id: "n3:hsn0"}, want: {hostname: n3, fabric_device_name: hsn0}}
  - name: device-entries
    about: device-optional-entries
    key: DEVICE
    with: {hostname: n3, fabric_device_name: hsn0}
    want:
      fabric_device_index: {uint32: 2}
      fabric_device_vendorid: x100
      fabric_device_driver: acme
      fabric_device_firmware: "1.2"
      fabric_device_address: {type: string}
      fabric_device_coordinates: {type: geometry}
      fabric_device_mtu: {size: 4096}
      fabric_device_speed: {size: 100000000000}
      fabric_device_state: link_up
      fabric_device_type: InfiniBand
  - {name: coordinates, about: key-coordinates, key: COORDINATES, with: {hostname: n3}, want: [{osname: hsn0, coordinates: {includes: [{view: logical_view}]}}]}
  - {name: own-coordinates, about: key-coordinates, key: COORDINATES, with: {}, want: {members: [{uuid: "n1:hsn0"}, {uuid: "n1:eth0"}]}}
  - {name: endpoints, about: key-endpoints, key: ENDPT, with: {procid: "a:0"}, want: {members: [{osname: hsn0}, {osname: eth0}]}}
steps:
  - by: "a:0"
    query_info: {keys: ["fabric_${key}"], qualifiers: "${with}"}
    expect: {values: {"fabric_${key}": "${want}"}}
---
id: fabric.key-by-get
title: A fabric key, by a get with the same qualifiers
requirements: ["fabric.${about}"]
skip_under_library: a host registers one value of each key with a library, and is not asked about qualifiers
nodes: *nodes
jobs: *jobs
fabric: *fabric
rows: *keys
steps:
  - by: "a:0"
    get: {key: "PMIX_FABRIC_${key}", proc: "a:0", info: "${with}"}
    expect: {value: "${want}"}
---
id: fabric.registered-key
title: A fabric key that the host has registered, by a get in its realm
requirements: ["fabric.${about}"]
nodes: *nodes
jobs: *jobs
fabric: *fabric
rows:
  - {name: vendor, about: key-identity, key: VENDOR, with: {}, want: {string: Acme}}
  - {name: identifier, about: key-identity, key: IDENTIFIER, with: {}, want: {string: fast}}
  - {name: num-devices, about: key-identity, key: NUM_DEVICES, with: {}, want: {size: 3}}
  - {name: groups, about: key-groups, key: GROUPS, with: {}, want: "0:n1,n2;1:n3"}
  - {name: planes, about: key-planes, key: PLANE, with: {}, want: {members: [red, green]}}
  - {name: switches, about: key-switches, key: SWITCH, with: {}, want: {count: 3}}
  - {name: dims, about: key-dims, key: DIMS, with: {}, want: {uint32: [3, 3]}}
  - {name: devices, about: key-devices, key: DEVICES, with: {node_info: true, hostname: n3}, want: [{fabric_device: {fabric_device_name: hsn0, hostname: n3}}]}
steps:
  - by: "a:0"
    get: {key: "PMIX_FABRIC_${key}", proc: "a:*", info: "${with}"}
    expect: {value: "${want}"}
---
id: fabric.switch-peers
title: For each device, its switch and the ranks on that
requirements: [fabric.key-switch-peers]
nodes: *nodes
jobs: *jobs
fabric: *fabric
steps:
  - get: {key: PMIX_SWITCH_PEERS, proc: "a:2"}
    expect: {value: [{switch_peers: [{device_id: {type: string}}, {fabric_switch: {type: string}}, {switch_peers: "2"}]}]}
  - get: {key: PMIX_SWITCH_PEERS, proc: "a:1"}
    expect: {value: [&pair {switch_peers: {switch_peers: {members: ["0", "1"]}}}, *pair]}
---
id: fabric.keys-at-start
title: What the host has registered of a peer on another node is there without a fence
requirements: [fabric.keys-at-start]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
fabric: [{identifier: fast, device: hsn0}]
rows:
  - {name: endpoints, ask: {key: PMIX_FABRIC_ENDPT, proc: "a:1"}}
  - {name: coordinates, ask: {key: PMIX_FABRIC_COORDINATES, proc: "a:*", info: {node_info: true, hostname: n2}}}
  - {name: distances, ask: {key: PMIX_DEVICE_DISTANCES, proc: "a:1"}}
steps:
  - by: "a:0"
    get: "${ask}"
    expect: {value: [{uuid: "n2:hsn0", osname: hsn0}]}
---
id: fabric.key-any-process
title: A key of no realm is found whichever process is named
requirements: [fabric.key-any-process]
jobs: [{namespace: a, ranks: 2}]
fabric: [{identifier: fast, vendor: Acme}]
rows:
  - {name: peer, proc: "a:1"}
  - {name: stranger, proc: {nspace: nonesuch, rank: 7}}
steps:
  - by: "a:0"
    get: {key: PMIX_FABRIC_VENDOR, proc: "a:*"}
    expect: {value: Acme}
  - by: "a:0"
    get: {key: PMIX_FABRIC_VENDOR, proc: "${proc}", info: {timeout: 1}}
    expect: {value: Acme}
---
id: fabric.devices
title: Rules that every description of a device keeps
requirements: "${cites}"
nodes: *nodes
jobs: *jobs
fabric: *fabric
rows:
  - {name: devices_are_described, cites: [fabric.device-id-first, fabric.device-required-entries, fabric.device-pci-id]}
  - {name: coordinates_are_unique, cites: [fabric.coordinates-unique]}
steps:
  - c: "fabric_${name}"
