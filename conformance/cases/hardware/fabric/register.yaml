id: fabric.register
title: A registration fills the object with the default fabric's information
requirements: "${cites}"
nodes: &nodes [{name: "n[1-2]"}]
jobs: &jobs [{namespace: a, ranks: 1}]
fabric: &fabric
  - {identifier: fast, vendor: Acme, plane: red}
  - {identifier: fast, vendor: Acme, plane: blue, nodes: n1}
  - {identifier: slow, vendor: Bolt, plane: green}
rows:
  - {name: blocking, verb: fabric_register, cites: [fabric.register, fabric.required-entries, fabric.default, fabric.host-default]}
  - {name: nb, verb: fabric_register_nb, cites: [fabric.register-callback-once]}
steps:
  - c: fabric_is_the_hosts
  - "${verb}": {}
    expect: {values: {fabric_vendor: {string: Acme}, fabric_identifier: {string: fast}, fabric_num_devices: {size: 2}}}
  - sleep: 200ms
  - initialized: {}
---
id: fabric.register-whatever-there-is
title: A registration for no fabric fails, and one for the target's own fails or has the required entries
requirements: [fabric.register-ends, fabric.required-entries]
jobs: *jobs
rows:
  - {name: blocking, verb: fabric_register}
  - {name: nb, verb: fabric_register_nb}
steps:
  - "${verb}": {name: own}
    expect: ANY
    save: {answer: status}
  - c: {name: own_fabric_is_described, with: {status: "${answer}"}}
  - "${verb}": {name: none, info: {fabric_identifier: pmixsim-nonesuch}, required: [fabric_identifier]}
    expect: ANY_ERROR
---
id: fabric.select
title: A directive selects another fabric, and one that fits none is an error
requirements: ["fabric.by-${name}", fabric.host-selects]
nodes: *nodes
jobs: *jobs
fabric: *fabric
rows:
  - {name: plane, value: blue, want: {fabric_identifier: fast, fabric_num_devices: 1}}
  - {name: identifier, value: slow, want: {fabric_identifier: slow, fabric_vendor: Bolt}}
  - {name: vendor, value: Bolt, want: {fabric_identifier: slow, fabric_vendor: Bolt}}
steps:
  - c: fabric_is_the_hosts
  - fabric_register: {info: {"fabric_${name}": "${value}"}}
    expect: {values: "${want}"}
  - fabric_register: {name: other, info: {"fabric_${name}": nonesuch}}
    expect: ANY_ERROR
---
id: fabric.name
title: The object's name is left as it was
requirements: [fabric.name]
nodes: *nodes
jobs: *jobs
fabric: *fabric
steps:
  - fabric_register: {name: mine}
  - c: {name: fabric_keeps_its_name, with: mine}
---
id: fabric.index
title: Objects for two fabrics have different indexes
requirements: [fabric.index]
nodes: *nodes
jobs: *jobs
fabric: *fabric
steps:
  - c: fabric_is_the_hosts
  - fabric_register: {name: one}
    save: {first: values.index}
  - fabric_register: {name: two, info: {fabric_vendor: Bolt}}
    expect: {values: {index: {not: "${first}"}}}
---
id: fabric.optional-entries
title: The object has the plane, groups and shape
requirements: [fabric.optional-entries]
nodes: &four [{name: "n[1-4]"}]
jobs: *jobs
fabric: &grouped [{identifier: fast, plane: red, nodes_per_switch: 2, switches_per_group: 1}]
steps:
  - c: fabric_is_the_hosts
  - fabric_register: {}
    expect:
      values:
        fabric_plane: red
        fabric_groups: "0:n1,n2;1:n3,n4"
        fabric_dims: {type: uint32}
        fabric_shape: {type: data_array}
        fabric_shape_string: {contains: x}
---
id: fabric.cost-matrix
title: The cost matrix has a row and a column for each device
requirements: [fabric.cost-matrix]
skip_under_library: the cost matrix is a pointer, which our host cannot give to another process
nodes: *four
jobs: *jobs
fabric: *grouped
steps:
  - c: fabric_is_the_hosts
  - fabric_register: {}
    expect: {values: {fabric_num_devices: 4, fabric_cost_matrix: [&row {count: 4}, *row, *row, *row]}}
---
id: fabric.forwarded
title: The host gets the registration, with its directives
requirements: [fabric.forwarded]
nodes: *nodes
jobs: *jobs
fabric: *fabric
steps:
  - fabric_register: {info: {fabric_vendor: Acme, fabric_plane: blue}}
    expect: {status: ANY, upcall: {fabric_vendor: Acme, fabric_plane: blue}}
---
id: fabric.host-error
title: A request that the host fails is not reported as a success
requirements: [fabric.host-error]
nodes: *nodes
jobs: *jobs
fabric: *fabric
steps:
  - c: fabric_is_the_hosts
  - fault: {fail: fabric}
  - fabric_register: {}
    expect: ANY_ERROR
---
id: fabric.without-host
title: Under a host without a fabric function, a registration fails unless the library knows the fabric
requirements: [fabric.register-ends]
host: {without: [fabric]}
jobs: *jobs
steps:
  - fabric_register: {name: own}
    expect: ANY
    save: {answer: status}
  - c: {name: own_fabric_is_described, with: {status: "${answer}"}}
  - fabric_register: {name: none, info: {fabric_identifier: pmixsim-nonesuch}, required: [fabric_identifier]}
    expect: ANY_ERROR
---
id: fabric.host-device-index
title: A device's index names it, and comes back
requirements: [fabric.host-device-index]
nodes: *nodes
jobs: *jobs
fabric: *fabric
steps:
  - c: fabric_is_the_hosts
  - fabric_register: {info: {fabric_device_index: 1}, required: [fabric_device_index]}
    expect: {values: {fabric_device_index: {uint32: 1}}}
  - fabric_register: {name: beyond, info: {fabric_device_index: 2}, required: [fabric_device_index]}
    expect: ANY_ERROR
---
id: fabric.deregister
title: An object is deregistered, and another is none the worse
requirements: "${cites}"
nodes: *nodes
jobs: *jobs
fabric: *fabric
rows:
  - {name: blocking, verb: fabric_deregister, cites: [fabric.deregister, fabric.register-again]}
  - {name: nb, verb: fabric_deregister_nb, cites: [fabric.deregister-callback-once]}
steps:
  - c: fabric_is_the_hosts
  - fabric_register: {name: one}
  - fabric_register: {name: two}
  - "${verb}": {name: one}
  - sleep: 200ms
  - c: {name: fabric_contents, with: two}
    expect: {values: {fabric_vendor: Acme}}
  - fabric_register: {name: one}
    expect: {values: {fabric_vendor: Acme}}
