# What the simulator does for debuggers, where the documents leave a choice.

title: One application may stop and is woken by the loss of its server
jobs:
  - {namespace: t, tool: true}
  - {namespace: app, ranks: 2, spawned: true, init: false, apps: [{command: one}, {command: two}]}
steps:
  - {by: t, spawn: {apps: [{cmd: one}, {cmd: two, info: {debug_stop_in_init: true}}]}}
  - {by: "app:0", init: {}}
  - {by: "app:1", init: {}, background: true, expect: {status: UNREACH, elapsed: 1s..2s}}
  - sleep: 1s
  - fault: {disconnect: "app:1"}
---
title: The host refuses what it cannot do for a debugger
jobs:
  - {namespace: t, tool: true}
  - {namespace: app, ranks: 2, spawned: true, init: false, apps: [{command: one}, {command: two}]}
steps:
  - {by: t, spawn: {apps: [{cmd: one}], info: {debug_stop_on_exec: true}}, expect: NOT_SUPPORTED}
  - {by: t, spawn: {apps: [{cmd: one}, {cmd: two, info: {debugger_daemons: true}}]}, expect: NOT_SUPPORTED}
---
title: A server may report a stop once for its whole node
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: t, tool: true, nodes: node1}, {namespace: app, ranks: 4, spawned: true}]
steps:
  - {by: t, register_event_handler: {name: h, codes: [READY_FOR_DEBUG]}}
  - {by: t, spawn: {apps: [{cmd: app}], info: {debug_stop_in_app: {proc: ["app:0", "app:3"]}, host: "node1:2,node2:2"}}}
  - {by: "app:0", notify_event: &all {status: READY_FOR_DEBUG, range: rm, source: {nspace: app, rank: LOCAL_PEERS}}}
  - {by: t, await_event: {handler: h, timeout: 1s}, expect: TIMEOUT}
  - {by: "app:3", notify_event: *all}
  - {by: t, await_event: {handler: h, timeout: 1s}}
