id: fabric.update
title: An update gives the information of the fabric that the object is for
requirements: ["fabric.${about}"]
jobs: &jobs [{namespace: a, ranks: 1}]
fabric: &fabric [{identifier: fast, vendor: Acme}, {identifier: slow, vendor: Bolt}]
rows:
  - {name: blocking, verb: fabric_update, about: update, info: {}, want: fast}
  - {name: nb, verb: fabric_update_nb, about: update-callback-once, info: {}, want: fast}
  - {name: selected, verb: fabric_update, about: update, info: {fabric_vendor: Bolt}, want: slow}
steps:
  - c: fabric_is_the_hosts
  - fabric_register: {info: "${info}"}
  - "${verb}": {}
    expect: {values: {fabric_identifier: "${want}", fabric_num_devices: 1}}
  - sleep: 200ms
  - initialized: {}
---
id: fabric.update-sees-change
title: An update shows that a device's link has gone down
requirements: [fabric.update]
nodes: &nodes [{name: "n[1-2]"}]
jobs: *jobs
fabric: *fabric
steps:
  - c: fabric_is_the_hosts
  - fabric_register: {info: {fabric_device_index: 1}, required: [fabric_device_index]}
    expect: {values: {fabric_device: {fabric_device_state: link_up}}}
  - fault: {node_down: n2}
  - sleep: 500ms
  - fabric_update: {}
    expect: {values: {fabric_identifier: fast, fabric_device: {not: {fabric_device_state: link_up}}}}
---
id: fabric.update-names-index
title: The host is told the index of the fabric to update
requirements: [fabric.update-names-index]
jobs: *jobs
fabric: *fabric
steps:
  - c: fabric_is_the_hosts
  - fabric_register: {info: {fabric_vendor: Bolt}}
    save: {index: values.index}
  - fabric_update: {}
    expect: {status: ANY, upcall: {fabric_index: "${index}"}}
---
id: fabric.update-no-host
title: A server whose host has no fabric function cannot update
requirements: [fabric.update-no-host]
host: {without: [fabric]}
jobs: *jobs
steps:
  - by: node1
    fabric_update: {}
    expect: NOT_SUPPORTED
---
id: fabric.updated-event
title: FABRIC_UPDATED follows the handler of FABRIC_UPDATE_PENDING
requirements: [fabric.updated-event]
jobs: *jobs
fabric: *fabric
steps:
  - c: fabric_is_the_hosts
  - fabric_register: {}
  - register_event_handler: {name: pending, codes: [fabric_update_pending]}
  - register_event_handler: {name: updated, codes: [fabric_updated]}
  - by: node1
    notify_event_nb: {status: fabric_update_pending, range: local}
  - await_event: {handler: pending, timeout: 2s}
  - await_event: {handler: updated, timeout: 2s}
    note: No document says how a library is alerted to a change, so it may only relay its host's event and update nothing.
    expect: [SUCCESS, TIMEOUT]
    save: {answer: status}
  - {c: {name: fabric_was_updated, with: {status: "${answer}"}}, allow_unreached: true}
  - c: fabric_contents
    expect: {values: {fabric_identifier: fast}}
---
id: fabric.update-waits-for-handler
title: FABRIC_UPDATED does not come while the handler has yet to complete
requirements: [fabric.update-waits-for-handler]
jobs: *jobs
fabric: *fabric
steps:
  - fabric_register: {}
  - register_event_handler: {name: updated, codes: [fabric_updated]}
  - c: fabric_handler_holds_on
  - by: node1
    notify_event_nb: {status: fabric_update_pending, range: local}
  - await_event: {handler: updated, timeout: 500ms}
    expect: TIMEOUT
  - c: fabric_handler_lets_go
---
id: fabric.pending-event
title: The loss of a node is announced to a process that has registered
requirements: [fabric.pending-event]
nodes: *nodes
jobs: *jobs
fabric: *fabric
steps:
  - c: fabric_is_the_hosts
  - fabric_register: {}
  - register_event_handler: {name: pending, codes: [fabric_update_pending]}
  - fault: {node_down: n2}
  - await_event: {handler: pending, timeout: 2s}
