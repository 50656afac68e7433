# Scenarios that must be refused, or must fail with a report that gives the cause.

#> test: Each field of an event is judged
#> fails: handler "x", code 1, source a:
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: x, codes: 1}
  - notify_event: {status: 1, range: proc_local}
  - {by: a, await_event: {timeout: 1s}, expect: {code: 2}}
---
#> fails: SUCCESS, source "a:
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: x, codes: 1}
  - notify_event: {status: 1, range: proc_local}
  - {by: a, await_event: {timeout: 1s}, expect: {source: "a:${next}"}}
---
#> fails: SUCCESS, handler y
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: x, codes: 1}
  - notify_event: {status: 1, range: proc_local}
  - register_event_handler: {name: y, codes: 2}
  - {by: a, await_event: {timeout: 1s}, expect: {handler: y}}
---
#> fails: SUCCESS, affected
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: x, codes: 1}
  - notify_event: {status: 1, range: proc_local}
  - {by: a, await_event: {timeout: 1s}, expect: {affected: ["a:0"]}}
---
#> fails: SUCCESS, results
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: x, codes: 1}
  - notify_event: {status: 1, range: proc_local}
  - {by: a, await_event: {timeout: 1s}, expect: {results: {k: v}}}
---
#> fails: SUCCESS, info
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: x, codes: 1}
  - notify_event: {status: 1, range: proc_local}
  - {by: a, await_event: {timeout: 1s}, expect: {info: {k: v}}}
---
#> fails: upcall none
jobs: [{namespace: a}]
steps:
  - {notify_event: 1, expect: {upcall: none}}
---
#> test: Mistakes in a step about events are named
#> refused: NODE_DWN
#> line: NODE_DWN
jobs: [{namespace: a}]
steps:
  - {by: a, await_event: {timeout: 1s}, expect: {code: NODE_DWN}}
---
#> refused: "b"
#> line: b:0
jobs: [{namespace: a}]
steps:
  - {by: a, await_event: {timeout: 1s}, expect: {source: "b:0"}}
---
#> refused: inside each outcome
jobs: [{namespace: a}]
steps:
  - {by: a, await_event: {timeout: 1s}, expect: {code: 1, outcomes: [{count: 1}]}}
---
#> fails: DEADLOCK
jobs: [{namespace: a}]
steps:
  - register_event_handler: {codes: 1}
  - await_event: {}
