# What the simulator does with fences, where the documents leave a choice.

title: A fence times out on time when the absent rank is on the same node
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", fence: {info: {timeout: 3}}, expect: {status: TIMEOUT, elapsed: 3s..3001ms}}
  - fence: {}
---
title: A fence times out on time when the absent rank is on another node
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", fence: {info: {timeout: 3}}, expect: {status: TIMEOUT, elapsed: 3s..3001ms}}
  - fence: {}
---
title: A fence refuses what names nobody
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", fence: {procs: ["a:1"]}, expect: BAD_PARAM}
  - {fence: {info: {timeout: -1}}, expect: BAD_PARAM}
  - {fence: {procs: ["a:*", {nspace: x, rank: 0}]}, expect: NOT_FOUND}
  - {by: "a:0", fence: {procs: ["a:0", {nspace: a, rank: 9}]}, expect: NOT_FOUND}
---
title: Repeats and ranks under a wildcard count once
jobs: [{namespace: a, ranks: 2}]
steps:
  - fence: {procs: ["a:0", "a:1", "a:${rank}"]}
  - fence: {procs: ["a:*", "a:${rank}"]}
---
title: One caller is enough to make a node collect
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - put: {key: k, value: v}
  - commit: {}
  - {by: "a:0,2", fence: {info: {collect_data: false}}, background: true}
  - sleep: 1s
  - {by: "a:1,3", fence: {info: {collect_data: true}}}
  - {by: "a:1", get: {key: k, proc: "a:2", info: {immediate: true}}, expect: {value: v}}
---
title: A loss on the same node is named by the server, as LOST_CONNECTION
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", exit: 1}
  - sleep: 1s
  - {by: "a:0", fence: {}, expect: LOST_CONNECTION}
---
title: A loss on another node is named by the host, as PROC_TERM_WO_SYNC
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", exit: 1}
  - sleep: 1s
  - {by: "a:0", fence: {}, expect: PROC_TERM_WO_SYNC}
---
title: A host without the fence slot allows no fence across nodes
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
host: {without: [fence]}
steps:
  - fence: {procs: ["a:${rank}"]}
  - {fence: {}, expect: NOT_SUPPORTED}
  - {fence: {procs: ["a:0", "a:1"]}, expect: NOT_SUPPORTED}
---
title: A host without the fence slot allows a fence within a node
jobs: [{namespace: a, ranks: 2}]
host: {without: [fence]}
steps:
  - fence: {}
---
title: A peer that finalizes for good leaves the others waiting
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", finalize: {}}
  - {by: "a:0", fence: {}, expect: DEADLOCK}
