# What the simulator does with connect and disconnect, where the documents leave a choice.

title: A set is the same however it is named
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
steps:
  - connect: ["a:*", "b:*"]
  - connect: ["a:*", "b:*"]
  - {by: [a, "b:0"], disconnect: ["a:0", "b:0"], expect: INVALID_OPERATION}
  - disconnect: ["b:1", "a:0", "b:0", "b:0"]
  - {disconnect: ["a:*", "b:*"], expect: INVALID_OPERATION}
---
title: A parent can disconnect from its child
jobs: [{namespace: a, ranks: 2}, {namespace: c, ranks: 1, spawned: true}]
steps:
  - {by: "a:0", register_event_handler: {name: h, codes: PROC_TERM_WO_SYNC}}
  - {by: "a:0", spawn: [{cmd: c}]}
  - {by: ["a:0", c], disconnect: ["a:0", "c:*"]}
  - fault: {kill: "c:0"}
  - {by: "a:0", await_event: {timeout: 1s}, expect: TIMEOUT}
---
title: A connect shares what was put without a commit
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
steps:
  - {by: a, put: {key: k, value: v}}
  - connect: ["a:*", "b:*"]
  - {by: b, get: {key: k, proc: "a:0"}, expect: {value: v}}
---
title: A member that leaves is reported once and to members alone
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
rows: [{name: finalize, leave: {by: "b:1", finalize: {}}}, {name: disconnect, leave: {fault: {disconnect: "b:1"}}}]
steps:
  - register_event_handler: {name: h, codes: PROC_TERM_WO_SYNC}
  - {by: [a, "b:1"], connect: ["a:0", "b:1"]}
  - "${leave}"
  - {by: a, await_event: {}, expect: {values: {event_affected_proc: "b:1"}}}
  - {by: "b:1", exit: 0}
  - {by: [a, "b:0"], await_event: {timeout: 1s}, expect: TIMEOUT}
---
title: Every fault ends a connect that is pending or comes later
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
rows:
  - {name: kill, fault: {kill: "b:1"}}
  - {name: disconnect, fault: {disconnect: "b:1"}}
  - {name: down, fault: {node_down: node2}}
  - {name: partition, fault: {partition: [node1, node2]}}
steps:
  - connect: ["a:*", "b:*"]
  - {by: a, disconnect: ["a:*", "b:*"], background: true, expect: PROC_TERM_WO_SYNC}
  - sleep: 1s
  - fault: "${fault}"
  - {by: a, connect: ["a:*", "b:*"], expect: PROC_TERM_WO_SYNC}
---
title: A connect refuses an unknown process or a negative timeout, and a disconnect needs its slot
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
host: {without: [disconnect]}
steps:
  - {by: a, connect: ["a:0", {nspace: x, rank: 0}], expect: NOT_FOUND}
  - {by: a, connect: {procs: "a:0", info: {timeout: -1}}, expect: BAD_PARAM}
  - {by: a, disconnect: ["a:0"], expect: NOT_SUPPORTED}
