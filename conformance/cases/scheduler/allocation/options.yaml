id: allocation.node-list
title: PMIX_ALLOC_NODE_LIST gets those nodes
requirements: [allocation.node-list]
nodes: [{name: "n[1-4]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - allocation_request: {directive: new, info: {alloc_node_list: "n2,n4"}}
    save: {id: values.alloc_id}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: "${id}", query_refresh_cache: true}}
    expect: {values: {query_allocation: {all_of: [{count: 2}, {contains: n2}, {contains: n4}]}}}
---
id: allocation.exclude
title: PMIX_ALLOC_EXCLUDE keeps nodes out of the allocation
requirements: [allocation.exclude]
nodes: [{name: "n[1-4]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - allocation_request: {directive: new, info: {alloc_num_nodes: 1, alloc_exclude: "n2,n3"}}
    save: {id: values.alloc_id}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: "${id}", query_refresh_cache: true}}
    expect: {values: {query_allocation: {all_of: [{count: 1}, {contains: n4}]}}}
---
id: allocation.memory
title: PMIX_ALLOC_MEM_SIZE gets nodes with that much memory
requirements: [allocation.memory]
nodes: [{name: "n[1-2]"}, {name: fat, memory: 512GiB}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - allocation_request: {directive: new, info: {alloc_num_nodes: 1, alloc_mem_size: 100000}}
    save: {id: values.alloc_id}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: "${id}", query_refresh_cache: true}}
    expect: {values: {query_allocation: {all_of: [{count: 1}, {contains: fat}]}}}
---
id: allocation.blocks
title: PMIX_ALLOC_RES_BLOCK and PMIX_ALLOC_NUM_BLOCKS get that many of a defined block
requirements: [allocation.blocks]
nodes: [{name: "n[1-4]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
resource_blocks: [{name: half, resources: {core: 4}}]
steps:
  - allocation_request: {directive: new, info: {alloc_res_block: half, alloc_num_blocks: 3}}
    save: {id: values.alloc_id}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: "${id}", query_refresh_cache: true}}
    expect: {values: {query_allocation: {count: 2}}}
---
id: allocation.queue
title: PMIX_ALLOC_QUEUE directs the request to a queue
requirements: [allocation.queue]
nodes: [{name: "n[1-4]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
queues: [up]
steps:
  - allocation_request: {directive: new, info: {alloc_num_nodes: 1, alloc_queue: up}}
  - allocation_request: {directive: new, info: {alloc_num_nodes: 1, alloc_queue: nowhere}}
    expect: ANY_ERROR
---
id: allocation.not-waiting
title: With PMIX_ALLOC_NOT_WAITING the call returns before the nodes are free, and an event tells when they are
requirements: [allocation.not-waiting]
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - {by: a, register_event_handler: {codes: NOTIFY_ALLOC_COMPLETE}}
  - by: a
    allocation_request: {directive: new, info: {alloc_num_nodes: 2, alloc_not_waiting: true}}
  - {by: a, await_event: {timeout: 200ms}, expect: TIMEOUT}
  - {by: b, finalize: {}}
  - {by: b, exit: 0}
  - {by: a, await_event: {timeout: 2s}}
---
id: allocation.on-behalf
title: With PMIX_REQUESTOR the request is that of the process named
requirements: [allocation.on-behalf]
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
allocations: [{id: theirs, session: 2}]
steps:
  - by: a
    allocation_request: {directive: extend, info: {alloc_num_nodes: 1, requestor: "b:0"}}
  - by: b
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: theirs, query_refresh_cache: true}}
    expect: {values: {query_allocation: {count: 2}}}
