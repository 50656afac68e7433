id: fabric.rounds
title: An object is registered and deregistered twelve times, and is filled each time
requirements: [fabric.register, fabric.deregister, fabric.register-again]
nodes: &nodes [{name: "n[1-2]"}]
jobs: &jobs [{namespace: a, ranks: 1}]
fabric: &fabric [{identifier: fast, vendor: Acme}, {identifier: slow, vendor: Bolt, nodes: n1}]
rows: &forms
  - {name: blocking, form: ""}
  - {name: nb, form: _nb}
steps:
  - c: fabric_is_the_hosts
  - repeat: 12
    steps:
      - "fabric_register${form}": {}
        expect: &fast {values: {fabric_vendor: Acme, fabric_identifier: fast, fabric_num_devices: 2}}
      - "fabric_deregister${form}": {}
---
id: fabric.many-objects
title: Over 256 objects are registered at once, and each outlasts the deregistration of those before it
requirements: [fabric.register, fabric.deregister]
nodes: *nodes
jobs: *jobs
fabric: *fabric
steps:
  - c: fabric_is_the_hosts
  - repeat: 258
    steps:
      - {fabric_register: {name: "o${i}"}, expect: *fast}
  - repeat: 258
    steps:
      - {c: {name: fabric_contents, with: "o${i}"}, expect: *fast}
      - fabric_deregister: {name: "o${i}"}
---
id: fabric.update-rounds
title: In twelve rounds of updates, two objects stay with their own fabrics
requirements: [fabric.update, fabric.by-vendor]
nodes: *nodes
jobs: *jobs
fabric: *fabric
rows: *forms
steps:
  - c: fabric_is_the_hosts
  - fabric_register: {name: one}
  - fabric_register: {name: two, info: {fabric_vendor: Bolt}}
  - repeat: 12
    steps:
      - {"fabric_update${form}": {name: one}, expect: *fast}
      - {"fabric_update${form}": {name: two}, expect: {values: {fabric_identifier: slow, fabric_num_devices: 1}}}
---
id: fabric.after-failure
title: A registration that follows a failed one fills its object
requirements: [fabric.register]
nodes: *nodes
jobs: *jobs
fabric: *fabric
rows: *forms
steps:
  - c: fabric_is_the_hosts
  - fault: {fail: fabric}
  - "fabric_register${form}": {name: failed}
    note: Its status is for fabric.host-error to judge.
    expect: {status: ANY, upcall: {}}
  - {"fabric_register${form}": {name: next}, expect: *fast}
---
id: fabric.many-devices
title: A fabric of over 256 devices is described whole
requirements: [fabric.required-entries, fabric.optional-entries, fabric.host-device-index]
nodes: [{name: "n[1-258]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
fabric: [{identifier: fast, nodes_per_switch: 2, switches_per_group: 1}]
steps:
  - fabric_register: {}
    expect: {values: {fabric_num_devices: 258, fabric_groups: {contains: "127:n255,n256;128:n257,n258"}}}
  - fabric_register: {name: last, info: {fabric_device_index: 257}, required: [fabric_device_index]}
    expect: {values: {fabric_device_index: 257, fabric_device: {hostname: n258}}}
