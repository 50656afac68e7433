# The files of test_reach.c.

#> name: fault never inflicted
jobs: [{namespace: a}]
steps: [{fault: {fail: lookup}}, {commit: {}}]
---
#> name: fault inflicted
jobs: [{namespace: a}]
steps:
  - fault: {fail: lookup}
  - lookup: [k]
    expect: ERROR
---
#> name: handler never called
jobs: [{namespace: a}]
steps:
  - register_event_handler: {name: h, codes: 7001, steps: [{initialized: {}}]}
---
#> name: handler called
jobs: [{namespace: a}]
steps:
  - register_event_handler: {name: h, codes: 7001, steps: [{initialized: {}}]}
  - notify_event: {status: 7001, range: proc_local}
  - await_event: h
