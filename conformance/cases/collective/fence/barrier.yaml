id: fence.barrier
title: Nobody leaves a fence before the last has entered
requirements: [fence.barrier, fence.null-procs]
jobs: [{namespace: a, ranks: 3}]
rows:
  - {name: blocking, early: fence, late: fence}
  - {name: nb, early: fence_nb, late: fence_nb}
  - {name: mixed, early: fence, late: fence_nb}
steps:
  - {by: "a:0-1", "${early}": {}, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:2", "${late}": {}}
---
id: fence.across-nodes
title: A fence waits for a process on another node
requirements: [fence.across-nodes]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
rows: [{name: blocking, verb: fence}, {name: nb, verb: fence_nb}]
steps:
  - {by: "a:0-2", "${verb}": {}, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:3", "${verb}": {}}
---
id: fence.successive
title: An entry into one fence does not count for the next
requirements: [fence.barrier]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {repeat: 5, steps: [{fence: {}}]}
  - {by: "a:0", fence: {}, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:1", fence: {}}
---
id: fence.late-init
title: A fence waits for a process that has not yet initialised
note: "openpmix/openpmix#89"
requirements: [fence.barrier]
jobs: [{namespace: a, ranks: 2, init: false}]
steps:
  - {by: "a:0", init: {}}
  - {by: "a:0", fence: {}, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:1", init: {}}
  - {by: "a:1", fence: {}}
---
id: fence.next-round
title: A peer that finalizes and comes back is waited for, and is no loss
note: "openpmix/openpmix#4113"
requirements: [fence.returning-member]
jobs: [{namespace: a, ranks: 2}]
steps:
  - repeat: 2
    steps:
      - {by: "a:0", finalize: {}}
      - {by: "a:0", init: {}}
      - {by: "a:0", fence: {info: {collect_data: true}}, background: true, expect: {elapsed: 250ms..60s}}
      - sleep: 100ms
      - {by: "a:1", finalize: {}}
      - sleep: 400ms
      - {by: "a:1", init: {}}
      - by: "a:1"
        fence: {info: {collect_data: true, timeout: 2}}
        note: If the other has been sent away, this one waits alone, which is no further fault.
      - fence: {}
---
id: fence.racing-rounds
title: Ranks of different speeds repeat init, two fences and finalize
note: "openpmix/openpmix#4113. The timeouts end the waits of ranks that a failed fence has put out of step."
requirements: [fence.returning-member]
jobs: [{namespace: a, ranks: 3, init: false}]
steps:
  - parallel:
      fast:
        - repeat: 4
          steps:
            - {by: "a:0-1", init: {}}
            - {by: "a:0-1", fence: {info: {collect_data: true, timeout: 3}}}
            - {by: "a:0-1", fence: {info: {timeout: 3}}}
            - {by: "a:0-1", finalize: {}}
      slow:
        - repeat: 4
          steps:
            - {by: "a:2", init: {}}
            - {by: "a:2", fence: {info: {collect_data: true, timeout: 3}}}
            - {by: "a:2", fence: {info: {timeout: 3}}}
            - sleep: 50ms
            - {by: "a:2", finalize: {}}
