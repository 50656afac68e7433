id: fence.host-failure
title: A fence that the host abandons fails for every caller
note: "open-mpi/ompi#5086"
requirements: [fence.host-failure]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: blocking, verb: fence}, {name: nb, verb: fence_nb}]
steps:
  - fault: {fail: fence}
  - {"${verb}": {}, expect: ANY_ERROR}
---
id: fence.one-upcall
title: A node is passed on once, when the last of its processes is in
requirements: [fence.one-upcall]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:0,2,3", fence: {}, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:1", fence: {}}
  - by: "a:2-3"
    fence: {}
    background: true
    expect: {elapsed: 250ms..60s}
    note: A second upcall for the first fence would end this one.
  - sleep: 500ms
  - {by: "a:0-1", fence: {}}
---
id: fence.generated-info
title: The directive is not refused, even if required. No call makes a server generate a key to look for
requirements: [fence.generated-info]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - fence: {info: {collect_generated_job_info: true}, required: [collect_generated_job_info]}
    expect: {unsupported: []}
---
id: fence.singleton
title: A singleton's fence is over at once
requirements: [fence.singleton]
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - c: fence_in_singleton
---
id: fence.host-failure-shared-node
title: A fence that the host abandons fails for every caller of a node, not only the first
requirements: [fence.host-failure]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - fault: {fail: fence}
  - {fence: {}, expect: ANY_ERROR}
