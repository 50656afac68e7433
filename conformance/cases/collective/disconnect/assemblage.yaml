id: disconnect.not-connected
title: A set that was never connected cannot disconnect
requirements: [disconnect.not-connected, disconnect.not-connected-passed]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 1, nodes: "${last}"}]
rows:
  - {name: blocking, verb: disconnect, nodes: node1, last: node1}
  - {name: nb, verb: disconnect_nb, nodes: node1, last: node1}
  - {name: two-nodes, verb: disconnect, nodes: "node[1-2]", last: node2}
steps:
  - {"${verb}": &both ["a:*", "b:*"], expect: INVALID_OPERATION}
---
id: disconnect.twice
title: A second disconnect of a set succeeds or is refused as invalid
note: The documents give the error to a set that "was not previously connected", which this one was, so SUCCESS is legal too.
requirements: [disconnect.not-connected]
jobs: &jobs [{namespace: a, ranks: 1}, {namespace: b, ranks: 1}]
steps:
  - connect: *both
  - disconnect: *both
  - {disconnect: *both, expect: [INVALID_OPERATION, SUCCESS]}
---
id: disconnect.dissolves
title: After a disconnect a member's leaving is no fault
requirements: [disconnect.dissolves]
jobs: *jobs
steps:
  - {by: a, register_event_handler: {name: faults, codes: [PROC_TERM_WO_SYNC, JOB_TERM_WO_SYNC]}}
  - connect: *both
  - disconnect: *both
  - {by: b, finalize: {}}
  - {by: b, exit: 0}
  - {by: a, await_event: {timeout: 1s}, expect: TIMEOUT}
---
id: disconnect.reconnect
title: The same set connects again
requirements: [disconnect.reconnect]
jobs: *jobs
steps:
  - repeat: 3
    steps: [{connect: *both}, {disconnect: *both}]
---
id: disconnect.releases-job-info
title: A process lets go of the others' job data
requirements: [disconnect.releases-job-info]
jobs: *jobs
steps:
  - connect: *both
  - disconnect: *both
  - {by: a, get: {key: PMIX_JOB_SIZE, proc: "b:*", info: {optional: true}}, expect: ANY_ERROR}
  - {by: a, get: {key: PMIX_JOB_SIZE, proc: "a:*", info: {optional: true}}, expect: {value: 1}}
