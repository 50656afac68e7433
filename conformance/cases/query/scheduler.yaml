id: query.queues
title: The scheduler's queues and their status
requirements: [query.queue-list, query.queue-status]
jobs: [{namespace: app, ranks: 1}]
queues: [batch, {name: debug, status: draining}]
steps:
  - query_info: {keys: [query_queue_list]}
    expect: {values: {query_queue_list: {members: [batch, debug]}}, unsupported: [NOT_FOUND]}
  - query_info: {keys: [query_queue_status]}
    expect:
      values: {query_queue_status: {all_of: [{contains: batch}, {contains: draining}]}}
      unsupported: [NOT_FOUND]
  - query_info: {keys: [query_queue_status], qualifiers: {alloc_queue: debug}}
    expect: {values: {query_queue_status: {all_of: [{contains: debug}, {not: {contains: batch}}]}}}
---
id: query.allocations
title: Allocations, their requests and their nodes
requirements: [query.alloc-ids, query.alloc-status, query.allocation]
nodes: [near, far]
jobs: [{namespace: app, ranks: 1, nodes: near}]
allocations: &allocations
  - {id: mine, request_id: first, properties: {account: physics, project: ocean}}
  - {id: theirs, session: 2, nodes: far}
  - {id: next, request_id: second, status: pending}
steps:
  - query_info: {keys: [query_alloc_ids]}
    expect: {values: {query_alloc_ids: {includes: [mine, theirs]}}, unsupported: [NOT_FOUND]}
  - query_info: {keys: [query_alloc_status], qualifiers: {alloc_req_id: second}}
    expect: {values: {query_alloc_status: {type: string}}, unsupported: [NOT_FOUND]}
  - query_info: {keys: [query_alloc_status], qualifiers: {alloc_req_id: never-made}}
    expect: ANY_ERROR
  - query_info: {keys: [query_allocation], qualifiers: {alloc_id: theirs}}
    expect:
      values: {query_allocation: {all_of: [{contains: far}, {not: {contains: near}}]}}
      unsupported: [NOT_FOUND]
---
id: query.alloc-properties
title: An allocation's properties, all or one
requirements: [query.alloc-properties]
nodes: [near, far]
jobs: [{namespace: app, ranks: 1, nodes: near}]
allocations: *allocations
steps:
  - query_info: {keys: [query_alloc_properties], qualifiers: {alloc_id: mine}}
    expect:
      values: {query_alloc_properties: {account: physics, project: ocean}}
      unsupported: [NOT_FOUND]
  - query_info: {keys: [query_alloc_properties], qualifiers: {alloc_id: mine, alloc_property: account}}
    expect: {values: {query_alloc_properties: [{account: physics}]}}
  - query_info: {keys: [query_alloc_properties]}
    expect: ANY_ERROR
---
id: query.resource-blocks
title: Resource blocks and the smallest unit
requirements: [query.res-blocks, query.res-block-def, query.min-alloc-unit]
jobs: [{namespace: app, ranks: 1}]
resource_blocks:
  - {name: slice, resources: {core: 2}, minimum: true}
  - {name: accelerated, resources: {core: 8, gpu: 1}}
steps:
  - c: {name: query_needs_type, with: {data_type: RESOURCE_UNIT}}
  - query_info: {keys: [query_res_blocks]}
    expect: {values: {query_res_blocks: {members: [slice, accelerated]}}, unsupported: [NOT_FOUND]}
  - query_info: {keys: [query_res_block_def], qualifiers: {resource_block_name: accelerated}}
    expect:
      values: {query_res_block_def: {members: [{type: core, count: 8}, {type: gpu, count: 1}]}}
      unsupported: [NOT_FOUND]
  - query_info: {keys: [query_min_alloc_unit]}
    expect: {values: {query_min_alloc_unit: [{type: core, count: 2}]}, unsupported: [NOT_FOUND]}
---
id: query.available-slots
title: Free slots are counted for each session, and grow when a process ends
requirements: [query.available-slots, query.requester]
nodes: [{name: small, slots: 4}, {name: large, slots: 10}]
jobs:
  - {namespace: app, ranks: 2, nodes: small}
  - {namespace: other, ranks: 1, nodes: large, session: 2}
steps:
  - by: app:0
    query_info: {keys: [query_available_slots]}
    expect: {values: {query_available_slots: {uint32: 2}}, unsupported: [NOT_FOUND]}
  - by: app:0
    query_info: {keys: [query_available_slots], qualifiers: {session_id: 2}}
    expect: {values: {query_available_slots: {uint32: 9}}}
  - {by: "app:1", finalize: {}}
  - {by: "app:1", exit: 0}
  - by: app:0
    query_info: {keys: [query_available_slots], qualifiers: {query_refresh_cache: true}}
    expect: {values: {query_available_slots: {uint32: 3}}}
---
id: query.time-remaining
title: The time left is that of the caller's allocation, or of a named namespace's
requirements: [query.time-remaining, query.requester]
jobs:
  - {namespace: app, ranks: 1}
  - {namespace: other, ranks: 1, session: 2}
allocations:
  - {id: short, time_limit: 10m}
  - {id: long, time_limit: 2h, session: 2}
steps:
  - by: app
    query_info: {keys: [time_remaining]}
    expect:
      values: {time_remaining: {all_of: [{type: uint32}, {between: [570, 600]}]}}
      unsupported: [NOT_FOUND]
  - by: app
    query_info: {keys: [time_remaining], qualifiers: {nspace: other}}
    expect: {values: {time_remaining: {between: [7170, 7200]}}}
---
id: query.devices
title: A node's devices, all or of one type
requirements: [query.devices]
nodes: [here, there]
jobs: [{namespace: app, ranks: 1, nodes: here}]
devices:
  - {name: gpu0, type: gpu}
  - {name: gpu1, type: gpu, nodes: there}
  - {name: eth0, type: network}
steps:
  - c: {name: query_needs_type, with: {data_type: DEVICE}}
  - query_info: {keys: [query_devices]}
    expect:
      values: {query_devices: {members: [{osname: gpu0, type: gpu}, {osname: eth0, type: network}]}}
      unsupported: [NOT_FOUND]
  - query_info: {keys: [query_devices], qualifiers: {device_type: network}}
    expect: {values: {query_devices: [{osname: eth0}]}}
