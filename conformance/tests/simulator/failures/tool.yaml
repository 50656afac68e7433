# Scenarios that must be refused, or must fail with a report that gives the cause.

#> test: A deadlock report says what a tool or its job waits for
#> fails: waits for its new server to connect
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: t, tool: true, nodes: node1}]
steps:
  - tool_set_server: {server: node2, info: {wait_for_connection: true}}
---
#> fails: waits for a debugger to release it
jobs:
  - {namespace: t, tool: true}
  - {namespace: app, ranks: 2, spawned: true, init: false, apps: [{command: one}, {command: two}]}
steps:
  - {by: t, spawn: {apps: [{cmd: one}, {cmd: two}], info: {debug_stop_in_init: true}}}
  - {by: app, init: {}}
