# The files of test_run_limits.c.

#> name: 1001 ranks
jobs: [{namespace: a}]
steps:
  - spawn: [{cmd: a, maxprocs: 1000}]
    expect: ANY
---
#> name: 33 handlers
jobs: [{namespace: a}]
steps:
  - repeat: 33
    steps:
      - register_event_handler: 'h${i}'
