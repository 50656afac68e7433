# The files of test_run_limits.c.

#> name: no room
nodes: [{name: n, slots: 4}]
jobs: [{namespace: a}]
steps:
  - spawn: [{cmd: a, maxprocs: 2000000000}]
    expect: JOB_INSUFFICIENT_RESOURCES
---
#> name: large fabric
nodes: ['n[1-65]']
fabric: [{identifier: f}]
jobs: [{namespace: a}]
steps:
  - fabric_register: {}
    expect: {missing: [fabric_cost_matrix]}
---
#> name: awaits too many samples
jobs: [{namespace: a}]
steps:
  - register_event_handler: {codes: 7001}
  - process_monitor: {monitor: {monitor_node_resource_usage: []}, error: 7001,
                      info: {monitor_resource_rate: 1}}
  - repeat: 3601
    steps: [await_event: {}]
