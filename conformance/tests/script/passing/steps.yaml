# The order of steps, and what each kind of expectation accepts.
id: order.in-turn
title: A step waits for the one before it
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    lookup: {keys: [k]}
    expect: NOT_FOUND
  - by: a:1
    publish: {data: {k: v}}
  - by: a:0
    lookup: {keys: [k]}
---
id: order.background
title: A step in the background lets the next one start
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    lookup: {keys: [k], info: {wait: 0}}
    background: true
    expect: {elapsed: 4s..6s}
  - sleep: 5s
  - by: a:1
    publish: {data: {k: v}}
---
id: order.same-process
title: A process's next step waits for its own step in the background
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    lookup: {keys: [x], info: {wait: 0, timeout: 3}}
    background: true
    expect: TIMEOUT
  - by: a:1
    lookup: {keys: [k], info: {wait: 0}}
    background: true
    expect: {elapsed: 2s..4s}
  - by: a:0
    publish: {data: {k: v}}
---
id: order.parallel
title: Parallel branches run at once, and the next step waits for both
jobs: [{namespace: a, ranks: 2}]
steps:
  - parallel: {x: [{by: a:0, lookup: {keys: [k], info: {wait: 0}}, expect: {elapsed: 1s..3s}}], y: [{sleep: 2s}, {by: a:1, publish: {data: {k: v}}}]}
  - lookup: {keys: [k]}
---
id: order.repeat
title: Each round of a repeat has its number
jobs: [{namespace: a, ranks: 2}]
steps:
  - repeat: 2
    steps: [{by: a:0, publish: {data: {'k${i}': 'v${i}'}}}]
  - lookup: {keys: [k0, k1]}
    expect: {values: {k0: v0, k1: v1}}
  - lookup: {keys: [k2]}
    expect: NOT_FOUND
---
id: retry.until
title: A call is retried until it gives another status
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    lookup: {keys: [k]}
    background: true
    retry: {while: NOT_FOUND, every: 100ms, for: 10s}
    expect: {elapsed: 1s..3s}
  - sleep: 2s
  - by: a:1
    publish: {data: {k: v}}
---
id: save.value
title: A saved value can be used in a later step
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    publish: {data: {k: v}}
  - by: a:1
    lookup: {keys: [k]}
    save: {x: values.k}
  - by: a:1
    publish: {data: {j: '<${x}>'}}
  - lookup: {keys: [j]}
    expect: {values: {j: <v>}}
---
id: expect.any
title: ANY_ERROR, ANY and a list each accept several statuses
jobs: [{namespace: a, ranks: 2}]
steps:
  - lookup: {keys: [k]}
    expect: ANY_ERROR
  - lookup: {keys: [k]}
    expect: ANY
  - lookup: {keys: [k]}
    expect: {status: [SUCCESS, PMIX_ERR_NOT_FOUND]}
---
id: expect.outcomes
title: Outcomes count the processes that got each status
jobs: [{namespace: a, ranks: 2}]
steps:
  - publish: {data: {k: v}}
    expect: {outcomes: [{count: 1}, {count: 1, status: ANY_ERROR}]}
---
id: expect.other-profile
title: What another profile expects has no effect
jobs: [{namespace: a, ranks: 2}]
steps:
  - commit: {}
    expect: {profiles: {standard: NOT_FOUND}}
---
id: end.exit
title: A process that has exited takes no later step
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    exit: 3
  - commit: {}
---
id: end.killed
title: A call can expect that its process is killed
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    lookup: {keys: [k], info: {wait: 0}}
    background: true
    expect: TERMINATED
  - fault: {kill: a:0}
---
id: end.deadlock
title: A call can expect a deadlock, and the others go on
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    fence: {}
    expect: DEADLOCK
  - by: a:1
    commit: {}
---
id: end.disconnect
title: Only the disconnected process fails
jobs: [{namespace: a, ranks: 2}]
steps:
  - fault: {disconnect: a:0}
  - by: a:0
    publish: {data: {k: v}}
    expect: ANY_ERROR
  - by: a:1
    publish: {data: {k: v}}
