# The scenarios of test_event.c.

#> name: nobody listens
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - fault: {kill: "a:0"}
---
#> name: one rank listens
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - fault: {kill: "a:0"}
  - {by: "a:3", register_event_handler: {name: x}}
  - {by: "a:3", await_event: {timeout: 1s}, expect: {}}
---
#> name: a handler completes later
jobs: [{namespace: a}]
steps:
  - register_event_handler: {codes: [1, 2]}
  - register_event_handler: {name: y, codes: [1, 2]}
  - notify_event: {status: 1, range: proc_local}
  - {await_event: {timeout: 1s}, expect: TIMEOUT}
  - notify_event: {status: 2, range: proc_local}
  - {by: a, await_event: {timeout: 1s}, expect: {handler: y, code: 1}}
  - {await_event: {timeout: 1s}, expect: TIMEOUT}
  - notify_event: {status: 1, range: proc_local}
---
#> name: a failure aborts the job
jobs: [{namespace: a, ranks: 2, on_failure: abort}]
steps:
  - {by: "a:0", register_event_handler: {codes: EVENT_PROC_TERMINATED}}
  - {by: "a:0", await_event: {timeout: 2s}, background: true, expect: {values: {event_terminate_job: true}}}
  - fault: {kill: "a:1"}
