# What counts as reached.
id: reach.one-round
title: One round is enough to reach values
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - repeat: 2
    steps: [{lookup: [k], expect: {status: [SUCCESS, NOT_FOUND], values: {k: v}}}, {by: 'a:0', publish: {data: {k: v}}, expect: [SUCCESS, DUPLICATE_KEY]}]
---
id: reach.one-process
title: One process is enough to reach a handler's steps
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - register_event_handler: {name: h, codes: 7001, steps: [{initialized: {}}]}
  - by: 'a:0'
    notify_event: {status: 7001, range: proc_local}
  - by: 'a:0'
    await_event: h
---
id: reach.whole-job
title: A job or a wildcard names only the ranks that are left
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {kill: 'a:0'}
  - by: a
    commit: {}
  - by: 'a:*'
    commit: {}
---
id: reach.terminated
title: A step that expects TERMINATED checks the processes that have ended
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {kill: a}
  - by: a
    commit: {}
    expect: TERMINATED
---
id: reach.abort-by-one
title: An abort of its own job need not say that it ends the caller
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - by: 'a:0'
    abort: 3
---
id: reach.abort-by-all
title: Nor need an abort that every rank calls
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - abort: {msg: enough}
---
id: reach.killed-unnamed
title: A rank that is ended in a call is not missed unless it was named
jobs: [{namespace: a, ranks: 2}, {namespace: b}]
steps:
  - by: 'a'
    lookup: {keys: [k], info: {wait: 0}}
    background: true
  - fault: {kill: 'a:0'}
  - by: b
    publish: {data: {k: v}}
---
id: reach.no-steps
title: A scenario without steps makes calls, since its ranks initialize
jobs: [{namespace: a}]
