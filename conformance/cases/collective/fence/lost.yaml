id: fence.lost-while-waiting
title: A fence fails when a process that it waits for is lost
note: "openpmix/openpmix#627"
requirements: [fence.lost-member]
jobs: [{namespace: a, ranks: 3}]
rows:
  - {name: exit, verb: fence, loss: {by: "a:2", exit: 0}}
  - {name: exit-nb, verb: fence_nb, loss: {by: "a:2", exit: 0}}
  - {name: disconnect, verb: fence, loss: {fault: {disconnect: "a:2"}}}
steps:
  - {by: "a:0-1", "${verb}": {}, background: true, expect: [ANY_ERROR, TERMINATED]}
  - sleep: 500ms
  - "${loss}"
---
id: fence.lost-before
title: A fence fails when one of its processes was lost earlier
note: "openpmix/openpmix#627"
requirements: [fence.lost-member]
jobs: [{namespace: a, ranks: 3}]
rows:
  - {name: exit, procs: ["a:*"], loss: {by: "a:2", exit: 0}}
  - {name: exit-listed, procs: ["a:0", "a:1", "a:2"], loss: {by: "a:2", exit: 0}}
  - {name: disconnect, procs: ["a:*"], loss: {fault: {disconnect: "a:2"}}}
steps:
  - "${loss}"
  - sleep: 500ms
  - {by: "a:0-1", fence: {procs: "${procs}"}, expect: [ANY_ERROR, TERMINATED]}
---
id: fence.lost-elsewhere
title: A loss on one node fails the fence on the other too
note: "openpmix/openpmix#627"
requirements: [fence.lost-member]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:0-2", fence: {}, background: true, expect: [ANY_ERROR, TERMINATED]}
  - sleep: 500ms
  - {by: "a:3", exit: 0}
---
id: fence.lost-outsider
title: The loss of a process that takes no part does not fail a fence
requirements: [fence.subset]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:2", exit: 0}
  - sleep: 500ms
  - {by: "a:0-1", fence: {procs: ["a:0", "a:1"]}, expect: [SUCCESS, TERMINATED]}
---
id: fence.local-status
title: The server tells the host that it has lost a participant
note: "openpmix/openpmix#627"
requirements: [fence.local-status]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - by: "a:0"
    fence: {}
    background: true
    expect: {status: ANY_ERROR, upcall: {local_collective_status: {not: SUCCESS}}}
  - sleep: 500ms
  - {by: "a:1", exit: 0}
