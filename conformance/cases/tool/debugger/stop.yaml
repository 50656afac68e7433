id: debugger.stop-in-init
title: Processes wait in PMIx_Init, the debugger hears of it, and releases them
requirements: [debugger.stop-in-init, debugger.stop-tells-server, debugger.ready-in-init]
nodes: [{name: "node[1-2]"}]
jobs: &jobs
  - {namespace: t, tool: true, init: false, nodes: node1}
  - {namespace: app, ranks: 2, spawned: true, init: false}
steps:
  - &launcher {by: t, init: {info: {launcher: true}}}
  - &listen {by: t, register_event_handler: {name: ready, codes: [READY_FOR_DEBUG]}}
  - {by: t, spawn: {apps: &apps [{cmd: app, maxprocs: 2}], info: {debug_stop_in_init: true}}}
  - {by: "app:0", init: {}, background: true, expect: &held {elapsed: 500ms..60s, unsupported: [NOT_SUPPORTED]}}
  - &not-yet {by: t, await_event: {handler: ready, timeout: 300ms}, expect: TIMEOUT}
  - {by: "app:1", init: {}, background: true, expect: *held}
  - &stopped {by: t, await_event: {handler: ready, timeout: 2s}, expect: {values: {breakpoint: pmix-init}}}
  - sleep: 700ms
  - &release
    by: t
    notify_event: {status: DEBUGGER_RELEASE, range: custom, info: {event_custom_range: {proc: "app:*"}}}
  - {by: app, fence: {}}
---
id: debugger.stop-some
title: Only the rank that was named stops
requirements: [debugger.stop-some]
jobs: *jobs
steps:
  - *launcher
  - *listen
  - {by: t, spawn: {apps: *apps, info: {debug_stop_in_init: {proc_rank: 1}}}}
  - {by: "app:0", init: {}}
  - {by: "app:1", init: {}, background: true, expect: *held}
  - *stopped
  - sleep: 700ms
  - *release
---
id: debugger.stop-in-tool-init
title: A launcher that is spawned waits in PMIx_tool_init, and can read its directives
requirements: [debugger.stop-in-tool-init, debugger.launch-directives]
jobs:
  - {namespace: t, tool: true, init: false}
  - {namespace: app, tool: true, spawned: true, init: false}
steps:
  - *launcher
  - {by: t, tool_set_server_module: {}}
  - {by: t, contact: {uri: true}, save: {uri: values.uri}}
  - by: t
    spawn:
      apps: [{cmd: app, maxprocs: 1, env: ["PMIX_LAUNCHER_RNDZ_URI=${uri}"]}]
      info: {spawn_tool: true, debug_stop_in_init: true, launch_directives: {example.wish: fast}}
  - {by: app, init: {info: {launcher: true}}, background: true, expect: *held}
  - sleep: 700ms
  - {by: t, tool_set_server: {server: "app:0", info: {wait_for_connection: true, timeout: 3}}}
  - *release
  - {by: app, get: {proc: "app:*", key: PMIX_LAUNCH_DIRECTIVES}, expect: {value: {example.wish: fast}}}
  - {by: app, finalize: {}}
  - {by: t, exit: 0, note: Its primary server has gone.}
---
id: debugger.ready-in-app
title: The debugger hears when every process has reached the application's own breakpoint
requirements: [debugger.ready-in-app]
jobs: *jobs
steps:
  - *launcher
  - *listen
  - {by: t, spawn: {apps: *apps, info: {debug_stop_in_app: true}}, expect: {unsupported: [ANY_ERROR]}}
  - {by: app, init: {}}
  - {by: "app:0", notify_event_nb: &here {status: READY_FOR_DEBUG, range: rm, info: {breakpoint: solver}}}
  - *not-yet
  - {by: "app:1", notify_event_nb: *here}
  - {by: t, await_event: {handler: ready, timeout: 2s}, expect: {values: {breakpoint: solver}}}
---
id: debugger.stop-on-exec
title: A program that is to stop at its first instruction takes no step, whether or not it is started
requirements: [debugger.stop-on-exec]
jobs: [{namespace: t, tool: true, init: false}, {namespace: app, spawned: true, init: false}]
steps:
  - *launcher
  - by: t
    spawn: {apps: [{cmd: app, maxprocs: 1}], info: {debug_stop_on_exec: true}}
    expect: ANY
  - {by: app, initialized: {}, expect: DEADLOCK}
---
id: debugger.support-query
title: A library that can stop lists the directive among those of PMIx_Init
requirements: [debugger.support-query]
jobs: [{namespace: t, tool: true}]
steps:
  - query_info: {keys: [PMIX_QUERY_ATTRIBUTE_SUPPORT, PMIx_Init], qualifiers: {client_attributes: true}}
    expect:
      unsupported: [NOT_FOUND, NOT_SUPPORTED]
      library_may_decline: true
      values:
        PMIx_Init: {client_attributes: {includes: [{name: PMIX_DEBUG_STOP_IN_INIT}]}}
