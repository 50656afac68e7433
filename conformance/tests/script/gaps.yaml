# For test_reach.c. In each scenario the marked step goes unreached, and the report says why. The test
# also puts `allow_unreached: true` in place of the mark, and then the scenario passes.

#> fails: no process was left
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {kill: a}
  - {commit: {}} # unreached
---
#> fails: no process was left
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {kill: a}
  - {by: a, commit: {}, expect: ANY} # unreached
---
#> fails: no process was left
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fence: {procs: [{nspace: a, rank: '${rank}'}]}
  - lookup: {keys: [k], info: {wait: 0}}
    expect: DEADLOCK
  - {commit: {}} # unreached
---
#> fails: a job that it names
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {kill: a}
  - {by: [a, n1], initialized: {}} # unreached
---
#> fails: ended during the call
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - {lookup: {keys: [k], info: {wait: 0}}, background: true} # unreached
  - fault: {kill: a}
---
#> fails: repeated 0 times
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - {repeat: 0, steps: [{commit: {}}]} # unreached
---
#> fails: no process was left
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - {repeat: 2, steps: [{commit: {}}, {exit: 0}]} # unreached
---
#> fails: never inflicted
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - {parallel: {x: [{fault: {fail: lookup}}]}} # unreached
---
#> fails: handler was never called
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - {register_event_handler: {name: h, codes: 7001, steps: [{initialized: {}}]}} # unreached
  - notify_event: {status: 7002}
  - sleep: 1s
---
#> fails: values were never compared
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - {lookup: [k], expect: {status: [SUCCESS, NOT_FOUND], values: {k: v}}} # unreached
---
#> fails: never compared
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - {lookup: [k], expect: {status: ANY, publishers: {k: 'a:0'}}} # unreached
---
#> fails: never compared
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - {lookup: [k], expect: {outcomes: [{count: 2, status: [SUCCESS, NOT_FOUND], values: {k: v}}]}} # unreached
---
#> fails: never inflicted
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - {fault: {fail: lookup}} # unreached
  - fence: {}
---
#> fails: never inflicted
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {fail: fence}
  - {fault: {fail: fence}} # unreached
  - fence: {}
    expect: ERROR
---
#> fails: was gone
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - by: 'a:0'
    exit: 0
  - {fault: {kill: 'a:0'}} # unreached
---
#> fails: a:0: fault
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {kill: 'a:0'}
  - {fault: {kill: 'a:0-1'}} # unreached
---
#> fails: was gone
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {kill: a}
  - {fault: {kill: a}} # unreached
---
#> fails: not yet spawned
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - {fault: {kill: later}} # unreached
---
#> fails: cut off
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {disconnect: 'a:0'}
  - {fault: {disconnect: 'a:0'}} # unreached
---
#> fails: was gone
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {node_down: n2}
  - {fault: {node_down: n2}} # unreached
---
#> fails: cut off
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - fault: {partition: [n1, n2]}
  - {fault: {partition: [n1, n2]}} # unreached
---
#> fails: Check its spelling
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - by: 'a:0'
    publish: {data: {k: {status: NOT_FOUND}}}
  - {lookup: [k], expect: {values: {k: {not: NOT_FOND}}}} # unreached
---
#> fails: no event could come
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - by: 'a:0'
    register_event_handler: {name: h}
  - {by: 'a:1', await_event: {handler: h, timeout: 1s}, expect: TIMEOUT} # unreached
---
#> fails: no event could come
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - by: 'a:0'
    register_event_handler: {name: h}
  - {by: 'a:1', await_event: {timeout: 1s}, expect: TIMEOUT} # unreached
---
#> fails: ran no CHECK
nodes: ['n[1-2]']
jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]
steps:
  - {c: progress_while_idle} # unreached
