# What the simulator does with an abort, where the documents leave a choice.

title: The victims of an abort are recorded with its status
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
steps:
  - {by: a, register_event_handler: {name: h, codes: EVENT_JOB_END}}
  - {by: a, abort: {status: 42, procs: "b:1"}}
  - {by: a, resolve_peers: {nodename: node2}, expect: {value: {members: ["b:0"]}}}
  - {by: a, abort: {status: 43, procs: ["b:*", "b:0"]}}
  - {by: a, abort: {status: 44, procs: "b:*"}}
  - {by: a, await_event: {}, expect: {values: {job_term_status: JOB_ABORTED, exit_code: 42, procid: "b:1"}}}
---
title: Only its own user, root or a daemon aborts a process
users: [{name: u, uid: 1, gid: 1}, {name: v, uid: 2, gid: 1}, {name: root, uid: 0, gid: 0}]
jobs: [{namespace: a, ranks: 2, user: u}, {namespace: b, ranks: 1, user: v}, {namespace: r, ranks: 1, user: root}]
steps:
  - {by: b, abort: {procs: ["b:0", "a:0"]}, expect: PARAM_VALUE_NOT_SUPPORTED}
  - {by: r, abort: {procs: "a:0"}}
  - {by: node1, abort: {procs: "a:1"}}
  - {by: b, resolve_peers: {}, expect: {value: {members: ["b:0", "r:0"]}}}
---
title: An abort of processes that are out of reach gives UNREACH
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
steps:
  - fault: {partition: [node1, node2]}
  - {by: a, abort: {procs: ["a:*", "b:*"]}, expect: UNREACH}
  - {by: "b:0", abort: {}, expect: UNREACH}
---
title: An abort under way gives UNREACH if its victims are cut off, and succeeds if their node goes down
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
network: {latency: 1s}
rows:
  - {name: partition, fault: {partition: [node1, node2]}, want: UNREACH}
  - {name: down, fault: {node_down: node2}, want: SUCCESS}
steps:
  - {by: a, abort: {procs: "b:*"}, background: true, expect: "${want}"}
  - sleep: 500ms
  - fault: "${fault}"
---
title: Each of several aborts of the same processes is answered when those have ended
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}, {namespace: b, ranks: 4}]
steps:
  - {by: a, abort: {procs: ["b:*"]}}
  - {by: b, commit: {}, expect: TERMINATED}
