# What does not count as reached. ../gaps.yaml has each kind of gap.

#> test: A step that is allowed to go unreached is still judged when it is reached
#> fails: fail:
#> fails: observed NOT_FOUND
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - lookup: [k]
    allow_unreached: true
---
#> test: A range names its ranks even if it covers the job
#> fails: fail:
#> fails: a:0: commit: expected SUCCESS, observed TERMINATED
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {kill: 'a:0'}
  - by: 'a:0-1'
    commit: {}
---
#> test: A step that expects TERMINATED fails for a process that lives
#> fails: fail:
#> fails: a:1: commit
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {kill: 'a:0'}
  - by: a
    commit: {}
    expect: TERMINATED
---
#> test: An abort leaves the later steps of its job unreached
#> fails: fail:
#> fails: no process was left
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - by: 'a:0'
    abort: {}
  - sleep: 1s
  - by: a
    commit: {}
---
#> test: A job that aborts leaves its later steps unreached
#> fails: fail:
#> fails: no process was left
jobs: [{namespace: a, ranks: 4, on_failure: abort}]
steps:
  - fault: {kill: 'a:0'}
  - sleep: 1s
  - commit: {}
---
#> test: A rank that is ended in a call is missed if it was named
#> fails: fail:
#> fails: a:0: lookup
jobs: [{namespace: a, ranks: 2}, {namespace: b}]
steps:
  - by: 'a:0-1'
    lookup: {keys: [k], info: {wait: 0}}
    background: true
  - fault: {kill: 'a:0'}
  - by: b
    publish: {data: {k: v}}
---
#> test: Nothing watches the upcalls of a scenario's own server
#> fails: fail:
#> fails: Use await_upcall
jobs: [{namespace: h, init: false}]
steps:
  - environment: {}
  - server_init: {}
  - notify_event: {status: 7001, range: local}
    expect: {upcall: none}
