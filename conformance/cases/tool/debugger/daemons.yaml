id: debugger.daemons-placed
title: Daemons are placed beside the processes of their target
requirements: [debugger.daemons-placed]
nodes: &nodes [{name: "node[1-3]"}]
jobs:
  - &tool {namespace: t, tool: true, init: false, nodes: node1}
  - &app {namespace: app, ranks: 4, nodes: "node[2-3]"}
  - {namespace: daemon, ranks: "${count}", spawned: true}
rows:
  - {name: default, count: 4, each: 2, info: {debug_target: "app:*"}}
  - {name: per-process, count: 8, each: 4, info: {debug_target: "app:*", debug_daemons_per_proc: 2}}
  - {name: per-node, count: 2, each: 1, info: {debug_target: "app:*", debug_daemons_per_node: 1}}
steps:
  - &launcher {by: t, init: {info: {launcher: true}}}
  - {by: t, spawn: {apps: &daemons [{cmd: daemon, info: {debugger_daemons: true}}], info: "${info}"}, expect: {value: daemon}}
  - {by: daemon, get: {proc: "daemon:*", key: PMIX_LOCAL_SIZE}, expect: {value: {uint32: "${each}"}}}
  - {by: daemon, get: {proc: "daemon:${rank}", key: PMIX_HOSTNAME}, expect: {value: {any_of: [node2, node3]}}}
---
id: debugger.daemons-target
title: Daemons learn their target, and are not stopped
requirements: [debugger.daemons-target, debugger.daemons-do-not-stop]
nodes: *nodes
jobs: &jobs [*tool, *app, {namespace: daemon, ranks: 4, spawned: true}]
steps:
  - *launcher
  - {by: t, spawn: {apps: *daemons, info: {debug_target: "app:*", debug_stop_in_init: true}}, expect: {value: daemon}}
  - {by: daemon, get: {proc: "daemon:*", key: PMIX_DEBUG_TARGET}, expect: {value: "app:*"}}
  - {by: daemon, get: {proc: "app:*", key: PMIX_JOB_SIZE}, expect: {value: {uint32: 4}}}
---
id: debugger.daemons-need-target
title: Daemons without a target are refused
requirements: [debugger.daemons-need-target]
nodes: *nodes
jobs: *jobs
steps:
  - *launcher
  - by: t
    note: The Standard puts the duty on the caller, so a launcher may start them all the same.
    spawn: {apps: *daemons}
    expect: {status: ANY_ERROR, unsupported: [SUCCESS]}
---
id: debugger.proc-table
title: A tool gets the table of a job's processes
requirements: [debugger.proc-table]
nodes: *nodes
jobs: [*tool, *app]
steps:
  - *launcher
  - by: t
    query_info: {keys: [PMIX_QUERY_PROC_TABLE], qualifiers: {nspace: app}}
    expect: {values: {query_proc_table: {count: 4}}}
---
id: debugger.nohup
title: A job outlives the tool that started it
requirements: [debugger.nohup]
jobs: [*tool, {namespace: app, ranks: 2, spawned: true}]
steps:
  - *launcher
  - {by: t, spawn: {apps: [{cmd: app, maxprocs: 2}], info: {nohup: true}}, required: [nohup]}
  - {by: t, finalize: {}}
  - {by: t, exit: 0}
  - sleep: 300ms
  - {by: app, fence: {}}
