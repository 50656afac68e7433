# The files of test_reach.c.

#> name: no call
jobs: [{namespace: a, init: false}]
steps:
  - sleep: 1s
---
#> name: finding before a gap
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {fail: fence}
  - lookup: [k]
---
#> name: values never compared
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - lookup: [k]
    expect: {status: [SUCCESS, NOT_FOUND], values: {k: v}}
---
#> name: fault never inflicted
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {fail: lookup}
---
#> name: fault inflicted
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {fail: lookup}
  - by: 'a:0'
    lookup: [k]
    expect: ANY_ERROR
---
#> name: race
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - by: 'a:0'
    publish: {data: {k: v}}
    background: true
  - by: 'a:1'
    lookup: [k]
---
#> name: allowed race
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - by: 'a:0'
    publish: {data: {k: v}}
    background: true
  - by: 'a:1'
    lookup: [k]
    expect: {status: [SUCCESS, NOT_FOUND], values: {k: v}}
---
#> name: handler never called
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - register_event_handler: {name: h, codes: 7001, steps: [{initialized: {}}]}
