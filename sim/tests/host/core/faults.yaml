# Faults of the host, and steps that daemons take. The expected statuses are those of the manual's pages for PMIx_Fence,
# PMIx_Lookup and PMIx_Get.

title: A node that goes down fails a pending and a later fence
nodes: ["n[1-2]"]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", fence: {}, background: true, expect: ANY_ERROR}
  - fault: {node_down: n2}
  - {by: "a:0", fence: {}, expect: ANY_ERROR}
  - {by: "a:1", commit: {}, expect: TERMINATED}
  - {by: n2, initialized: {}, expect: TERMINATED}
---
title: A get from a lost node ends
nodes: ["n[1-2]"]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", get: {proc: "a:1", key: k}, background: true, expect: UNREACH}
  - sleep: 1s
  - fault: {node_down: n2}
  - {by: "a:0", get: {proc: "a:1", key: k}, expect: UNREACH}
---
title: The far side of a partition cannot reach the datastore
nodes: ["n[1-2]"]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", lookup: {keys: [k], info: {wait: 0}}, background: true, expect: UNREACH}
  - sleep: 1s
  - fault: {partition: [n1, n2]}
  - {by: "a:0", publish: {data: {k: v}}}
  - {by: "a:1", lookup: [k], expect: UNREACH}
  - {fence: {}, expect: ANY_ERROR}
  - {by: "a:1", exit: 0}
---
title: An ordered failure hits every member of one operation
nodes: ["n[1-2]"]
jobs: [{namespace: a, ranks: 2}]
steps:
  - fault: {fail: fence}
  - {fence: {}, expect: ERROR}
  - fence: {}
  - fault: {fail: {operation: publish, status: NO_PERMISSIONS}}
  - {by: "a:0", publish: {data: {k: v}}, expect: NO_PERMISSIONS}
  - {by: "a:0", publish: {data: {k: v}}}
---
title: A job that aborts on failure loses all its ranks
nodes: ["n[1-2]"]
jobs: [{namespace: a, ranks: 3, on_failure: abort}]
steps:
  - fault: {kill: "a:0"}
  - sleep: 1s
  - {by: "a:2", commit: {}, expect: TERMINATED}
---
title: A daemon takes steps under its node's name
nodes: ["n[1-2]"]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: n2, get: {proc: "a:*", key: PMIX_JOB_SIZE}, expect: {value: 2}}
  - {by: n2, get: {proc: "a:1", key: never}, background: true, expect: DEADLOCK}
---
title: A step for a job that is never spawned is a deadlock
jobs: [{namespace: a}, {namespace: b, spawned: true}]
steps:
  - {query_info: [query_namespaces], expect: {values: {query_namespaces: a}}}
  - {by: b, commit: {}, expect: DEADLOCK}
