id: allocation.results
title: A granted request for more resources returns PMIX_ALLOC_ID
requirements: [allocation.id, allocation.results]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: allocation_request, directive: new}
  - {name: nb, verb: allocation_request_nb, directive: new}
  - {name: extend, verb: allocation_request, directive: extend}
steps:
  - "${verb}": {directive: "${directive}", info: {alloc_num_nodes: 1}}
    expect: {values: {alloc_id: {type: string}}}
---
id: allocation.denial
title: A request that is not granted ends in an error, with information on why
requirements: [allocation.denial, allocation.denial-passed]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: allocation_request}
  - {name: nb, verb: allocation_request_nb}
steps:
  - "${verb}": {directive: new, info: {alloc_num_nodes: 99}}
    note: The Standard has the host give the library a reason, but does not say that the caller gets it.
    expect: {status: ANY_ERROR, value: {type: data_array}, profiles: {standard: ANY_ERROR}}
---
id: allocation.new
title: A new allocation is apart from the requester's
requirements: [allocation.new]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
allocations: [{id: own}]
steps:
  - allocation_request: {directive: new, info: {alloc_num_nodes: 1}}
    expect: {values: {alloc_id: {not: own}}}
    save: {id: values.alloc_id}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: own, query_refresh_cache: true}}
    expect: {values: {query_allocation: {all_of: [{count: 1}, {contains: n1}]}}}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: "${id}", query_refresh_cache: true}}
    expect: {values: {query_allocation: {all_of: [{count: 1}, {contains: n2}]}}}
---
id: allocation.independent
title: The end of a new allocation leaves the requester's as it was
requirements: [allocation.independent]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
allocations: [{id: own}]
steps:
  - allocation_request: {directive: new, info: {alloc_num_nodes: 1}}
    save: {id: values.alloc_id}
  - allocation_request: {directive: release, info: {alloc_id: "${id}"}}
  - sleep: 500ms
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: own, query_refresh_cache: true}}
    expect: {values: {query_allocation: {all_of: [{count: 1}, {contains: n1}]}}}
---
id: allocation.num-nodes
title: PMIX_ALLOC_NUM_NODES gets that many nodes
requirements: [allocation.num-nodes]
nodes: [{name: "n[1-4]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - allocation_request: {directive: new, info: {alloc_num_nodes: 2}}
    save: {id: values.alloc_id}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: "${id}", query_refresh_cache: true}}
    expect: {values: {query_allocation: {count: 2}}}
---
id: allocation.num-cpus
title: PMIX_ALLOC_NUM_CPUS gets at least that many processing units
requirements: [allocation.num-cpus]
nodes: [{name: "n[1-4]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - allocation_request: {directive: new, info: {alloc_num_cpus: 40}}
    save: {id: values.alloc_id}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: "${id}", query_refresh_cache: true}}
    expect: {values: {query_allocation: {count: 3}}}
---
id: allocation.time
title: An allocation runs out after its PMIX_ALLOC_TIME
requirements: [allocation.time]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - allocation_request: {directive: new, info: {alloc_num_nodes: 1, alloc_time: "1"}}
    save: {id: values.alloc_id}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: "${id}", query_refresh_cache: true}}
    expect: {values: {query_allocation: {count: 1}}}
  - sleep: 2s
  - allocation_request: {directive: new, info: {alloc_num_nodes: 1, timeout: 2}}
    expect: {values: {alloc_id: {not: "${id}"}}}
---
id: allocation.time-format
title: A time is months:days:hours:minutes:seconds, read from the right
requirements: [allocation.time-format]
nodes: [{name: "n[1-4]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
allocations: [{id: own, time_limit: 1m}]
rows:
  - {name: seconds, time: "200", least: 190, most: 260}
  - {name: minutes, time: "5:00", least: 290, most: 360}
  - {name: days, time: "1:2:0:0", least: 93590, most: 93660}
steps:
  - allocation_request: {directive: extend, info: {alloc_time: "${time}"}}
  - by: a
    query_info: {keys: [time_remaining], qualifiers: {nspace: a, query_refresh_cache: true}}
    expect: {values: {time_remaining: {between: ["${least}", "${most}"]}}}
---
id: allocation.request-id
title: A request can be asked about by its PMIX_ALLOC_REQ_ID
requirements: [allocation.request-id]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: new}
  - {name: extend}
steps:
  - allocation_request: {directive: "${name}", info: {alloc_num_nodes: 1, alloc_req_id: mine}}
  - query_info: {keys: [query_alloc_status], qualifiers: {alloc_req_id: mine}}
    expect: {values: {query_alloc_status: {type: string}}}
---
id: allocation.by-id
title: PMIX_ALLOC_ID says which allocation a request changes
requirements: [allocation.by-id]
nodes: [{name: "n[1-4]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
allocations: [{id: own, time_limit: 1h}]
steps:
  - allocation_request: {directive: new, info: {alloc_num_nodes: 1}}
    save: {id: values.alloc_id}
  - allocation_request: {directive: extend, info: {alloc_id: "${id}", alloc_num_nodes: 1}}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: "${id}", query_refresh_cache: true}}
    expect: {values: {query_allocation: {count: 2}}}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: own, query_refresh_cache: true}}
    expect: {values: {query_allocation: {all_of: [{count: 1}, {contains: n1}]}}}
---
id: allocation.extend-nodes
title: Nodes that an extension adds are part of the requester's allocation
requirements: [allocation.extend-nodes]
nodes: [{name: "n[1-4]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
allocations: [{id: own, time_limit: 1h}]
steps:
  - allocation_request: {directive: extend, info: {alloc_num_nodes: 2}}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: own, query_refresh_cache: true}}
    expect: {values: {query_allocation: {count: 3}}}
---
id: allocation.extend-time
title: An extension in time puts the end of the allocation off
requirements: [allocation.extend-time]
nodes: [{name: "n[1-4]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
allocations: [{id: own, time_limit: 1h}]
steps:
  - allocation_request: {directive: extend, info: {alloc_time: "7200"}}
  - by: a
    query_info: {keys: [time_remaining], qualifiers: {nspace: a, query_refresh_cache: true}}
    expect: {values: {time_remaining: {between: [7100, 10800]}}}
---
id: allocation.released-together
title: What an extension has added is released with the rest, when the job ends
requirements: [allocation.released-together]
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - by: a
    allocation_request: {directive: extend, info: {alloc_num_nodes: 1}}
  - {by: a, finalize: {}}
  - {by: a, exit: 0}
  - by: b
    allocation_request: {directive: new, info: {alloc_num_nodes: 2, timeout: 2}}
---
id: allocation.release
title: A release takes part of the allocation away
requirements: [allocation.release]
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
allocations: [{id: own, nodes: "n[1-3]"}]
steps:
  - allocation_request: {directive: release, info: {alloc_num_nodes: 1}}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: own, query_refresh_cache: true}}
    expect: {values: {query_allocation: {all_of: [{count: 2}, {contains: n1}]}}}
---
id: allocation.reacquire
title: Nodes that were lent to the scheduler can be asked back
requirements: [allocation.reacquire]
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
allocations: [{id: own, nodes: "n[1-3]"}]
steps:
  - allocation_request: {directive: release, info: {alloc_num_nodes: 2, alloc_lend: "1"}}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: own, query_refresh_cache: true}}
    expect: {values: {query_allocation: {count: 1}}}
  - allocation_request: {directive: reaquire}
  - by: a
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: own, query_refresh_cache: true}}
    expect: {values: {query_allocation: {count: 3}}}
---
id: allocation.cancel
title: REQ_CANCEL ends a request that is waiting
requirements: [allocation.cancel]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2, nodes: n1}]
steps:
  - by: "a:0"
    allocation_request: {directive: new, info: {alloc_num_nodes: 2, alloc_req_id: mine}}
    expect: ANY_ERROR
    background: true
  - sleep: 500ms
  - by: "a:1"
    allocation_request: {directive: req_cancel, info: {alloc_req_id: mine}}
---
id: allocation.spawn
title: A spawn can name the new allocation by its PMIX_ALLOC_ID
requirements: [allocation.spawn]
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}, {namespace: b, ranks: 1, spawned: true}]
steps:
  - by: a
    allocation_request: {directive: new, info: {alloc_num_nodes: 1}}
    save: {id: values.alloc_id}
  - by: a
    spawn: {apps: [{cmd: b, maxprocs: 1}], info: {alloc_id: "${id}"}}
  - by: b
    get: {key: PMIX_HOSTNAME, proc: "b:0"}
    expect: {value: n2}
