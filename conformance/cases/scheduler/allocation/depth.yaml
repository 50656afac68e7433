id: allocation.rounds
title: Each of twelve allocations has its own id and the node that the one before released
requirements: [allocation.new, allocation.results, allocation.by-id, allocation.release, allocation.request-id]
nodes: &nodes [{name: "n[1-2]"}]
jobs: &jobs [{namespace: a, ranks: 1, nodes: n1}]
rows: &forms
  - {name: blocking, form: ""}
  - {name: nb, form: _nb}
steps:
  - "allocation_request${form}": {directive: new, info: {alloc_num_nodes: 1}}
    save: {id: values.alloc_id}
  - repeat: 12
    steps:
      - "allocation_request${form}": {directive: release, info: {alloc_id: "${id}"}}
        expect: {upcall: {arg.directive: release, alloc_id: "${id}"}}
      - "allocation_request${form}": {directive: new, info: {alloc_num_nodes: 1, alloc_req_id: "r${i}", timeout: 2}}
        expect: {values: {alloc_id: {not: "${id}"}}, upcall: {arg.directive: new, alloc_req_id: "r${i}"}}
        save: {id: values.alloc_id}
      - query_info: {keys: [query_allocation], qualifiers: {alloc_id: "${id}", query_refresh_cache: true}}
        expect: {values: {query_allocation: {all_of: [{count: 1}, {contains: n2}]}}}
---
id: allocation.extensions-add-up
title: Twelve extensions in time all count
requirements: [allocation.extend-time]
nodes: *nodes
jobs: *jobs
allocations: [{id: own, time_limit: 1m}]
rows: *forms
steps:
  - repeat: 12
    steps:
      - "allocation_request${form}": {directive: extend, info: {alloc_time: "100"}}
  - query_info: {keys: [time_remaining], qualifiers: {nspace: a, query_refresh_cache: true}}
    note: Only our host can be given this allocation, and it adds each extension to what is left.
    expect: {values: {time_remaining: {between: [1200, 1260]}}}
---
id: allocation.after-failure
title: A request that follows a denial, a timeout or the host's failure is granted, with its results
requirements: [allocation.results, allocation.host-refuses]
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
rows:
  - {name: denial, form: "", first: {sleep: 1ms}, info: {alloc_num_nodes: 99}}
  - {name: denial-nb, form: _nb, first: {sleep: 1ms}, info: {alloc_num_nodes: 99}}
  - {name: timeout, form: "", first: {sleep: 1ms}, info: {alloc_num_nodes: 2, timeout: 1}}
  - {name: failure, form: _nb, first: {fault: {fail: allocate}}, info: {alloc_num_nodes: 1}}
steps:
  - "${first}"
  - by: a
    "allocation_request${form}": {directive: new, info: "${info}"}
    expect: {status: ANY_ERROR, upcall: {arg.directive: new}}
  - by: a
    "allocation_request${form}": {directive: new, info: {alloc_num_nodes: 1}}
    expect: {values: {alloc_id: {type: string}, alloc_node_list: n3}}
---
id: allocation.repeated-waits
title: Two sessions that wait in turn for one node each get it when the other lets go
requirements: [allocation.results, allocation.release]
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
rows: *forms
steps:
  - by: a
    "allocation_request${form}": &spare {directive: new, info: {alloc_node_list: n3}}
    save: {held: values.alloc_id}
  - repeat: 5
    steps:
      - parallel:
          waiting:
            - {by: b, "allocation_request${form}": *spare, expect: &granted {values: {alloc_node_list: n3}}, save: {held: values.alloc_id}}
          holding:
            - sleep: 40ms
            - {by: a, allocation_request: &release {directive: release, info: {alloc_id: "${held}"}}}
      - parallel:
          waiting:
            - {by: a, "allocation_request${form}": *spare, expect: *granted, save: {held: values.alloc_id}}
          holding:
            - sleep: 40ms
            - {by: b, allocation_request: *release}
---
id: allocation.large-counts
title: Counts on both sides of 255, 4,096 and 65,536, and one past 32 bits, reach the host
requirements: [allocation.attributes-passed]
nodes: *nodes
jobs: *jobs
steps:
  - allocation_request: {directive: new, info: {alloc_num_nodes: 255, alloc_num_cpus: 256}}
    expect: {status: ANY_ERROR, upcall: {alloc_num_nodes: 255, alloc_num_cpus: 256}}
  - allocation_request_nb: {directive: new, info: {alloc_num_nodes: 4097, alloc_num_cpus: 4096}}
    expect: {status: ANY_ERROR, upcall: {alloc_num_nodes: 4097, alloc_num_cpus: 4096}}
  - allocation_request: {directive: new, info: {alloc_num_nodes: 65537, alloc_num_cpus: 65535}}
    expect: {status: ANY_ERROR, upcall: {alloc_num_nodes: 65537, alloc_num_cpus: 65535}}
  - allocation_request_nb: {directive: new, info: {alloc_num_nodes: 65536, alloc_num_cpus: 4294967297}}
    expect: {status: ANY_ERROR, upcall: {alloc_num_nodes: 65536, alloc_num_cpus: 4294967297}}
---
id: allocation.long-values
title: Values on both sides of 255, 4,096 and 65,536 bytes reach the host whole
requirements: [allocation.attributes-passed]
nodes: *nodes
jobs: *jobs
rows: *forms
steps:
  - "allocation_request${form}":
      directive: new
      info:
        <<: &long {vendor.s255: "s${pad 255}", vendor.s256: "s${pad 256}", vendor.s4095: "s${pad 4095}", vendor.s4097: "s${pad 4097}", vendor.s65535: "s${pad 65535}", vendor.s65537: "s${pad 65537}"}
        alloc_num_nodes: 1
    expect: {upcall: *long}
---
id: allocation.many-directives
title: Over 256 directives in one call reach the host
requirements: [allocation.attributes-passed]
nodes: *nodes
jobs: *jobs
steps:
  - allocation_request:
      directive: new
      info:
        "vendor.k${n=0..256}": "v${n}"
        alloc_num_nodes: 1
    expect: {upcall: {vendor.k0: v0, vendor.k127: v127, vendor.k254: v254, vendor.k255: v255, vendor.k256: v256}}
---
id: allocation.many-open
title: Each of 300 requests that are open at once gets its own answer, once
requirements: [allocation.callback-once, allocation.host-refuses]
nodes: *nodes
jobs: *jobs
allocations: [{id: own, time_limit: 1h}]
steps:
  - c: {name: requests_overlap, with: allocation}
