# What the scheduler does with requests for allocations, where the documents leave a choice.

title: The first free nodes are granted in a new session
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - by: a
    allocation_request: {directive: new, info: {alloc_num_nodes: 1, alloc_req_id: r}}
    expect: {values: {alloc_id: alloc-2, session_id: 2, alloc_req_id: r, alloc_node_list: n2}}
  - {by: a, allocation_request: {directive: new, info: {alloc_num_nodes: 1, alloc_req_id: r}}, expect: EXISTS}
  - {by: a, allocation_request: {directive: release, info: {alloc_req_id: r}}}
  - by: a
    query_info: {keys: [query_alloc_status], qualifiers: {query_refresh_cache: true, alloc_req_id: r}}
    expect: {values: {query_alloc_status: released}}
  - {by: a, allocation_request: {directive: extend, info: {alloc_id: alloc-2, alloc_num_nodes: 1}}, expect: NOT_FOUND}
  - by: a
    allocation_request: {directive: new, info: {alloc_node_list: "n3,n3", alloc_num_nodes: 2}}
    expect: {values: {alloc_node_list: "n3,n2"}}
---
title: A request waits until nodes come free
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 2, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - by: "a:0"
    background: true
    allocation_request: {directive: new, info: {alloc_num_nodes: 2, alloc_req_id: r}}
    expect: {elapsed: 6s..7s}
  - sleep: 1s
  - by: "a:1"
    query_info: {keys: [query_alloc_status], qualifiers: {query_refresh_cache: true, alloc_req_id: r}}
    expect: {values: {query_alloc_status: pending}}
  - sleep: 5s
  - {by: b, finalize: {}}
  - {by: b, exit: 0}
  - sleep: 1s
  - by: "a:1"
    query_info: {keys: [query_alloc_status], qualifiers: {query_refresh_cache: true, alloc_req_id: r}}
    expect: {values: {query_alloc_status: granted}}
---
title: A waiting request ends by a timeout, a cancel or the loss of a node
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 2, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - by: "a:0"
    allocation_request: {directive: extend, info: {alloc_num_nodes: 2, alloc_req_id: t, timeout: 3}}
    expect: {status: TIMEOUT, elapsed: 3s..4s}
  - by: "a:0"
    query_info: {keys: [query_alloc_status], qualifiers: {query_refresh_cache: true, alloc_req_id: t}}
    expect: {values: {query_alloc_status: denied}}
  - by: "a:0"
    background: true
    allocation_request: {directive: extend, info: {alloc_num_nodes: 2, alloc_req_id: c}}
    expect: JOB_CANCELED
  - sleep: 1s
  - {by: "a:1", allocation_request: {directive: req_cancel, info: {alloc_req_id: other}}, expect: NOT_FOUND}
  - {by: "a:1", allocation_request: {directive: req_cancel, info: {alloc_req_id: c}}}
  - by: "a:0"
    query_info: {keys: [query_alloc_status], qualifiers: {query_refresh_cache: true, alloc_req_id: c}}
    expect: {values: {query_alloc_status: canceled}}
  - {by: "a:1", allocation_request: {directive: req_cancel}, expect: NOT_FOUND}
  - by: "a:0"
    background: true
    allocation_request: {directive: extend, info: {alloc_num_nodes: 2}}
    expect: OUT_OF_RESOURCE
  - sleep: 1s
  - fault: {node_down: n3}
---
title: A request ends with its requester unless nobody waits for it
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 2, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - by: "a:0"
    allocation_request: {directive: new, info: {alloc_num_nodes: 2, alloc_req_id: stays, alloc_not_waiting: true}}
  - by: "a:0"
    background: true
    allocation_request: {directive: new, info: {alloc_num_nodes: 2, alloc_req_id: goes}}
    expect: TERMINATED
  - sleep: 1s
  - fault: {kill: "a:0"}
  - by: "a:1"
    query_info: {keys: [query_alloc_status], qualifiers: {query_refresh_cache: true, alloc_req_id: goes}}
    expect: {values: {query_alloc_status: canceled}}
  - by: "a:1"
    query_info: {keys: [query_alloc_status], qualifiers: {query_refresh_cache: true, alloc_req_id: stays}}
    expect: {values: {query_alloc_status: pending}}
---
title: A denial that nobody waits for comes as an event
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - register_event_handler: {codes: NOTIFY_ALLOC_COMPLETE}
  - {by: a, allocation_request: {directive: new, info: {alloc_num_nodes: 9, alloc_not_waiting: true}}}
  - {await_event: {timeout: 1s}, expect: {values: {alloc_id: alloc-2, event_text_message: {contains: cannot}}}}
---
title: Malformed requests are refused
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
queues: [{name: off, status: down}, {name: short, time_limit: 1m}]
rows:
  - {name: nothing, d: new, info: {}, want: BAD_PARAM}
  - {name: no-extension, d: extend, info: {}, want: BAD_PARAM}
  - {name: directive, d: 128, info: {}, want: NOT_SUPPORTED}
  - {name: count, d: new, info: {alloc_num_nodes: {string: x}}, want: BAD_PARAM}
  - {name: letters, d: extend, info: {alloc_time: 1h}, want: BAD_PARAM}
  - {name: fields, d: extend, info: {alloc_time: "1:1:1:1:1:1"}, want: BAD_PARAM}
  - {name: long, d: extend, info: {alloc_time: "4294967295:0:0:0:0"}, want: BAD_PARAM}
  - {name: memory, d: new, info: {alloc_num_nodes: 1, alloc_mem_size: -1}, want: BAD_PARAM}
  - {name: node, d: new, info: {alloc_node_list: n9}, want: BAD_PARAM}
  - {name: excluded, d: new, info: {alloc_num_nodes: 1, alloc_exclude: "n["}, want: BAD_PARAM}
  - {name: timeout, d: new, info: {alloc_num_nodes: 1, timeout: -1}, want: BAD_PARAM}
  - {name: loan, d: release, info: {alloc_lend: soon}, want: BAD_PARAM}
  - {name: unnamed-block, d: new, info: {alloc_num_blocks: 1}, want: BAD_PARAM}
  - {name: block, d: new, info: {alloc_res_block: x}, want: NOT_FOUND}
  - {name: queue-down, d: new, info: {alloc_num_nodes: 1, alloc_queue: off}, want: RESOURCE_BUSY}
  - {name: queue-limit, d: new, info: {alloc_num_nodes: 1, alloc_queue: short, alloc_time: "61"}, want: OUT_OF_RESOURCE}
  - {name: in-use, d: release, info: {alloc_node_list: n1}, want: RESOURCE_BUSY}
  - {name: nothing-idle, d: release, info: {alloc_lend: "1"}, want: RESOURCE_BUSY}
  - {name: nothing-lent, d: reaquire, info: {}, want: NOT_FOUND}
  - {name: requestor, d: extend, info: {requestor: {nspace: x, rank: 0}}, want: NOT_FOUND}
steps:
  - allocation_request: {directive: "${d}", info: "${info}"}
    expect: {status: "${want}", values: {event_text_message: {type: string}}}
---
title: An extension adds its time within the limit of the queue
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
queues: [{name: q, time_limit: 2m}]
allocations: [{id: own, queue: q, time_limit: 1m}]
steps:
  - {by: a, allocation_request: {directive: extend, info: {alloc_time: {uint32: 30}}}}
  - by: a
    query_info: {keys: [time_remaining], qualifiers: {query_refresh_cache: true}}
    expect: {values: {time_remaining: 89}}
  - {by: a, allocation_request: {directive: extend, info: {alloc_time: "31"}}, expect: OUT_OF_RESOURCE}
  - {by: a, allocation_request: {directive: new, info: {alloc_num_nodes: 1, alloc_queue: q, alloc_req_id: r}}}
  - sleep: 119s
  - by: a
    query_info: {keys: [query_alloc_status], qualifiers: {query_refresh_cache: true, alloc_req_id: r}}
    expect: {values: {query_alloc_status: granted}}
  - sleep: 2s
  - by: a
    query_info: {keys: [query_alloc_status], qualifiers: {query_refresh_cache: true, alloc_req_id: r}}
    expect: {values: {query_alloc_status: expired}}
---
title: An allocation that runs out kills its jobs if the scenario says so
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
allocations: [{id: own, time_limit: 1m, on_expiry: "${name}"}]
rows: [{name: continue, want: SUCCESS}, {name: terminate, want: TERMINATED}]
steps:
  - sleep: 59s
  - fence: {}
  - sleep: 2s
  - {by: a, fence: {}, expect: "${want}"}
---
title: A job that was spawned into an allocation ends with it
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, nodes: n1}, {namespace: b, spawned: true}]
steps:
  - {by: a, allocation_request: {directive: new, info: {alloc_num_nodes: 1, alloc_time: "10"}}}
  - {by: a, spawn: {apps: [{cmd: b}], info: {alloc_id: nowhere}}, expect: ANY_ERROR}
  - {by: a, spawn: {apps: [{cmd: b}], info: {alloc_id: alloc-2}}}
  - {by: b, fence: {}}
  - by: a
    allocation_request: {directive: release, info: {alloc_id: alloc-2, alloc_num_nodes: 1}}
    expect: RESOURCE_BUSY
  - sleep: 11s
  - {by: b, fence: {}, expect: TERMINATED}
  - {by: a, fence: {}}
---
title: A spawn uses the nodes that its session holds now
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, nodes: "n[1-2]"}]
steps:
  - {by: a, allocation_request: {directive: extend, info: {alloc_node_list: n3}}}
  - {by: a, allocation_request: {directive: release, info: {alloc_node_list: n2, alloc_req_id: r}}}
  - by: a
    query_info: {keys: [query_alloc_status], qualifiers: {query_refresh_cache: true, alloc_req_id: r}}
    expect: {values: {query_alloc_status: granted}}
  - {by: a, spawn: {apps: [{cmd: a, maxprocs: 4}]}, save: {child: value}}
  - {by: a, resolve_nodes: "${child}", expect: {value: "n1,n3"}}
---
title: Lent nodes come back when their borrower has done
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 2, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
allocations: [{id: own, nodes: "n1,n3"}]
steps:
  - by: "a:0"
    allocation_request: {directive: release, info: {alloc_lend: "10"}}
    expect: {values: {alloc_node_list: n3}}
  - by: b
    allocation_request: {directive: new, info: {alloc_num_nodes: 1, alloc_time: "5"}}
    expect: {values: {alloc_node_list: n3}}
  - {by: "a:0", allocation_request: {directive: reaquire}, expect: {values: {alloc_node_list: n3}, elapsed: 4s..6s}}
---
title: Releasing all of an allocation ends its jobs and its waiting requests
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 2, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - by: "a:0"
    allocation_request: {directive: extend, info: {alloc_num_nodes: 2, alloc_req_id: r, alloc_not_waiting: true}}
  - {by: "a:0", allocation_request: {directive: release}, expect: [SUCCESS, TERMINATED]}
  - sleep: 1s
  - {by: a, fence: {}, expect: TERMINATED}
  - by: b
    query_info: {keys: [query_alloc_status], qualifiers: {query_refresh_cache: true, alloc_req_id: r}}
    expect: {values: {query_alloc_status: denied}}
