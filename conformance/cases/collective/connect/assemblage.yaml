id: connect.job-info
title: Connected processes have each other's job data
requirements: [connect.job-info]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 2}]
rows: [{name: anywhere, info: {timeout: 2}}, {name: held, info: {optional: true}}]
steps:
  - connect: &both ["a:*", "b:*"]
  - {by: a, get: {key: PMIX_JOB_SIZE, proc: "b:*", info: "${info}"}, expect: {value: 2}}
  - {by: b, get: {key: PMIX_JOB_SIZE, proc: "a:*", info: "${info}"}, expect: {value: 1}}
---
id: connect.endpoint-data
title: Connected processes get what the others had put
requirements: [connect.endpoint-data]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 1, nodes: node2}]
rows: [{name: global, scope: global}, {name: remote, scope: remote}]
steps:
  - put: {key: address, value: "of ${namespace}", scope: "${scope}"}
  - commit: {}
  - connect: *both
  - {by: a, get: {key: address, proc: "b:0", info: {timeout: 2}}, expect: {value: of b}}
  - {by: b, get: {key: address, proc: "a:0", info: {timeout: 2}}, expect: {value: of a}}
---
id: connect.with-child
title: A job connects to one that it has spawned, and disconnects
requirements: [connect.barrier, disconnect.barrier]
jobs: [{namespace: a, ranks: 2}, {namespace: child, ranks: 1, spawned: true}]
steps:
  - {by: "a:0", spawn: [{cmd: child, argv: [child], maxprocs: 1}]}
  - {by: [a, child], connect: ["a:*", "child:*"]}
  - {by: child, disconnect: ["a:*", "child:*"], background: true, expect: {elapsed: 500ms..30s}}
  - sleep: 1s
  - {by: a, disconnect: ["a:*", "child:*"]}
---
id: connect.unsynced-process
title: A member that leaves without disconnecting is reported
requirements: [connect.unsynced-process]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1}]
rows:
  - {name: finalize, leave: {by: b, finalize: {}}, openpmix: TIMEOUT}
  - {name: exit, leave: {by: b, exit: 0}, openpmix: [SUCCESS, TERMINATED]}
steps:
  - {by: a, register_event_handler: {name: faults, codes: [PROC_TERM_WO_SYNC]}}
  - connect: *both
  - "${leave}"
  - {by: a, await_event: {timeout: 2s}, expect: [SUCCESS, TERMINATED], profiles: {openpmix: "${openpmix}"}}
---
id: connect.unsynced-across-nodes
title: A member on another node that leaves without disconnecting is reported
requirements: [connect.unsynced-process]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 1, nodes: node2}]
rows:
  - {name: finalize, leave: {by: b, finalize: {}}, openpmix: TIMEOUT}
  - {name: exit, leave: {by: b, exit: 0}, openpmix: [SUCCESS, TERMINATED]}
steps:
  - {by: a, register_event_handler: {name: faults, codes: [PROC_TERM_WO_SYNC]}}
  - connect: *both
  - "${leave}"
  - {by: a, await_event: {timeout: 2s}, expect: [SUCCESS, TERMINATED], profiles: {openpmix: "${openpmix}"}}
---
id: connect.unsynced-job
title: A job that is ended for a member's failure is reported
note: The node is described so that only a host that can be told to end the job runs this.
requirements: [connect.unsynced-job]
nodes: &described [{name: node1, slots: 4}]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 2, on_failure: abort}]
steps:
  - {by: a, register_event_handler: {name: faults, codes: [JOB_TERM_WO_SYNC]}}
  - connect: *both
  - {by: "b:0", exit: 0}
  - {by: a, await_event: {timeout: 2s}, expect: [SUCCESS, TERMINATED]}
---
id: connect.one-application
title: Where a failure ends a job, it ends the connected jobs too
requirements: [connect.one-application]
nodes: *described
jobs: [{namespace: a, ranks: 1, on_failure: abort}, {namespace: b, ranks: 2, on_failure: abort}]
steps:
  - connect: *both
  - {by: "b:0", exit: 0}
  - sleep: 2s
  - {by: "a:0", initialized: {}, expect: TERMINATED}
