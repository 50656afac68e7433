# A participant finalises and exits while the others wait for it. The releases go on at the finalize; we go on at the
# exit, since a process may initialise again.

title: A pending collective ends without a participant that has exited
profile: openpmix
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 4}]
rows:
  - {name: fence, nodes: node1, verb: fence}
  - {name: fence-two-nodes, nodes: "node[1-2]", verb: fence_nb}
  - {name: connect, nodes: "node[1-2]", verb: connect}
steps:
  - {by: "a:1-3", "${verb}": {procs: ["a:*"]}, background: true, expect: {status: PARTIAL_SUCCESS, elapsed: 2s..3s}}
  - sleep: 1s
  - {by: "a:0", finalize: {}}
  - sleep: 1s
  - {by: "a:0", exit: 0}
---
title: So does a disconnect
profile: openpmix
jobs: [{namespace: a, ranks: 2}]
steps:
  - connect: {procs: ["a:*"]}
  - {by: "a:1", disconnect: {procs: ["a:*"]}, background: true, expect: PARTIAL_SUCCESS}
  - sleep: 1s
  - {by: "a:0", finalize: {}}
  - {by: "a:0", exit: 0}
---
title: Such a fence still waits for the other nodes and brings their data
profile: openpmix
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:1", fence: {info: {collect_data: true}}, background: true, expect: {status: PARTIAL_SUCCESS, elapsed: 2s..3s}}
  - sleep: 1s
  - {by: "a:0", finalize: {}}
  - {by: "a:0", exit: 0}
  - sleep: 1s
  - {by: "a:3", put: {key: k, value: v}}
  - {by: "a:3", commit: {}}
  - {by: "a:2-3", fence: {info: {collect_data: true}}, expect: PARTIAL_SUCCESS}
  - sleep: 1s
  - {by: "a:1", get: {proc: "a:3", key: k, info: {immediate: true}}, expect: {value: v}}
---
title: The exit of one who takes no part changes nothing
profile: openpmix
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:1", fence: {procs: ["a:1", "a:2"]}, background: true, expect: {elapsed: 1s..2s}}
  - {by: "a:0", finalize: {}}
  - {by: "a:0", exit: 0}
  - sleep: 1s
  - {by: "a:2", fence: {procs: ["a:1", "a:2"]}}
---
title: Those who are connected hear of a member that fails but not of one that finalises
profile: openpmix
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 2}]
steps:
  - {by: a, register_event_handler: {name: h, codes: [PROC_TERM_WO_SYNC]}}
  - connect: {procs: ["a:*", "b:*"]}
  - {by: "b:0", finalize: {}}
  - {by: "b:0", exit: 0}
  - {by: a, await_event: {handler: h, timeout: 1s}, expect: TIMEOUT}
  - {by: "b:1", exit: 0}
  - {by: a, await_event: {handler: h, timeout: 1s}, expect: {affected: ["b:1"]}}
