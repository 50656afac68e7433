id: tool.queries
title: A tool asks which jobs there are
requirements: [tool.client-functions]
jobs: &jobs [{namespace: a, ranks: 2}, {namespace: t, tool: true}]
steps:
  - by: t
    query_info: {keys: [PMIX_QUERY_NAMESPACES]}
    note: Whether the answer is nested is a matter for the cases of queries.
    expect: {value: {not: {count: 0}}}
---
id: tool.gets
title: A tool reads a job's data, and what its processes have posted
requirements: [tool.client-functions]
jobs: *jobs
steps:
  - {by: a, put: {key: k, value: "from ${rank}"}}
  - {by: a, commit: {}}
  - {by: t, get: {proc: "a:*", key: PMIX_JOB_SIZE}, expect: {value: {uint32: 2}}}
  - {by: t, get: {proc: "a:1", key: k}, expect: {value: from 1}}
---
id: tool.events
title: A tool and a client send each other events
requirements: [tool.client-functions]
jobs: *jobs
steps:
  - {by: t, register_event_handler: {name: h, codes: [-3001]}}
  - {by: "a:0", register_event_handler: {name: h, codes: [-3002]}}
  - {by: "a:0", notify_event_nb: {status: -3001, range: custom, info: {event_custom_range: {proc: "t:0"}}}}
  - {by: t, await_event: {handler: h, timeout: 2s}}
  - {by: t, notify_event: {status: -3002, range: custom, info: {event_custom_range: {proc: "a:0"}}}}
  - {by: "a:0", await_event: {handler: h, timeout: 2s}}
---
id: tool.spawns
title: A launcher has its server start a job
requirements: [tool.client-functions]
jobs: &spawning [{namespace: t, tool: true, init: false}, {namespace: child, ranks: 2, spawned: true}]
steps:
  - &launcher {by: t, init: {info: {launcher: true}}}
  - by: t
    spawn: &child {apps: [{cmd: child, maxprocs: 2}]}
    expect: {value: child}
  - {by: child, fence: {}}
---
id: tool.spawn-unsupported
title: Without the host's spawn function, a tool's spawn gives NOT_SUPPORTED
requirements: [tool.spawn-unsupported]
host: {without: [spawn]}
jobs: *spawning
steps:
  - *launcher
  - {by: t, spawn: *child, expect: NOT_SUPPORTED}
---
id: tool.spawn-unconnected
title: A tool without a server cannot start a program that does not exist
requirements: [tool.spawn-unconnected]
jobs: [{namespace: t, tool: true, init: false}]
steps:
  - init: {info: {launcher: true, tool_do_not_connect: true}}
  - {spawn: {apps: [{cmd: /no/such/program, maxprocs: 1}]}, expect: ANY_ERROR}
