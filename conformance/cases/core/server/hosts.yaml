id: server.host-prepares
title: One rank connects and finds its job, while the other has not called PMIx_Init
requirements: [server.host-prepares, server.host-connects-singly]
jobs: [{namespace: a, ranks: 2, init: false}]
steps:
  - {by: "a:1", init: {}, expect: {value: "a:1"}}
  - {by: "a:1", get: {key: PMIX_JOB_SIZE, proc: "a:*"}, expect: {value: 2}}
  - {by: "a:0", init: {}}
---
id: server.host-local-count
title: A fence completes over nodes with unequal shares, and not before its last rank
requirements: [server.host-local-count]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: ["a:0", "a:2"], fence: {}, background: true, expect: {elapsed: 400ms..1h}}
  - sleep: 500ms
  - {by: "a:1", fence: {}}
---
id: server.host-registers-all
title: Two jobs that share no node fence together
requirements: [server.host-registers-all]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 1, nodes: node2}]
steps:
  - fence: {procs: ["a:*", "b:*"]}
---
id: server.host-app-max-procs
title: Each application has a MAX_PROCS that its processes fit in
requirements: [server.host-app-max-procs]
jobs: [{namespace: a, apps: [{ranks: 1}, {ranks: 2}]}]
steps:
  - {by: "a:0", get: {key: PMIX_MAX_PROCS, proc: "a:*", info: {app_info: true, appnum: 0}}, expect: {value: {between: [1, 4294967295]}}}
  - {by: "a:0", get: {key: PMIX_MAX_PROCS, proc: "a:*", info: {app_info: true, appnum: 1}}, expect: {value: {between: [2, 4294967295]}}}
---
id: server.host-required
title: A required directive that nobody knows is refused
requirements: [server.host-required]
jobs: [{namespace: a, ranks: 1}]
rows: [{name: lookup}, {name: unpublish}]
steps:
  - {"${name}": {keys: [k], info: {example.unknown: x}}, required: [example.unknown], expect: NOT_SUPPORTED}
---
id: server.host-attributes
title: The host has said which attributes its fence takes
requirements: [server.attributes-early]
jobs: [{namespace: a, ranks: 1}]
steps:
  - query_info: {keys: [query_attribute_support, PMIx_Fence], qualifiers: {PMIX_HOST_ATTRIBUTES: {bool: true}}}
    expect: {value: {contains: PMIX_COLLECT_DATA}}
