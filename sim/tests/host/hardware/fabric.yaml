# The simulator's fabric: its costs, its keys and its changes.

title: A cost counts the switches on the way
nodes: [{name: "n[1-5]"}]
jobs: [{namespace: a, ranks: 1}]
fabric: {identifier: f, nodes_per_switch: 2, switches_per_group: 2}
steps:
  - fabric_register: {}
    expect:
      values:
        index: 0
        fabric_vendor: pmixsim
        fabric_shape_string: 2x2x2
        fabric_cost_matrix: [[0, 1, 2, 2, 4], [1, 0, 2, 2, 4], [2, 2, 0, 1, 4], [2, 2, 1, 0, 4], [4, 4, 4, 4, 0]]
  - get: {key: pmix.fab.coords, info: {hostname: n4}}
    expect:
      value: [{fabric: 0, coordinates: [{view: logical_view, coord: [0, 1, 1]}, {view: physical_view, coord: [1, 1]}]}]
---
title: A large fabric has no cost matrix
nodes: [{name: "n[1-1025]"}]
jobs: [{namespace: a, ranks: 1}]
fabric: {identifier: f}
steps:
  - {fabric_register: {}, expect: {values: {fabric_num_devices: 1025}}}
  - {get: {key: PMIX_FABRIC_COST_MATRIX}, expect: NOT_FOUND}
---
title: Without the section there is no fabric
jobs: [{namespace: a, ranks: 1}]
steps:
  - {fabric_register: {}, expect: NOT_FOUND}
  - query_info:
      - fabric_vendor
      - fabric_cost_matrix
      - fabric_dims
      - fabric_plane
      - fabric_devices
      - fabric_device
      - fabric_coordinates
      - fabric_endpt
      - switch_peers
    expect: NOT_FOUND
---
title: A host without the fabric slot does not support registration
jobs: [{namespace: a, ranks: 1}]
host: {without: [fabric]}
steps:
  - {fabric_register: {}, expect: NOT_SUPPORTED}
---
title: A lost node changes the object only when the program is ready
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1}]
fabric: [{identifier: f}, {identifier: g, nodes: n1}]
steps:
  - fabric_register: {}
  - register_event_handler: {name: any}
  - fault: {node_down: n3}
  - sleep: 1s
  - {c: fabric_contents, expect: {values: {fabric_cost_matrix: [[0, 1, 1], [1, 0, 1], [1, 1, 0]]}}}
  - {fabric_update: {}, expect: {values: {fabric_cost_matrix: [[0, 1, 65535], [1, 0, 65535], [65535, 65535, 0]]}}}
  - register_event_handler: {name: pending, codes: [fabric_update_pending]}
  - register_event_handler: {name: updated, codes: [fabric_updated]}
  - fault: {partition: [n1, n2]}
  - {await_event: pending, expect: {values: {fabric_index: 0}}}
  - await_event: updated
  - {c: fabric_contents, expect: {values: {fabric_cost_matrix: {includes: [[0, 65535, 65535]]}}}}
  - query_info: {keys: [fabric_device_state], qualifiers: {hostname: n2}}
    expect: {values: {fabric_device_state: link_down}}
---
title: A daemon registers and is told of a change
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1}]
fabric: [{identifier: f}, {identifier: g, nodes: n1}]
steps:
  - {by: n2, fabric_register: {}}
  - {by: n2, register_event_handler: {codes: [fabric_update_pending]}}
  - fault: {node_down: n3}
  - {by: n2, await_event: {}}
---
title: Beyond a partition the fabric is out of reach and the object stays
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1}]
fabric: [{identifier: f}, {identifier: g, nodes: n1}]
steps:
  - fabric_register: {}
  - fault: {partition: [n2, n1]}
  - {by: a, fabric_update: {}, expect: UNREACH}
  - {by: a, c: fabric_contents, expect: {values: {fabric_identifier: f}}}
  - {by: a, fabric_deregister: {}}
---
title: A device is found by its UUID anywhere and by its name on a node
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1}]
fabric: [{identifier: f}, {identifier: g, nodes: n1}]
steps:
  - {fabric_register: {info: {device_id: "n3:net0"}}, expect: {values: {fabric_device_index: 2}}}
  - {fabric_register: {info: {device_id: net1}}, expect: {values: {index: 1, fabric_device: {hostname: n1}}}}
  - {get: {key: PMIX_FABRIC_DEVICE_ADDRESS, info: {nodeid: 1}}, expect: {value: "02:00:00:00:00:01"}}
  - {get: {key: PMIX_FABRIC_DEVICE, info: {device_id: "n3:net0", hostname: n1}}, expect: NOT_FOUND}
  - {get: {key: PMIX_FABRIC_DEVICES, info: {fabric_index: 1, hostname: n2}}, expect: NOT_FOUND}
  - {get: {key: PMIX_FABRIC_DEVICES, info: {hostname: x}}, expect: NOT_FOUND}
  - {get: {key: PMIX_FABRIC_DEVICE_MTU}, expect: NOT_FOUND}
  - {get: {key: PMIX_FABRIC_ENDPT, proc: "a:*"}, expect: NOT_FOUND}
  - {get: {key: PMIX_SWITCH_PEERS, proc: "a:*"}, expect: {value: {count: 2}}}
---
title: Each process has an endpoint of its own
nodes: [m, n]
jobs: [{namespace: a, ranks: 4}]
fabric: {identifier: f}
steps:
  - {get: {key: PMIX_FABRIC_ENDPT, proc: "a:3"}, expect: {value: [{uuid: "n:net0", endpt: "0x0000000000010001"}]}}
  - query_info: {keys: [fabric_endpt], qualifiers: {procid: "a:0"}}
    expect: {values: {fabric_endpt: [{endpt: "0x0000000000000000"}]}}
---
title: A malformed selector is a bad parameter
jobs: [{namespace: a, ranks: 1}]
fabric: {identifier: f}
rows:
  - {name: plane, key: VENDOR, info: {fabric_plane: {int: 1}}}
  - {name: index, key: DEVICES, info: {fabric_index: {string: x}}}
  - {name: device, key: DEVICE, info: {device_id: {int: 1}}}
  - {name: place, key: ENDPT, info: {fabric_device_index: {int: -1}}}
steps:
  - {fabric_register: {info: "${info}"}, expect: BAD_PARAM}
  - {get: {key: "PMIX_FABRIC_${key}", info: "${info}"}, expect: BAD_PARAM}
  - {fabric_register: {info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}
---
title: A blocking call would block in a handler
jobs: [{namespace: a, ranks: 1}]
fabric: {identifier: f}
steps:
  - fabric_register: {}
  - register_event_handler:
      steps:
        - {fabric_register: {}, expect: WOULD_BLOCK}
        - {fabric_update: {}, expect: WOULD_BLOCK}
        - fabric_deregister: {}
  - notify_event: {status: -5000, range: proc_local}
  - await_event: {}
  - {fabric_update: {}, expect: BAD_PARAM}
